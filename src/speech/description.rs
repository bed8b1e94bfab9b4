use ninefold_core::Size;
use ninefold_language::{place, sentences, series, t};

use super::thing::{Landmark, Thing};

/// A board with more cells is summed up, and not read.
const MOST_READ: usize = 100;

/// How many places one answer lists.
const MOST_LISTED: usize = 8;

/// A position in words, as its game gives it.
pub struct Description {
    /// The grid. A game without one has no rows.
    pub size: Size,
    /// Each cell in a word or a few.
    pub cells: Vec<String>,
    /// Makes one row or column of such words.
    pub join: fn(&[&str]) -> String,
    /// What is said before the rows, or in their place if there are none.
    pub preface: String,
    pub to_do: String,
    /// All that can be asked for by name. That includes the `finds` of the game's profile, and the
    /// first is what a bare `where` lists.
    pub things: Vec<Thing>,
}

impl Description {
    /// A description of `cells`, with nothing else to say.
    pub fn of(size: Size, cells: Vec<String>) -> Self {
        let (preface, to_do) = Default::default();
        let join = |cells: &[&str]| series(cells);
        Self { size, cells, join, preface, to_do, things: Vec::new() }
    }

    pub fn without_grid(preface: String, to_do: String) -> Self {
        Self { preface, to_do, ..Self::of(Size::new(0, 0), Vec::new()) }
    }

    /// The whole board, or the sum of one that is too large to listen to.
    pub fn board(&self) -> String {
        let Size { rows, cols } = self.size;
        if self.size.area() > MOST_READ {
            let size = t!("speech-large-board", rows, columns = cols);
            return sentences([&*size, &self.to_do, t!("speech-ask-for-line")]);
        }
        sentences([self.preface.clone()].into_iter().chain((0..rows).map(|row| self.row(row))))
    }

    pub fn row(&self, row: usize) -> String {
        let cells = self.line(row * self.size.cols, 1, self.size.cols);
        t!("speech-row", row = row + 1, cells)
    }

    /// The column with this index, from the top.
    pub fn column(&self, col: usize) -> String {
        let cells = self.line(col, self.size.cols, self.size.rows);
        t!("speech-column", column = col + 1, cells)
    }

    pub fn cell(&self, cell: usize) -> String {
        t!("speech-cell", place = place(self.size, cell), cell = self.cells[cell])
    }

    fn line(&self, first: usize, stride: usize, count: usize) -> String {
        let cells: Vec<&str> = (0..count).map(|at| &*self.cells[first + at * stride]).collect();
        (self.join)(&cells)
    }

    /// Where a thing is.
    pub fn places(&self, Thing { name, landmarks, .. }: &Thing) -> String {
        let landmark = |Landmark { cell, what }: &Landmark| match what.as_str() {
            "" => place(self.size, *cell),
            what => t!("speech-landmark", what, place = place(self.size, *cell)),
        };
        let places = Vec::from_iter(landmarks.iter().take(MOST_LISTED).map(landmark));
        let places = places.join(t!("speech-between-places"));
        match landmarks.len() {
            0 => t!("speech-nowhere", name),
            1..=MOST_LISTED => t!("speech-places", name, places),
            all => t!("speech-first-places", name, listed = MOST_LISTED, all, places),
        }
    }
}

/// Joins cells with each run of equal ones as a count: `3 dark, block`.
pub fn runs(cells: &[&str]) -> String {
    let run = |run: &[&str]| match run {
        &[cell] => cell.into(),
        _ => t!("speech-run", count = run.len(), cell = run[0]),
    };
    // A count before `clue 1` would run into the number of the clue before.
    let is_run = |a: &&str, b: &&str| a == b && !a.contains(char::is_numeric);
    series(cells.chunk_by(is_run).map(run))
}
