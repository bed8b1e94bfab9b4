//! Answers to a Light Up puzzle: any grid that shows its lights, a list of them, or a model.

mod grids;
mod lists;

use super::import::IMPORTER;
use super::{Board, CellContent, Field, LightUp, description};
use crate::answers::{
    self, AnswerForm, AnswerMoves, Candidate, Fit, FoundAnswer, Line, Rank, Reading, labelled,
};
use crate::text::words;
use crate::{Params, refuse};

const OWN: AnswerForm = AnswerForm::Own("a board or its lights");

/// Finds the cells that a text of any form puts lights on.
pub fn read_answer(puzzle: &Board, text: &str) -> FoundAnswer<Vec<usize>> {
    let puzzle = &puzzle.without_lights();
    answers::find(text, |lines| {
        let (mut found, mut rest) = (Vec::new(), lines.to_vec());
        for (span, reading) in grids::all(puzzle, lines) {
            found.push(candidate(reading, &lines[span.clone()]));
            rest[span].iter_mut().for_each(|line| line.take_board(""));
        }
        let descriptions = lines.chunks(1).rev().filter_map(|line| {
            let values = labelled(&line[0].text).into_iter().flat_map(|(_, value)| words(value));
            let word = values.filter(|it| description::begins(it) && it.contains('L')).last()?;
            Some(candidate(imported(puzzle, word), line))
        });
        found.extend(descriptions.take(1).chain(lists::last(puzzle, rest)));
        // The text as a whole may be in one of the forms of a board, such as a save file.
        if !lines.is_empty() && !found.iter().any(Candidate::solves) {
            let whole = candidate(imported(puzzle, text), lines);
            let most = if whole.solves() { Rank::Whole } else { Rank::Doubtful };
            found.push(Candidate { rank: whole.rank.min(most), ..whole });
        }
        found
    })
}

pub(super) fn moves(game: &LightUp, text: &str) -> AnswerMoves {
    let mut read = read_answer(game.board(), text).moves(|cells| {
        let moves = CellContent::Light.moves(game.board().size(), &cells);
        (Vec::from_iter(moves.split_ascii_whitespace().map(String::from)), None)
    });
    // The game's own moves are played as they are, with their marks and in their order.
    let own = Vec::from_iter(text.split_ascii_whitespace().map(String::from));
    if !own.is_empty() && own.iter().all(|word| CellContent::read_move(word).is_ok()) {
        (read.moves, read.fault, read.has_steps) = (own, None, true);
    }
    read
}

/// A board without lights is the puzzle again.
fn candidate(reading: Reading<Vec<usize>>, lines: &[Line]) -> Candidate<Vec<usize>> {
    let is_dark = reading.as_ref().is_ok_and(|(lights, ..)| lights.is_empty());
    let lines = lines[0].number..=lines[lines.len() - 1].number;
    Candidate { reading, rank: if is_dark { Rank::Echo } else { Rank::Whole }, lines }
}

fn judged(puzzle: &Board, lights: Vec<usize>, form: AnswerForm) -> Reading<Vec<usize>> {
    let fit = Fit { solves: puzzle.judge(&lights).1.is_empty(), legal_moves: lights.len() };
    Ok((lights, form, fit))
}

/// The lights on a board in any of its forms.
fn imported(puzzle: &Board, text: &str) -> Reading<Vec<usize>> {
    let position = IMPORTER.read(text, &Params::new())?.current()?;
    let (board, size) = (position.of::<LightUp>().board(), puzzle.size());
    if board.size() != size {
        refuse!("The answer is {} but the puzzle is {size}.", board.size());
    }
    let mut fields = board.fields().iter().zip(puzzle.fields());
    if let Some(cell) = fields.position(|(&field, &own)| field != Field::Light && field != own) {
        refuse!("The answer is to another puzzle: they differ at {}.", size.place(cell));
    }
    judged(puzzle, board.lights().collect(), OWN)
}
