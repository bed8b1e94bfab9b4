//! The forms in which sliding boards and their answers are written.

mod answer;
mod rows;
mod shape;

pub use answer::{Answer, Notation};

use super::{Board, Goal, Sliding};
use crate::play::typed;
use crate::text::{Format, Text, excerpt, has_word, is_lost, words};
use crate::{Params, Position, Reading, Refusal, Size, refuse};

pub(super) static FORMATS: &[Format] = &[
    Format {
        name: "ninefold",
        begins: begins_rows,
        read: |text, options| Some(read_rows(text, options)),
        write: Some(|position| position.to_string()),
    },
    written("console", |position| position.of::<Sliding>().board().console(0)),
    written("princeton", write_princeton),
    Format {
        name: "tatham",
        begins: |line| tatham_id(line).is_some(),
        read: |text, options| Some(read_tatham(tatham_id(&text.joined(""))?, options)),
        write: Some(write_tatham),
    },
];

/// A form that is only another way to write rows, so that the first format reads it.
const fn written(name: &'static str, write: fn(&dyn Position) -> String) -> Format {
    Format { name, begins: |_| false, read: |_, _| None, write: Some(write) }
}

/// Reads a board that has no goal of its own, since it is one.
pub(super) fn read_board(text: &str, options: &Params) -> Result<Board, Refusal> {
    let reading = super::GAME.read(text, options)?;
    Ok(typed::<Sliding>(&*reading.start)?.board().clone())
}

fn reading(board: Board, options: &Params, notices: Vec<String>) -> Result<Reading, Refusal> {
    Ok(Reading { notices, ..Reading::new(Sliding::new(board, Goal::from_options(options)?)?) })
}

/// A row may have a typing error in it, but it is mostly tiles. A title such as “Size 3 x 3” is
/// too, so a row with a whole word in it needs more of them, or a spreadsheet's dividers.
fn begins_rows(line: &str) -> bool {
    let line = rows::data(line);
    let cells = || words(line).flat_map(|word| word.split('/'));
    let (tiles, others) = cells().fold((0, 0), |(tiles, others), word| match rows::tile(word) {
        Some(_) => (tiles + 1, others),
        None => (tiles, others + 1),
    });
    let is_packed = line.bytes().all(|byte| byte.is_ascii_digit() || b"_.xX*/ ".contains(&byte));
    let is_word =
        |word: &str| rows::tile(word).is_none() && (has_word(word) || word.contains(is_lost));
    let is_prose = cells().any(is_word);
    let is_bracket = line.starts_with(['[', '(', '{']) && tiles + others == 0;
    let is_cells = line.contains([',', ';', '\t']) && !line.contains(' ');
    let needed = if is_prose && !is_cells { 4 * others } else { others + usize::from(is_prose) };
    is_bracket || is_packed || tiles >= needed.max(1)
}

fn read_rows(text: &Text, options: &Params) -> Result<Reading, Refusal> {
    let mut notices = Vec::new();
    let rows = rows::read(text, &mut notices)?;
    let board = shape::board(&rows, options, &mut notices)?;
    reading(board, options, notices)
}

fn write_princeton(position: &dyn Position) -> String {
    let size = position.of::<Sliding>().board().size();
    let cols = if size.rows == size.cols { String::new() } else { format!(" {}", size.cols) };
    format!("{}{cols}\n{}", size.rows, position.to_string().replace('/', "\n"))
}

/// The size and the rest of `3x2:4,1,2,5,0,3` or `3x2#seed`, alone or at the end of a link.
fn tatham_id(line: &str) -> Option<(Size, String)> {
    let id = if line.contains("://") { line.split_once('#')?.1 } else { line };
    let id = id.replace("%3A", ":").replace("%2C", ",").replace("%23", "#");
    let (size, rest) = id.split_at(id.find([':', '#'])?);
    let (cols, rows) = size.split_once(['x', 'X'])?;
    let size = Size::new(rows::number(rows)?, rows::number(cols)?);
    (!has_word(rest) && rest.len() > 1).then(|| (size, rest.into()))
}

fn read_tatham((size, rest): (Size, String), options: &Params) -> Result<Reading, Refusal> {
    let Some(list) = rest.strip_prefix(':') else {
        refuse!("A random seed needs Tatham's own generator. Copy the game ID instead.");
    };
    Board::check_size(size)?;
    let mut tiles = Vec::new();
    for word in words(list) {
        let Some(tile) = rows::tile(word) else {
            refuse!(
                "Number {} of the game ID, “{}”, isn't a tile.",
                tiles.len() + 1,
                excerpt(word)
            );
        };
        tiles.push(tile);
    }
    reading(Board::new(size, &tiles)?, options, Vec::new())
}

fn write_tatham(position: &dyn Position) -> String {
    let size = position.of::<Sliding>().board().size();
    format!("{}x{}:{}", size.cols, size.rows, position.to_string().replace([' ', '/'], ","))
}
