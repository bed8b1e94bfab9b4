use ninefold_core::Size;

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
        Self { size, cells, join: |cells| cells.join(", "), preface, to_do, things: Vec::new() }
    }

    pub fn without_grid(preface: String, to_do: String) -> Self {
        Self { preface, to_do, ..Self::of(Size::new(0, 0), Vec::new()) }
    }

    /// The whole board, or the sum of one that is too large to listen to.
    pub fn board(&self) -> String {
        let Size { rows, cols } = self.size;
        if self.size.area() > MOST_READ {
            return format!("{rows} rows of {cols}. {} Ask for a row or a column.", self.to_do);
        }
        let mut text = self.preface.clone();
        for row in 0..rows {
            text = text + " " + &self.row(row);
        }
        text.trim().into()
    }

    pub fn row(&self, row: usize) -> String {
        format!("Row {}: {}.", row + 1, self.line(row * self.size.cols, 1, self.size.cols))
    }

    /// The column with this index, from the top.
    pub fn column(&self, col: usize) -> String {
        format!("Column {}: {}.", col + 1, self.line(col, self.size.cols, self.size.rows))
    }

    pub fn cell(&self, cell: usize) -> String {
        format!("{}: {}.", self.size.place(cell), self.cells[cell])
    }

    fn line(&self, first: usize, stride: usize, count: usize) -> String {
        let cells: Vec<&str> = (0..count).map(|at| &*self.cells[first + at * stride]).collect();
        (self.join)(&cells)
    }

    /// Where a thing is.
    pub fn places(&self, Thing { name, landmarks, .. }: &Thing) -> String {
        let place = |Landmark { cell, what }: &Landmark| match what.as_str() {
            "" => self.size.place(*cell),
            what => format!("{what} at {}", self.size.place(*cell)),
        };
        let places: Vec<String> = landmarks.iter().take(MOST_LISTED).map(place).collect();
        match landmarks.len() {
            0 => format!("{name}: none."),
            1..=MOST_LISTED => format!("{name}: {}.", places.join("; ")),
            all => format!("{name}, the first {MOST_LISTED} of {all}: {}.", places.join("; ")),
        }
    }
}

/// Joins cells with each run of equal ones as a count: `3 dark, block`.
pub fn runs(cells: &[&str]) -> String {
    let run = |run: &[&str]| match run.len() {
        1 => run[0].into(),
        count => format!("{count} {}", run[0]),
    };
    // A count before `clue 1` would run into the number of the clue before.
    let is_run = |a: &&str, b: &&str| a == b && !a.ends_with(|c: char| c.is_ascii_digit());
    cells.chunk_by(is_run).map(run).collect::<Vec<String>>().join(", ")
}

/// Numbers as `2, 5, 7`.
pub fn listed(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}
