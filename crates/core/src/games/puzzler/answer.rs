//! Answers to a Puzzler board: pairs of numbers.

use super::{Puzzler, Removal, Rules, read_move};
use crate::answers::{AnswerForm, AnswerMoves, Grammar};
use crate::text::plain;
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

/// Reads rows and columns or, under SameGame's rules, `x y` from the bottom left if that gets further.
pub fn read_answer(start: &Puzzler, text: &str) -> Result<(PuzzlerAnswer, AnswerForm), Refusal> {
    let text = plain(text)?;
    let is_number = |word: &str| word.parse::<i64>().is_ok();
    let mut lists =
        Grammar { is_move: &is_number, is_filler: &|_| false, has_commas: false }.moves(&text);

    // Beside pairs, a number by itself must be their count or their score.
    let mut figures: Vec<&str> = Vec::new();
    if lists.iter().any(|list| list.len() > 1) {
        let is_figure = |list: &&Vec<&str>| list.len() == 1 && is_number(list[0]);
        let above = lists.iter().take_while(is_figure).count();
        let below = lists.iter().rev().take_while(is_figure).count();
        figures.extend(lists.drain(lists.len() - below..).flatten());
        figures.extend(lists.drain(..above).flatten());
    }
    let mut numbers = lists.concat();
    if numbers.len() % 2 == 1 && numbers[0].parse() == Ok(numbers.len() / 2) {
        numbers.remove(0);
    }

    let mut read =
        (play(start, &numbers, false), AnswerForm::Own("rows and columns from the top left"));
    if start.rules() == Rules::SameGame {
        let merit = |it: &PuzzlerAnswer| {
            let status = it.illegal.is_none().then(|| it.end.status());
            (status == Some(Status::Won), status == Some(Status::Stuck), it.moves.len())
        };
        let other = play(start, &numbers, true);
        if merit(&other) > merit(&read.0) {
            read = (other, AnswerForm::Other("x and y from the bottom left"));
        }
    }
    let true_figures = [(numbers.len() / 2).to_string(), read.0.end.score().to_string()];
    match figures.into_iter().find(|figure| true_figures.iter().all(|it| it != figure)) {
        Some(figure) if read.0.illegal.is_none() => {
            refuse!(
                "{figure} stands by itself, but is neither the count of the moves nor their score."
            )
        }
        _ => Ok(read),
    }
}

pub(super) fn moves(start: &Puzzler, text: &str) -> Result<AnswerMoves, Refusal> {
    let (answer, _) = read_answer(start, text)?;
    let moves = answer.moves.into_iter().map(|(row, col)| Removal { row, col });
    Ok(AnswerMoves::new(moves, answer.illegal))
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
