use ninefold_core::Game;

use crate::components::Icon;
use crate::session::Advice;
use crate::store::settings::Toggle;

/// What the shell knows of a game as plain data. Start from [`Profile::of`], which has the
/// defaults.
#[derive(Clone, Copy)]
pub struct Profile {
    /// The rules.
    pub game: &'static Game,
    /// The name in the switcher, whose picture is the symbol `game-NAME`. A game without one is
    /// reached through its `family`.
    pub tab: Option<&'static str>,
    /// The game whose tab is marked while this one is shown.
    pub family: &'static Game,
    /// The aim, in one sentence.
    pub aim: &'static str,
    /// Two or three sentences that follow the aim.
    pub rules: &'static str,
    /// Keys or gestures, each with what it does.
    pub controls: &'static [(&'static str, &'static str)],
    /// Moves as they can be typed, each with what it does.
    pub typed: &'static [(&'static str, &'static str)],
    /// The kinds of thing that can be listed and jumped to, up to three. Its survey has their spots.
    pub finds: &'static [&'static str],
    /// What Hint does.
    pub advice: Advice,
    /// Whether it has a coach and lessons.
    pub has_coach: bool,
    /// Whether a game that has ended can be reviewed.
    pub has_review: bool,
    /// Whether it is played for speed: timed to the hundredth, with a key for a new game.
    pub is_for_speed: bool,
    /// Whether moves can be made on trial.
    pub has_trials: bool,
    /// Whether it can be played with a picture.
    pub takes_pictures: bool,
    /// How a finished game is marked.
    pub marking: Marking,
    /// A board as it might be typed into Open.
    pub example: &'static str,
    /// A way to type the setup of a board that is opened, beside choosing it.
    pub typed_setup: Option<TypedSetup>,
    /// The formats that Share offers beside the link, by name and title.
    pub shares: &'static [(&'static str, &'static str)],
    /// The game's own settings that are on or off.
    pub toggles: &'static [Toggle],
    /// Pages of the game's own, beside the puzzle.
    pub pages: &'static [Page],
    /// The game's own entries in the menu.
    pub tools: &'static [MenuEntry],
    /// The menu's name for the game's editor, if it has one.
    pub editor: Option<&'static str>,
    /// Whether the lab has a part that takes the game's boards.
    pub in_lab: bool,
}

impl Profile {
    /// A game with a tab of its own, and nothing else.
    pub const fn of(game: &'static Game) -> Self {
        Self {
            game,
            tab: Some(game.title),
            family: game,
            aim: "",
            rules: "",
            controls: &[],
            typed: &[],
            finds: &[],
            advice: Advice::None,
            has_coach: false,
            has_review: false,
            is_for_speed: false,
            has_trials: true,
            takes_pictures: false,
            marking: Marking::Win,
            example: "",
            typed_setup: None,
            shares: &[],
            toggles: &[],
            pages: &[],
            tools: &[],
            editor: None,
            in_lab: false,
        }
    }

    /// Whether there are hints and a solver to allow or forbid.
    pub fn has_solver(&self) -> bool {
        self.advice != Advice::None
    }
}

/// How a finished game is marked.
#[derive(Clone, Copy, PartialEq)]
pub enum Marking {
    /// A win earns full marks.
    Win,
    /// It earns a share of the marks, as this sentence tells the instructor.
    Share(&'static str),
}

/// An option of an opened board that can be typed, such as a goal.
#[derive(Clone, Copy)]
pub struct TypedSetup {
    /// The option's name.
    pub option: &'static str,
    /// The entry that asks for it, at the end of the setup's list.
    pub entry: &'static str,
    /// The label of the box to type it in.
    pub label: &'static str,
}

/// A page at `#/NAME` that has no puzzle.
pub struct Page {
    /// Its name in the address.
    pub name: &'static str,
    /// The tab's title.
    pub title: &'static str,
}

/// How the menu shows one of a game's own dialogs.
#[derive(Clone, Copy)]
pub struct MenuEntry {
    /// What the player reads.
    pub label: &'static str,
    /// Drawn before the label.
    pub icon: Icon,
}
