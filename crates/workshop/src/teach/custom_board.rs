//! A board that the instructor gives as text.

use ninefold_app::session::AnyOptions;
use ninefold_app::view::AnyView;
use ninefold_core::{Game, Params, Position, Status};
use ninefold_language::Words;
use ninefold_protocol::{Problem, SolveResult};
use ninefold_solve::{Flow, SLICE, start_solve};

use super::form_error::FormError;

/// What the text of a board leaves out, such as its goal.
#[derive(Clone, PartialEq)]
pub enum BoardOptions {
    /// It came with the board from the game, and holds until the text is changed.
    Carried(AnyOptions),
    Chosen(AnyOptions),
}

impl Default for BoardOptions {
    fn default() -> Self {
        Self::Chosen(AnyOptions::default())
    }
}

/// The text and what it comes to. Checking it takes a search, so that is done once.
#[derive(Clone, PartialEq)]
pub struct CustomBoard {
    pub text: String,
    pub setup: BoardOptions,
    /// The board as a link has it, or why it can't be set.
    pub start: Result<Params, FormError>,
}

impl CustomBoard {
    pub fn new(view: &dyn AnyView, text: String, setup: BoardOptions) -> Self {
        let (BoardOptions::Carried(options) | BoardOptions::Chosen(options)) = &setup;
        Self { start: check(view, &text, options), text, setup }
    }
}

fn check(view: &dyn AnyView, text: &str, options: &AnyOptions) -> Result<Params, FormError> {
    let game = view.profile().game;
    let start = game.import(text, options.params())?.start;
    if let Some(fault) = view.fault(&*start) {
        return Err(fault.into());
    }
    if start.status() != Status::Playing {
        return Err(FormError::Over);
    }
    if start.is_endless() {
        return Err(FormError::Endless);
    }
    match why_unwinnable(game, &*start) {
        Some(reason) => Err(FormError::Unwinnable(reason)),
        None => Ok(start.to_params()),
    }
}

/// The solver's reason, if a short search proves that `start` can't be won.
fn why_unwinnable(game: &Game, start: &dyn Position) -> Option<String> {
    /// Some 50 ms at most, since this runs at each change of the text.
    const SLICES: usize = 50;
    let mut job = start_solve(&Problem::new(game, start)).ok()?;
    for _ in 0..SLICES {
        if job.step(SLICE) == Flow::Done || job.finding().solution().is_some() {
            break;
        }
    }
    match job.finding() {
        SolveResult::Unsolvable(reason) => Some(reason.words()),
        _ => None,
    }
}
