//! The board for somebody who plays by words.

use std::cmp::Reverse;

use ninefold_core::puzzler::{EMPTY, Puzzler, Removal};
use ninefold_core::{Refusal, refuse};

use super::palette::{LOOKS, Palette};
use crate::speech::{Description, Landmark, Phrases, Thing, TypedLine, runs};

const GROUPS: Phrases = &["Groups", "group"];
const EMPTY_CELLS: Phrases = &["Empty cells", "empty cell", "empty"];
const COLOR: Phrases = &["{}", "{}s", "{} marble", "{} marbles"];

const REMOVE: Phrases = &["remove", "remove group", "remove marbles"];

pub fn description(start: &Puzzler, now: &Puzzler) -> Description {
    let (board, palette) = (now.board(), Palette::of(start));
    let word = |&letter: &u8| if letter == EMPTY { "empty" } else { palette.color(letter) };
    let mut is_seen = vec![false; board.size().area()];
    let mut groups: Vec<(usize, Landmark)> = Vec::new();
    for (cell, letter) in board.cells().iter().enumerate() {
        let group = if is_seen[cell] { Vec::new() } else { board.group(cell) };
        group.iter().for_each(|&member| is_seen[member] = true);
        if let size @ 2.. = group.len() {
            groups.push((size, Landmark { cell, what: format!("{size} {}", word(letter)) }));
        }
    }
    groups.sort_by_key(|(size, _)| Reverse(*size));
    let color = |(letter, count): &(u8, usize)| format!("{count} {}", word(letter));
    let colors: Vec<String> = board.census().iter().map(color).collect();
    let cells: Vec<String> = board.cells().iter().map(|it| word(it).into()).collect();
    let places = |wanted: &str| -> Vec<Landmark> {
        (0..cells.len()).filter(|&cell| cells[cell] == wanted).map(Landmark::at).collect()
    };
    let mut things = vec![
        Thing::new(GROUPS, groups.iter().map(|(_, landmark)| landmark.clone())),
        Thing::new(EMPTY_CELLS, places(word(&EMPTY))),
    ];
    things.extend(LOOKS.map(|(color, _)| Thing::each(COLOR, color, places(color))));
    Description {
        join: runs,
        to_do: match groups.len() {
            _ if colors.is_empty() => "The board is clear.".into(),
            count => format!("Left: {}. Groups: {count}.", colors.join(", ")),
        },
        things,
        ..Description::of(board.size(), cells)
    }
}

/// A cell, with the verb or without.
pub fn typed(puzzler: &Puzzler, mut line: TypedLine) -> Result<Vec<Removal>, Refusal> {
    line.skip(REMOVE);
    Ok(vec![removal(puzzler, line.last_cell(puzzler.board().size())?)?])
}

/// The removal of the group on `cell`. The rules' own refusals count cells from 0, as files do.
pub fn removal(puzzler: &Puzzler, cell: usize) -> Result<Removal, Refusal> {
    match puzzler.board().group(cell).len() {
        0 => refuse!("There is no marble there."),
        1 => refuse!("A lone marble can't be removed."),
        _ => Ok(Removal::at(puzzler.board().size(), cell)),
    }
}
