use super::{Board, Field};
use crate::{Direction, Size};

/// A rule that a board breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokenRule {
    /// An answer puts a light on this block.
    OnBlock(usize),
    /// The lights on these cells shine on each other.
    Clash(usize, usize),
    /// A numbered block has more or fewer lights than it says.
    Clue {
        /// The block.
        cell: usize,
        /// Its number.
        needs: usize,
        /// The lights beside it.
        has: usize,
    },
    /// No light reaches this cell.
    Dark(usize),
}

impl BrokenRule {
    /// The cells at fault.
    pub fn cells(self) -> Vec<usize> {
        match self {
            Self::Clash(first, second) => vec![first, second],
            Self::OnBlock(cell) | Self::Clue { cell, .. } | Self::Dark(cell) => vec![cell],
        }
    }

    /// The fault as a sentence, on a board of `size`.
    pub fn describe(self, size: Size) -> String {
        let at = |cell| size.place(cell);
        match self {
            Self::OnBlock(cell) => format!("The light at {} is on a block.", at(cell)),
            Self::Clash(first, second) => {
                format!("The lights at {} and {} shine on each other.", at(first), at(second))
            }
            Self::Clue { cell, needs, has } if has > needs => {
                format!("The {needs} at {} has too many lights beside it: {has}.", at(cell))
            }
            Self::Clue { cell, needs, has } => {
                format!("The {needs} at {} has too few lights beside it: {has}.", at(cell))
            }
            Self::Dark(cell) => format!("The cell at {} is dark: no light reaches it.", at(cell)),
        }
    }
}

/// Where a board's light falls, worked out for all cells at once.
pub struct Lighting<'a> {
    board: &'a Board,
    /// For each cell, one bit for each [`Direction`] in which it sees a light.
    seen: Vec<u8>,
}

impl<'a> Lighting<'a> {
    /// Follows every beam on `board`.
    pub fn of(board: &'a Board) -> Self {
        let mut seen = vec![0; board.fields().len()];
        for light in board.lights() {
            for direction in Direction::ALL {
                for cell in board.sight(light, direction) {
                    seen[cell] |= 1 << direction.opposite() as u8;
                    // The next light carries the beam on, so no cell is passed twice one way.
                    if board.fields()[cell] == Field::Light {
                        break;
                    }
                }
            }
        }
        Self { board, seen }
    }

    /// Whether `cell` sees a light when it looks in `direction`.
    pub fn sees_light(&self, cell: usize, direction: Direction) -> bool {
        self.seen[cell] & (1 << direction as u8) != 0
    }

    /// Whether `cell` is an empty one that no light reaches.
    pub fn is_dark(&self, cell: usize) -> bool {
        self.seen[cell] == 0 && self.board.fields()[cell] == Field::Empty
    }

    /// How many cells are dark.
    pub fn dark_cells(&self) -> usize {
        (0..self.seen.len()).filter(|&cell| self.is_dark(cell)).count()
    }

    /// Whether `cell` has a light that another shines on.
    pub fn clashes(&self, cell: usize) -> bool {
        self.seen[cell] != 0 && self.board.fields()[cell] == Field::Light
    }

    /// Every broken rule: clashes, then clues, then dark cells, each in reading order.
    /// A board without any is solved.
    pub fn faults(&self) -> Vec<BrokenRule> {
        let fields = self.board.fields();
        let (mut clashes, mut clues, mut dark) = (Vec::new(), Vec::new(), Vec::new());
        for (cell, &field) in fields.iter().enumerate() {
            if self.is_dark(cell) {
                dark.push(BrokenRule::Dark(cell));
            } else if self.clashes(cell) {
                for direction in [Direction::Right, Direction::Down] {
                    let mut sight = self.board.sight(cell, direction);
                    if let Some(other) = sight.find(|&other| fields[other] == Field::Light) {
                        clashes.push(BrokenRule::Clash(cell, other));
                    }
                }
            } else if let Field::Clue(number) = field {
                let (needs, has) = (number.into(), self.board.lights_around(cell).count());
                if has != needs {
                    clues.push(BrokenRule::Clue { cell, needs, has });
                }
            }
        }
        [clashes, clues, dark].concat()
    }

    /// Whether no rule is broken.
    pub fn is_solved(&self) -> bool {
        self.dark_cells() == 0 && self.faults().is_empty()
    }
}

impl Board {
    /// This puzzle with `lights` in place of its own, and every rule that they break. Cells that
    /// aren't on the board are ignored.
    pub fn judge(&self, lights: &[usize]) -> (Self, Vec<BrokenRule>) {
        let (mut board, mut faults) = (self.without_lights(), Vec::new());
        for &cell in lights.iter().filter(|&&cell| cell < self.size().area()) {
            let (row, col) = self.size().row_col(cell);
            if board.set_light(row, col).is_err() {
                faults.push(BrokenRule::OnBlock(cell));
            }
        }
        faults.extend(Lighting::of(&board).faults());
        (board, faults)
    }
}
