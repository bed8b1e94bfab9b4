//! A drag over the cells of a board, in the game and in the editor.

use ninefold_core::Size;

use crate::browser::pointer::{Drag, Phase};

/// The cells that a drag has passed over. What it does is only shown until the pointer is let go.
#[derive(Clone, Default, PartialEq)]
pub struct Stroke {
    /// In the order in which it came to them. There are none while no drag is under way.
    pub cells: Vec<usize>,
    /// Whether it began with the right button or a long press.
    pub is_alternate: bool,
}

impl Stroke {
    /// Follows a drag that began on `from`, and gives the whole stroke when it is let go.
    pub fn follow(
        &mut self,
        size: Size,
        from: usize,
        over: Option<usize>,
        drag: Drag,
    ) -> Option<Self> {
        if drag.phase == Phase::Start {
            *self = Self { cells: vec![from], is_alternate: drag.is_alternate };
        }
        let reached = *self.cells.last()?;
        if let Some(over) = over.filter(|&over| over != reached) {
            self.cells.extend(line(size, reached, over).skip(1));
        }
        let ended = matches!(drag.phase, Phase::Drop | Phase::Cancel).then(|| std::mem::take(self));
        ended.filter(|_| drag.phase == Phase::Drop)
    }

    /// The cell that it began on, if it hasn't left that. It is then a tap that wandered.
    pub fn tapped(&self) -> Option<usize> {
        if let [cell] = self.cells[..] { Some(cell) } else { None }
    }
}

/// The cells on a line from `from` to `to`, both included. A quick pointer skips cells between its
/// events.
fn line(size: Size, from: usize, to: usize) -> impl Iterator<Item = usize> {
    let (from, to) = (size.row_col(from), size.row_col(to));
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
    (0..=steps).map(move |step| {
        let between = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
        between(from.0, to.0) * size.cols + between(from.1, to.1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::browser::pointer::Point;

    fn follow(stroke: &mut Stroke, phase: Phase, over: usize) -> Option<Vec<usize>> {
        let drag =
            Drag { phase, from: Point::default(), to: Point::default(), is_alternate: false };
        stroke.follow(Size::new(4, 4), 0, Some(over), drag).map(|ended| ended.cells)
    }

    #[test]
    fn a_stroke_has_no_gaps_and_counts_only_when_it_is_let_go() {
        let mut stroke = Stroke::default();
        assert_eq!(follow(&mut stroke, Phase::Start, 7), None);
        assert_eq!(follow(&mut stroke, Phase::Drop, 4), Some(vec![0, 1, 6, 7, 6, 5, 4]));
        follow(&mut stroke, Phase::Start, 7);
        assert_eq!(follow(&mut stroke, Phase::Cancel, 7), None);
        assert!(stroke.cells.is_empty());
    }

    #[test]
    fn a_drag_whose_start_was_forgotten_does_nothing() {
        let mut stroke = Stroke::default();
        assert_eq!(follow(&mut stroke, Phase::Move, 3), None);
        assert_eq!(follow(&mut stroke, Phase::Drop, 7), None);
    }
}
