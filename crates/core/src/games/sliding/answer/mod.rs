//! Answers to a sliding puzzle: tiles, directions, both together, or the boards along the way.

mod boards;
mod moves;
mod walk;

pub use moves::SlidingAnswer;

use super::Sliding;
use crate::answers::{self, AnswerForm, AnswerMoves, FoundAnswer, Grammar, Line, Rank};
use crate::import::table::whole;
use crate::text::words;

/// Finds the answer in a text of any form, and plays it for as long as it is legal.
pub fn read_answer(puzzle: &Sliding, text: &str) -> FoundAnswer<SlidingAnswer> {
    let size = puzzle.board().size();
    let grammar = Grammar {
        is_move: &|word| moves::tokens(word).is_some(),
        is_filler: &|_| false,
        has_commas: false,
        count: moves::count,
        highest: size.area() - 1,
    };
    answers::find(text, |lines| {
        let (walk, mut rest) = walk::last(puzzle, lines, grammar.is_move);
        drop_places(&mut rest, size.rows.max(size.cols));
        let list = grammar.last_list(&rest, |words| moves::read(puzzle, words));
        match (walk, list) {
            // Directions between the boards are one answer with them, and both must be right.
            (Some(walk), Some(list))
                if walk.rank == Rank::Whole
                    && list.lines.start() <= walk.lines.end()
                    && list.lines.end() > walk.lines.start() =>
            {
                let has_ways = matches!(list.reading, Ok((_, AnswerForm::Other(_), _)));
                let is_wrong = has_ways && list.rank == Rank::Whole && !list.solves();
                vec![if is_wrong && walk.solves() { list } else { walk }]
            }
            (Some(walk), Some(list)) if walk.solves() && list.reading.is_err() => vec![walk],
            (walk, list) => walk.into_iter().chain(list).collect(),
        }
    })
}

pub(super) fn moves(puzzle: &Sliding, text: &str) -> AnswerMoves {
    read_answer(puzzle, text).moves(|answer| (answer.tiles, answer.illegal))
}

/// Takes out places such as `(2, 1)`, which are no tiles. A single one may be two moves.
fn drop_places(lines: &mut [Line], side: usize) {
    let is_place = |part: &str| {
        let numbers = words(part).map(|it| whole(it).is_some_and(|number| number <= side));
        part.starts_with(['(', '[']) && numbers.eq([true, true])
    };
    let parts = |line: &Line| {
        let parts = line.text.split_inclusive([')', ']']);
        let parts = parts.map(|it| it.split_at(it.rfind(['(', '[']).unwrap_or(0)));
        Vec::from_iter(parts.flat_map(<[&str; 2]>::from).map(String::from))
    };
    if lines.iter().flat_map(parts).filter(|it| is_place(it)).count() > 1 {
        for line in lines {
            line.text = parts(line).into_iter().filter(|it| !is_place(it)).collect();
        }
    }
}
