//! The forms in which Light Up boards are read and written.

mod cells;
mod console;
mod kit;
mod puzzlink;
mod pzprv3;
mod symbols;
mod tatham;

pub(crate) use cells::CELLS;

use super::{Board, Field, LightUp, Put};
use crate::text::Format;
use crate::{Params, Position, Reading, Refusal, Size, refuse};

pub(super) static FORMATS: &[Format] = &[
    Format {
        name: "kit",
        begins: kit::begins,
        read: |text, options| Some(kit::read(&text.joined("\n"), options)),
        write: Some(|position| position.to_string()),
    },
    Format {
        name: "tatham",
        begins: tatham::begins,
        read: |text, _| tatham::read(text),
        write: Some(|position| tatham::write(board_of(position))),
    },
    Format {
        name: "pzprv3",
        begins: pzprv3::begins,
        read: |text, _| Some(pzprv3::read(text)),
        write: None,
    },
    Format {
        name: "puzzlink",
        begins: puzzlink::begins,
        read: |text, _| Some(puzzlink::read(text)),
        write: Some(|position| puzzlink::write(board_of(position))),
    },
    Format::table("janko", is_size, None),
    Format::table("console", console::begins, Some(|position| board_of(position).to_console())),
];

/// Reads a description with nothing around it.
pub(super) fn read_own(text: &str, options: &Params) -> Option<Result<Reading, Refusal>> {
    let is_bare = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b':');
    let parsed = is_bare.then(|| kit::parse(text).ok())??;
    Some(kit::with_marks(parsed, options))
}

/// Whether `line` is two numbers, as those of janko.at's grids begin.
fn is_size(line: &str) -> bool {
    line.split_once([' ', '\t'])
        .is_some_and(|(rows, cols)| is_number(rows) && is_number(cols.trim()))
}

fn board_of(position: &dyn Position) -> &Board {
    position.of::<LightUp>().board()
}

impl Field {
    /// The field that the course's class writes as `symbol`.
    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            ' ' => Some(Self::Empty),
            'L' => Some(Self::Light),
            'B' => Some(Self::Block),
            '0'..='4' => Some(Self::Clue(symbol as u8 - b'0')),
            _ => None,
        }
    }

    fn symbol(self) -> char {
        match self {
            Self::Empty => ' ',
            Self::Light => 'L',
            Self::Block => 'B',
            Self::Clue(number) => char::from(b'0' + number),
        }
    }
}

/// Splits a position into the puzzle and the player's progress.
fn reading(position: &LightUp, notices: Vec<String>) -> Reading {
    let moves = |put: Put| put.moves(position.board().size(), &position.cells_with(put));
    let progress = (moves(Put::Light) + &moves(Put::Mark)).trim_end().into();
    Reading { progress, notices, ..Reading::new(LightUp::new(position.board().without_lights())) }
}

/// The size that two numbers in a text give, if a board can have it.
fn size(rows: &str, cols: &str) -> Result<Size, Refusal> {
    let side = |text: &str| match text.trim().parse() {
        Ok(side) if super::SIDES.contains(&side) => Ok(side),
        _ => refuse!(
            "A Light Up board has 1 to 128 cells a side, not “{}”.",
            crate::text::excerpt(text)
        ),
    };
    Ok::<_, Refusal>(Size::new(side(rows)?, side(cols)?))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Undoes a link's `%3A`. Unlike in a form, `+` and `&` stand for themselves.
fn unescape(text: &str) -> String {
    let value = text.replace('+', "%2B").replace('&', "%26");
    Params::parse(&format!("={value}")).get("").unwrap_or_default().into()
}
