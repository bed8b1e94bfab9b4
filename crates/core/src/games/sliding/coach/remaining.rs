//! Which part of a board is finished, and which comes next.

use std::ops::Range;

use super::LineKind;
use crate::games::sliding::Sliding;

/// The last two cells of a line, then the two behind them, then the two behind those.
pub(super) type Corner = [[usize; 2]; 3];

/// What is placed next.
pub(super) enum NextPart {
    /// The tile that belongs on this cell.
    Tile(usize),
    /// The last two tiles of a line.
    Pair(LineKind, Corner),
    /// The three tiles of the last square.
    Square,
}

pub(super) struct Remaining {
    /// The cells that aren't finished.
    pub open: Vec<usize>,
    pub next: NextPart,
}

impl Remaining {
    pub fn of(puzzle: &Sliding) -> Self {
        let (board, target) = (puzzle.board(), puzzle.target());
        let size = board.size();
        let cell = |row: usize, col: usize| row * size.cols + col;
        let is_home = |row, col| board.tiles()[cell(row, col)] == target.tiles()[cell(row, col)];
        let (home_row, home_col) = size.row_col(target.gap());

        let rows =
            Span::new(size.rows, home_row, |row| (0..size.cols).all(|col| is_home(row, col)));
        let has_rows = rows.next().is_some();
        let cols = Span::new(size.cols, home_col, |col| {
            !has_rows && rows.left.clone().all(|row| is_home(row, col))
        });
        let in_row = |row| cols.left.clone().map(move |col| cell(row, col));
        let mut open: Vec<usize> = rows.left.clone().flat_map(in_row).collect();

        let next = if let Some(lines @ [row, ..]) = rows.next() {
            let pair = size.cols - 2;
            let placed = (0..pair).take_while(|&col| is_home(row, col)).count();
            open.retain(|other| !(cell(row, 0)..cell(row, placed)).contains(other));
            if placed < pair {
                NextPart::Tile(cell(row, placed))
            } else {
                NextPart::Pair(
                    LineKind::Row,
                    lines.map(|row| [cell(row, pair), cell(row, pair + 1)]),
                )
            }
        } else if let Some(lines) = cols.next() {
            let top = rows.left.start;
            NextPart::Pair(LineKind::Column, lines.map(|col| [cell(top, col), cell(top + 1, col)]))
        } else {
            NextPart::Square
        };
        Self { open, next }
    }
}

/// A board's rows, or its columns. They are finished from both ends towards the gap's home.
struct Span {
    /// Those that aren't finished.
    left: Range<usize>,
    /// The first of the two that stay to the end. One of them has the gap's home.
    last_two: usize,
}

impl Span {
    fn new(count: usize, home: usize, is_right: impl Fn(usize) -> bool) -> Self {
        let last_two = home.min(count - 2);
        let start = (0..last_two).find(|&line| !is_right(line)).unwrap_or(last_two);
        let last = (last_two + 2..count).rfind(|&line| !is_right(line)).unwrap_or(last_two + 1);
        Self { left: start..last + 1, last_two }
    }

    /// The line to finish next and the two behind it, unless only the last two are left.
    fn next(&self) -> Option<[usize; 3]> {
        let Range { start, end } = self.left;
        if start < self.last_two {
            Some([start, start + 1, start + 2])
        } else {
            (end > self.last_two + 2).then(|| [end - 1, end - 2, end - 3])
        }
    }
}
