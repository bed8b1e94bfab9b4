//! A set that is being entered. What is stored is its size and the text as it was typed.

use std::fmt;

use ninefold_core::pieces::{Board, PartialPiece, PieceError, SIDES, Side};
use ninefold_core::text::{excerpt, plain, words};
use ninefold_core::{Refusal, Size};
use ninefold_language::refusal;

const BLANK: &str = "__";

/// How many characters a piece is written in.
const PIECE_LENGTH: usize = 8;

/// A set that is being entered, so that some sides may be blank.
///
/// It displays as `3x4`, a line end, and the text.
#[derive(Clone, Debug, PartialEq)]
pub struct PartialSet {
    pub size: Size,
    /// The pieces in the game's notation, with `__` for a blank side.
    pub text: String,
    /// Four for each piece of the size, and for any more that the text has.
    pub sides: Vec<Option<Side>>,
    /// Why the text can't be read to its end. The pieces before that place are in `sides`.
    fault: Option<Refusal>,
}

impl PartialSet {
    pub fn new(size: Size, text: String) -> Self {
        let (mut sides, fault) = read_sides(&text, size);
        sides.resize(sides.len().max(4 * size.area()), None);
        Self { size, text, sides, fault }
    }

    pub fn blank(size: Size) -> Self {
        Self::new(size, String::new())
    }

    pub fn of(board: &Board) -> Self {
        Self::new(board.size(), board.to_string().replace('/', "\n"))
    }

    /// The draft that displays as `stored`. Version 1 stored no size, but always whole rows.
    pub fn parse(stored: &str) -> Self {
        let (first, text) = stored.split_once('\n').unwrap_or((stored, ""));
        let numbers = first.split_once('x').map(|(rows, cols)| (rows.parse(), cols.parse()));
        let (rows, cols, text) = match numbers {
            Some((Ok(rows), Ok(cols))) => (rows, cols, text),
            _ => (stored.lines().count(), first.split(' ').count(), stored),
        };
        let side = |side: usize| side.clamp(*SIDES.start(), *SIDES.end());
        Self::new(Size::new(side(rows), side(cols)), text.into())
    }

    /// This draft after the text was changed to `text`. The size stays, unless the text is a whole
    /// set that has outgrown it, or that was pasted in rows of another length.
    pub fn typed(&self, text: String) -> Self {
        let typed = Self::new(self.size, text);
        let Some(whole) = import(&typed.text, None) else { return typed };
        let (size, chosen) = (whole.size(), self.size);
        let is_pasted = typed.text.len().abs_diff(self.text.len()) > PIECE_LENGTH + 1;
        let has_rows = typed.text.contains('/') || typed.text.trim().lines().count() == size.rows;
        let is_other_shape = size.cols != chosen.cols && size.area() != chosen.area();
        if size.area() > chosen.area()
            || is_pasted && (has_rows && is_other_shape || typed.fault.is_some())
        {
            Self::new(size, typed.text)
        } else {
            typed
        }
    }

    /// The same pieces in order on a board of `size`. None is dropped.
    pub fn resized(&self, size: Size) -> Self {
        match self.fault {
            Some(_) => Self::new(size, self.text.clone()),
            None => Self::of_sides(size, &self.sides[..4 * self.entered()]),
        }
    }

    /// This draft with `side` at the place `index`.
    pub fn with_side(&self, index: usize, side: Side) -> Self {
        let mut sides = self.sides.clone();
        sides[index] = Some(side);
        Self::of_sides(self.size, &sides)
    }

    /// This draft without the pieces that its size has no room for.
    pub fn cut_to_size(&self) -> Self {
        Self::of_sides(self.size, self.fitting())
    }

    fn of_sides(size: Size, sides: &[Option<Side>]) -> Self {
        let mut text = String::new();
        for (index, side) in sides[..4 * entered(sides)].iter().enumerate() {
            if index > 0 && index % 4 == 0 {
                text.push(if index % (4 * size.cols) == 0 { '\n' } else { ' ' });
            }
            text += &side.map_or(BLANK.into(), |side| side.to_string());
        }
        Self::new(size, text)
    }

