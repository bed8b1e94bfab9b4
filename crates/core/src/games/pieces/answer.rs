//! Answers to a set of pieces: a finished board, or moves.

use super::import::CELLS;
use super::{Board, Move, Piece, Pieces};
use crate::answers::{
    self, AnswerForm, AnswerMoves, Candidate, Fit, FoundAnswer, Grammar, Line, Rank, labelled,
};
use crate::play::Play;
use crate::text::words;
use crate::{Refusal, refuse};

/// What an answer has.
pub enum PiecesAnswer {
    /// The pieces as they lie in the end.
    Board(Board),
    /// The moves that lead there.
    Moves(Vec<String>),
}

/// Finds the answer in a text of any form.
pub fn read_answer(puzzle: &Pieces, text: &str) -> FoundAnswer<PiecesAnswer> {
    let is_move = |word: &str| {
        let cells = word.trim_end_matches(['r', 'l', 'p', 'R', 'L', 'P']);
        word.contains(',')
            && (word.contains('-') || cells != word)
            && cells.bytes().all(|byte| b"0123456789,-".contains(&byte))
    };
    let read = |words: &[&str]| {
        let (moves, form, fit) = answers::as_moves(puzzle, words, "moves")?;
        Ok((PiecesAnswer::Moves(moves), form, fit))
    };
    answers::find(text, |lines| {
        let moves = Grammar::of_words(&is_move).last_list(lines, read);
        moves.into_iter().chain(last_board(puzzle.board(), lines)).collect()
    })
}

/// The last rows that have as many pieces as the `set`. Pieces in other notations take all the text.
fn last_board(set: &Board, lines: &[Line]) -> Option<Candidate<PiecesAnswer>> {
    let count = |text: &str| {
        words(text).flat_map(|it| it.split('/')).filter(|it| it.parse::<Piece>().is_ok()).count()
    };
    let (is_row, mut pieces) = (|line: &Line| (CELLS.is_row)(&line.text), 0);
    let last = lines.iter().rposition(is_row)?;
    let first = lines[..=last].iter().rposition(|line| {
        pieces += count(&line.text);
        pieces >= set.size().area()
    });
    let rows = &lines[first.unwrap_or(0)..=last];
    let text = match labelled(&rows[0].text).into_iter().rfind(|(_, value)| count(value) > 0) {
        Some((_, value)) if rows.len() == 1 => value.trim_matches(['"', ',', '}', ' ']).into(),
        _ => Vec::from_iter(rows.iter().map(|row| row.raw.as_str())).join("\n"),
    };
    let board = Board::import(&text, Some(set.size()));
    let is_sure = board.as_ref().map_or(pieces > 0, |board| board != set);
    let fit = Fit { solves: false, legal_moves: set.size().area() };
    Some(Candidate {
        reading: board.map(|it| (PiecesAnswer::Board(it), AnswerForm::Own("a board"), fit)),
        rank: if is_sure { Rank::Whole } else { Rank::Doubtful },
        lines: rows.iter().find(|it| is_row(it))?.number..=lines[last].number,
    })
}

pub(super) fn moves(puzzle: &Pieces, text: &str) -> AnswerMoves {
    read_answer(puzzle, text).moves(|answer| match answer {
        PiecesAnswer::Board(board) => laying(puzzle.clone(), &board),
        PiecesAnswer::Moves(moves) => (moves, None),
    })
}

/// The moves that lay the pieces as on `board`, up to one that the set hasn't got.
fn laying(mut puzzle: Pieces, board: &Board) -> (Vec<String>, Option<Refusal>) {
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
    (moves, laid.err())
}
