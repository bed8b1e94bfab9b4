//! Finding a Puzzler board in any text.

mod cells;
mod rows;
pub mod tatham;

use crate::import::{Importer, NamedFormat};

pub(super) static IMPORTER: Importer = Importer {
    read_bare: rows::read,
    named: &[NamedFormat {
        begins: |line| tatham::id(line).is_some(),
        read: |text, options| Some(tatham::read(tatham::id(&text.joined(""))?, options)),
    }],
    cells: &cells::CELLS,
    example: "ABB/CDE",
};