    /// The sides that the size has room for.
    pub fn fitting(&self) -> &[Option<Side>] {
        &self.sides[..4 * self.size.area()]
    }

    /// How many pieces there are, up to the last that has a side.
    fn entered(&self) -> usize {
        entered(&self.sides)
    }

    /// Whether there are more pieces than the size has room for.
    pub fn has_too_many(&self) -> bool {
        self.entered() > self.size.area()
    }

    /// Why the text isn't a set of this size, nor the beginning of one.
    pub fn problem(&self) -> Option<Refusal> {
        let (size, area, entered) = (self.size, self.size.area(), self.entered());
        let too_many = || refusal!("pieces-too-many", entered, size, area);
        self.fault.clone().or_else(|| self.has_too_many().then(too_many))
    }

    pub fn piece(&self, cell: usize) -> [Option<Side>; 4] {
        std::array::from_fn(|side| self.sides[4 * cell + side])
    }

    /// The board, once the set is whole.
    pub fn board(&self) -> Option<Board> {
        if self.problem().is_some() {
            return None;
        }
        let piece = |cell| PartialPiece(self.piece(cell)).whole();
        Board::new(self.size, (0..self.size.area()).map(piece).collect::<Option<_>>()?).ok()
    }
}

impl fmt::Display for PartialSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}\n{}", self.size.rows, self.size.cols, self.text)
    }
}

fn entered(sides: &[Option<Side>]) -> usize {
    sides.iter().rposition(Option::is_some).map_or(0, |last| last / 4 + 1)
}

/// The sides in `text`, up to its first fault. Its rows don't matter.
///
/// Every word is read as a piece, so none is ever skipped. Only if that fails may the text be a
/// whole set of this `size` in somebody else's form.
fn read_sides(text: &str, size: Size) -> (Vec<Option<Side>>, Option<Refusal>) {
    let (sides, fault) = read_pieces(text);
    let imported =
        fault.as_ref().and_then(|_| import(text, Some(size)).or_else(|| import(text, None)));
    match imported.filter(|board| board.size().area() == size.area()) {
        Some(board) => (board.pieces().iter().flat_map(|piece| piece.0.map(Some)).collect(), None),
        None => (sides, fault),
    }
}

/// The whole set that `text` is in any form. A text with blanks is the editor's own, and is none.
fn import(text: &str, size: Option<Size>) -> Option<Board> {
    if text.contains(BLANK) { None } else { Board::import(text, size).ok() }
}

/// Reads each word as a piece. The last may be unfinished.
fn read_pieces(text: &str) -> (Vec<Option<Side>>, Option<Refusal>) {
    let mut sides = Vec::new();
    let text = match plain(text) {
        Ok(text) => text.replace(['/', '•'], " "),
        Err(fault) => return (sides, Some(fault)),
    };
    let mut words = words(&text).filter(|word| *word != "-").peekable();
    while let Some(word) = words.next() {
        match if words.peek().is_some() { word.parse() } else { PartialPiece::from_prefix(word) } {
            Ok(PartialPiece(piece)) => sides.extend(piece),
            Err(error) => {
                let fault = misread(sides.len() / 4 + 1, &excerpt(word), error);
                return (sides, Some(fault));
            }
        }
    }
    (sides, None)
}

