//! The board for somebody who plays by words.

use ninefold_core::Refusal;
use ninefold_core::lightup::{CellContent, ClueState, Field, LightUp, Lighting, Placement};

use crate::session::Cue;
use crate::speech::{Description, Landmark, Phrases, Thing, TypedLine, Vocabulary, runs};

const DARK: Phrases = &["Dark cells", "dark cell", "dark"];
const UNMET: Phrases = &["Unmet clues", "unmet clue", "unmet"];
const CONFLICTS: Phrases = &["Conflicts", "conflict"];
const LIGHTS: Phrases = &["Lights", "light"];
const LIT: Phrases = &["Lit cells", "lit cell", "lit"];
const MARKS: Phrases = &["Marks", "mark", "marked", "marked cells", "marked cell"];
const BLOCKS: Phrases = &["Blocks", "block"];
const CLUES: Phrases = &["Clues", "clue"];
const CLUE: Phrases = &["Clue {}", "{}"];

const VERBS: Vocabulary<Verb> = &[
    (
        Verb::Put(CellContent::Light),
        &["light", "l", "put light", "put a light", "turn on light", "turn light on"],
    ),
    (Verb::Put(CellContent::Mark), &["mark", "x", "put mark", "put a mark"]),
    (Verb::Put(CellContent::Nothing), &["clear", "empty", "remove"]),
    (
        Verb::TakeLight,
        &["light off", "unlight", "remove light", "turn off light", "turn light off"],
    ),
    (Verb::TakeMark, &["mark off", "unmark", "remove mark"]),
];

#[derive(Clone, Copy)]
enum Verb {
    Put(CellContent),
    TakeLight,
    TakeMark,
}

/// Why a line can't be done on its cell, whose place it has.
#[derive(Debug, thiserror::Error)]
enum CellError {
    #[error("There is a block at {0}.")]
    Block(String),
    #[error("There is a light at {0} already.")]
    HasLight(String),
    #[error("There is a mark at {0} already.")]
    HasMark(String),
    #[error("There is nothing to clear at {0}.")]
    Empty(String),
    #[error("There is no light at {0}.")]
    NoLight(String),
    #[error("There is no mark at {0}.")]
    NoMark(String),
}

pub fn description(_: &LightUp, position: &LightUp) -> Description {
    let (size, fields) = (position.board().size(), position.board().fields());
    let lighting = Lighting::of(position.board());
    let is_marked = |cell| position.at(cell) == Some(CellContent::Mark);
    let word = |cell: usize| match (fields[cell], is_marked(cell), lighting.is_dark(cell)) {
        (Field::Clue(number), ..) => format!("clue {number}"),
        (Field::Block, ..) => "block".into(),
        (Field::Light, ..) => "light".into(),
        (Field::Empty, true, true) => "marked dark".into(),
        (Field::Empty, true, false) => "marked lit".into(),
        (Field::Empty, false, true) => "dark".into(),
        (Field::Empty, false, false) => "lit".into(),
    };
    let places = |is_one: &dyn Fn(usize) -> bool| -> Vec<Landmark> {
        (0..size.area()).filter(|&cell| is_one(cell)).map(Landmark::at).collect()
    };
    let named = |places: Vec<Landmark>| {
        places.into_iter().map(|Landmark { cell, .. }| Landmark { cell, what: word(cell) })
    };
    let dark = places(&|cell| lighting.is_dark(cell));
    let unmet = places(&|cell| position.clue_state(&lighting, cell) == Some(ClueState::Wanting));
    let conflicts = places(&|cell| match position.clue_state(&lighting, cell) {
        Some(state) => matches!(state, ClueState::TooMany | ClueState::Starved),
        None => fields[cell] == Field::Light && lighting.clashes(cell),
    });
    let to_do = format!(
        "Dark cells: {}. Unmet clues: {}. Conflicts: {}.",
        dark.len(),
        unmet.len(),
        conflicts.len()
    );
    let mut things = vec![
        Thing::new(DARK, dark),
        Thing::new(UNMET, named(unmet)),
        Thing::new(CONFLICTS, named(conflicts)),
        Thing::new(LIGHTS, places(&|cell| fields[cell] == Field::Light)),
        Thing::new(LIT, places(&|cell| fields[cell] == Field::Empty && !lighting.is_dark(cell))),
        Thing::new(MARKS, places(&is_marked)),
        Thing::new(BLOCKS, named(places(&|cell| fields[cell].is_block()))),
        Thing::new(CLUES, named(places(&|cell| matches!(fields[cell], Field::Clue(_))))),
    ];
    for number in 0..=4 {
        things.push(Thing::each(CLUE, number, places(&|cell| fields[cell] == Field::Clue(number))));
    }
    let cells = (0..size.area()).map(word).collect();
    Description { join: runs, to_do, things, ..Description::of(size, cells) }
}

/// A verb and a cell. A cell alone gets a light.
pub fn typed(position: &LightUp, mut line: TypedLine) -> Result<Vec<Placement>, Refusal> {
    use CellContent::{Light, Mark, Nothing};

    let size = position.board().size();
    let verb = line.take(VERBS).unwrap_or(Verb::Put(Light));
    let cell = line.last_cell(size)?;
    let fault = match (verb, position.at(cell)) {
        (_, None) => CellError::Block,
        (Verb::Put(Light), Some(Light)) => CellError::HasLight,
        (Verb::Put(Mark), Some(Mark)) => CellError::HasMark,
        (Verb::Put(Nothing), Some(Nothing)) => CellError::Empty,
        (Verb::Put(put), _) => return Ok(vec![Placement::at(put, size, cell)]),
        (Verb::TakeLight, Some(Light)) | (Verb::TakeMark, Some(Mark)) => {
            return Ok(vec![Placement::at(Nothing, size, cell)]);
        }
        (Verb::TakeLight, _) => CellError::NoLight,
        (Verb::TakeMark, _) => CellError::NoMark,
    };
    Err(fault(size.place(cell)).into())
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
