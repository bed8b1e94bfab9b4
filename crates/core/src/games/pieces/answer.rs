//! Answers to a set of pieces: a finished board, moves, or both.

use super::import::CELLS;
use super::{Board, Move, Piece, Pieces};
use crate::answers::{AnswerMoves, Grammar, labelled};
use crate::play::Play;
use crate::text::{plain, words};
use crate::{Refusal, Size, refuse};

/// What an answer has. If that is both, both must be right.
pub struct PiecesAnswer {
    /// The pieces as they lie in the end.
    pub board: Option<Board>,
    /// The moves that lead there.
    pub moves: Option<Vec<String>>,
}

/// Reads an answer to a set of this `size`.
pub fn read_answer(size: Size, text: &str) -> Result<PiecesAnswer, Refusal> {
    let cleaned = plain(text)?;
    let is_move = |word: &str| {
        let cells = word.trim_end_matches(['r', 'l', 'p', 'R', 'L', 'P']);
        word.contains(',')
            && (word.contains('-') || cells != word)
            && cells.bytes().all(|byte| b"0123456789,-".contains(&byte))
    };
    let moves = Grammar { is_move: &is_move, is_filler: &|_| false, has_commas: true }
        .moves(&cleaned)
        .concat();
    let has_moves = moves.iter().any(|word| is_move(word));

    let is_pieces = |value: &&str| {
        words(value).flat_map(|it| it.split('/')).any(|it| it.parse::<Piece>().is_ok())
    };
    let in_a_line: Vec<&str> =
        labelled(&cleaned).into_iter().map(|(_, value)| value).filter(is_pieces).collect();
    let board = match in_a_line[..] {
        [value] if !cleaned.contains('\n') => {
            Some(Board::import(value.trim_matches(['"', ',', '}', ' ']), Some(size))?)
        }
        _ if cleaned.lines().any(CELLS.is_row) => Some(Board::import(text, Some(size))?),
        _ if has_moves => None,
        _ => Board::import(text, Some(size)).ok(),
    };
    let moves =
        (has_moves || board.is_none()).then(|| moves.into_iter().map(String::from).collect());
    Ok(PiecesAnswer { board, moves })
}

pub(super) fn moves(puzzle: &Pieces, text: &str) -> Result<AnswerMoves, Refusal> {
    Ok(match read_answer(puzzle.board().size(), text)? {
        PiecesAnswer { moves: None, board: Some(board) } => laying(puzzle.clone(), &board),
        PiecesAnswer { moves, .. } => AnswerMoves::new(moves.unwrap_or_default(), None),
    })
}

/// The moves that lay the pieces as on `board`, up to one that the set hasn't got.
fn laying(mut puzzle: Pieces, board: &Board) -> AnswerMoves {
    let (size, mut moves) = (puzzle.board().size(), Vec::new());
    let board = if board.size() == size { board.clone() } else { board.turned() };
    let laid = board.pieces().iter().enumerate().try_for_each(|(cell, &wanted)| {
        let turns = |from: usize| Some((from, puzzle.board().pieces()[from].turns_to(wanted)?));
        let Some((from, turns)) = (cell..size.area()).find_map(turns) else {
            refuse!("{wanted} isn't in the set, or is used too often.");
        };
        let swap = (from != cell).then_some(Move::Swap(cell, from));
        for step in swap.into_iter().chain(std::iter::repeat_n(Move::TurnRight(cell), turns)) {
            puzzle.make(step)?;
            moves.push(step.word(size));
        }
        Ok(())
    });
    AnswerMoves { moves, fault: laid.err() }
}
