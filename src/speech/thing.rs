use ninefold_language::MessageId;

use super::phrases::Phrases;

/// A place where a thing is.
#[derive(Clone, Debug, PartialEq)]
pub struct Landmark {
    pub cell: usize,
    /// What is said before its place. It may be empty.
    pub what: String,
}

impl Landmark {
    /// A landmark that is only its place.
    pub fn at(cell: usize) -> Self {
        Self { cell, what: String::new() }
    }
}

/// A kind of thing that has a key and a button of its own.
#[derive(Clone, Copy, PartialEq)]
pub struct Find {
    /// What it is called in an answer. Keys and buttons ask for it by this name in English.
    pub name: MessageId,
    /// What it may be called in a typed line.
    pub list: MessageId,
    /// The line that goes to the next one, as How to play shows it.
    pub example: MessageId,
}

impl Find {
    /// The thing, which is at these `landmarks`.
    pub fn at(self, landmarks: impl IntoIterator<Item = Landmark>) -> Thing {
        Thing::new(self.name.text(), Phrases::of(self.list), landmarks)
    }
}

/// A kind of thing that `where` lists and `next` goes to. The board may have none of it.
pub struct Thing {
    /// What it is called in an answer.
    pub name: String,
    /// What it may be called in a typed line.
    pub phrases: Phrases,
    pub landmarks: Vec<Landmark>,
}

impl Thing {
    /// The thing with this `name`, which a line may call by that or by one of the `phrases`.
    pub fn new(
        name: &str,
        phrases: Phrases,
        landmarks: impl IntoIterator<Item = Landmark>,
    ) -> Self {
        let landmarks = landmarks.into_iter().collect();
        Self { name: name.into(), phrases: phrases.and(name), landmarks }
    }

    /// The nearest landmark after the cursor or before it, going round the board's ends.
    pub(super) fn nearest(&self, cursor: usize, is_forward: bool) -> Option<usize> {
        let cells = self.landmarks.iter().map(|landmark| landmark.cell);
        match is_forward {
            true => cells.min_by_key(|cell| cell.wrapping_sub(cursor + 1)),
            false => cells.max_by_key(|cell| cell.wrapping_sub(cursor)),
        }
    }
}
