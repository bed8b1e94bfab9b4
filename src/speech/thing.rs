use super::typed_line::Phrases;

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

/// A kind of thing that `where` lists and `next` goes to. The board may have none of it.
pub struct Thing {
    /// What it is called in an answer.
    pub name: String,
    /// What it may be called in a typed line.
    pub phrases: Vec<String>,
    pub landmarks: Vec<Landmark>,
}

impl Thing {
    /// The thing that has these `names`. Answers use the first.
    pub fn new(names: Phrases, landmarks: impl IntoIterator<Item = Landmark>) -> Self {
        Self::each(names, "", landmarks)
    }

    /// One of a family of things, whose `names` have `{}` where its `value` goes.
    pub fn each(
        names: Phrases,
        value: impl ToString,
        landmarks: impl IntoIterator<Item = Landmark>,
    ) -> Self {
        let value = value.to_string();
        Self {
            name: names[0].replace("{}", &value),
            phrases: names.iter().map(|name| name.replace("{}", &value).to_lowercase()).collect(),
            landmarks: landmarks.into_iter().collect(),
        }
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
