//! Finding a table of cells inside whatever wraps it, for every game.
//!
//! [`wrapping`] takes the wrapping off each line, [`extent`] chooses the lines, and [`split`] divides
//! them into rows and cells. A game's [`Cells`] then says what those mean. Whatever is left out, and
//! could have been part of a board, is named in a notice.

mod cell_table;
mod cells;
mod extent;
mod markup;
mod split;
mod wrapping;

pub use cell_table::{CellTable, skipped};
pub use cells::{Cells, Layout};
pub use markup::{is_rule, unboxed};
pub use split::{TableRow, aligned, characters, counts_from, fields, grid, rows, whole};
pub use wrapping::{is_closing, unlabelled};

use crate::text::{TextLine, excerpt};
use crate::{ImportedBoard, Params, Refusal};

/// Reads the first of the tables that `lines` may hold which makes a board.
pub(super) fn read(
    cells: &Cells,
    lines: &[TextLine],
    options: &Params,
) -> Result<ImportedBoard, Refusal> {
    let mut refusals = Vec::new();
    for parts in wrapping::of(cells, lines)? {
        for table in extent::tables(cells, &parts) {
            let table = table?;
            let unlabelled = cell_table::without_labels(&table);
            let tables = match &unlabelled {
                Some((bare, true)) => [Some(bare), Some(&table)],
                Some((bare, false)) => [Some(&table), Some(bare)],
                None => [Some(&table), None],
            };
            for (order, table) in tables.into_iter().flatten().enumerate() {
                match (cells.read)(table, options) {
                    Ok(mut reading) => {
                        reading.notices.splice(..0, table.notices.iter().cloned());
                        return Ok(reading);
                    }
                    Err(refusal) if refusal.is_final => return Err(refusal),
                    Err(refusal) if order == 0 => {
                        refusals.push((table.is_even(), blaming(&table.titles, refusal)));
                    }
                    Err(_) => {}
                }
            }
        }
    }
    // Rows of one length show that the table was found, and so the true fault.
    let best = refusals.into_iter().min_by_key(|&(is_even, _)| !is_even);
    Err(best.map_or_else(|| Refusal::new("There is no board: the text is empty."), |(_, it)| it))
}

/// The first title may really be a mistyped first row, and so the cause of a refusal.
pub(super) fn blaming(titles: &[(usize, String)], refusal: Refusal) -> Refusal {
    match titles.first() {
        Some((_, title)) => refusal.and(&format!("“{}” was taken for a title.", excerpt(title))),
        None => refusal,
    }
}
