//! From the player's input to moves.

use ninefold_core::lightup::{CellContent, LightUp, Placement};

use super::messages;
use super::stroke::Stroke;
use crate::board::Input;

pub enum Reaction {
    /// A step of one or more moves.
    Play(Vec<Placement>),
    /// The answer to a question.
    Say(String),
    /// What only a screen reader needs to be told.
    Narrate(String),
}

/// What `input` asks for, where a tap places `mode` and `stroke` is the drag that is under way.
pub fn hear(
    position: &LightUp,
    mode: CellContent,
    stroke: &mut Stroke,
    input: Input,
) -> Option<Reaction> {
    match input {
        Input::Activate(cell) => Some(toggle(position, mode, cell)),
        Input::Drag { from, over, drag } => {
            let ended = stroke.follow(position.board().size(), from, over, drag)?;
            Some(match ended.tapped() {
                Some(cell) if ended.is_alternate => toggle(position, CellContent::Mark, cell),
                Some(cell) => toggle(position, mode, cell),
                None => Reaction::Play(painted(position, &ended)),
            })
        }
        Input::Key(cell, key) => match key.to_ascii_lowercase().as_str() {
            "l" => Some(toggle(position, CellContent::Light, cell)),
            "x" => Some(toggle(position, CellContent::Mark, cell)),
            "s" => Some(Reaction::Say(messages::surroundings(position, cell))),
            "delete" | "backspace" => {
                let put = position.at(cell).filter(|&put| put != CellContent::Nothing)?;
                Some(toggle(position, put, cell))
            }
            _ => None,
        },
        Input::Cursor(_) | Input::Arrow(_) | Input::Hover(_) => None,
    }
}

/// The marks that `stroke` paints, or wipes if it began on one. Lights stay.
pub fn painted(position: &LightUp, stroke: &Stroke) -> Vec<Placement> {
    if stroke.tapped().is_some() && !stroke.is_alternate {
        return Vec::new();
    }
    let wipes =
        stroke.cells.first().is_some_and(|&first| position.at(first) == Some(CellContent::Mark));
    let (old, new) = if wipes {
        (CellContent::Mark, CellContent::Nothing)
    } else {
        (CellContent::Nothing, CellContent::Mark)
    };
    let mut moves = Vec::new();
    for &cell in &stroke.cells {
        let placement = Placement::at(new, position.board().size(), cell);
        if position.at(cell) == Some(old) && !moves.contains(&placement) {
            moves.push(placement);
        }
    }
    moves
}

/// Puts `put` on `cell`, or takes it away if it is there. A block tells what is around it.
fn toggle(position: &LightUp, put: CellContent, cell: usize) -> Reaction {
    let Some(old) = position.at(cell) else {
        return Reaction::Narrate(messages::surroundings(position, cell));
    };
    let new = if old == put { CellContent::Nothing } else { put };
    Reaction::Play(vec![Placement::at(new, position.board().size(), cell)])
}

#[test]
fn a_stroke_marks_each_empty_cell_once_and_a_wandering_tap_marks_none() {
    let position = LightUp::new("3:aBg".parse().unwrap());
    let marked = |cells: &[usize], is_alternate| {
        let moves = painted(&position, &Stroke { cells: cells.to_vec(), is_alternate });
        moves.iter().map(|placement| placement.col).collect::<Vec<_>>()
    };
    assert_eq!(marked(&[0, 1, 2, 1, 0], false), [0, 2]);
    assert_eq!((marked(&[2], false), marked(&[2], true)), (vec![], vec![2]));
}
