//! What each cell looks and sounds like.
//!
//! A board may have 16,384 cells, so a face is made of shared texts and pictures only.

use ninefold_core::Direction::{Down, Left, Right, Up};
use ninefold_core::lightup::{CellContent, ClueState, Field, LightUp, Lighting};
use ninefold_language::t;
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
    let (label, class) = match state {
        ClueState::Wanting => (t!("lightup-cell-clue", number), "block"),
        ClueState::Met => (t!("lightup-cell-clue-met", number), "block met"),
        ClueState::TooMany => (t!("lightup-cell-clue-over", number), "block broken"),
        ClueState::Starved => (t!("lightup-cell-clue-starved", number), "block broken"),
    };
    Face { content: html! { number }, ..Face::new(label, class) }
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
    let (block, light) = (t!("lightup-cell-block"), t!("lightup-cell-light"));
    let (dark, lit) = (t!("lightup-cell-dark"), t!("lightup-cell-lit"));
    let (marked_dark, marked_lit) = (t!("lightup-cell-marked-dark"), t!("lightup-cell-marked-lit"));
    let clash = t!("lightup-cell-clash");
    move |cell| {
        let sees = |way| usize::from(lighting.sees_light(cell, way));
        let beams = (sees(Left) | sees(Right)) + 2 * (sees(Up) | sees(Down));
        let drawn = |label: &'static str, class: &'static str, content: &Html| Face {
            content: content.clone(),
            ..Face::new(label, class)
        };
        match position.board().fields()[cell] {
            Field::Block => Face::new(block, "block"),
            Field::Clue(number) => {
                let state = position.clue_state(&lighting, cell);
                let state = state.filter(|&state| shows_errors || state == ClueState::Met);
                clues[usize::from(number)][state.unwrap_or(ClueState::Wanting) as usize].clone()
            }
            Field::Light if shows_errors && beams > 0 => {
                drawn(clash, "open lit light clash", &cracked)
            }
            Field::Light => drawn(light, "open lit light", &bulb),
            Field::Empty if position.at(cell) == Some(CellContent::Mark) => {
                drawn(if beams > 0 { marked_lit } else { marked_dark }, BEAMS[beams], &mark)
            }
            Field::Empty => Face::new(if beams > 0 { lit } else { dark }, BEAMS[beams]),
        }
    }
}

/// A face on which a hint says to `put` something.
pub fn advised(face: Face, put: CellContent) -> Face {
    let cell = face.label.as_str();
    let (label, class, content) = match put {
        CellContent::Light => (t!("lightup-hint-light", cell), "wants-light", picture("plan")),
        CellContent::Mark => (t!("lightup-hint-mark", cell), "wants-none", picture("barred")),
        CellContent::Nothing => {
            (t!("lightup-hint-empty", cell), "wants-none", face.content.clone())
        }
    };
    Face { content, is_hinted: true, ..picked_out(face, label, class) }
}

/// A face that a hint speaks of.
pub fn involved(face: Face) -> Face {
    let label = t!("lightup-hint-part", cell = face.label.as_str());
    picked_out(face, label, "involved")
}

fn picked_out(face: Face, label: String, class: &str) -> Face {
    Face { label: label.into(), class: format!("{} {class}", face.class).into(), ..face }
}
