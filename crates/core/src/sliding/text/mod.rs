//! The forms in which sliding boards and their answers are written.

mod answer;
mod cells;
mod own;
mod shape;

pub(crate) use answer::read_directions;
pub use answer::{Answer, Notation};
pub(crate) use cells::CELLS;

use super::{Board, Goal, Sliding};
use crate::text::{Format, excerpt, has_word, plain, words};
use crate::{Params, Position, Reading, Refusal, Size, refuse};

pub(super) static FORMATS: &[Format] = &[
    Format::table("ninefold", begins, Some(|position| position.to_string())),
    Format::table(
        "console",
        |_| false,
        Some(|position| position.of::<Sliding>().board().console(0)),
    ),
    Format::table("princeton", |_| false, Some(write_princeton)),
    Format {
        name: "tatham",
        begins: |line| tatham_id(line).is_some(),
        read: |text, options| Some(read_tatham(tatham_id(&text.joined(""))?, options)),
        write: Some(write_tatham),
    },
];

fn begins(line: &str) -> bool {
    cells::is_row(line, own::tile)
}

/// Reads rows of tiles with nothing around them.
pub(super) fn read_own(text: &str, options: &Params) -> Option<Result<Reading, Refusal>> {
    let mut notices = Vec::new();
    let board = own::board(text, options, &mut notices)?.ok()?;
    Some(reading(board, options, notices))
}

/// Reads a goal, as a deal needs to: a game ID, or rows of tiles below any titles.
pub(super) fn read_goal(text: &str, options: &Params) -> Result<Board, Refusal> {
    let text = plain(text)?;
    if let Some(id) = text.lines().find_map(tatham_id) {
        return Ok(read_tatham(id, options)?.start.of::<Sliding>().board().clone());
    }
    let rows: Vec<&str> = text.lines().skip_while(|line| !begins(line)).collect();
    let rows = rows.join("\n");
    let board = own::board(rows.rsplit('=').next().unwrap_or_default(), options, &mut Vec::new());
    board.unwrap_or_else(|| {
        refuse!("“{}” isn't rows of tiles, such as 1 2 3/8 0 4/7 6 5.", excerpt(&text))
    })
}

fn reading(board: Board, options: &Params, notices: Vec<String>) -> Result<Reading, Refusal> {
    Ok(Reading { notices, ..Reading::new(Sliding::new(board, Goal::from_options(options)?)?) })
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
    let size = Size::new(own::number(rows)?, own::number(cols)?);
    (!has_word(rest) && rest.len() > 1).then(|| (size, rest.into()))
}

fn read_tatham((size, rest): (Size, String), options: &Params) -> Result<Reading, Refusal> {
    let Some(list) = rest.strip_prefix(':') else {
        refuse!("A random seed needs Tatham's own generator. Copy the game ID instead.");
    };
    Board::check_size(size)?;
    let mut tiles = Vec::new();
    for word in words(list) {
        let Some(tile) = own::tile(word) else {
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
