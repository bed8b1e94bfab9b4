use ninefold_core::{Refusal, Size, refuse};

/// Numbers as dictation writes them.
const NUMBERS: [&str; 16] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen",
];

/// Words that people add, and that change nothing.
const FILLERS: [&str; 11] =
    ["the", "is", "are", "at", "on", "to", "with", "and", "tile", "slide", "turn"];

/// What was typed or dictated, in lower case and without punctuation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypedLine {
    /// All that counts, with numbers as digits.
    pub words: Vec<String>,
}

impl TypedLine {
    pub fn read(text: &str) -> Self {
        let text = text.to_ascii_lowercase();
        let words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
        let word = |word: &str| match NUMBERS.iter().position(|number| *number == word) {
            Some(number) => number.to_string(),
            None => word.into(),
        };
        Self {
            words: words.filter(|it| !it.is_empty() && !FILLERS.contains(it)).map(word).collect(),
        }
    }

    /// The first word, or none if the line begins with a place.
    pub fn verb(&self) -> &str {
        let first = self.words.first().map_or("", String::as_str);
        if first.parse::<usize>().is_ok() || first == "row" && self.numbers().len() > 1 {
            ""
        } else {
            first
        }
    }

    /// The numbers, in order.
    pub fn numbers(&self) -> Vec<usize> {
        self.words.iter().filter_map(|word| word.parse().ok()).collect()
    }

    /// The cells that the numbers name as rows and columns, from 1. There must be `count` of them.
    pub fn cells(&self, size: Size, count: usize) -> Result<Vec<usize>, Refusal> {
        let (numbers, mut cells) = (self.numbers(), Vec::new());
        if numbers.len() != 2 * count {
            refuse!("That takes {} numbers: a row and a column for each place.", 2 * count);
        }
        for place in numbers.chunks(2) {
            let (row, col) = (place[0], place[1]);
            match size.cell(row.wrapping_sub(1), col.wrapping_sub(1)) {
                Some(cell) => cells.push(cell),
                None => refuse!("There is no row {row}, column {col} on this {size} board."),
            }
        }
        Ok(cells)
    }
}
