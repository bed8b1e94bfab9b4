//! Answers to a set of pieces: a finished board, moves, or both.

use super::fields::{Grammar, labelled};
use crate::pieces::{Board, CELLS, Piece};
use crate::text::{plain, words};
use crate::{Refusal, Size};

/// What an answer has. If that is both, both must be right.
pub struct Arrangement {
    /// The pieces as they lie in the end.
    pub board: Option<Board>,
    /// The moves that lead there.
    pub moves: Option<Vec<String>>,
}

/// Reads an answer to a set of this `size`.
pub fn pieces(size: Size, text: &str) -> Result<Arrangement, Refusal> {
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
            Some(Board::read(value.trim_matches(['"', ',', '}', ' ']), Some(size))?)
        }
        _ if cleaned.lines().any(CELLS.is_row) => Some(Board::read(text, Some(size))?),
        _ if has_moves => None,
        _ => Board::read(text, Some(size)).ok(),
    };
    let moves =
        (has_moves || board.is_none()).then(|| moves.into_iter().map(String::from).collect());
    Ok(Arrangement { board, moves })
}
