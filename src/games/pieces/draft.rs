use std::fmt;

use ninefold_core::Size;
use ninefold_core::pieces::{Board, Piece, SIDES, Side};

/// A set that is being entered, so that some sides may be blank.
///
/// It displays in the game's notation, a row a line, with `__` for a blank.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub size: Size,
    /// Four for each piece.
    pub sides: Vec<Option<Side>>,
}

impl Draft {
    pub fn blank(size: Size) -> Self {
        Self { size, sides: vec![None; 4 * size.area()] }
    }

    pub fn of(board: &Board) -> Self {
        Self {
            size: board.size(),
            sides: board.pieces().iter().flat_map(|piece| piece.0.map(Some)).collect(),
        }
    }

    /// The draft that displays as `text`, in either letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_uppercase();
        let size = Size::new(text.lines().count(), text.lines().next()?.split(' ').count());
        if !SIDES.contains(&size.rows) || !SIDES.contains(&size.cols) {
            return None;
        }
        let pairs = text.split_ascii_whitespace().flat_map(|word| word.as_bytes().chunks(2));
        let named = |pair| {
            (0..Side::COUNT).map(Side::from_index).find(|side| side.to_string().as_bytes() == pair)
        };
        let mut draft = Self::blank(size);
        draft.sides.iter_mut().zip(pairs).for_each(|(side, pair)| *side = named(pair));
        (draft.to_string() == text).then_some(draft)
    }

    /// The same pieces in order on a board of `size`, with blanks added or the last ones dropped.
    pub fn resized(&self, size: Size) -> Self {
        let mut sides = self.sides.clone();
        sides.resize(4 * size.area(), None);
        Self { size, sides }
    }

    pub fn piece(&self, cell: usize) -> [Option<Side>; 4] {
        std::array::from_fn(|side| self.sides[4 * cell + side])
    }

    /// The board, once no side is blank.
    pub fn board(&self) -> Option<Board> {
        let piece = |cell| {
            let [north, east, south, west] = self.piece(cell);
            Some(Piece([north?, east?, south?, west?]))
        };
        Board::new(self.size, (0..self.size.area()).map(piece).collect::<Option<_>>()?).ok()
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, side) in self.sides.iter().enumerate() {
            if index > 0 && index % 4 == 0 {
                f.write_str(if index % (4 * self.size.cols) == 0 { "\n" } else { " " })?;
            }
            match side {
                Some(side) => side.fmt(f)?,
                None => f.write_str("__")?,
            }
        }
        Ok(())
    }
}

#[test]
fn a_draft_round_trips_with_its_blanks_and_nothing_else_is_one() {
    let classic = ninefold_core::pieces::classic();
    let mut draft = Draft::of(&classic);
    assert_eq!(draft.board(), Some(classic));
    draft.sides[5] = None;
    let text = draft.to_string();
    assert!(text.starts_with("S2G2B1G2 S1__B2O1 S2B1G1S1\nG1"));
    assert_eq!((draft.board(), Draft::parse(&text.to_lowercase())), (None, Some(draft)));
    for damaged in ["", "S2G2B1G2", &text.replace("__", "O3"), &text[2..]] {
        assert_eq!(Draft::parse(damaged), None, "{damaged}");
    }
}
