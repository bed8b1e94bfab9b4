use std::rc::Rc;

use ninefold_core::Size;
use yew::prelude::*;

use super::cell::{Cell, Face};

/// Above how many cells a board lays out only the rows that are in view.
pub const VAST: usize = 1600;

/// The faces of a board, row by row, so that a row that hasn't changed isn't drawn again.
#[derive(Clone, PartialEq)]
pub struct Grid {
    size: Size,
    rows: Vec<Faces>,
}

/// One row's faces.
#[derive(Clone)]
struct Faces(Rc<[Face]>);

impl PartialEq for Faces {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Grid {
    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// The first cell that a hint points at.
    pub(super) fn hinted(&self) -> Option<usize> {
        self.rows.iter().flat_map(|row| row.0.iter()).position(|face| face.is_hinted)
    }

    /// The rows, with the tab stop on `cursor`.
    pub(super) fn draw(&self, cursor: usize) -> Html {
        let cursor = self.size.row_col(cursor.min(self.size.area() - 1));
        html! {
            for (row, faces) in self.rows.iter().enumerate() {
                <Row {row} faces={faces.clone()} cursor={(cursor.0 == row).then_some(cursor.1)} />
            }
        }
    }

    /// A grid with `face(cell)` on each cell.
    pub fn new(size: Size, mut face: impl FnMut(usize) -> Face) -> Self {
        Self::build(size, &mut face)
    }

    fn build(size: Size, face: &mut dyn FnMut(usize) -> Face) -> Self {
        let row = |row| Faces((row * size.cols..(row + 1) * size.cols).map(&mut *face).collect());
        Self { size, rows: (0..size.rows).map(row).collect() }
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    row: usize,
    faces: Faces,
    cursor: Option<usize>,
}

#[component]
fn Row(RowProps { row, faces, cursor }: &RowProps) -> Html {
    html! {
        <div role="row">
            for (col, face) in faces.0.iter().enumerate() {
                <Cell row={*row} {col} face={face.clone()} has_cursor={*cursor == Some(col)} />
            }
        </div>
    }
}
