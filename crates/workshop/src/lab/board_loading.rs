//! From a subject to its board, which may have to be dealt in slices.

use std::cell::RefCell;
use std::rc::Rc;

use ninefold_app::session::AnyOptions;
use ninefold_core::{Game, Position, Refusal};
use ninefold_protocol::{Deal, Dealt, Failure};
use ninefold_solve::{BoxedJob, Flow, SLICE, start_deal};
use yew::prelude::*;

use super::board_spec::BoardSpec;
use super::part::LabPart;
use super::time_slicing::{for_a_frame, use_ticks};

/// A board, or the work towards one.
enum LoadingState {
    Board(Rc<dyn Position>),
    Dealing(BoxedJob<Result<Option<Dealt>, Failure>>),
}

fn load(part: LabPart, spec: &BoardSpec) -> Result<LoadingState, Refusal> {
    let none = AnyOptions::default();
    match (spec, part.example()) {
        (BoardSpec::Given { text, options }, _) => import(part.game(), text, options),
        (BoardSpec::Dealt { seed, options }, _) => deal(part.game(), options, seed),
        (BoardSpec::Example, Some(example)) => import(part.game(), example, &none),
        (BoardSpec::Example, None) => deal(part.game(), &none, BoardSpec::USUAL_SEED),
    }
}

fn import(game: &Game, text: &str, options: &AnyOptions) -> Result<LoadingState, Refusal> {
    Ok(LoadingState::Board(game.import(text, options.params())?.current()?.into()))
}

fn deal(game: &'static Game, options: &AnyOptions, seed: &str) -> Result<LoadingState, Refusal> {
    if let Some(position) = game.deal(options.params(), seed)? {
        return Ok(LoadingState::Board(position.into()));
    }
    Ok(LoadingState::Dealing(start_deal(&Deal::new(game, options.params().clone(), seed))?))
}

fn finish_deal(finding: Result<Option<Dealt>, Failure>) -> Result<LoadingState, Refusal> {
    let dealt = finding?.expect("a finished deal has a board");
    Ok(LoadingState::Board(dealt.start.read()?.into()))
}

/// The position of `subject`, or `None` while it is being dealt.
#[hook]
pub(super) fn use_position(
    part: LabPart,
    spec: &BoardSpec,
) -> Result<Option<Rc<dyn Position>>, Refusal> {
    let state = use_memo((part, spec.clone()), |(part, spec)| RefCell::new(load(*part, spec)));
    let (dealing, redraw) = (state.clone(), use_force_update());
    let work = move |()| {
        let mut state = dealing.borrow_mut();
        let Ok(LoadingState::Dealing(job)) = &mut *state else { return };
        if for_a_frame(|| job.step(SLICE)) == Flow::Done {
            *state = finish_deal(job.finding());
            drop(state);
            redraw.force_update();
        }
    };
    let is_dealing = matches!(*state.borrow(), Ok(LoadingState::Dealing(_)));
    use_ticks(is_dealing.then_some(0), work.into());
    match &*state.borrow() {
        Ok(LoadingState::Board(position)) => Ok(Some(position.clone())),
        Ok(LoadingState::Dealing(_)) => Ok(None),
        Err(refusal) => Err(Refusal::new(format!("This board can't be opened. {refusal}"))),
    }
}
