//! The course's description strings, `5:i1g1a1c0B`. Tatham's game IDs differ only before the colon.

use std::fmt;
use std::str::FromStr;

use super::{Board, Field, SIDES};
use crate::import::several;
use crate::text::excerpt;
use crate::{Refusal, Size, refuse};

/// The width and height in `7`, `7x5` or `7x5b20s4d1`.
fn sides(header: &str) -> Option<(&str, &str)> {
    fn split(text: &str) -> (&str, &str) {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        (&text[..text.len() - rest.len()], rest.trim_start())
    }
    let (cols, rest) = split(header.trim());
    let (rows, rest) = match rest.strip_prefix(['x', 'X']) {
        Some(rest) => split(rest.trim_start()),
        None => (cols, rest),
    };
    let is_parameters = rest.bytes().all(|byte| b"bsdr0123456789".contains(&byte));
    (is_number(cols) && is_number(rows) && is_parameters).then_some((cols, rows))
}

pub(super) fn begins(line: &str) -> bool {
    line.split_once([':', '#']).is_some_and(|(header, _)| sides(header).is_some())
}

/// The board, and what had to be done to make the text fit it.
pub(super) fn parse(text: &str) -> Result<(Board, Vec<String>), Refusal> {
    let (header, body) = text.split_once([':', '#']).unwrap_or_default();
    let Some((cols, rows)) = sides(header) else {
        refuse!(
            "“{}” isn't a Light Up board. One begins with its size and a colon, as 5:i1g1a1c0B does.",
            excerpt(text.trim())
        );
    };
    if text[header.len()..].starts_with('#') {
        refuse!(
            "This is a random seed, which only Simon Tatham's program can turn into a board. Copy \
             the game ID from there instead."
        );
    }
    if body.split_ascii_whitespace().skip(1).any(begins) {
        return Err(several());
    }
    let size = size(rows, cols)?;
    let (mut fields, area) = (Vec::new(), size.area());
    for (symbol, place) in body.chars().zip(header.chars().count() + 2..) {
        let (field, count) = match (symbol, Field::from_symbol(symbol)) {
            _ if symbol.is_whitespace() => continue,
            ('a'..='z', _) => (Field::Empty, usize::from(symbol as u8 - b'a') + 1),
            (_, Some(field)) => (field, 1),
            (_, None) => refuse!(
                "Character {place} is “{}”, but a board has only a to z, 0 to 4, B and L.",
                excerpt(symbol.encode_utf8(&mut [0; 4]))
            ),
        };
        if fields.len() >= area {
            refuse!(
                "There are too many cells: a {size} board holds {area}, and is full before \
                 character {place}, “{symbol}”."
            );
        }
        fields.resize(fields.len() + count, field);
    }
    let notice = match (area.saturating_sub(fields.len()), fields.len().saturating_sub(area)) {
        (0, 0) => None,
        (1, _) => Some("1 cell was missing, and taken as empty.".into()),
        (_, 1) => Some("The last run is too long: 1 cell was cut off.".into()),
        (missing, 0) => Some(format!("{missing} cells were missing, and taken as empty.")),
        (_, extra) => Some(format!("The last run is too long: {extra} cells were cut off.")),
    };
    fields.resize(area, Field::Empty);
    Ok((Board::from_fields(size, fields)?, notice.into_iter().collect()))
}

/// What follows the colon.
pub(super) fn body(board: &Board) -> String {
    let mut text = String::new();
    for run in board.fields().chunk_by(|a, b| (*a, *b) == (Field::Empty, Field::Empty)) {
        match run[0] {
            Field::Empty => text.extend(run.chunks(26).map(|run| (b'`' + run.len() as u8) as char)),
            field => text.push(field.symbol()),
        }
    }
    text
}

/// Reads a description string. As in the course's class, a short one is filled with empty cells.
impl FromStr for Board {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Ok(parse(text)?.0)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { rows, cols } = self.size();
        if rows != cols {
            write!(f, "{cols}x")?;
        }
        write!(f, "{rows}:{}", body(self))
    }
}

impl Field {
    /// The field that the course's class writes as `symbol`.
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            ' ' => Some(Self::Empty),
            'L' => Some(Self::Light),
            'B' => Some(Self::Block),
            '0'..='4' => Some(Self::Clue(symbol as u8 - b'0')),
            _ => None,
        }
    }

    pub(super) fn symbol(self) -> char {
        match self {
            Self::Empty => ' ',
            Self::Light => 'L',
            Self::Block => 'B',
            Self::Clue(number) => char::from(b'0' + number),
        }
    }
}

/// The size that two numbers in a text give, if a board can have it.
pub(super) fn size(rows: &str, cols: &str) -> Result<Size, Refusal> {
    let side = |text: &str| match text.trim().parse() {
        Ok(side) if SIDES.contains(&side) => Ok(side),
        _ => refuse!("A Light Up board has 1 to 128 cells a side, not “{}”.", excerpt(text)),
    };
    Ok::<_, Refusal>(Size::new(side(rows)?, side(cols)?))
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
