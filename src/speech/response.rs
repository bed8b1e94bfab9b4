use super::words::{COMMANDS, QUERIES};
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

/// What a line asks about the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Query {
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
    if let Some(command) = line.take(COMMANDS) {
        return line.end().map(|()| Response::Do(command));
    }
    let begins_with_cell =
        matches!(line.clone().cell(description.size), Ok(_) | Err(LineError::NoCell { .. }));
    let response = match line.take(QUERIES) {
        // `row 3` is a question, but `row 3 column 4` is the same move as `3 4`.
        Some(Query::Row | Query::Column) if begins_with_cell => return Ok(Response::Move),
        Some(query) => answer(query, &mut line, description, cursor)?,
        None => return Ok(Response::Move),
    };
    line.end().map(|()| response)
}

/// Reads what follows the words of `query`, and answers it.
fn answer(
    query: Query,
    line: &mut TypedLine,
    description: &Description,
    cursor: usize,
) -> Result<Response, LineError> {
    let size = description.size;
    Ok(Response::Say(match query {
        Query::ToDo => description.to_do.clone(),
        Query::Board => description.board(),
        // A game without a grid has one answer to all the rest.
        _ if size.area() == 0 => description.board(),
        Query::Row => match line.number().unwrap_or(size.row_col(cursor).0 + 1) {
            row if (1..=size.rows).contains(&row) => description.row(row - 1),
            row => return Err(LineError::NoRow { row, last: size.rows }),
        },
        Query::Column => match line.number().unwrap_or(size.row_col(cursor).1 + 1) {
            col if (1..=size.cols).contains(&col) => description.column(col - 1),
            col => return Err(LineError::NoColumn { col, last: size.cols }),
        },
        Query::Cell => description.cell(line.cell(size)?),
        Query::Where => description.places(thing(line, description)?),
        Query::Next | Query::Previous => {
            let thing = thing(line, description)?;
            match thing.nearest(cursor, query == Query::Next) {
                Some(cell) if cell != cursor => return Ok(Response::Go(cell)),
                _ => description.places(thing),
            }
        }
    }))
}

/// Reads the name of a thing. A line that has no more words means the first.
fn thing<'a>(line: &mut TypedLine, description: &'a Description) -> Result<&'a Thing, LineError> {
    let phrases = |thing: &'a Thing| thing.phrases.iter().map(move |phrase| (thing, phrase));
    let found = match line.is_read() {
        true => description.things.first(),
        false => line.longest(description.things.iter().flat_map(phrases)),
    };
    found.ok_or_else(|| line.fault())
}
