use super::{Board, Goal, Sliding};
use crate::text::Format;
use crate::{Params, Reading, Refusal, Size};

pub(super) static FORMATS: &[Format] = &[Format {
    name: "ninefold",
    read: |text, options| Some(read(text, options)),
    write: Some(|position| position.to_string()),
}];

fn read(text: &str, options: &Params) -> Result<Reading, Refusal> {
    Ok(Reading::new(Sliding::new(read_board(text, options)?, Goal::from_options(options)?)?))
}

/// Reads a board that has no goal of its own, since it is one.
pub(super) fn read_board(text: &str, _options: &Params) -> Result<Board, Refusal> {
    let tiles: Vec<usize> = text.split([' ', '/']).map(str::parse).collect::<Result<_, _>>()?;
    let rows = text.split('/').count();
    Ok(Board::new(Size::new(rows, tiles.len() / rows), &tiles)?)
}
