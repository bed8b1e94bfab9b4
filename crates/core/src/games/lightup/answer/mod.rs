//! Answers to a Light Up puzzle: any grid that shows its lights, or a list of them.

mod lights;

pub use lights::LightUpAnswer;

use super::{Board, CellContent, Field, LightUp, description};
use crate::answers::{AnswerForm, AnswerMoves, Grammar, NO_SOLUTION, drop_count, labelled};
use crate::import::table::{TableRow, characters, fields, is_rule, rows, unboxed, unlabelled};
use crate::text::{normalize, plain, words};
use crate::{Refusal, refuse};

/// What programs print for a light, the surest first. A later symbol may also mean a lit cell.
const LIGHTS: [&str; 4] = ["LoO@!💡●○☀★", "*", "lYAbB#+", "1"];

/// Whatever else they print in a cell.
const OTHERS: &str = "._·□W -'~^=?Xx■█";

/// Reads an answer in any form.
pub fn read_answer(puzzle: &Board, text: &str) -> Result<(LightUpAnswer, AnswerForm), Refusal> {
    let (puzzle, cleaned) = (&puzzle.without_lights(), plain(text)?);
    let is_model =
        cleaned.lines().any(|line| line.starts_with("v ") || line.eq_ignore_ascii_case("sat"));
    let as_written = LightUpAnswer::read(puzzle, text);
    let own =
        AnswerForm::Own(if is_model { "a SAT solver's model" } else { "a board or its lights" });
    let is_solution = |answer: &LightUpAnswer| matches!(answer, LightUpAnswer::Lights(cells) if puzzle.judge(cells).1.is_empty());
    if is_model || as_written.as_ref().is_ok_and(is_solution) {
        return Ok((as_written?, own));
    }
    if let Some(lights) = in_last_grid(puzzle, &normalize(text)?) {
        return Ok((LightUpAnswer::Lights(lights?), AnswerForm::Other("a grid")));
    }
    let values = cleaned.lines().flat_map(labelled).flat_map(|(_, value)| words(value));
    if let Some(board) =
        values.filter(|word| word.contains(':') && description::begins(word)).last()
    {
        return as_written
            .or_else(|_| LightUpAnswer::read(puzzle, board))
            .map(|answer| (answer, own));
    }
    let is_move = |word: &str| CellContent::read_move(word).is_ok();
    let moves = Grammar { is_move: &is_move, is_filler: &|word| word == "S", has_commas: true }
        .moves(&cleaned)
        .concat();
    if moves.iter().any(|word| is_move(word)) && !cleaned.starts_with("S;") {
        return Ok((LightUpAnswer::read(puzzle, &moves.join(" "))?, own));
    }
    // Bare numbers that solve nothing as literals are more likely places.
    let is_unsure = as_written.is_err() || LightUpAnswer::read_list(puzzle, text).is_some();
    match in_pairs(puzzle, &cleaned.replace(";L", " ").replace("S ", "")) {
        Some((lights, form)) if is_unsure => Ok((LightUpAnswer::Lights(lights), form)),
        _ => Ok((as_written?, own)),
    }
}

pub(super) fn moves(game: &LightUp, text: &str) -> Result<AnswerMoves, Refusal> {
    // The game's own moves are played as they are, with their marks and in their order.
    if text.split_ascii_whitespace().all(|word| CellContent::read_move(word).is_ok()) {
        return Ok(AnswerMoves::new(text.split_ascii_whitespace(), None));
    }
    let (LightUpAnswer::Lights(cells), _) = read_answer(game.board(), text)? else {
        refuse!("{NO_SOLUTION}");
    };
    let moves = CellContent::Light.moves(game.board().size(), &cells);
    Ok(AnswerMoves::new(moves.split_ascii_whitespace(), None))
}

