use ninefold_core::text::excerpt;
use ninefold_core::{Refusal, refuse};

use super::{Description, Landmark, TypedLine};

/// What a line asks of the page, whatever the game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is named after its word")]
pub enum Command {
    Again,
    Help,
    Undo,
    Redo,
    Restart,
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Say(String),
    /// The cursor goes to this cell.
    Go(usize),
    Do(Command),
    /// The line is none of the shared ones, so it may be a move.
    Move,
}

/// Responds to `line`, on a board whose cursor is on a cell and whose finds have these `names`.
pub fn respond(
    line: &TypedLine,
    description: &Description,
    names: &[&str],
    cursor: usize,
) -> Result<Response, Refusal> {
    let (verb, size) = (line.verb(), description.size);
    let rest = line.words.get(1..).unwrap_or_default();
    // The kind of thing that the rest of the line begins to name. No name is the first kind.
    let start = rest.first().map_or("", String::as_str);
    let is_meant =
        |name: &&str| name.to_ascii_lowercase().split(' ').any(|it| it.starts_with(start));
    let find = names.iter().position(is_meant).map(|kind| (names[kind], &description.finds[kind]));
    Ok(Response::Say(match (verb, find) {
        ("again" | "repeat", _) => return Ok(Response::Do(Command::Again)),
        ("help" | "keys", _) => return Ok(Response::Do(Command::Help)),
        ("undo", _) => return Ok(Response::Do(Command::Undo)),
        ("redo", _) => return Ok(Response::Do(Command::Redo)),
        ("restart", _) => return Ok(Response::Do(Command::Restart)),
        ("hint", _) => return Ok(Response::Do(Command::Hint)),
        ("todo" | "do" | "status", _) => description.to_do.clone(),
        ("board" | "read", _) => description.board(),
        ("row" | "column" | "col" | "cell" | "where", _) if size.area() == 0 => description.board(),
        ("row", _) => description.row(index(line, "row", size.rows, size.row_col(cursor).0)?),
        ("column" | "col", _) => {
            description.column(index(line, "column", size.cols, size.row_col(cursor).1)?)
        }
        ("cell", _) => {
            let cell = line.cells(size, 1)?[0];
            format!("{}: {}.", size.place(cell), description.cells[cell])
        }
        ("where", Some((name, landmarks))) => description.places(name, landmarks),
        ("where", None) => matching(description, &rest.join(" ")),
        ("next" | "previous", Some((name, landmarks))) => {
            match jump(landmarks, cursor, verb == "next") {
                Some(cell) if cell != cursor => return Ok(Response::Go(cell)),
                _ => description.places(name, landmarks),
            }
        }
        ("next" | "previous", None) => refuse!("There is no such thing to go to."),
        _ => return Ok(Response::Move),
    }))
}

/// The row or column that `line` names, of `count`, or else the cursor's.
fn index(line: &TypedLine, noun: &str, count: usize, cursors: usize) -> Result<usize, Refusal> {
    match line.numbers().first() {
        None => Ok(cursors),
        Some(&number) if (1..=count).contains(&number) => Ok(number - 1),
        Some(number) => refuse!("There is no {noun} {number}: the last is {count}."),
    }
}

/// Where the cells are whose words include `wanted`.
fn matching(description: &Description, wanted: &str) -> String {
    let (mut landmarks, padded) = (Vec::new(), format!(" {wanted} "));
    for (cell, words) in description.cells.iter().enumerate() {
        if format!(" {} ", words.replace(',', " ")).contains(&padded) {
            landmarks.push(Landmark::at(cell));
        }
    }
    description.places(&excerpt(wanted), &landmarks)
}

/// The nearest of the `landmarks` after the cursor or before it, going round the board's ends.
fn jump(landmarks: &[Landmark], cursor: usize, is_forward: bool) -> Option<usize> {
    let cells = landmarks.iter().map(|landmark| landmark.cell);
    match is_forward {
        true => cells.min_by_key(|cell| cell.wrapping_sub(cursor + 1)),
        false => cells.max_by_key(|cell| cell.wrapping_sub(cursor)),
    }
}