/// Why `word` can't be the piece with the number `piece`.
fn misread(piece: usize, word: &str, error: PieceError) -> Refusal {
    match error {
        PieceError::Letter('0') => refusal!("pieces-bad-zero", piece, word),
        PieceError::Letter(it) => {
            refusal!("pieces-bad-letter", piece, word, found = it.to_string())
        }
        PieceError::Half(it) => refusal!("pieces-bad-half", piece, word, found = it.to_string()),
        PieceError::Length => refusal!("pieces-bad-length", piece, word),
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::pieces::classic;

    use super::*;

    /// The draft after typing `text` on a blank one of `size`, a letter at a time.
    fn after_typing(size: Size, text: &str) -> PartialSet {
        (1..=text.len()).fold(PartialSet::blank(size), |draft, end| draft.typed(text[..end].into()))
    }

    #[test]
    fn typing_keeps_the_size_whatever_divides_the_pieces() {
        for divider in [" ", "\n", ", "] {
            let pieces = |count| vec!["s2g2b1g2"; count].join(divider);
            let seven = after_typing(Size::new(3, 3), &pieces(7));
            assert_eq!((seven.size, seven.entered(), seven.problem()), (Size::new(3, 3), 7, None));
            let twelve = after_typing(Size::new(3, 4), &pieces(12));
            assert_eq!(twelve.board().unwrap().size(), Size::new(3, 4));
        }
        let in_pairs = after_typing(Size::new(3, 4), &"S2G2B1G2 S2G2B1G2\n".repeat(6));
        assert_eq!(in_pairs.board().unwrap().size(), Size::new(3, 4));
    }

    #[test]
    fn a_whole_set_of_another_size_that_is_pasted_brings_its_size() {
        let pasted = |text: String| PartialSet::blank(Size::new(3, 3)).typed(text).size;
        assert_eq!(pasted("S2G2B1G2 ".repeat(16)), Size::new(4, 4));
        assert_eq!(pasted("S2G2B1G2 S2G2B1G2\n".repeat(2)), Size::new(2, 2));
        assert_eq!(pasted("S2G2B1G2 ".repeat(4)), Size::new(3, 3));
        assert_eq!(pasted("S2G2B1G2 S2G2B1G2 S2G2B1G2\n".repeat(2)), Size::new(3, 3));
    }

    #[test]
    fn every_tap_adds_its_side_and_keeps_the_others_in_any_order() {
        for size in [Size::new(3, 3), Size::new(2, 4), Size::new(4, 4)] {
            let count = 4 * size.area();
            for stride in [1, count - 1, 7] {
                let (mut set, mut expected) = (PartialSet::blank(size), vec![None; count]);
                for index in (0..count).map(|tap| tap * stride % count) {
                    let side = Side::from_index(index % 8);
                    expected[index] = Some(side);
                    set = PartialSet::parse(&set.with_side(index, side).to_string());
                    assert_eq!((&set.sides, set.size), (&expected, size), "{}", set.text);
                }
                assert!(set.board().is_some());
            }
        }
    }

    #[test]
    fn a_row_with_a_slip_is_named_and_a_title_over_a_whole_set_is_skipped() {
        let text = classic().to_string().replace('/', "\n");
        let slipped = PartialSet::new(Size::new(3, 3), text.replacen("S2G2B1G2", "oops", 1));
        assert!(slipped.problem().unwrap().to_string().starts_with("In piece 1, “oops”"));
        let titled = PartialSet::blank(Size::new(2, 2)).typed(format!("My set\n{text}"));
        assert_eq!(titled.board(), Some(classic()));
    }

    #[test]
    fn a_smaller_size_drops_no_piece() {
        let small = PartialSet::of(&classic()).resized(Size::new(2, 3));
        assert_eq!(small.problem().unwrap().to_string(), "There are 9 pieces, but 2×3 takes 6.");
        assert_eq!(small.resized(Size::new(3, 3)).board(), Some(classic()));
        assert_eq!(small.cut_to_size().board().unwrap().pieces(), &classic().pieces()[..6]);
    }

    #[test]
    fn a_draft_is_stored_with_its_blanks_and_its_faults() {
        for text in ["", "S1__B2O1 G", "S2G2B1G2 S102B2O1 S2G2B1G2", "é"] {
            let draft = PartialSet::new(Size::new(2, 4), text.into());
            assert_eq!(PartialSet::parse(&draft.to_string()), draft);
        }
        let faulty = PartialSet::new(Size::new(2, 2), "S2G2B1G2 S102B2O1".into());
        assert!(faulty.problem().unwrap().to_string().starts_with("In piece 2, “S102B2O1”"));
    }

    #[test]
    fn a_draft_of_version_1_has_the_size_of_its_rows() {
        let draft = PartialSet::parse("S2__B1G2 ________ ________\n________ ________ ______O1");
        assert_eq!((draft.size, draft.problem()), (Size::new(2, 3), None));
        assert_eq!(draft.sides.iter().flatten().count(), 4);
        assert_eq!(draft.sides[23].unwrap().to_string(), "O1");
    }
}
