//! Loading the board of a part, which may have to be dealt in slices.

use std::cell::RefCell;
use std::rc::Rc;

use ninefold_app::browser::clock::use_ticks;
use ninefold_core::{Position, Refusal};
use ninefold_language::Words;
use ninefold_protocol::{Deal, Dealt, Failure};
use ninefold_solve::{BoxedJob, Flow, SLICE, start_deal};
use yew::prelude::*;

use super::board_spec::BoardSpec;
use super::part::LabPart;
use super::time_slicing::for_a_frame;

/// A board, or the work towards one.
pub(super) enum LoadingState {
    Board(Rc<dyn Position>),
    Dealing(BoxedJob<Result<Option<Dealt>, Failure>>),
}

pub(super) fn load(part: LabPart, spec: &BoardSpec) -> Result<LoadingState, Refusal> {
    let (game, options) = (part.game(), spec.options());
    let import =
        |text| Ok(LoadingState::Board(game.import(text, options.params())?.current()?.into()));
    let seed = match (spec, part.example()) {
        (BoardSpec::Given { text, .. }, _) => return import(text.as_str()),
        (BoardSpec::Example, Some(example)) => return import(example),
        (BoardSpec::Example, None) => BoardSpec::USUAL_SEED,
        (BoardSpec::Dealt { seed, .. }, _) => seed,
    };
    Ok(match game.deal(options.params(), seed)? {
        Some(position) => LoadingState::Board(position.into()),
        None => {
            let job = start_deal(&Deal::new(game, options.params().clone(), seed));
            LoadingState::Dealing(job.map_err(|it| it.refusal())?)
        }
    })
}

fn finish_deal(finding: Result<Option<Dealt>, Failure>) -> Result<LoadingState, Refusal> {
    let dealt = finding.map_err(|it| it.refusal())?.expect("a finished deal has a board");
    Ok(LoadingState::Board(dealt.start.read()?.into()))
}

/// The position of `spec`, or `None` while it is being dealt.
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
