use ninefold_core::Game;
use ninefold_language::MessageId;
use web_sys::File;
use yew::prelude::*;

use super::lessons::Lesson;
use super::preset::Preset;
use super::review::Review;
use super::rules::RulePicture;
use super::stage::StageState;
use crate::controls::{Icon, SelectProps, Settings};
use crate::session::HintStyle;
use crate::speech::Find;
use crate::store::settings::Toggle;

/// Draws a dialog over the game, with a way to close it.
type DrawDialog = fn(StageState, Callback<()>) -> Html;

/// The same for the choice of a picture, with the file that was dropped or pasted on the page.
type DrawPictureDialog = fn(StageState, Option<File>, Callback<()>) -> Html;

/// The part of a [`View`](super::View) that needs none of the game's own types. Start from
/// [`Profile::of`], which has the defaults.
#[derive(Clone, Copy)]
pub struct Profile {
    pub game: &'static Game,
    /// The name in the row of games, whose picture is the symbol `game-NAME`. A game without one is
    /// reached through its `family`.
    pub tab: Option<MessageId>,
    /// The game whose tab is marked while this one is shown.
    pub family: &'static Game,
    /// The aim, in one sentence.
    pub aim: MessageId,
    /// Two or three sentences that follow the aim.
    pub rules: MessageId,
    /// The rules again, in about three pictures.
    pub rule_pictures: &'static [RulePicture],
    /// Clicks and gestures, each with what it does.
    pub controls: &'static [(MessageId, MessageId)],
    /// The same for keys.
    pub keys: &'static [(MessageId, MessageId)],
    /// Moves as they can be typed, each with what it does.
    pub typed: &'static [(MessageId, MessageId)],
    /// Those things of its description that have a key and a button, up to three.
    pub finds: &'static [Find],
    pub hint_style: HintStyle,
    /// Whether the view's `coach` has advice for every position.
    pub has_coach: bool,
    /// Its lessons, in order. Progress is stored by their numbers, so a new one goes last.
    pub lessons: Option<&'static [Lesson]>,
    /// Draws the review of a game that has ended.
    pub review: Option<fn(Review) -> Html>,
    /// Whether it is played for speed: timed to the hundredth, with a key for a new game.
    pub is_for_speed: bool,
    /// Whether moves can be made on trial.
    pub has_trials: bool,
    /// The choice of a picture, if it can be played with one.
    pub picture: Option<DrawPictureDialog>,
    pub marking: Marking,
    /// The new games that one tap starts.
    pub presets: fn() -> Vec<Preset>,
    /// A board as it might be typed into Open.
    pub example: &'static str,
    /// A way to type the setup of a board that is opened, beside choosing it.
    pub typed_setup: Option<TypedSetup>,
    /// The formats that Share offers beside the link, by name and title.
    pub shares: &'static [(&'static str, MessageId)],
    pub(crate) toggles: &'static [Toggle],
    /// Its settings that are chosen from lists.
    pub lists: fn(&Settings) -> Vec<SelectProps>,
    /// Pages of the game's own, beside the puzzle.
    pub pages: &'static [Page],
    /// The game's own entries in the menu.
    pub tools: &'static [Tool],
    pub editor: Option<Editor>,
    /// Whether the lab has a part that takes the game's boards.
    pub in_lab: bool,
    /// Its page of the manual, as named in `docs/` without `.md`.
    pub manual: &'static str,
}

impl Profile {
    /// A game with nothing of its own yet.
    pub const fn of(game: &'static Game) -> Self {
        Self {
            game,
            tab: None,
            family: game,
            aim: MessageId::EMPTY,
            rules: MessageId::EMPTY,
            rule_pictures: &[],
            controls: &[],
            keys: &[],
            typed: &[],
            finds: &[],
            hint_style: HintStyle::None,
            has_coach: false,
            lessons: None,
            review: None,
            is_for_speed: false,
            has_trials: true,
            picture: None,
            marking: Marking::Win,
            presets: Vec::new,
            example: "",
            typed_setup: None,
            shares: &[],
            toggles: &[],
            lists: |_| Vec::new(),
            pages: &[],
            tools: &[],
            editor: None,
            in_lab: false,
            manual: "playing",
        }
    }

    /// Whether there are hints and a solver to allow or forbid.
    pub fn has_solver(&self) -> bool {
        self.hint_style != HintStyle::None
    }
}

/// How a finished game is marked.
#[derive(Clone, Copy, PartialEq)]
pub enum Marking {
    /// A win earns full marks.
    Win,
    /// It earns a share of the marks, as this English sentence tells the instructor.
    Share(&'static str),
}

/// An option of an opened board that can be typed, such as a goal.
#[derive(Clone, Copy)]
pub struct TypedSetup {
    pub option: &'static str,
    /// The entry that asks for it, at the end of the setup's list.
    pub entry: MessageId,
    pub label: MessageId,
}

/// A page at `#/NAME` that has no puzzle.
pub struct Page {
    pub name: &'static str,
    pub draw: fn(is_embedded: bool) -> Html,
}

/// One of a game's own dialogs, with its entry in the menu.
#[derive(Clone, Copy)]
pub struct Tool {
    pub label: MessageId,
    pub icon: Icon,
    pub dialog: DrawDialog,
}

/// A game's editor.
#[derive(Clone, Copy)]
pub struct Editor {
    pub label: MessageId,
    pub dialog: DrawDialog,
    /// What My games shows of a text that it stored.
    pub preview: fn(draft: &str) -> Option<Preview>,
}

/// What My games shows of a puzzle that is being drawn or entered.
pub struct Preview {
    pub thumbnail: Html,
    /// The board's text, as far as there is one.
    pub board: String,
    /// Its size and how far it has come, in a few words.
    pub progress: String,
}
