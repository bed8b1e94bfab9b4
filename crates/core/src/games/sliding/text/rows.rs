//! Rows of numbers with nothing around them.

use super::shape;
use crate::games::sliding::Board;
use crate::import::table;
use crate::text::{has_word, words};
use crate::{Params, Refusal};

/// More than the largest board takes.
const LONGEST: usize = 4000;

/// The value of a word of digits. A spreadsheet may add `.0`.
pub fn number(word: &str) -> Option<usize> {
    let digits = word.strip_suffix(".0").unwrap_or(word);
    digits.parse::<u32>().ok().map(|number| number as usize)
}

/// The tile that a word stands for, with 0 for the gap.
pub fn tile(word: &str) -> Option<usize> {
    let is_gap = matches!(word, "_" | "__" | "." | "x" | "X" | "*" | "-" | "--" | "None" | "null");
    if is_gap { Some(0) } else { number(word) }
}

/// The board in `text`, or `None` unless all its words are tiles.
pub fn board(
    text: &str,
    options: &Params,
    notices: &mut Vec<String>,
) -> Option<Result<Board, Refusal>> {
    let rows = table::rows(text.get(..LONGEST).map_or(text, |_| ""));
    let cells = unpacked(rows.into_iter().map(|row| words(row).collect()).collect());
    let tiles = |row: &Vec<&str>| row.iter().copied().map(tile).collect();
    let rows: Vec<Vec<usize>> = cells.iter().map(tiles).collect::<Option<_>>()?;
    Some(shape::board(&unwrapped(text, rows), options, notices))
}

/// `123456708`, `123/456/708` or `123 456 708` with each character as a word. Any other rows stay.
pub fn unpacked(rows: Vec<Vec<&str>>) -> Vec<Vec<&str>> {
    let all = rows.concat();
    let (size, packs) = all.split_at(usize::from(all.len() > 1 && all[0].len() == 1));
    let cells: usize = packs.iter().map(|pack| pack.len()).sum();
    let is_packed =
        packs.iter().all(|pack| pack.len() > 1 && pack.is_ascii()) && (4..=10).contains(&cells);
    if !is_packed || rows.len() > 1 && all.len() > rows.len() {
        return rows;
    }
    size.iter().chain(packs).map(|pack| table::characters(pack)).collect()
}

/// The line ends of a long list say nothing about its rows.
pub fn unwrapped(text: &str, rows: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let text = text.trim_start();
    let inner =
        text.trim_start_matches(['[', '(', '{']).trim_end_matches([']', ')', '}', ';', ' ', '\n']);
    let is_list = text.starts_with(['[', '(', '{']) && !inner.contains([']', ')', '}', ';', '/']);
    let flat = rows.concat();
    if is_list && flat.len().isqrt().pow(2) == flat.len() { vec![flat] } else { rows }
}

/// A row may have a typing error in it, but it is mostly tiles. A title such as “Size 3 x 3” is
/// too, so a row with a whole word in it needs more of them, or a spreadsheet's dividers.
pub fn is_row(line: &str, tile: fn(&str) -> Option<usize>) -> bool {
    let cells = || words(line).flat_map(|word| word.split('/'));
    let tiles = cells().filter_map(tile).count();
    let others = cells().count() - tiles;
    let is_packed = line.bytes().all(|byte| byte.is_ascii_digit() || b"_.xX*/ ".contains(&byte));
    let is_word = |word: &str| tile(word).is_none() && has_word(word);
    let is_prose = cells().any(is_word);
    let is_bracket = line.starts_with(['[', '(', '{']) && tiles + others == 0;
    let is_cells = line.contains([',', ';', '\t']) && !line.contains(' ');
    let needed = if is_prose && !is_cells { 4 * others } else { others + usize::from(is_prose) };
    is_bracket || is_packed || tiles >= needed.max(1)
}
