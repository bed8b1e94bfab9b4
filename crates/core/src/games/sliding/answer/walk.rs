//! The last way from the start among the boards in a program's output.

use super::boards::{self, PrintedBoard};
use super::moves::{SlidingAnswer, play};
use crate::answers::{AnswerForm, Candidate, Leads, Line, Rank};
use crate::games::sliding::{Board, Sliding};
use crate::{Size, refuse};

/// The last sequence of boards in `lines`, and the lines without any board.
pub(super) fn last(
    puzzle: &Sliding,
    lines: &[Line],
    is_move: &dyn Fn(&str) -> bool,
) -> (Option<Candidate<SlidingAnswer>>, Vec<Line>) {
    let (start, goal, size) = (puzzle.board(), puzzle.target(), puzzle.board().size());
    let (mut all, mut rest) = boards::take(size, lines);
    let (mut turned, turned_rest) = boards::take(Size::new(size.cols, size.rows), lines);
    turned.iter_mut().for_each(|it| it.board = transposed(&it.board));
    let ends = |all: &[PrintedBoard]| {
        [start, goal].into_iter().filter(|&end| all.iter().any(|it| it.board == *end)).count()
    };
    let mut how = "a sequence of boards";
    if ends(&turned) > ends(&all) {
        (all, rest, how) = (turned, turned_rest, "boards written column by column");
    }
    all.dedup_by(|next, it| next.board == it.board);

    let leads = Leads::new(&rest, &Vec::from_iter(all.iter().map(|it| it.last)), is_move);
    let (mut walks, mut is_broken) = (Vec::<Vec<&PrintedBoard>>::new(), false);
    for (at, next) in all.iter().enumerate() {
        let begins = walks.last().is_none_or(|walk| {
            let (before, heading) = (&all[at - 1].board, leads.has_heading(at, walk.len() == 1));
            is_broken |= !is_step(before, &next.board);
            match (next.board == *start || is_step(start, &next.board)) && before != start {
                true => heading || before == goal || is_broken && next.board == *start,
                false => heading && !is_step(before, &next.board),
            }
        });
        is_broken &= !begins;
        walks.extend(begins.then(Vec::new));
        walks.last_mut().into_iter().for_each(|walk| walk.push(next));
    }
    // A search that follows each node's parent prints its way from the goal back.
    let from_goal = all.iter().rposition(|it| it.board == *goal).filter(|&at| at + 2 < all.len());
    let back = from_goal.map(|at| Vec::from_iter(all[at..].iter().rev()));
    let back = back.map(|walk| along(puzzle, &walk, "boards from the goal back"));
    let best = walks
        .iter()
        .map(|walk| along(puzzle, walk, how))
        .filter(Candidate::counts)
        .max_by_key(|it| it.rank);
    (back.filter(Candidate::solves).or(best), rest)
}

/// The moves that lead through `walk`.
fn along(puzzle: &Sliding, walk: &[&PrintedBoard], how: &'static str) -> Candidate<SlidingAnswer> {
    let steps = &walk[usize::from(walk[0].board == *puzzle.board())..];
    let read = play(puzzle, steps.len(), AnswerForm::Other(how), |now, step| {
        let next = &steps[step].board;
        if !is_step(now.board(), next) {
            refuse!("{next} isn't one move from {}.", now.board());
        }
        Ok(next.tiles()[now.board().gap()])
    });
    // A program may repeat what it was asked, or show only where its moves end.
    let rank = [Rank::Echo, Rank::Doubtful, Rank::Whole][steps.len().min(2)];
    let (one, other) = (walk[0], walk[walk.len() - 1]);
    Candidate {
        reading: Ok(read),
        rank,
        lines: one.first.min(other.first)..=one.last.max(other.last),
    }
}

fn is_step(from: &Board, to: &Board) -> bool {
    from.size().neighbours(from.gap()).any(|cell| cell == to.gap())
        && from.tiles().iter().zip(to.tiles()).filter(|(one, other)| one != other).count() == 2
}

fn transposed(board: &Board) -> Board {
    let Size { rows, cols } = board.size();
    let tile = |at: usize| usize::from(board.tiles()[at % rows * cols + at / rows]);
    let tiles = Vec::from_iter((0..rows * cols).map(tile));
    Board::new(Size::new(cols, rows), &tiles).expect("the same tiles fill the same area")
}
