//! The cursor of the game's board, for what stands outside that board.

use ninefold_core::Size;

use super::input::selector;
use crate::browser::dom;

/// The cell that the cursor is on.
pub fn of_game(size: Size) -> Option<usize> {
    let cell = dom::find(".stage [data-row][tabindex='0']")?;
    let number = |name| cell.get_attribute(name)?.parse().ok();
    size.cell(number("data-row")?, number("data-col")?)
}

/// Moves the cursor to `cell`, and with it the focus.
pub fn move_in_game(size: Size, cell: usize) {
    dom::focus(&format!(".stage {}", selector(size, cell)));
}
