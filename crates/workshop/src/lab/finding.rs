//! From a subject to its board, which may have to be dealt in slices.

use std::cell::RefCell;
use std::rc::Rc;

use ninefold_app::session::AnyOptions;
use ninefold_core::{Game, Position, Refusal};
use ninefold_protocol::{Deal, Dealt, Failure};
use ninefold_solve::{BoxedJob, Flow, SLICE, start_deal};
use yew::prelude::*;

use super::part::Part;
use super::slices::{for_a_frame, use_ticks};
use super::subject::Subject;

/// A board, or the work towards one.
enum Found {
    Board(Rc<dyn Position>),
    Dealing(BoxedJob<Result<Option<Dealt>, Failure>>),
}

fn find(part: Part, subject: &Subject) -> Result<Found, Refusal> {
    let none = AnyOptions::default();
    match (subject, part.example()) {
        (Subject::Given { text, options }, _) => read(part.game(), text, options),
        (Subject::Dealt { seed, options }, _) => deal(part.game(), options, seed),
        (Subject::Example, Some(example)) => read(part.game(), example, &none),
        (Subject::Example, None) => deal(part.game(), &none, Subject::USUAL_SEED),
    }
}

fn read(game: &Game, text: &str, options: &AnyOptions) -> Result<Found, Refusal> {
    Ok(Found::Board(game.import(text, options.params())?.current()?.into()))
}

fn deal(game: &'static Game, options: &AnyOptions, seed: &str) -> Result<Found, Refusal> {
    if let Some(position) = game.deal(options.params(), seed)? {
        return Ok(Found::Board(position.into()));
    }
    Ok(Found::Dealing(start_deal(&Deal::new(game, options.params().clone(), seed))?))
}

fn finish_deal(finding: Result<Option<Dealt>, Failure>) -> Result<Found, Refusal> {
    let dealt = finding?.expect("a finished deal has a board");
    Ok(Found::Board(dealt.start.read()?.into()))
}

/// The position of `subject`, or `None` while it is being dealt.
#[hook]
pub(super) fn use_position(
    part: Part,
    subject: &Subject,
) -> Result<Option<Rc<dyn Position>>, Refusal> {
    let found =
        use_memo((part, subject.clone()), |(part, subject)| RefCell::new(find(*part, subject)));
    let (dealing, redraw) = (found.clone(), use_force_update());
    let work = move |()| {
        let mut found = dealing.borrow_mut();
        let Ok(Found::Dealing(job)) = &mut *found else { return };
        if for_a_frame(|| job.step(SLICE)) == Flow::Done {
            *found = finish_deal(job.finding());
            drop(found);
            redraw.force_update();
        }
    };
    let is_dealing = matches!(*found.borrow(), Ok(Found::Dealing(_)));
    use_ticks(is_dealing.then_some(0), work.into());
    match &*found.borrow() {
        Ok(Found::Board(position)) => Ok(Some(position.clone())),
        Ok(Found::Dealing(_)) => Ok(None),
        Err(refusal) => Err(Refusal::new(format!("This board can't be opened. {refusal}"))),
    }
}
