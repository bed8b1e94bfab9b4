use std::rc::Rc;

use ninefold_core::{Game, Link, Params, Playthrough, Position, Reply, Round};
use web_sys::File;
use yew::prelude::*;

use super::{Field, VIEWS};
use crate::session::{Action, Change, Same};

/// All that a game tells the shared page. Start from [`View::of`], which has the defaults.
pub struct View {
    /// The rules.
    pub game: &'static Game,
    /// The name in the switcher, whose picture is the symbol `game-NAME`. Empty for a game that is
    /// reached through its `family`.
    pub tab: &'static str,
    /// The game whose tab is marked while this one is shown.
    pub family: &'static str,
    /// Two or three sentences.
    pub how_to_play: &'static str,
    /// Keys or gestures, each with what it does.
    pub controls: &'static [(&'static str, &'static str)],
    /// Draws the board and turns input into moves.
    pub stage: fn(Stage) -> Html,
    /// What can be chosen for a new game, given the choices so far.
    pub fields: fn(&Params) -> Vec<Field>,
    /// The board to open on, by a seed, where the default deal would need the solver.
    pub ready: fn(seed: &str) -> Option<Box<dyn Position>>,
    /// What the status line says after `moves` led from one position to another.
    pub narrate: fn(before: &dyn Position, after: &dyn Position, moves: &str) -> String,
    /// What is wrong with a board that was just opened, where that is plain without a search.
    pub fault: fn(&dyn Position) -> Option<String>,
    /// What the final dialog says about a game that is won or stuck, beside moves and time.
    pub finale: fn(&Stage) -> Finale,
    /// What a won game achieved, beside its time, for personal bests.
    pub feats: fn(&Playthrough) -> Vec<Feat>,
    /// Shown beside the count of moves, each with its label.
    pub tallies: fn(&dyn Position) -> Vec<(&'static str, String)>,
    /// What Hint does.
    pub advice: Advice,
    /// Whether the aim is the fewest moves, so that a win is set beside the minimum.
    pub counts_moves: bool,
    /// A board as it might be typed into Open. Empty for a game without Open.
    pub example: &'static str,
    /// Further options of a board that is opened.
    pub open_fields: fn() -> Vec<Field>,
    /// The formats that Share offers beside the link, by name and title.
    pub shares: &'static [(&'static str, &'static str)],
    /// The game's own settings.
    pub toggles: &'static [Toggle],
    /// The game's own entries in the menu.
    pub tools: &'static [Tool],
}

impl View {
    /// A view with nothing but a stage.
    pub const fn of(game: &'static Game, stage: fn(Stage) -> Html) -> Self {
        Self {
            game,
            tab: game.title,
            family: game.name,
            how_to_play: "",
            controls: &[],
            stage,
            fields: |_| Vec::new(),
            ready: |_| None,
            narrate: |_, _, _| String::new(),
            fault: |_| None,
            finale: |_| Finale { title: "Solved!", body: Html::default() },
            feats: |_| Vec::new(),
            tallies: |_| Vec::new(),
            advice: Advice::None,
            counts_moves: false,
            example: "",
            open_fields: Vec::new,
            shares: &[],
            toggles: &[],
            tools: &[],
        }
    }

    /// The view of `game`.
    pub fn for_game(game: &Game) -> &'static Self {
        VIEWS.iter().find(|view| view.game == game).expect("every game has a view")
    }

    /// A deal's options in a few words, which also name its personal bests: `3×3, hard`.
    pub fn describe(&self, options: &Params) -> String {
        let mut words = String::new();
        for field in (self.fields)(options) {
            let value = field.value(options);
            words += &match field.name {
                "rows" => value.into(),
                "cols" => format!("×{value}"),
                _ if value.is_empty() => continue,
                name if value.starts_with(|c: char| c.is_ascii_digit()) => {
                    format!(", {name} {value}")
                }
                _ => format!(", {value}"),
            };
        }
        words.trim_start_matches(", ").into()
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

/// What Hint does with the solver's reply.
pub enum Advice {
    /// There is no solver, so neither Hint nor Solve.
    None,
    /// The reply is a whole way to win, which later hints keep to. The function makes a hint of its
    /// next move.
    Plan(fn(&dyn Position, next: &str) -> Reply),
    /// The reply is one step with its reason, which the player may have made for them.
    Reason,
    /// The reply is one step, which is made at once.
    Step,
}

/// What a game's own components get.
#[derive(Clone, PartialEq, Properties)]
pub struct Stage {
    /// The board and its history.
    pub round: Same<Round>,
    /// The position before the last change, for animation. `None` on a board that has just come.
    pub before: Option<Same<dyn Position>>,
    /// What the last change was. Selections and the like should end unless it was a move.
    pub change: Change,
    /// Counts the changes of position.
    pub revision: u32,
    /// The hint that is shown.
    pub hint: Option<Rc<Reply>>,
    /// The terms of play, such as whether help is allowed.
    pub link: Rc<Link>,
    /// The player's settings.
    pub settings: Rc<Params>,
    /// Changes some settings.
    pub set: Callback<Params>,
    /// Makes something happen.
    pub act: Callback<Action>,
}

impl Stage {
    /// The position now, as the game's own type.
    pub fn position<T: Position>(&self) -> &T {
        self.round.play.current().of()
    }

    /// Makes `moves` as one step.
    pub fn play(&self, moves: String) {
        self.act.emit(Action::Play(moves));
    }

    /// Says something in the status line.
    pub fn say(&self, message: String) {
        self.act.emit(Action::Say(message));
    }
}

/// A game's part of the final dialog.
pub struct Finale {
    /// The heading.
    pub title: &'static str,
    /// Whatever the game adds, such as a score or buttons.
    pub body: Html,
}

/// A figure that a player can do better at.
#[derive(Clone, Copy, PartialEq)]
pub struct Feat {
    /// Its name, under which it is also stored.
    pub name: &'static str,
    /// What was reached.
    pub value: i32,
    /// Whether it is a score, and not a cost.
    pub more_is_better: bool,
}

/// A setting that is on or off.
#[derive(PartialEq)]
pub struct Toggle {
    /// Its name among the settings of all games.
    pub name: &'static str,
    /// What the player reads.
    pub label: &'static str,
    /// Whether it is on at first.
    pub default: bool,
}

impl Toggle {
    /// Whether `settings` have it on.
    pub fn is_on(&self, settings: &Params) -> bool {
        settings.get(self.name).map_or(self.default, |value| value == "1")
    }
}

/// A menu entry that opens a dialog of the game's own.
pub struct Tool {
    /// What the player reads.
    pub label: &'static str,
    /// The name of an icon.
    pub icon: &'static str,
    /// Whether it can bring another board or show a solution, and so is left out where the puzzle
    /// is embedded or its link forbids help.
    pub is_standalone: bool,
    /// Whether a picture that is dropped or pasted on the page opens it.
    pub takes_pictures: bool,
    /// Draws the dialog.
    pub dialog: fn(ToolProps) -> Html,
}

/// What a tool's dialog gets.
#[derive(Clone, PartialEq, Properties)]
pub struct ToolProps {
    /// The game behind it.
    pub stage: Stage,
    /// The picture that opened it.
    pub file: Option<File>,
    /// Closes it.
    pub close: Callback<()>,
}
