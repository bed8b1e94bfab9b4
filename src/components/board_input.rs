//! From events on a board to its cells.

use ninefold_core::{Direction, Size};
use yew::prelude::*;

use crate::platform::events::closest;
use crate::platform::pointer::Point;

/// What finds `cell` within its board.
pub fn selector(size: Size, cell: usize) -> String {
    let (row, col) = size.row_col(cell);
    format!("[data-row='{row}'][data-col='{col}']")
}

/// The cell that `event` happened on.
pub fn cell_of(event: &Event, size: Size) -> Option<usize> {
    let button = closest(event, "[data-row]")?;
    let number = |name| button.get_attribute(name)?.parse().ok();
    size.cell(number("data-row")?, number("data-col")?)
}

/// The cell of `grid` under `point`. A captured pointer's events don't say.
pub fn cell_at(grid: &NodeRef, size: Size, point: Point) -> Option<usize> {
    let Point { x, y } = point.within(&grid.cast()?)?;
    size.cell((y * size.rows as f64) as usize, (x * size.cols as f64) as usize)
}

/// Whether `key` is meant for the browser.
pub fn is_shortcut(key: &KeyboardEvent) -> bool {
    key.ctrl_key() || key.meta_key() || key.alt_key()
}

/// The direction of an arrow key.
pub fn arrow(key: &KeyboardEvent) -> Option<Direction> {
    let name = key.key().strip_prefix("Arrow")?.to_ascii_lowercase();
    Direction::ALL.into_iter().find(|direction| direction.name() == name && !is_shortcut(key))
}

/// Where `key` takes a cursor that is on `cell`, if it is a key for that.
pub fn travel(key: &KeyboardEvent, size: Size, cell: usize) -> Option<usize> {
    let (direction, steps) = match key.key().as_str() {
        "Home" if key.ctrl_key() => return Some(0),
        "End" if key.ctrl_key() => return Some(size.area() - 1),
        "Home" => (Direction::Left, size.cols),
        "End" => (Direction::Right, size.cols),
        "PageUp" => (Direction::Up, 10),
        "PageDown" => (Direction::Down, 10),
        _ => (arrow(key)?, 1),
    };
    Some(size.ray(cell, direction).take(steps).last().unwrap_or(cell))
}
