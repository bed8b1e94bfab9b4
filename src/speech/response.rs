use super::words::REQUESTS;
use super::{Description, LineError, Thing, TypedLine};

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
    DoIt,
    Try,
    Keep,
    Discard,
}

/// What a line asks for, if it isn't a move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    Do(Command),
    ToDo,
    Board,
    Row,
    Column,
    Cell,
    Where,
    Next,
    Previous,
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

/// Responds to `line`, on a board whose cursor is on a cell.
pub fn respond(
    mut line: TypedLine,
    description: &Description,
    cursor: usize,
) -> Result<Response, LineError> {
    let begins_with_cell =
        matches!(line.clone().cell(description.size), Ok(_) | Err(LineError::NoCell { .. }));
    let response = match line.take(REQUESTS) {
        // `row 3` is a question, but `row 3 column 4` is the same move as `3 4`.
        Some(Request::Row | Request::Column) if begins_with_cell => return Ok(Response::Move),
        Some(request) => answer(request, &mut line, description, cursor),
        None => return Ok(Response::Move),
    };
    match response.and_then(|response| line.end().map(|()| response)) {
        // Only the line's last words were like a question's.
        Err(LineError::UnknownStart(_)) => Ok(Response::Move),
        response => response,
    }
}

/// Reads what follows the words of `request`, and answers it.
fn answer(
    request: Request,
    line: &mut TypedLine,
    description: &Description,
    cursor: usize,
) -> Result<Response, LineError> {
    let size = description.size;
    Ok(Response::Say(match request {
        Request::Do(command) => return Ok(Response::Do(command)),
        Request::ToDo => description.to_do.clone(),
        Request::Board => description.board(),
        // A game without a grid has one answer to all the rest.
        _ if size.area() == 0 => description.board(),
        Request::Row => match line.number().unwrap_or(size.row_col(cursor).0 + 1) {
            row if (1..=size.rows).contains(&row) => description.row(row - 1),
            row => return Err(LineError::NoRow { row, last: size.rows }),
        },
        Request::Column => match line.number().unwrap_or(size.row_col(cursor).1 + 1) {
            col if (1..=size.cols).contains(&col) => description.column(col - 1),
            col => return Err(LineError::NoColumn { col, last: size.cols }),
        },
        Request::Cell => description.cell(line.cell(size)?),
        Request::Where => description.places(thing(line, description)?),
        Request::Next | Request::Previous => {
            let thing = thing(line, description)?;
            match thing.nearest(cursor, request == Request::Next) {
                Some(cell) if cell != cursor => return Ok(Response::Go(cell)),
                _ => description.places(thing),
            }
        }
    }))
}

/// Reads the name of a thing. A line that has no more words means the first.
fn thing<'a>(line: &mut TypedLine, description: &'a Description) -> Result<&'a Thing, LineError> {
    let found = match line.is_read() {
        true => description.things.first(),
        false => line.longest(description.things.iter().map(|thing| (thing, &thing.phrases))),
    };
    found.ok_or_else(|| line.fault())
}
