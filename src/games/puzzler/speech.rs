//! The board for somebody who plays by words.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ninefold_core::Refusal;
use ninefold_core::puzzler::{EMPTY, MAX_COLORS, Puzzler, Removal};
use ninefold_language::{MessageId, id, refusal, series, t};

use super::palette::{LOOKS, Palette};
use crate::speech::{Description, Find, Landmark, Phrases, Thing, TypedLine, runs};

pub const GROUPS: Find = Find {
    name: id!("speech-groups"),
    list: id!("typed-groups"),
    example: id!("typed-next-groups"),
};

/// What the marbles of each of the [`LOOKS`] may be called.
const COLOR_LISTS: [MessageId; MAX_COLORS] = [
    id!("typed-red"),
    id!("typed-blue"),
    id!("typed-yellow"),
    id!("typed-green"),
    id!("typed-purple"),
    id!("typed-orange"),
    id!("typed-cyan"),
    id!("typed-pink"),
    id!("typed-brown"),
];

pub fn description(start: &Puzzler, now: &Puzzler) -> Description {
    let (board, palette) = (now.board(), Palette::of(start));
    let color = |&letter: &u8| (letter != EMPTY).then(|| palette.color(letter));
    let colors = Vec::from_iter(board.cells().iter().map(color));
    let places = |wanted| {
        let colors = &colors;
        (0..colors.len()).filter(move |&cell| colors[cell] == wanted).map(Landmark::at)
    };
    let names = BTreeMap::from(LOOKS.map(|(color, _)| (color, t!("speech-color", color))));
    let word = |color: &Option<&str>| color.map_or(t!("speech-empty"), |it| &names[it]).into();

    let groups = groups(now, &palette);
    let left = Vec::from_iter(board.census().into_iter().map(|it| marbles(&palette, it)));
    let to_do = match left.is_empty() {
        true => t!("speech-board-clear").into(),
        false => {
            let marbles = series(left);
            t!("speech-puzzler-to-do", marbles, groups = groups.len())
        }
    };
    let mut things = vec![
        GROUPS.at(groups),
        Thing::new(t!("speech-empty-cells"), Phrases::of(id!("typed-empty-cells")), places(None)),
    ];
    for ((color, _), list) in LOOKS.into_iter().zip(COLOR_LISTS) {
        things.push(Thing::new(&names[color], Phrases::of(list), places(Some(color))));
    }
    let cells = colors.iter().map(word).collect();
    Description { join: runs, to_do, things, ..Description::of(board.size(), cells) }
}

/// The first cell of each group that can be removed, from the largest group.
fn groups(puzzler: &Puzzler, palette: &Palette) -> Vec<Landmark> {
    let board = puzzler.board();
    let mut is_seen = vec![false; board.size().area()];
    // A large board has thousands of groups, but few kinds of them.
    let mut names = BTreeMap::new();
    let mut groups = Vec::new();
    for (cell, &letter) in board.cells().iter().enumerate() {
        let group = if is_seen[cell] { Vec::new() } else { board.group(cell) };
        group.iter().for_each(|&member| is_seen[member] = true);
        if let size @ 2.. = group.len() {
            let name = names.entry((letter, size)).or_insert_with_key(|&it| marbles(palette, it));
            groups.push((size, Landmark { cell, what: name.clone() }));
        }
    }
    groups.sort_by_key(|(size, _)| Reverse(*size));
    groups.into_iter().map(|(_, landmark)| landmark).collect()
}

/// `3 red`.
fn marbles(palette: &Palette, (letter, count): (u8, usize)) -> String {
    t!("speech-marbles", count, color = palette.color(letter))
}

/// A cell, with the verb or without.
pub fn typed(puzzler: &Puzzler, mut line: TypedLine) -> Result<Vec<Removal>, Refusal> {
    line.skip(id!("typed-remove"));
    Ok(vec![removal(puzzler, line.last_cell(puzzler.board().size())?)?])
}

/// The removal of the group on `cell`. The rules' own refusals count cells from 0, as files do.
pub fn removal(puzzler: &Puzzler, cell: usize) -> Result<Removal, Refusal> {
    match puzzler.board().group(cell).len() {
        0 => Err(refusal!("speech-no-marble")),
        1 => Err(refusal!("speech-lone-marble")),
        _ => Ok(Removal::at(puzzler.board().size(), cell)),
    }
}
