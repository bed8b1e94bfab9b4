use yew::prelude::*;

/// A symbol of `static/art/icons.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its symbol")]
pub enum Icon {
    Undo,
    Redo,
    Restart,
    Hint,
    Solve,
    Menu,
    Close,
    Options,
    Open,
    Share,
    Help,
    Settings,
    Trophy,
    Picture,
    Eye,
    Lab,
    Teach,
    Play,
    Pause,
    Step,
    Stop,
    Plus,
    Minus,
    Up,
    Right,
    Down,
    Left,
    Copy,
    Download,
    Edit,
    Print,
    Check,
    History,
    Trash,
    Flag,
    Coach,
    Calendar,
    Chart,
    Speak,
    /// The symbol `i-NAME` of a game's own art.
    Own(&'static str),
}

impl Icon {
    fn name(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Restart => "restart",
            Self::Hint => "hint",
            Self::Solve => "solve",
            Self::Menu => "menu",
            Self::Close => "close",
            Self::Options => "options",
            Self::Open => "open",
            Self::Share => "share",
            Self::Help => "help",
            Self::Settings => "settings",
            Self::Trophy => "trophy",
            Self::Picture => "picture",
            Self::Eye => "eye",
            Self::Lab => "lab",
            Self::Teach => "teach",
            Self::Play => "play",
            Self::Pause => "pause",
            Self::Step => "step",
            Self::Stop => "stop",
            Self::Plus => "plus",
            Self::Minus => "minus",
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
            Self::Copy => "copy",
            Self::Download => "download",
            Self::Edit => "edit",
            Self::Print => "print",
            Self::Check => "check",
            Self::History => "history",
            Self::Trash => "trash",
            Self::Flag => "flag",
            Self::Coach => "coach",
            Self::Calendar => "calendar",
            Self::Chart => "chart",
            Self::Speak => "speak",
            Self::Own(name) => name,
        }
    }
}

/// The properties of [`Glyph`].
#[derive(PartialEq, Properties)]
pub struct GlyphProps {
    /// What to draw.
    pub icon: Icon,
}

/// An icon in the colour of the text around it. Screen readers skip it.
#[component]
pub fn Glyph(GlyphProps { icon }: &GlyphProps) -> Html {
    let href = format!("#i-{}", icon.name());
    html! { <svg class="icon" aria-hidden="true"><use {href} /></svg> }
}
