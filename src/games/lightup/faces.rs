//! What each cell looks and sounds like.
//!
//! A board may have 16,384 cells, so a face is made of static texts and shared pictures only.

use ninefold_core::Direction::{Down, Left, Right, Up};
use ninefold_core::lightup::{CellContent, ClueState, Field, LightUp, Lighting};
use yew::prelude::*;

use crate::board::{Face, VAST};

/// By whether light comes across, and whether it comes along the column.
const BEAMS: [&str; 4] = ["open", "open lit across", "open lit down", "open lit across down"];

/// The picture `name` of the game's sprite.
pub fn picture(name: &str) -> Html {
    html! { <svg aria-hidden="true"><use href={format!("#lightup-{name}")} /></svg> }
}

/// A block with `number`, which stands as `state` says.
pub fn clue(number: u8, state: ClueState) -> Face {
    let face = match state {
        ClueState::Wanting => Face::new(format!("Clue {number}"), "block"),
        ClueState::Met => Face::new(format!("Clue {number}, has its lights"), "block met"),
        ClueState::TooMany => {
            Face::new(format!("Clue {number}, has too many lights"), "block broken")
        }
        ClueState::Starved => {
            Face::new(format!("Clue {number}, can't get enough lights"), "block broken")
        }
    };
    Face { content: html! { number }, ..face }
}

/// The face of each cell, for a board with the class `lightup`.
pub fn faces(position: &LightUp, shows_errors: bool) -> impl Fn(usize) -> Face {
    let lighting = Lighting::of(position.board());
    let [mut bulb, cracked, mut mark] = ["bulb", "cracked", "mark"].map(picture);
    // Thousands of pictures would take the browser longer to paint than all the rest.
    if position.board().size().area() > VAST {
        (bulb, mark) = (html! { "●" }, html! { "×" });
    }
    let states = [ClueState::Wanting, ClueState::Met, ClueState::TooMany, ClueState::Starved];
    let clues: Vec<[Face; 4]> =
        (0..=4).map(|number| states.map(|state| clue(number, state))).collect();
    move |cell| {
        let sees = |way| usize::from(lighting.sees_light(cell, way));
        let beams = (sees(Left) | sees(Right)) + 2 * (sees(Up) | sees(Down));
        let drawn = |label: &'static str, class: &'static str, content: &Html| Face {
            content: content.clone(),
            ..Face::new(label, class)
        };
        match position.board().fields()[cell] {
            Field::Block => Face::new("Block", "block"),
            Field::Clue(number) => {
                let state = position.clue_state(&lighting, cell);
                let state = state.filter(|&state| shows_errors || state == ClueState::Met);
                clues[usize::from(number)][state.unwrap_or(ClueState::Wanting) as usize].clone()
            }
            Field::Light if shows_errors && beams > 0 => {
                drawn("Light, clashes with another", "open lit light clash", &cracked)
            }
            Field::Light => drawn("Light", "open lit light", &bulb),
            Field::Empty if position.at(cell) == Some(CellContent::Mark) => {
                drawn(if beams > 0 { "Marked, lit" } else { "Marked, dark" }, BEAMS[beams], &mark)
            }
            Field::Empty => Face::new(if beams > 0 { "Lit" } else { "Dark" }, BEAMS[beams]),
        }
    }
}

/// A face on which a hint says to `put` something.
pub fn advised(face: Face, put: CellContent) -> Face {
    let (said, class, content) = match put {
        CellContent::Light => ("put a light here", "wants-light", picture("plan")),
        CellContent::Mark => ("no light here", "wants-none", picture("barred")),
        CellContent::Nothing => ("take this away", "wants-none", face.content.clone()),
    };
    Face { content, is_hinted: true, ..picked_out(face, said, class) }
}

/// Picks out a face that a hint or a comparison speaks of.
pub fn involved(face: Face, said: &str) -> Face {
    picked_out(face, said, "involved")
}

fn picked_out(face: Face, said: &str, class: &str) -> Face {
    Face {
        label: format!("{}, {said}", face.label).into(),
        class: format!("{} {class}", face.class).into(),
        ..face
    }
}
