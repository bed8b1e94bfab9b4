use std::rc::Rc;

use gloo::timers::callback::Timeout;
use ninefold_core::Size;
use yew::prelude::*;

use super::cell::{Cell, Face};
use crate::ptr_eq::PtrEq;

/// Above how many cells a board lays out only the rows that are in view.
pub const VAST: usize = 1600;

/// How many rows and columns of a vast board are drawn at first, and how many more rows each turn.
const FIRST_REACH: usize = 36;
const FURTHER: usize = 22;

/// The milliseconds between turns, in which the page is painted and hears the player.
const BREATH: u32 = 30;

/// How many rows to draw. Making all the cells of a vast board takes most of a second,
/// so it grows from the corner that is in view, unless it is needed `whole`.
#[hook]
pub(super) fn use_reach(size: Size, whole: bool) -> usize {
    let reached = use_state_eq(|| (size, FIRST_REACH));
    let (is_vast, side) = (size.area() > VAST, size.rows.max(size.cols));
    let reach = match *reached {
        _ if whole || !is_vast => side,
        (of, reach) if of == size => reach,
        _ => FIRST_REACH,
    };
    use_effect_with((size, reach), move |_| {
        let grow = move || reached.set((size, side.min(reach + FURTHER)));
        let later = is_vast.then(|| Timeout::new(BREATH, grow));
        move || drop(later)
    });
    reach
}

/// The faces of a board. A row that hasn't changed isn't drawn again, nor is a cell.
#[derive(Clone, PartialEq)]
pub struct Grid {
    pub(super) size: Size,
    /// The first cell that a hint points at.
    pub(super) hinted: Option<usize>,
    rows: PtrEq<[Rc<[Face]>]>,
}

impl Grid {
    /// A grid with `face(cell)` on each cell.
    pub fn new(size: Size, mut face: impl FnMut(usize) -> Face) -> Self {
        let row = |row| (row * size.cols..(row + 1) * size.cols).map(&mut face).collect();
        let rows: Rc<[Rc<[Face]>]> = (0..size.rows).map(row).collect();
        let hinted = rows.iter().flat_map(|row| row.iter()).position(|face| face.is_hinted);
        Self { size, hinted, rows: PtrEq(rows) }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RowsProps {
    pub grid: Grid,
    /// How many rows to draw.
    pub reach: usize,
    /// The cell that is the tab stop.
    pub cursor: usize,
}

/// The rows of a grid.
#[component]
pub(super) fn Rows(RowsProps { grid: Grid { size, rows, .. }, reach, cursor }: &RowsProps) -> Html {
    let cursor = size.row_col((*cursor).min(size.area() - 1));
    // The columns come in two turns only, so that rows that are there needn't be drawn again.
    let cols = if *reach > FIRST_REACH { size.cols } else { FIRST_REACH };
    html! {
        for (row, faces) in rows.iter().take(*reach).enumerate() {
            <Row key={row as u32} {row} {cols} faces={Faces(faces.clone())} cursor={(cursor.0 == row).then_some(cursor.1)} />
        }
    }
}

/// One row's faces.
struct Faces(Rc<[Face]>);

impl PartialEq for Faces {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    row: usize,
    cols: usize,
    faces: Faces,
    cursor: Option<usize>,
}

#[component]
fn Row(RowProps { row, cols, faces, cursor }: &RowProps) -> Html {
    html! {
        <div role="row">
            for (col, face) in faces.0.iter().take(*cols).enumerate() {
                <Cell key={col as u32} row={*row} {col} face={face.clone()} has_cursor={*cursor == Some(col)} />
            }
        </div>
    }
}
