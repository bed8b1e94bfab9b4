use yew::prelude::*;

/// A symbol of `static/art/icons.svg`, whose id is `i-` and the variant in lower case.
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
    Indent,
    Outdent,
    Print,
    Check,
    History,
    Trash,
    Flag,
    Coach,
    Calendar,
    Chart,
    Speak,
    Star,
    Code,
    Info,
    Book,
    Chevron,
    /// The symbol `i-NAME` of a game's own art.
    Own(&'static str),
}

#[derive(PartialEq, Properties)]
pub struct GlyphProps {
    pub icon: Icon,
}

/// An icon in the colour of the text around it. Screen readers skip it.
#[component]
pub fn Glyph(GlyphProps { icon }: &GlyphProps) -> Html {
    let href = match icon {
        Icon::Own(name) => format!("#i-{name}"),
        _ => format!("#i-{icon:?}").to_lowercase(),
    };
    // These point back or onwards, so they turn with the text. On a board that never turns.
    let turns = matches!(icon, Icon::Undo | Icon::Redo | Icon::Left | Icon::Right);
    html! { <svg class={classes!("icon", turns.then_some("with-text"))} aria-hidden="true"><use {href} /></svg> }
}
