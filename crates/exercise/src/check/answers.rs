//! The first fault of each game's answers.

use ninefold_core::puzzler::PuzzlerAnswer;
use ninefold_core::sliding::{self, Sliding, SlidingAnswer};
use ninefold_core::sorter::Sorter;
use ninefold_core::{AnyPlay, Position, Refusal, Size, Status, lightup, pieces};
use ninefold_protocol::{Place, PositionText, Unsolvable};

use super::AnswerFault;

/// Judges the tiles of an answer, whatever their number.
pub fn sliding(puzzle: &Sliding, answer: &SlidingAnswer) -> Result<(), AnswerFault> {
    all_legal(answer.tiles.len(), &answer.illegal)?;
    if answer.solves {
        Ok(())
    } else if puzzle.board().can_reach(puzzle.target()) {
        Err(AnswerFault::GoalNotReached)
    } else {
        Err(AnswerFault::Unsolvable(Unsolvable::Parity(PositionText::new(&sliding::GAME, puzzle))))
    }
}

/// Judges Puzzler's moves. In a game `for_points`, they need only go on until no move is left.
pub fn puzzler(answer: &PuzzlerAnswer, for_points: bool) -> Result<(), AnswerFault> {
    let PuzzlerAnswer { moves, illegal, end } = answer;
    all_legal(moves.len(), illegal)?;
    match end.status() {
        Status::Won => Ok(()),
        Status::Stuck if for_points => Ok(()),
        _ => Err(AnswerFault::NotCleared { marbles: end.board().marbles(), score: end.score() }),
    }
}

fn all_legal(made: usize, illegal: &Option<Refusal>) -> Result<(), AnswerFault> {
    illegal.clone().map_or(Ok(()), |reason| Err(AnswerFault::Illegal { step: made + 1, reason }))
}

/// Judges the `cells` on which an answer puts lights.
pub fn lights(puzzle: &lightup::Board, cells: &[usize]) -> Result<(), AnswerFault> {
    let broken = puzzle.judge(cells).1.first().copied();
    broken.map_or(Ok(()), |rule| Err(AnswerFault::Lights { rule, size: puzzle.size() }))
}

/// Judges an answer that is a list of the game's own moves.
pub fn moves(start: &dyn Position, words: &[String]) -> Result<(), AnswerFault> {
    let mut position = start.boxed();
    for (word, step) in words.iter().zip(1..) {
        position.play(word).map_err(|why| AnswerFault::Illegal { step, reason: why.into() })?;
    }
    if position.status() == Status::Won { Ok(()) } else { Err(AnswerFault::Unfinished) }
}

/// Judges an answer that is a board of pieces. Its steps are its pieces, row by row.
pub fn arrangement(set: &pieces::Board, answer: &pieces::Board) -> Result<(), AnswerFault> {
    let (wanted, size) = (set.size(), answer.size());
    if size != wanted && size != Size::new(wanted.cols, wanted.rows) {
        return Err(AnswerFault::WrongSize { given: size, wanted });
    }
    if let Some(cell) = answer.first_stranger(set) {
        let (piece, place) = (answer.pieces()[cell], Place::new(size, cell));
        return Err(AnswerFault::StrangePiece { step: cell + 1, piece, place });
    }
    let seams =
        answer.wrong_seams().filter_map(|(cell, way)| Some((cell, way, size.step(cell, way)?)));
    let Some((earlier, way, later)) = seams.min_by_key(|&(.., later)| later) else { return Ok(()) };
    let side = |cell: usize, way| (answer.pieces()[cell].side(way), Place::new(size, cell));
    let (own, other) = (side(later, way.opposite()), side(earlier, way));
    Err(AnswerFault::Seam { step: later + 1, own, other })
}

/// Judges a target for each item of a round.
pub fn targets(round: &Sorter, targets: &[String]) -> Result<(), AnswerFault> {
    let mut sorter = round.clone();
    for (word, step) in targets.iter().zip(1..) {
        sorter.play(word).map_err(|why| AnswerFault::Illegal { step, reason: why.into() })?;
        if let Some(mistake) = sorter.mistakes().next() {
            return Err(AnswerFault::Missorted { step, item: mistake.item, kind: sorter.kind() });
        }
    }
    match sorter.status() {
        Status::Won => Ok(()),
        _ => Err(AnswerFault::EndsEarly { item: sorter.done() + 1 }),
    }
}
