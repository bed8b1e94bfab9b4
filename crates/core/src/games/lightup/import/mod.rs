//! Finding a Light Up board in any text, and writing one for other programs.

mod cells;
mod console;
mod progress;
pub mod puzzlink;
mod pzprv3;
mod symbols;
pub mod tatham;

use super::description::{self, is_number};
use crate::import::{Importer, NamedFormat};
use progress::read_description;
pub(super) use symbols::show_spaces;

pub(super) static IMPORTER: Importer = Importer {
    read_bare: |text, options| {
        let is_bare = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b':');
        (is_bare && description::parse(text).is_ok()).then(|| read_description(text, options))
    },
    named: &[
        NamedFormat { begins: tatham::begins, read: |text, _| tatham::read(text) },
        NamedFormat { begins: pzprv3::begins, read: |text, _| Some(pzprv3::read(text)) },
        NamedFormat { begins: puzzlink::begins, read: |text, _| Some(puzzlink::read(text)) },
        NamedFormat {
            begins: description::begins,
            read: |text, options| Some(read_description(&text.joined("\n"), options)),
        },
    ],
    cells: &cells::CELLS,
    example: "5:i1g1a1c0B",
};

/// Whether `line` is a row of a console print-out, or the two numbers above a grid from janko.at.
pub(super) fn begins_grid(line: &str) -> bool {
    let is_size = |(rows, cols): (&str, &str)| is_number(rows) && is_number(cols.trim());
    console::begins(line) || line.split_once([' ', '\t']).is_some_and(is_size)
}
