//! What the player is doing with the pieces, between moves.

use std::sync::Arc;

use ninefold_core::MoveError;
use ninefold_core::pieces::{Move, Pieces};
use ninefold_core::play::Play;
use ninefold_language::{Words, place, sentences, t};

use crate::board::Input;
use crate::browser::pointer::{Drag, Phase, Point};

/// What an input comes to.
#[derive(Debug, PartialEq)]
pub enum SelectionEffect {
    Nothing,
    Play(Move),
    /// What a screen reader says, and what is shown of that.
    Narrate(String, &'static str),
    Refuse(String),
}

/// A piece that is under the pointer, or was until it was let go.
#[derive(Clone, Copy, PartialEq)]
pub struct Carried {
    pub from: usize,
    /// The cell that it would go to, or went to. That is `from` if it has nowhere else to go.
    pub to: usize,
    /// How many pixels it is from its own cell.
    pub shift: Point,
}

/// View state only: it is never saved, and any change of position empties it.
#[derive(Default)]
pub struct Selection {
    /// The piece that was touched last, which the buttons act on.
    pub current: Option<usize>,
    /// The piece that was tapped, and waits for a second tap.
    pub held: Option<usize>,
    pub dragged: Option<Carried>,
    /// Where the last drag ended, so that the piece glides on from there.
    pub dropped: Option<Carried>,
    /// Counts the drops, so that each restarts its animation.
    pub drops: u32,
    revision: u32,
    /// Whether the next change of position is the drop's own swap.
    awaits_swap: bool,
}

impl Selection {
    /// Lets go of everything if the position has changed since the last call.
    pub fn follow(&mut self, revision: u32, is_new_board: bool) {
        if self.revision != revision {
            *self = Self {
                current: if is_new_board { None } else { self.current },
                dropped: if self.awaits_swap { self.dropped } else { None },
                drops: self.drops,
                revision,
                ..Self::default()
            };
        }
    }

    pub fn hear(&mut self, input: Input, position: &Pieces) -> SelectionEffect {
        match input {
            Input::Activate(cell) => self.tap(cell, position),
            Input::Drag { from, over, drag } => self.drag(from, over, drag, position),
            Input::Key(cell, key) => match key.as_str() {
                "r" | "R" => self.act(Move::TurnRight, cell, position),
                "l" | "L" => self.act(Move::TurnLeft, cell, position),
                "p" | "P" => self.act(Move::Pin, cell, position),
                "Escape" if self.held.is_some() => self.put_down(),
                _ => SelectionEffect::Nothing,
            },
            Input::Cursor(cell) => {
                self.current = Some(cell);
                SelectionEffect::Nothing
            }
            _ => SelectionEffect::Nothing,
        }
    }

    /// Turns or pins the piece on `cell`.
    pub fn act(
        &mut self,
        action: fn(usize) -> Move,
        cell: usize,
        position: &Pieces,
    ) -> SelectionEffect {
        self.current = Some(cell);
        attempt(action(cell), position)
    }

    fn tap(&mut self, cell: usize, position: &Pieces) -> SelectionEffect {
        self.current = Some(cell);
        match self.held {
            Some(held) if held == cell => self.put_down(),
            Some(held) => attempt(Move::Swap(held, cell), position),
            None if position.is_pinned(cell) => attempt(Move::Swap(cell, cell), position),
            None => {
                self.held = Some(cell);
                let picked = t!("pieces-picked-up", place = place(position.board().size(), cell));
                let tip = t!("pieces-picked-tip");
                SelectionEffect::Narrate(sentences([picked.as_str(), tip]), tip)
            }
        }
    }

    fn put_down(&mut self) -> SelectionEffect {
        self.held = None;
        SelectionEffect::Narrate(t!("pieces-put-down").into(), "")
    }

    fn drag(
        &mut self,
        from: usize,
        over: Option<usize>,
        drag: Drag,
        position: &Pieces,
    ) -> SelectionEffect {
        if drag.phase == Phase::Start && position.is_pinned(from) {
            return self.act(|cell| Move::Swap(cell, cell), from, position);
        }
        if drag.phase != Phase::Start && self.dragged.is_none() {
            return SelectionEffect::Nothing;
        }
        let over = if drag.phase == Phase::Cancel { None } else { over };
        let to = over.filter(|&cell| !position.is_pinned(cell)).unwrap_or(from);
        let carried = Carried { from, to, shift: drag.to.minus(drag.from) };
        if matches!(drag.phase, Phase::Start | Phase::Move) {
            self.dragged = Some(carried);
            return SelectionEffect::Nothing;
        }
        (self.dragged, self.dropped, self.current) = (None, Some(carried), Some(to));
        (self.drops, self.awaits_swap) = (self.drops + 1, to != from);
        match over {
            Some(cell) if cell != from => attempt(Move::Swap(from, cell), position),
            _ => {
                self.held = None;
                SelectionEffect::Narrate(t!("pieces-went-back").into(), "")
            }
        }
    }
}

/// A pin that is in the way is a remark in the status line, not an error.
fn attempt(action: Move, position: &Pieces) -> SelectionEffect {
    match position.clone().make(action) {
        Ok(()) => SelectionEffect::Play(action),
        Err(pinned) => SelectionEffect::Refuse(MoveError::Illegal(Arc::new(pinned)).words()),
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::pieces::classic;

    use super::*;

    fn dragging(phase: Phase, over: Option<usize>) -> Input {
        let (from, to) = (Point::default(), Point { x: 90.0, y: 0.0 });
        Input::Drag { from: 0, over, drag: Drag { phase, from, to, is_alternate: false } }
    }

    #[test]
    fn only_a_drop_on_a_free_piece_swaps() {
        let mut position = Pieces::new(classic());
        position.make(Move::Pin(2)).unwrap();
        for (phase, over, swaps) in [
            (Phase::Drop, Some(1), true),
            (Phase::Drop, Some(0), false),
            (Phase::Drop, Some(2), false),
            (Phase::Drop, None, false),
            (Phase::Cancel, Some(1), false),
        ] {
            let mut selection = Selection::default();
            selection.hear(dragging(Phase::Start, Some(0)), &position);
            let outcome = selection.hear(dragging(phase, over), &position);
            assert_eq!(outcome == SelectionEffect::Play(Move::Swap(0, 1)), swaps);
            assert_eq!(selection.dropped.map(|dropped| dropped.to), Some(usize::from(swaps)));
        }
    }

    #[test]
    fn a_change_of_position_lets_go_of_the_piece() {
        let (mut selection, position) = (Selection::default(), Pieces::new(classic()));
        selection.hear(Input::Activate(4), &position);
        selection.hear(dragging(Phase::Start, Some(0)), &position);
        selection.follow(1, false);
        assert_eq!(
            selection.hear(dragging(Phase::Drop, Some(1)), &position),
            SelectionEffect::Nothing
        );
        assert_eq!((selection.held, selection.current), (None, Some(4)));
    }
}
