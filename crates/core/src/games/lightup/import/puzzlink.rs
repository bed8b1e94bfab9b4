//! Links of puzz.link and the other sites that run pzprjs.

use super::progress::reading;
use super::pzprv3::{self, check_kind};
use crate::games::lightup::description::size;
use crate::games::lightup::{Board, Field, LightUp};
use crate::text::{CleanText, excerpt};
use crate::{ImportedBoard, Params, Refusal, Size, refuse};

/// What follows the address: `akari/6/6/nekcakbl`.
fn query(link: &str) -> &str {
    let query = link.split_once('?').map_or(link, |(_, query)| query);
    let mut parts = query.split(['&', '#', '>']);
    parts.find(|part| !part.contains('=')).unwrap_or_default()
}

/// A link to any kind of puzzle counts, so that the refusal can name the kind.
pub(super) fn begins(line: &str) -> bool {
    let query = unescape(query(line));
    let mut parts = query.split('/');
    let kind = parts.next().unwrap_or_default();
    let is_link = line.split(' ').next().is_some_and(|word| word.contains('?'));
    (is_link || check_kind(kind).is_ok()) && !kind.is_empty() && parts.nth(1).is_some()
}

pub(super) fn read(text: &CleanText) -> Result<ImportedBoard, Refusal> {
    // A mail program may have wrapped the link.
    let query = unescape(query(&text.joined("")));
    if pzprv3::begins(&query) {
        return pzprv3::parse(&query);
    }
    let mut parts = query.split('/').filter(|part| !part.starts_with("v:"));
    let mut next = || parts.next().unwrap_or_default();
    check_kind(next())?;
    let (cols, rows) = (next(), next());
    let size = size(rows, cols)?;
    let (mut fields, mut notices) = (vec![Field::Empty; size.area()], Vec::new());
    let mut cell = 0;
    for (symbol, place) in next().chars().zip(1usize..) {
        let (field, width) = match symbol.to_digit(36).map(|digit| digit as u8) {
            _ if symbol == '.' => (Field::Block, 1),
            Some(digit @ 0..15) if !symbol.is_ascii_uppercase() => {
                (Field::Clue(digit % 5), 1 + digit / 5)
            }
            Some(digit) if symbol.is_ascii_lowercase() => (Field::Empty, (digit - 15).max(1)),
            _ => refuse!(
                "Character {place} of the link's board is “{}”, but it has only digits, a to z \
                 and dots.",
                excerpt(symbol.encode_utf8(&mut [0; 4]))
            ),
        };
        match fields.get_mut(cell) {
            Some(slot) => *slot = field,
            None if field.is_block() && notices.is_empty() => {
                notices
                    .push(format!("The link has blocks past the end of a {size} board: dropped."));
            }
            None => {}
        }
        cell += usize::from(width);
    }
    Ok(reading(&LightUp::new(Board::from_fields(size, fields)?), notices))
}

/// The link. It has no room for lights.
pub fn write(board: &Board) -> String {
    let Size { rows, cols } = board.size();
    let mut link = format!("https://puzz.link/p?akari/{cols}/{rows}/");
    let (fields, mut cell) = (board.fields(), 0);
    let open = |from: usize, most: usize| {
        let is_open = |at: &usize| !fields.get(*at).is_some_and(|field| field.is_block());
        (from..from + most).take_while(is_open).count()
    };
    while let Some(&field) = fields.get(cell) {
        let (digit, width) = match field {
            Field::Block => (None, 1),
            Field::Clue(number) => {
                let after = open(cell + 1, 2);
                (Some(usize::from(number) + 5 * after), 1 + after)
            }
            Field::Empty | Field::Light => {
                let run = open(cell, 20.min(fields.len() - cell));
                (Some(15 + run), run)
            }
        };
        link.push(digit.and_then(|digit| char::from_digit(digit as u32, 36)).unwrap_or('.'));
        cell += width;
    }
    link
}

/// Undoes a link's `%3A`. Unlike in a form, `+` and `&` stand for themselves.
pub(super) fn unescape(text: &str) -> String {
    let value = text.replace('+', "%2B").replace('&', "%26");
    Params::parse(&format!("={value}")).get("").unwrap_or_default().into()
}