/// The lights in the last grid of the puzzle's size. Earlier ones are the puzzle, or steps on the way.
fn in_last_grid(puzzle: &Board, text: &str) -> Option<Result<Vec<usize>, Refusal>> {
    let (size, text) = (puzzle.size(), unboxed(text));
    let is_symbol = |cell: &&str| {
        cell.is_empty()
            || cell.parse::<i8>().is_ok()
            || cell.chars().count() == 1
                && (OTHERS.contains(cell) || LIGHTS.concat().contains(cell))
    };
    let cells = |text| {
        let framed = TableRow { text, line: 0 };
        let row = framed.unframed();
        let packed = row.words().first().copied().filter(|_| row.words().len() == 1);
        let divided = fields(&[framed]).map(|mut all| all.remove(0));
        let ways = [Some(row.words()), packed.map(characters), divided, Some(characters(row.text))];
        ways.into_iter()
            .flatten()
            .find(|cells| cells.len() == size.cols && cells.iter().all(is_symbol))
    };
    let lines =
        text.lines().map(unlabelled).filter(|line| !is_rule(line, line.trim().len() == size.cols));
    // One line may hold all the rows, as lists or in quotes.
    let is_list = |line: &str| line.matches(['[', '/', '"', '\'']).count() > 2;
    let parts = lines.flat_map(|line| {
        if is_list(line) && cells(line).is_none() { rows(line) } else { vec![line] }
    });
    let parts = parts.flat_map(|it| {
        if is_list(it) && cells(it).is_none() { words(it).collect() } else { vec![it] }
    });
    let rows: Vec<Option<Vec<&str>>> = parts.map(cells).collect();
    let block = rows.split(Option::is_none).rfind(|block| block.len() >= size.rows)?;
    let grid: Vec<&str> =
        block.rchunks_exact(size.rows).next()?.iter().flatten().flatten().copied().collect();
    // A line of two numbers above a grid of two columns is its size.
    (block.len() % size.rows <= usize::from(size.cols == 2)).then(|| lights_in(puzzle, &grid))
}

/// The lights in `grid`, whose symbols are known by where the puzzle has its blocks.
fn lights_in(puzzle: &Board, grid: &[&str]) -> Result<Vec<usize>, Refusal> {
    let on = |wanted: Field| {
        grid.iter()
            .zip(puzzle.fields())
            .filter(move |(_, it)| **it == wanted)
            .map(|(cell, _)| *cell)
    };
    let block = on(Field::Block).next().filter(|first| on(Field::Block).all(|cell| cell == *first));
    let is_of = |symbols: &str, cell: &str| {
        !cell.is_empty() && symbols.contains(cell) && Some(cell) != block
    };
    let lights = LIGHTS
        .into_iter()
        .find(|symbols| on(Field::Empty).any(|cell| is_of(symbols, cell)))
        .unwrap_or(LIGHTS[0]);
    let is_light = |cell: &str| is_of(lights, cell);

    // Some programs show only the lights, and all else alike.
    let mut others = grid.iter().filter(|cell| !is_light(cell));
    let is_bare = others.clone().next().is_none_or(|first| others.all(|cell| cell == first));
    let is_foreign = |(cell, field): (&&str, &Field)| match (field, cell.parse::<u8>()) {
        _ if is_bare || is_light(cell) => false,
        (Field::Clue(clue), Ok(number)) => number != *clue,
        (Field::Clue(_), Err(_)) => {
            Some(*cell) != block && on(Field::Empty).any(|other| other == *cell)
        }
        (Field::Block, number) => block.is_none() || number.is_ok_and(|it| it < 5),
        (_, number) => {
            Some(*cell) == block
                || number.is_ok_and(|it| it < 5)
                || block.is_none() && "#XB".contains(cell) && !cell.is_empty()
        }
    };
    if let Some(cell) = grid.iter().zip(puzzle.fields()).position(is_foreign) {
        refuse!("The answer is to another puzzle: they differ at {}.", puzzle.size().place(cell));
    }
    Ok((0..grid.len()).filter(|&cell| is_light(grid[cell])).collect())
}

/// The lights in a list of places, in the order and from the number that breaks the fewest rules.
fn in_pairs(puzzle: &Board, text: &str) -> Option<(Vec<usize>, AnswerForm)> {
    let is_number = |word: &str| word.parse::<usize>().is_ok();
    let mut lists =
        Grammar { is_move: &is_number, is_filler: &|_| false, has_commas: false }.moves(text);
    drop_count(&mut lists, |count, rest| 2 * count == rest);
    let numbers: Vec<usize> =
        lists.concat().iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks::<2>() else { return None };
    let readings = [
        (0, 0, "rows and columns from 0"),
        (1, 0, "columns and rows from 0"),
        (0, 1, "rows and columns from 1"),
        (1, 1, "columns and rows from 1"),
    ];
    let read = |(row, first, how): (usize, usize, _)| {
        let cell = |pair: &[usize; 2]| {
            puzzle.size().cell(pair[row].checked_sub(first)?, pair[1 - row].checked_sub(first)?)
        };
        Some((pairs.iter().map(cell).collect::<Option<Vec<usize>>>()?, AnswerForm::Other(how)))
    };
    readings
        .into_iter()
        .filter_map(read)
        .min_by_key(|(lights, _)| puzzle.judge(lights).1.len())
        .filter(|_| !pairs.is_empty())
}
