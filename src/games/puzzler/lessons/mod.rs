//! Puzzler's lessons, and how they are judged.

mod syllabus;

use ninefold_core::puzzler::Puzzler;

pub use syllabus::LESSONS;

use crate::view::lessons::{Attempt, Verdict};

/// Done when the board is clear. If it no longer can be, `why` says what went wrong.
fn clear(attempt: &Attempt, why: &'static str) -> Verdict {
    earn(attempt, 0, why)
}

/// The same, where the groups must also earn so many `points`.
fn earn(attempt: &Attempt, points: i32, why: &'static str) -> Verdict {
    let now: &Puzzler = attempt.now.of();
    match can_clear(now, points) {
        true if now.board().marbles() == 0 => Verdict::Done,
        true => Verdict::Open,
        false => Verdict::WrongTry(why),
    }
}

/// Tries every order of moves, which only a lesson's board is small enough for.
fn can_clear(position: &Puzzler, points: i32) -> bool {
    match position.board().marbles() {
        0 => position.earned() >= points,
        _ => successors(position).any(|next| can_clear(&next, points)),
    }
}

/// The position after removing each of the groups.
fn successors(position: &Puzzler) -> impl Iterator<Item = Puzzler> {
    let board = position.board();
    let begins_group = |&cell: &usize| board.group(cell).into_iter().min() == Some(cell);
    (0..board.size().area()).filter(begins_group).filter_map(|cell| {
        let (mut next, (row, col)) = (position.clone(), board.size().row_col(cell));
        next.remove(row, col).ok().map(|()| next)
    })
}

#[cfg(test)]
mod tests;
