//! What is known of a board's minimum, and the marks that follow from it.

use crate::Link;

/// Where the fewest moves that solve a board lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MinimumBounds {
    /// No solution is shorter.
    pub least: usize,
    /// There is a solution of this length.
    pub most: usize,
}

impl MinimumBounds {
    /// Nothing is known.
    pub const UNKNOWN: Self = Self { least: 0, most: usize::MAX };

    /// The minimum is `moves`.
    pub fn exactly(moves: usize) -> Self {
        Self { least: moves, most: moves }
    }

    /// What a win in so many `moves` shows, of which `words` are the last or all. A tile that slides
    /// twice in a row is back where it was, so the moves win without that pair too.
    pub fn of_win<'a>(moves: usize, words: impl Iterator<Item = &'a str>) -> Self {
        let (mut kept, mut most) = (Vec::new(), moves);
        for word in words {
            match kept.pop_if(|last| *last == word) {
                Some(_) => most -= 2,
                None => kept.push(word),
            }
        }
        Self { least: 0, most }
    }

    /// What these and the `other` bounds show together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The minimum, if the bounds have met.
    pub fn proved(self) -> Option<usize> {
        (self.least == self.most).then_some(self.most)
    }

    /// The [marks](Link::grade) by `link`, if they are the same wherever the minimum lies.
    pub fn settled_marks(self, link: &Link, marks: usize, moves: usize) -> Option<usize> {
        let [worst, best] = [self.least, self.most].map(|it| link.grade(marks, moves, Some(it)));
        (worst == best).then_some(best)
    }
}
