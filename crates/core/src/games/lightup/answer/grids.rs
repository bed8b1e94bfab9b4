//! The grids in a program's output, in whatever symbols.

use std::ops::Range;

use super::judged;
use crate::answers::{AnswerForm, Line, Reading};
use crate::games::lightup::import::show_spaces;
use crate::games::lightup::{Board, Field};
use crate::import::table::{TableRow, characters, fields, is_rule, rows, unboxed, unlabelled};
use crate::refuse;
use crate::text::words;

/// What programs print for a light, the surest first. A later symbol may also mean a lit cell.
const LIGHTS: [&str; 4] = ["LoO@!💡●○☀★", "*", "lYAbB#+", "1"];

/// Whatever else they print in a cell.
const OTHERS: &str = "._·□␣W -'~^=?Xx■█";

/// Where each grid of the puzzle's size stands in `lines`, and its lights.
pub(super) fn all(puzzle: &Board, lines: &[Line]) -> Vec<(Range<usize>, Reading<Vec<usize>>)> {
    let size = puzzle.size();
    let texts = Vec::from_iter(lines.iter().map(|line| show_spaces(&unboxed(&line.raw))));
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
    // One line may hold all the rows, as lists or in quotes.
    let is_list = |it| str::matches(it, ['[', '/', '"', '\'']).count() > 2 && cells(it).is_none();
    let mut found: Vec<(usize, Option<Vec<&str>>)> = Vec::new();
    for (at, line) in texts.iter().map(|line| unlabelled(line)).enumerate() {
        if !is_rule(line, line.trim().len() == size.cols) {
            let parts = if is_list(line) { rows(line) } else { vec![line] }.into_iter();
            let parts =
                parts.flat_map(|it| if is_list(it) { words(it).collect() } else { vec![it] });
            found.extend(parts.map(|part| (at, cells(part))));
        }
    }
    // A line of two numbers above a grid of two columns is its size.
    let blocks = found.split(|(_, row)| row.is_none());
    let blocks = blocks.filter(|block| block.len() % size.rows <= usize::from(size.cols == 2));
    let grids = blocks.flat_map(|block| block.rchunks_exact(size.rows).rev()).map(|rows| {
        let grid = Vec::from_iter(rows.iter().flat_map(|(_, row)| row).flatten().copied());
        (rows[0].0..rows[size.rows - 1].0 + 1, lights_in(puzzle, &grid))
    });
    grids.collect()
}

/// The lights in `grid`, whose symbols are known by where the puzzle has its blocks.
fn lights_in(puzzle: &Board, grid: &[&str]) -> Reading<Vec<usize>> {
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
    let lights = (0..grid.len()).filter(|&cell| is_light(grid[cell]));
    judged(puzzle, lights.collect(), AnswerForm::Other("a grid"))
}
