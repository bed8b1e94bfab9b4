//! Light Up's lessons, and how they are judged.

mod syllabus;

use ninefold_core::Direction;
use ninefold_core::lightup::{BrokenRule, CellContent, LightUp, Lighting};
use ninefold_language::t;

pub use syllabus::LESSONS;

use crate::view::lessons::{Attempt, Verdict};

/// Done when the board is solved. If a light that breaks no rule stands in the way, `why` says how.
fn light_all(attempt: &Attempt, why: &'static str) -> Verdict {
    let now: &LightUp = attempt.now.of();
    let faults = Lighting::of(now.board()).faults();
    if faults.is_empty() {
        Verdict::Done
    } else if faults.iter().any(|fault| matches!(fault, BrokenRule::Clash(..))) {
        Verdict::WrongTry(t!("lightup-wrong-clash"))
    } else if faults
        .iter()
        .any(|it| matches!(it, BrokenRule::Clue { needs, has, .. } if has > needs))
    {
        Verdict::WrongTry(t!("lightup-wrong-count"))
    } else if can_finish(now) {
        Verdict::Open
    } else if can_finish(&LightUp::new(now.board().clone())) {
        Verdict::WrongTry(t!("lightup-wrong-mark"))
    } else {
        Verdict::WrongTry(why)
    }
}

/// Whether more lights on unmarked cells can solve it. It tries every way to light the first dark
/// cell, which only a lesson's board is small enough for.
fn can_finish(position: &LightUp) -> bool {
    let (board, lighting) = (position.board(), Lighting::of(position.board()));
    let faults = lighting.faults();
    let first_dark = faults.iter().find_map(|fault| match fault {
        BrokenRule::Dark(cell) => Some(*cell),
        _ => None,
    });
    let Some(dark) = first_dark else { return faults.is_empty() };
    let in_sight = Direction::ALL.into_iter().flat_map(|way| board.sight(dark, way));
    let is_free =
        |&cell: &usize| lighting.is_dark(cell) && position.at(cell) == Some(CellContent::Nothing);
    in_sight.chain([dark]).filter(is_free).any(|cell| {
        let (mut next, (row, col)) = (position.clone(), board.size().row_col(cell));
        next.put(CellContent::Light, row, col).is_ok() && can_finish(&next)
    })
}

#[cfg(test)]
mod tests;
