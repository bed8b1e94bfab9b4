//! From somebody's answer to the moves that the page can play.

use ninefold_core::lightup::{self, LightUp, Put};
use ninefold_core::pieces::{Board, Move, Pieces};
use ninefold_core::play::typed;
use ninefold_core::puzzler::Puzzler;
use ninefold_core::sliding::{self, Sliding};
use ninefold_core::{Position, Refusal, Reply, Status, Verdict, answers, refuse};

const NO_SOLUTION: &str = "The answer says that there is no solution.";

pub(super) fn reply(position: &dyn Position, answer: &str) -> Reply {
    let (words, stop) = words(position, answer).unwrap_or_else(|it| (String::new(), Some(it)));
    let (mut now, mut made) = (position.boxed(), Vec::new());
    let played = words.split_ascii_whitespace().try_for_each(|word| {
        if now.status() == Status::Won {
            refuse!("The puzzle is solved, but the answer goes on.");
        }
        now.play(word).map(|()| made.push(word))
    });
    let (verdict, message) = match played.err().or(stop) {
        Some(fault) => (Verdict::Unknown, format!("Step {} is wrong. {fault}", made.len() + 1)),
        None if now.status() == Status::Won => (Verdict::Solved, String::new()),
        None => (Verdict::Unknown, "The answer ends here, and the puzzle isn't solved.".into()),
    };
    Reply { moves: made.join(" "), ..Reply::new(verdict, message) }
}

/// The answer as moves, and what is wrong with the step after them, if it has another.
fn words(position: &dyn Position, answer: &str) -> Result<(String, Option<Refusal>), Refusal> {
    if answers::says_unsolvable(answer) {
        refuse!("{NO_SOLUTION}");
    }
    if let Ok(puzzle) = typed::<Sliding>(position) {
        let (sliding::Answer { tiles, illegal, .. }, _) = answers::sliding(puzzle, answer)?;
        return Ok((tiles.iter().map(|tile| format!("{tile} ")).collect(), illegal));
    }
    if let Ok(puzzle) = typed::<Puzzler>(position) {
        let (answers::Removals { moves, illegal, .. }, _) = answers::puzzler(puzzle, answer)?;
        return Ok((moves.iter().map(|(row, col)| format!("{row},{col} ")).collect(), illegal));
    }
    if let Ok(puzzle) = typed::<Pieces>(position) {
        let answers::Arrangement { board, moves } = answers::pieces(puzzle.board().size(), answer)?;
        return Ok(match (moves, board) {
            (None, Some(board)) => laying(puzzle.clone(), &board),
            (moves, _) => (moves.unwrap_or_default().join(" "), None),
        });
    }
    // Light Up's own moves are played as they are, with their marks and in their order.
    if answer.split_ascii_whitespace().all(|word| Put::read_move(word).is_ok()) {
        return Ok((answer.into(), None));
    }
    if let Ok(puzzle) = typed::<LightUp>(position) {
        return match answers::lightup(puzzle.board(), answer)?.0 {
            lightup::Answer::Lights(cells) => {
                Ok((Put::Light.moves(puzzle.board().size(), &cells), None))
            }
            lightup::Answer::Unsolvable => refuse!("{NO_SOLUTION}"),
        };
    }
    Ok((answers::targets(typed(position)?, answer)?.join(" "), None))
}

/// The moves that lay the pieces as on `board`, up to one that the set hasn't got.
fn laying(mut puzzle: Pieces, board: &Board) -> (String, Option<Refusal>) {
    let (size, mut words) = (puzzle.board().size(), String::new());
    let board = if board.size() == size { board.clone() } else { board.turned() };
    let laid = board.pieces().iter().enumerate().try_for_each(|(cell, &wanted)| {
        let turns = |from: usize| Some((from, puzzle.board().pieces()[from].turns_to(wanted)?));
        let Some((from, turns)) = (cell..size.area()).find_map(turns) else {
            refuse!("{wanted} isn't in the set, or is used too often.");
        };
        let swap = (from != cell).then_some(Move::Swap(cell, from));
        for step in swap.into_iter().chain(std::iter::repeat_n(Move::TurnRight(cell), turns)) {
            puzzle.make(step)?;
            words += &format!("{} ", step.word(size));
        }
        Ok(())
    });
    (words, laid.err())
}

#[test]
fn a_finished_board_of_pieces_is_laid_piece_by_piece() {
    let set = "B1O1G1G2 B1G1S1O1/O1S2B1O1 B2G2O1S1";
    let start = ninefold_core::pieces::GAME.read(set, &Default::default()).unwrap().start;
    let solved = "B1G1S1O1 B1O1G1G2/S2B1O1O1 G2O1S1B2";
    assert_eq!(reply(&*start, solved).verdict, Verdict::Solved);
    assert!(reply(&*start, &solved.replace("S2B1", "S2G1")).message.contains("isn't in the set"));
}
