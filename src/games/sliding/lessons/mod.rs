//! The coach's method in lessons, and how they are judged.

mod syllabus;

use ninefold_core::sliding::{Sliding, coach};
use ninefold_language::t;

pub use syllabus::LESSONS;

use crate::view::lessons::{Attempt, Verdict};

/// Done when so many `cells` are finished. No try is wrong, since the coach goes on from anywhere.
fn finish(attempt: &Attempt, cells: usize) -> Verdict {
    if coach::finished(attempt.now.of()).len() >= cells { Verdict::Done } else { Verdict::Open }
}

/// Done after so many `moves`. Until then it gives the count.
fn count_inversions(attempt: &Attempt, moves: usize) -> Verdict {
    match attempt.now.of::<Sliding>().board().inversions() {
        _ if attempt.moves >= moves => Verdict::Done,
        count if count % 2 == 0 => Verdict::Remark(t!("sliding-inversions-even", count)),
        count => Verdict::Remark(t!("sliding-inversions-odd", count)),
    }
}

#[cfg(test)]
mod tests;
