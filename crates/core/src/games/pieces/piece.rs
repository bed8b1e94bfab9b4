use std::fmt;
use std::str::{Chars, FromStr};

use crate::Direction;

/// The letters in the order in which new sets take them. Seeded deals depend on it.
const PICTURES: &[u8; 26] = b"BGOSFKMRTCHPADEIJLNQUVWXYZ";

/// Half a picture. It displays as the picture's letter and `1` for the top or `2` for the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side(u8);

impl Side {
    /// How many sides there are: two for each letter.
    pub const COUNT: usize = 2 * PICTURES.len();

    /// The side with this [`index`](Self::index), counted round and round.
    pub const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u8)
    }

    /// A number below [`COUNT`](Self::COUNT): B1 is 0, B2 is 1, and G, O and S follow.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The capital letter that names the picture.
    pub const fn letter(self) -> char {
        PICTURES[self.index() / 2] as char
    }

    /// Whether this is the top half.
    pub const fn is_top(self) -> bool {
        self.0.is_multiple_of(2)
    }

    /// The other half of the picture.
    #[inline]
    #[must_use]
    pub const fn mate(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), if self.is_top() { '1' } else { '2' })
    }
}

/// Why a word isn't a piece. It displays without a capital or a full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PieceError {
    /// Something else stands where a picture should be named.
    #[error("{}", not_a_letter(*.0))]
    Letter(char),
    /// Something else stands where a half should be named.
    #[error("“{0}” is neither 1 (a top half) nor 2 (a bottom half)")]
    Half(char),
    /// The word is too short or too long.
    #[error("a piece is four sides of a letter and a digit each, such as S2G2B1G2")]
    Length,
}

fn not_a_letter(found: char) -> String {
    match found {
        '0' => "“0” is not a letter (a zero for the letter O?)".into(),
        _ => format!("“{found}” is not a letter from A to Z"),
    }
}

/// A piece as it lies: its north, east, south and west sides. It displays as `S2G2B1G2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece(pub [Side; 4]);

impl Piece {
    /// The side that faces `direction`.
    #[inline]
    pub const fn side(self, direction: Direction) -> Side {
        self.0[direction as usize]
    }

    /// The piece after `quarters` quarter turns clockwise.
    #[must_use]
    pub fn turned(self, quarters: usize) -> Self {
        Self(std::array::from_fn(|side| self.0[(side + 4 - quarters % 4) % 4]))
    }

    /// The fewest quarter turns clockwise that give `other`, if it is this piece at all.
    pub fn turns_to(self, other: Self) -> Option<usize> {
        (0..4).find(|&quarters| self.turned(quarters) == other)
    }

    /// One turn of the piece, the same however it lies, so that identical pieces compare equal.
    #[must_use]
    pub fn upright(self) -> Self {
        (1..4).fold(self, |least, quarters| least.min(self.turned(quarters)))
    }
}

impl FromStr for Piece {
    type Err = PieceError;

    fn from_str(word: &str) -> Result<Self, PieceError> {
        read_sides(word, read_side).map(Self)
    }
}

/// Reads the four sides in `word`. `read` gets the first character of each, and those after it.
fn read_sides<T>(
    word: &str,
    read: impl Fn(char, &mut Chars) -> Result<T, PieceError>,
) -> Result<[T; 4], PieceError> {
    let mut rest = word.chars();
    let mut next = || read(rest.next().ok_or(PieceError::Length)?, &mut rest);
    let sides = [next()?, next()?, next()?, next()?];
    rest.next().map_or(Ok(sides), |_| Err(PieceError::Length))
}

fn read_side(letter: char, rest: &mut Chars) -> Result<Side, PieceError> {
    let picture = PICTURES.iter().position(|&name| letter.eq_ignore_ascii_case(&name.into()));
    let top = Side::from_index(2 * picture.ok_or(PieceError::Letter(letter))?);
    match rest.next().ok_or(PieceError::Length)? {
        '1' => Ok(top),
        '2' => Ok(top.mate()),
        other => Err(PieceError::Half(other)),
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|side| side.fmt(f))
    }
}

/// A piece that is being entered, so that some sides may be blank. It displays as `S2__B1__`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartialPiece(pub [Option<Side>; 4]);

impl PartialPiece {
    /// Reads a word that is still being typed. The sides that it doesn't finish are blank.
    ///
    /// ```
    /// # use ninefold_core::pieces::PartialPiece;
    /// assert_eq!(PartialPiece::from_prefix("S2__B")?.to_string(), "S2______");
    /// assert!("S2__B".parse::<PartialPiece>().is_err());
    /// # Ok::<(), ninefold_core::Refusal>(())
    /// ```
    pub fn from_prefix(word: &str) -> Result<Self, PieceError> {
        let typed = word.chars().count();
        let filler = if word.ends_with('_') { "________" } else { "B1B1B1B1" };
        let mut piece: Self = [word, filler.get(typed..).unwrap_or_default()].concat().parse()?;
        piece.0[typed / 2..].fill(None);
        Ok(piece)
    }

    /// The piece, once no side is blank.
    pub fn whole(self) -> Option<Piece> {
        let [north, east, south, west] = self.0;
        Some(Piece([north?, east?, south?, west?]))
    }
}

impl FromStr for PartialPiece {
    type Err = PieceError;

    fn from_str(word: &str) -> Result<Self, PieceError> {
        let side = |letter, rest: &mut Chars| match letter {
            '_' if rest.next() == Some('_') => Ok(None),
            _ => read_side(letter, rest).map(Some),
        };
        read_sides(word, side).map(Self)
    }
}

impl fmt::Display for PartialPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|side| match side {
            Some(side) => side.fmt(f),
            None => f.write_str("__"),
        })
    }
}
