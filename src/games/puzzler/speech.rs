//! The board for somebody who plays by words.

use std::cmp::Reverse;

use ninefold_core::puzzler::{EMPTY, Puzzler, Removal};
use ninefold_core::{Refusal, refuse};

use super::palette::Palette;
use crate::speech::{Description, Landmark, TypedLine, runs};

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
    Description {
        join: runs,
        to_do: match groups.len() {
            _ if colors.is_empty() => "The board is clear.".into(),
            count => format!("Left: {}. Groups: {count}.", colors.join(", ")),
        },
        finds: vec![groups.into_iter().map(|(_, landmark)| landmark).collect()],
        ..Description::of(board.size(), board.cells().iter().map(|it| word(it).into()).collect())
    }
}

pub fn typed(puzzler: &Puzzler, line: &TypedLine) -> Result<Vec<Removal>, Refusal> {
    let size = puzzler.board().size();
    Ok(match line.verb() {
        "" | "remove" => vec![removal(puzzler, line.cells(size, 1)?[0])?],
        _ => Vec::new(),
    })
}

/// The removal of the group on `cell`. The rules' own refusals count cells from 0, as files do.
pub fn removal(puzzler: &Puzzler, cell: usize) -> Result<Removal, Refusal> {
    match puzzler.board().group(cell).len() {
        0 => refuse!("There is no marble there."),
        1 => refuse!("A lone marble can't be removed."),
        _ => Ok(Removal::at(puzzler.board().size(), cell)),
    }
}
