use ninefold_core::Refusal;
use ninefold_core::play::Play;
use ninefold_language::t;
use yew::prelude::*;

use super::hint::ShownHint;
use super::profile::Profile;
use super::stage::{Stage, StageState};
use crate::controls::Choice;
use crate::session::Cue;
use crate::speech::{Description, TypedLine};
use crate::store::bests::Metric;

/// The choices for a deal. Each of their values is the whole options that picking it leads to.
type Choices<O> = fn(now: &O, deal_for: DealFor) -> Vec<Choice<O>>;

/// The choice of a setup, with the usual one selected.
type SetupChoice<S> = fn() -> Choice<S>;

type TypedMoves<G> = fn(&G, TypedLine) -> Result<Vec<<G as Play>::Move>, Refusal>;

/// All that a game tells the rest of the page, in its own types. Start from [`View::of`], which has the
/// defaults.
pub struct View<G: Play> {
    pub profile: Profile,
    /// Draws the board and turns input into moves.
    pub stage: fn(Stage<G>) -> Html,
    /// A small picture of the position `now`, in a game that began at `start`.
    pub thumbnail: fn(start: &G, now: &G) -> Html,
    /// What can be chosen for a new game, given the choices so far.
    pub choices: Choices<G::Options>,
    /// A deal's options in a few words: `3×3, hard`.
    pub describe: fn(&G::Options) -> String,
    /// Why there is no such deal, where the choices can lead to one that the rules refuse.
    pub deal_fault: fn(&G::Options) -> Option<Refusal>,
    /// What can be chosen for a board that is opened.
    pub setup: Option<SetupChoice<G::Setup>>,
    /// The board to open on, by a seed, where the default deal would need the solver.
    pub ready: fn(seed: &str) -> Option<G>,
    /// What a screen reader says after `moves` led from one position to another.
    pub narrate: fn(before: &G, after: &G, moves: &[G::Move]) -> String,
    /// What kind of move that was, for its sound.
    pub cue: fn(before: &G, after: &G) -> Cue,
    /// The position `now` in words, in a game that began at `start`.
    pub description: fn(start: &G, now: &G) -> Description,
    /// The moves that a typed line stands for. A line with any word left unread is refused.
    pub typed: TypedMoves<G>,
    /// The hint to make the move `next`, in a game whose hints are next moves.
    pub hint: fn(position: &G, next: G::Move) -> ShownHint,
    /// What the coach says, in a game that has one.
    pub coach: fn(&G) -> ShownHint,
    /// What is wrong with a board that was just opened, where that is plain without a search.
    pub fault: fn(&G) -> Option<String>,
    /// Whether it is plain without a search that no moves win, here or anywhere that they lead.
    pub is_unsolvable: fn(&G) -> bool,
    /// What the status line goes on saying of a position, such as why the last answer was wrong.
    pub reminder: fn(&G) -> Option<String>,
    /// The heading over a board, where it isn't the game's title.
    pub title: fn(&G) -> Option<String>,
    /// Buttons that help out of the position now. They stand beside the status line.
    pub ways_out: fn(&Stage<G>) -> Html,
    /// What the result card says about a game that is won or stuck, under its figure.
    pub result_text: fn(&Stage<G>) -> ResultText,
    /// The figure that the card leads with, where it isn't the time, the moves or the marks.
    pub figure: fn(&G) -> Option<String>,
    /// What went wrong in a game that has ended, one mistake each.
    pub mistakes: fn(&G) -> Vec<Html>,
    /// What a personal best is kept of, beside the time.
    pub score: Option<Score<G>>,
    /// How many rows are finished, in a game for speed. The last two are timed together.
    pub rows_finished: fn(&G) -> usize,
    /// Shown beside the count of moves.
    pub counters: fn(&G) -> Vec<Counter>,
}

impl<G: Play> View<G> {
    /// A view with nothing but a stage.
    pub const fn of(profile: Profile, stage: fn(Stage<G>) -> Html) -> Self {
        Self {
            profile,
            stage,
            thumbnail: |_, _| Html::default(),
            choices: |_, _| Vec::new(),
            describe: |_| String::new(),
            deal_fault: |_| None,
            setup: None,
            ready: |_| None,
            narrate: |_, _, _| String::new(),
            cue: |_, _| Cue::Move,
            description: |_, now| Description::without_grid(now.to_string(), String::new()),
            typed: |_, line| Err(line.fault().into()),
            hint: |_, _| ShownHint::default(),
            coach: |_| ShownHint::default(),
            fault: |_| None,
            is_unsolvable: |_| false,
            reminder: |_| None,
            title: |_| None,
            ways_out: |_| Html::default(),
            result_text: |_| ResultText { title: t!("game-solved"), body: Html::default() },
            figure: |_| None,
            mistakes: |_| Vec::new(),
            score: None,
            rows_finished: |_| 0,
            counters: |_| Vec::new(),
        }
    }
}

/// What a deal is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealFor {
    /// A player's next game.
    Play,
    /// An assignment, which must come to an end.
    Assignment,
}

/// A game's part of the result card.
pub struct ResultText {
    pub title: &'static str,
    /// Whatever the game adds, such as a score.
    pub body: Html,
}

/// A figure in the heading.
pub struct Counter {
    pub label: &'static str,
    pub value: String,
}

/// A metric of a game's own.
pub struct Score<G> {
    pub metric: Metric,
    /// Its value for a game that was won in so many `moves`.
    pub measure: fn(end: &G, moves: usize) -> i32,
}

/// What a tool's dialog gets.
#[derive(Clone, PartialEq, Properties)]
pub struct ToolProps<G: Play> {
    pub stage: Stage<G>,
    pub close: Callback<()>,
}

impl<G: Play> ToolProps<G> {
    pub fn over(state: StageState, close: Callback<()>) -> Self {
        Self { stage: Stage::new(state), close }
    }
}
