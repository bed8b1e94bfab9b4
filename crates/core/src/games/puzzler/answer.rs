//! Answers to a Puzzler board: pairs of numbers.

use super::{Puzzler, Removal, Rules, read_move};
use crate::answers::{self, AnswerForm, AnswerMoves, Fit, FoundAnswer, Grammar, Reading};
use crate::text::excerpt;
use crate::{Position, Refusal, Status, refuse};

/// Somebody's moves, played for as long as they are legal.
pub struct PuzzlerAnswer {
    /// The row and the column of each that was made.
    pub moves: Vec<(usize, usize)>,
    /// Why the move after those can't be made, if there is one.
    pub illegal: Option<Refusal>,
    /// The position after them.
    pub end: Puzzler,
}

/// Finds the answer in a text of any form, and plays it for as long as it is legal.
pub fn read_answer(start: &Puzzler, text: &str) -> FoundAnswer<PuzzlerAnswer> {
    let grammar = Grammar::of_places(start.board().size());
    answers::find(text, |lines| Vec::from_iter(grammar.last_list(lines, |it| read(start, it))))
}

pub(super) fn moves(start: &Puzzler, text: &str) -> AnswerMoves {
    let removal = |(row, col)| Removal { row, col };
    read_answer(start, text).moves(|answer| (answer.moves.into_iter().map(removal), answer.illegal))
}

/// Reads rows and columns or, under SameGame's rules, `x y` from the bottom left if that gets further.
fn read(start: &Puzzler, mut numbers: &[&str]) -> Reading<PuzzlerAnswer> {
    if let Some(word) = numbers.iter().find(|word| word.parse::<i64>().is_err()) {
        refuse!("“{}” is neither a row nor a column.", excerpt(word));
    }
    if numbers.len() % 2 == 1 && numbers[0].parse() == Ok(numbers.len() / 2) {
        numbers = &numbers[1..];
    }
    let merit = |it: &PuzzlerAnswer| {
        let status = it.illegal.is_none().then(|| it.end.status());
        (status == Some(Status::Won), status == Some(Status::Stuck), it.moves.len())
    };
    let own = play(start, numbers, false);
    let other = (start.rules() == Rules::SameGame).then(|| play(start, numbers, true));
    let (answer, form) = match other.filter(|other| merit(other) > merit(&own)) {
        Some(other) => (other, AnswerForm::Other("x and y from the bottom left")),
        None => (own, AnswerForm::Own("rows and columns from the top left")),
    };
    let (is_won, is_stuck, legal_moves) = merit(&answer);
    Ok((answer, form, Fit { solves: is_won || is_stuck, legal_moves }))
}

fn play(start: &Puzzler, numbers: &[&str], is_from_below: bool) -> PuzzlerAnswer {
    let (mut end, mut moves) = (start.clone(), Vec::new());
    let size = start.board().size();
    let played = numbers.chunks(2).try_for_each(|pair| {
        let (row, col) = match read_move(&pair.join(","))? {
            (x, y) if is_from_below && size.cell(y, x).is_none() => {
                refuse!("x {x}, y {y} is off the {size} board.")
            }
            (x, y) if is_from_below => (size.rows - 1 - y, x),
            place => place,
        };
        end.remove(row, col)?;
        moves.push((row, col));
        Ok(())
    });
    PuzzlerAnswer { moves, illegal: played.err(), end }
}
