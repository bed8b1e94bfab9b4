//! The coach's aim, drawn on the board.

use ninefold_core::Size;
use ninefold_core::sliding::Board;
use ninefold_language::{place, t};
use yew::prelude::*;

use super::faces::{Standing, tile_face};
use crate::board::Face;
use crate::view::Guide;

/// The face of a tile on `cell`, with its part in the `guide`.
pub fn face(tile: u8, cell: usize, size: Size, guide: &Guide) -> Face {
    let route = guide.routes.iter().find(|route| route.first() == Some(&cell));
    match route.and_then(|route| route.last()) {
        Some(&end) if end == cell => Face::new(t!("sliding-tile-waiting", tile), "tile aimed"),
        Some(&end) => {
            Face::new(t!("sliding-tile-bound", tile, place = place(size, end)), "tile aimed")
        }
        None if guide.finished.contains(&cell) => tile_face(tile, Standing::Finished),
        None => tile_face(tile, Standing::Plain),
    }
}

/// Each route as arrows on the seams, where they hide no number, and a flag at its end.
pub fn routes(board: &Board, guide: &Guide) -> Html {
    let size = board.size();
    // A cell is 100 wide.
    let middle = |cell: usize| {
        let (row, col) = size.row_col(cell);
        (100 * col + 50, 100 * row + 50)
    };
    let arrow = |step: &[usize]| {
        let (from, to) = (middle(step[0]), middle(step[1]));
        let angle = match (from.0 == to.0, from < to) {
            (false, true) => 0,
            (true, true) => 90,
            (false, false) => 180,
            (true, false) => 270,
        };
        let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        html! { <path d="M-10-14 13 0-10 14z" transform={format!("translate({x} {y}) rotate({angle})")} /> }
    };
    let flag = |route: &Vec<usize>| {
        let [from, .., to] = route[..] else { return None };
        let (x, y) = middle(to);
        Some(html! {
            <g transform={format!("translate({x} {y})")}>
                <rect x="-40" y="-40" width="80" height="80" rx="7" />
                <circle cx="29" cy="-29" r="15" />
                <text x="29" y="-29">{ board.tiles()[from] }</text>
            </g>
        })
    };
    html! {
        <svg class="routes" aria-hidden="true" viewBox={format!("0 0 {}00 {}00", size.cols, size.rows)}>
            { for guide.routes.iter().filter_map(flag) }
            { for guide.routes.iter().flat_map(|route| route.windows(2)).map(arrow) }
        </svg>
    }
}
