//! The board for somebody who plays by words.

use ninefold_core::Refusal;
use ninefold_core::lightup::{CellContent, ClueState, Field, LightUp, Lighting, Placement};
use ninefold_language::{id, place, refusal, t};

use crate::session::Cue;
use crate::speech::{Description, Find, Landmark, Phrases, Thing, TypedLine, Vocabulary, runs};

pub const DARK: Find = Find {
    name: id!("speech-dark-cells"),
    list: id!("typed-dark-cells"),
    example: id!("typed-next-dark-cells"),
};
pub const UNMET: Find =
    Find { name: id!("speech-unmet"), list: id!("typed-unmet"), example: id!("typed-next-unmet") };
pub const CONFLICTS: Find = Find {
    name: id!("speech-conflicts"),
    list: id!("typed-conflicts"),
    example: id!("typed-next-conflicts"),
};

const VERBS: Vocabulary<Verb> = &[
    (Verb::Put(CellContent::Light), id!("typed-put-light")),
    (Verb::Put(CellContent::Mark), id!("typed-put-mark")),
    (Verb::Put(CellContent::Nothing), id!("typed-clear")),
    (Verb::TakeLight, id!("typed-take-light")),
    (Verb::TakeMark, id!("typed-take-mark")),
];

#[derive(Clone, Copy)]
enum Verb {
    Put(CellContent),
    TakeLight,
    TakeMark,
}

pub fn description(_: &LightUp, position: &LightUp) -> Description {
    let (size, fields) = (position.board().size(), position.board().fields());
    let lighting = Lighting::of(position.board());
    let is_marked = |cell| position.at(cell) == Some(CellContent::Mark);
    let clues = [0, 1, 2, 3, 4].map(|number| t!("speech-clue", number));
    let word = |cell: usize| {
        String::from(match (fields[cell], is_marked(cell), lighting.is_dark(cell)) {
            (Field::Clue(number), ..) => &clues[usize::from(number)],
            (Field::Block, ..) => t!("speech-block"),
            (Field::Light, ..) => t!("speech-light"),
            (Field::Empty, true, true) => t!("speech-marked-dark"),
            (Field::Empty, true, false) => t!("speech-marked-lit"),
            (Field::Empty, false, true) => t!("speech-dark"),
            (Field::Empty, false, false) => t!("speech-lit"),
        })
    };
    let places = |is_one: &dyn Fn(usize) -> bool| -> Vec<Landmark> {
        (0..size.area()).filter(|&cell| is_one(cell)).map(Landmark::at).collect()
    };
    let named = |places: Vec<Landmark>| -> Vec<Landmark> {
        places
            .into_iter()
            .map(|Landmark { cell, .. }| Landmark { cell, what: word(cell) })
            .collect()
    };
    let dark = places(&|cell| lighting.is_dark(cell));
    let unmet = places(&|cell| position.clue_state(&lighting, cell) == Some(ClueState::Wanting));
    let conflicts = places(&|cell| match position.clue_state(&lighting, cell) {
        Some(state) => matches!(state, ClueState::TooMany | ClueState::Starved),
        None => fields[cell] == Field::Light && lighting.clashes(cell),
    });
    let to_do = t!(
        "speech-lightup-to-do",
        dark = dark.len(),
        unmet = unmet.len(),
        conflicts = conflicts.len()
    );
    let thing = |name, list, landmarks| Thing::new(name, Phrases::of(list), landmarks);
    let lights = places(&|cell| fields[cell] == Field::Light);
    let lit = places(&|cell| fields[cell] == Field::Empty && !lighting.is_dark(cell));
    let blocks = places(&|cell| fields[cell].is_block());
    let numbered = places(&|cell| matches!(fields[cell], Field::Clue(_)));
    let mut things = vec![
        DARK.at(dark),
        UNMET.at(named(unmet)),
        CONFLICTS.at(named(conflicts)),
        thing(t!("speech-lights"), id!("typed-lights"), lights),
        thing(t!("speech-lit-cells"), id!("typed-lit-cells"), lit),
        thing(t!("speech-marks"), id!("typed-marks"), places(&is_marked)),
        thing(t!("speech-blocks"), id!("typed-blocks"), named(blocks)),
        thing(t!("speech-clues"), id!("typed-clues"), named(numbered)),
    ];
    things.extend((0..=4).map(|number| {
        let phrases = Phrases::with_value(id!("typed-clue"), number);
        let landmarks = places(&|cell| fields[cell] == Field::Clue(number));
        Thing::new(&t!("speech-clues-of", number), phrases, landmarks)
    }));
    let cells = (0..size.area()).map(word).collect();
    Description { join: runs, to_do, things, ..Description::of(size, cells) }
}

/// A verb and a cell. A cell alone gets a light.
pub fn typed(position: &LightUp, mut line: TypedLine) -> Result<Vec<Placement>, Refusal> {
    use CellContent::{Light, Mark, Nothing};

    let size = position.board().size();
    let verb = line.take(VERBS).unwrap_or(Verb::Put(Light));
    let cell = line.last_cell(size)?;
    let place = place(size, cell);
    let put = match (verb, position.at(cell)) {
        (_, None) => Err(refusal!("speech-is-block", place)),
        (Verb::Put(Light), Some(Light)) => Err(refusal!("speech-has-light", place)),
        (Verb::Put(Mark), Some(Mark)) => Err(refusal!("speech-has-mark", place)),
        (Verb::Put(Nothing), Some(Nothing)) => Err(refusal!("speech-has-nothing", place)),
        (Verb::Put(put), _) => Ok(put),
        (Verb::TakeLight, Some(Light)) | (Verb::TakeMark, Some(Mark)) => Ok(Nothing),
        (Verb::TakeLight, _) => Err(refusal!("speech-no-light", place)),
        (Verb::TakeMark, _) => Err(refusal!("speech-no-mark", place)),
    };
    Ok(vec![Placement::at(put?, size, cell)])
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
