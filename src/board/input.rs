//! From events on a board to its cells.

use ninefold_core::{Direction, Size};
use ninefold_language::{MessageId, id};
use yew::prelude::*;

use crate::browser::events::{closest, key_name};
use crate::browser::pointer::{Drag, Point};

/// What a screen reader says on coming to the board of a game.
pub const GUIDANCE: MessageId = id!("board-guidance");

/// What the player did on a board.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A click, a tap, Enter or Space.
    Activate(usize),
    /// A drag that began on a cell, on a board that takes those.
    Drag {
        /// That cell.
        from: usize,
        /// The cell under the pointer, if it is on the board.
        over: Option<usize>,
        /// The drag in pixels.
        drag: Drag,
    },
    /// The mouse came over a cell, on a board that takes that.
    Hover(usize),
    /// An arrow key, on a board where those play.
    Arrow(Direction),
    /// Any other key that is a character, or Escape, Delete or Backspace, on the cursor's cell.
    Key(usize, String),
    /// The cursor came to a cell.
    Cursor(usize),
}

/// Which drags mean something on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drags {
    /// None, so a drag pans the board, or is a tap if it stays on its cell.
    #[default]
    None,
    /// Those of a finger or the left button.
    Plain,
    /// Those too that begin with a right click or a long press, even if they go nowhere.
    WithAlternate,
}

/// What finds `cell` within its board.
pub fn selector(size: Size, cell: usize) -> String {
    let (row, col) = size.row_col(cell);
    format!("[data-row='{row}'][data-col='{col}']")
}

/// The cell that `event` happened on.
pub fn cell_of(event: &Event, size: Size) -> Option<usize> {
    let button = closest(event, "[data-row]")?;
    let number = |name| button.get_attribute(name)?.parse().ok();
    let row = number("data-row")?;
    let col = number("data-col")?;
    size.cell(row, col)
}

/// The cell of `grid` under `point`. A captured pointer's events don't say.
pub fn cell_at(grid: &NodeRef, size: Size, point: Point) -> Option<usize> {
    let grid = grid.cast()?;
    let Point { x, y } = point.within(&grid)?;
    size.cell((y * size.rows as f64) as usize, (x * size.cols as f64) as usize)
}

/// Whether `key` is meant for the browser.
fn is_shortcut(key: &KeyboardEvent) -> bool {
    key.ctrl_key() || key.meta_key() || key.alt_key()
}

/// The direction of an arrow key.
pub fn arrow(key: &KeyboardEvent) -> Option<Direction> {
    match key.key().as_str() {
        _ if is_shortcut(key) => None,
        "ArrowUp" => Some(Direction::Up),
        "ArrowRight" => Some(Direction::Right),
        "ArrowDown" => Some(Direction::Down),
        "ArrowLeft" => Some(Direction::Left),
        _ => None,
    }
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

/// Whether `key` is one that a game may give a meaning: a character, Escape, Delete or Backspace.
/// A key that is held counts once.
pub fn is_for_game(key: &KeyboardEvent) -> bool {
    let name = key_name(key);
    let is_character = name.len() == 1 && name != " ";
    !is_shortcut(key)
        && !key.repeat()
        && (is_character || matches!(name.as_str(), "Escape" | "Delete" | "Backspace"))
}
