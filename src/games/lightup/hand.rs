//! From the player's input to moves.

use ninefold_core::Size;
use ninefold_core::lightup::{LightUp, Placement, Put};

use super::words;
use crate::components::Input;
use crate::platform::pointer::{Drag, Phase};

/// What an input comes to.
pub enum Outcome {
    /// A step of one or more moves.
    Play(Vec<Placement>),
    /// More moves of the last step.
    Extend(Vec<Placement>),
    /// Something to say.
    Say(String),
}

/// What the pointer and the cursor are at.
#[derive(Default)]
pub struct Hand {
    pub cursor: usize,
    /// The cell that a drag has come to.
    reached: usize,
    /// Whether the drag wipes marks.
    wipes: bool,
    /// Whether the drag has left its first cell, and whether it has made a move.
    has_left: bool,
    has_played: bool,
}

impl Hand {
    /// What `input` asks for, where a tap places `mode`.
    pub fn hear(&mut self, position: &LightUp, mode: Put, input: Input) -> Option<Outcome> {
        match input {
            Input::Activate(cell) => Some(toggle(position, mode, cell)),
            Input::Alternate(cell) => {
                self.begin(position, cell);
                self.has_played = position.at(cell).is_some();
                Some(toggle(position, Put::Mark, cell))
            }
            Input::Drag { from, over, drag } => self.drag(position, mode, from, over, drag),
            Input::Key(cell, key) => match key.to_ascii_lowercase().as_str() {
                "l" => Some(toggle(position, Put::Light, cell)),
                "x" => Some(toggle(position, Put::Mark, cell)),
                "s" => Some(Outcome::Say(words::surroundings(position, cell))),
                "delete" | "backspace" => {
                    let put = position.at(cell).filter(|&put| put != Put::Nothing)?;
                    Some(toggle(position, put, cell))
                }
                _ => None,
            },
            Input::Cursor(cell) => {
                self.cursor = cell;
                None
            }
            Input::Arrow(_) => None,
        }
    }

    fn begin(&mut self, position: &LightUp, cell: usize) {
        let wipes = position.at(cell) == Some(Put::Mark);
        *self = Self { cursor: cell, reached: cell, wipes, has_left: false, has_played: false };
    }

    /// Paints or wipes marks, all as one step. Lights stay.
    fn drag(
        &mut self,
        position: &LightUp,
        mode: Put,
        from: usize,
        over: Option<usize>,
        drag: Drag,
    ) -> Option<Outcome> {
        if drag.phase == Phase::Start && !drag.is_alternate {
            self.begin(position, from);
        }
        if drag.phase == Phase::Cancel {
            return None;
        }
        let over = over?;
        if over == self.reached {
            // A press that wandered but stayed on its cell is a tap.
            let is_tap = drag.phase == Phase::Drop && !self.has_left && !drag.is_alternate;
            return is_tap.then(|| toggle(position, mode, over));
        }
        let (old, new) =
            if self.wipes { (Put::Mark, Put::Nothing) } else { (Put::Nothing, Put::Mark) };
        let size = position.board().size();
        let passed = line(size, std::mem::replace(&mut self.reached, over), over);
        let changed = passed.filter(|&cell| position.at(cell) == Some(old));
        let moves: Vec<Placement> = changed.map(|cell| Placement::at(new, size, cell)).collect();
        self.has_left = true;
        if moves.is_empty() {
            return None;
        }
        let is_under_way = std::mem::replace(&mut self.has_played, true);
        Some(if is_under_way { Outcome::Extend(moves) } else { Outcome::Play(moves) })
    }
}

/// Puts `put` on `cell`, or takes it away if it is there. A block tells what is around it.
fn toggle(position: &LightUp, put: Put, cell: usize) -> Outcome {
    let Some(old) = position.at(cell) else {
        return Outcome::Say(words::surroundings(position, cell));
    };
    let new = if old == put { Put::Nothing } else { put };
    Outcome::Play(vec![Placement::at(new, position.board().size(), cell)])
}

/// The cells on a line from `from` to `to`, both included. A quick pointer skips cells between its
/// events.
pub fn line(size: Size, from: usize, to: usize) -> impl Iterator<Item = usize> {
    let (from, to) = (size.row_col(from), size.row_col(to));
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
    (0..=steps).map(move |step| {
        let between = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
        between(from.0, to.0) * size.cols + between(from.1, to.1)
    })
}

#[test]
fn a_line_has_no_gaps() {
    let cells = |from, to| line(Size::new(4, 4), from, to).collect::<Vec<_>>();
    assert_eq!(cells(3, 0), [3, 2, 1, 0]);
    assert_eq!(cells(0, 7), [0, 1, 6, 7]);
}
