//! The board for somebody who plays by words.

use ninefold_core::lightup::{CellContent, ClueState, Field, LightUp, Lighting, Placement};
use ninefold_core::{Refusal, refuse};

use crate::session::Cue;
use crate::speech::{Description, Landmark, TypedLine, runs};

pub fn description(_: &LightUp, position: &LightUp) -> Description {
    let (board, lighting) = (position.board(), Lighting::of(position.board()));
    let (mut cells, mut dark, mut unmet, mut conflicts) = (vec![], vec![], vec![], vec![]);
    for (cell, field) in board.fields().iter().enumerate() {
        let word =
            match (field, lighting.is_dark(cell), position.at(cell) == Some(CellContent::Mark)) {
                (Field::Clue(number), ..) => format!("clue {number}"),
                (Field::Block, ..) => "block".into(),
                (Field::Light, ..) => "light".into(),
                (Field::Empty, true, true) => "marked".into(),
                (Field::Empty, true, false) => "dark".into(),
                (Field::Empty, false, _) => "lit".into(),
            };
        let landmark = || Landmark { cell, what: word.clone() };
        match position.clue_state(&lighting, cell) {
            Some(ClueState::Wanting) => unmet.push(landmark()),
            Some(ClueState::TooMany | ClueState::Starved) => conflicts.push(landmark()),
            None if *field == Field::Light && lighting.clashes(cell) => conflicts.push(landmark()),
            None if lighting.is_dark(cell) => dark.push(Landmark::at(cell)),
            _ => {}
        }
        cells.push(word);
    }
    let to_do = format!(
        "Dark cells: {}. Unmet clues: {}. Conflicts: {}.",
        dark.len(),
        unmet.len(),
        conflicts.len()
    );
    Description {
        join: runs,
        to_do,
        finds: vec![dark, unmet, conflicts],
        ..Description::of(board.size(), cells)
    }
}

pub fn typed(position: &LightUp, line: &TypedLine) -> Result<Vec<Placement>, Refusal> {
    let put = match line.verb() {
        "" | "light" | "l" => CellContent::Light,
        "mark" | "x" => CellContent::Mark,
        "clear" | "empty" | "remove" => CellContent::Nothing,
        _ => return Ok(Vec::new()),
    };
    let size = position.board().size();
    let cell = line.cells(size, 1)?[0];
    if position.at(cell).is_none() {
        refuse!("There is a block at {}.", size.place(cell));
    }
    Ok(vec![Placement::at(put, size, cell)])
}

/// The clues that have their lights `after`, and hadn't `before`, each with its cell.
pub fn newly_met(before: &LightUp, after: &LightUp) -> Vec<(u8, usize)> {
    let (was, is) = (Lighting::of(before.board()), Lighting::of(after.board()));
    let is_met = |position: &LightUp, lighting, cell| {
        position.clue_state(lighting, cell) == Some(ClueState::Met)
    };
    let clue = |(cell, field): (usize, &Field)| match *field {
        Field::Clue(number) if is_met(after, &is, cell) && !is_met(before, &was, cell) => {
            Some((number, cell))
        }
        _ => None,
    };
    after.board().fields().iter().enumerate().filter_map(clue).collect()
}

pub fn cue(before: &LightUp, after: &LightUp) -> Cue {
    if newly_met(before, after).is_empty() { Cue::Move } else { Cue::Gain }
}
