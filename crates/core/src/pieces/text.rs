use super::{Board, Piece, PieceError, Pieces, SIDES};
use crate::play::typed;
use crate::text::{Format, Text, excerpt, words};
use crate::{Params, Reading, Refusal, Size, refuse};

pub(super) static FORMATS: &[Format] = &[Format {
    name: "ninefold",
    begins: |line| words(line).any(is_like_a_piece),
    read: |text, options| Some(read(text, options)),
    write: Some(|position| position.to_string()),
}];

const MOST_PIECES: usize = *SIDES.end() * *SIDES.end();

impl Board {
    /// Reads a set as [`Game::read`](crate::Game::read) does. A plain list takes the `shape`.
    pub fn read(text: &str, shape: Option<Size>) -> Result<Self, Refusal> {
        let options = shape.map(Size::to_options).unwrap_or_default();
        let reading = super::GAME.read(text, &options)?;
        Ok(typed::<Pieces>(&*reading.start)?.board().clone())
    }
}

/// Two sides are enough, so that a mistyped piece isn't skipped as a title.
fn is_like_a_piece(word: &str) -> bool {
    let is_side = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    word.as_bytes().windows(2).filter(is_side).count() >= 2
}

fn read(text: &Text, options: &Params) -> Result<Reading, Refusal> {
    let text = text.joined("\n");
    let mut pieces: Vec<Piece> = Vec::new();
    let mut widths = Vec::new();
    let row_end = if text.contains('/') { '/' } else { '\n' };
    for row in text.split(row_end) {
        let before = pieces.len();
        // Cleaning makes a dash of a bullet that was lost in decoding.
        for word in row.split('•').flat_map(words).filter(|word| *word != "-") {
            if pieces.len() == MOST_PIECES {
                refuse!("There are more than {MOST_PIECES} pieces, and the largest board is 8×8.");
            }
            match word.parse() {
                Ok(piece) => pieces.push(piece),
                Err(error) => return Err(faulty_piece(pieces.len() + 1, word, error)),
            }
        }
        if pieces.len() > before {
            widths.push(pieces.len() - before);
        }
    }
    let is_flat = widths.len() <= 1 || (row_end == '\n' && widths.len() == pieces.len());
    let size = if is_flat { flat_size(pieces.len(), options)? } else { size_of_rows(&widths)? };
    Ok(Reading::new(Pieces::with_options(Board::new(size, pieces)?, options)?))
}

fn faulty_piece(number: usize, word: &str, error: PieceError) -> Refusal {
    let word = excerpt(word);
    Refusal::new(match error {
        PieceError::Letter('0') => {
            format!("In piece {number}, “{word}”: “0” is not a letter (a zero for the letter O?).")
        }
        PieceError::Letter(found) => {
            format!("In piece {number}, “{word}”: “{found}” is not a letter from A to Z.")
        }
        PieceError::Half(found) => format!(
            "In piece {number}, “{word}”: “{found}” is neither 1 (a top half) nor 2 (a bottom \
             half)."
        ),
        PieceError::Length => format!(
            "In piece {number}, “{word}”: a piece is four sides of a letter and a digit each, \
             such as S2G2B1G2."
        ),
    })
}

fn size_of_rows(widths: &[usize]) -> Result<Size, Refusal> {
    match widths.iter().position(|&width| width != widths[0]) {
        Some(row) => refuse!(
            "The rows differ in length: row 1 has {} and row {} has {}.",
            widths[0],
            row + 1,
            widths[row]
        ),
        None => Ok(Size::new(widths.len(), widths[0])),
    }
}

/// The shape of a list without rows: what the options say, or else a square.
fn flat_size(count: usize, options: &Params) -> Result<Size, Refusal> {
    let side = count.isqrt();
    Ok(match (options.number("rows", SIDES)?, options.number("cols", SIDES)?) {
        (Some(rows), Some(cols)) => Size::new(rows, cols),
        (Some(rows), None) => Size::new(rows, count.div_ceil(rows)),
        (None, Some(cols)) => Size::new(count.div_ceil(cols), cols),
        (None, None) if side * side == count => Size::new(side, side),
        (None, None) => refuse!(
            "{count} pieces make no square: it takes {} or {}. For a rectangle, end each row \
             with “/”.",
            side * side,
            (side + 1) * (side + 1)
        ),
    })
}
