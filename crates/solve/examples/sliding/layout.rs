//! Ways to split a square board's tiles into groups, and which of them are alike.

use std::fmt;

use ninefold_core::Size;

const GAP: u8 = b'.';

/// A letter for each cell, which names the group of the tile that belongs there.
///
/// The solver also looks at a board's mirror image, so a layout is the same as its own. It is kept
/// in the spelling that comes first in the alphabet.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layout(Vec<u8>);

impl Layout {
    pub fn parse(text: &str) -> Self {
        Self::new(text.replace(' ', "").as_bytes())
    }

    fn new(letters: &[u8]) -> Self {
        let side = letters.len().isqrt();
        let mirrored = (0..letters.len()).map(|cell| letters[cell % side * side + cell / side]);
        Self(relettered(letters).min(relettered(&Vec::from_iter(mirrored))))
    }

    /// The layouts in which two tiles have changed places, or one has joined another group. Each
    /// group is in one piece, and none is larger than the largest here.
    pub fn variations(&self) -> Vec<Self> {
        let tiles = Vec::from_iter((0..self.0.len()).filter(|&cell| self.0[cell] != GAP));
        let mut all = Vec::new();
        for (&one, &other) in tiles.iter().flat_map(|one| tiles.iter().map(move |it| (one, it))) {
            let mut letters = self.0.clone();
            letters[one] = self.0[other];
            all.push(Self::new(&letters));
            letters[other] = self.0[one];
            all.push(Self::new(&letters));
        }
        all.retain(|it| {
            it.largest() <= self.largest() && it.groups().all(|group| it.is_whole(group))
        });
        all
    }

    fn groups(&self) -> impl Iterator<Item = Vec<usize>> {
        let cells = |letter| Vec::from_iter((0..self.0.len()).filter(|&it| self.0[it] == letter));
        (b'a'..).map(cells).take_while(|group| !group.is_empty())
    }

    fn largest(&self) -> Option<usize> {
        self.groups().map(|group| group.len()).max()
    }

    fn is_whole(&self, mut group: Vec<usize>) -> bool {
        let side = self.0.len().isqrt();
        let (size, mut reached) = (Size::new(side, side), Vec::from_iter(group.pop()));
        while let Some(cell) = reached.pop() {
            reached.extend(group.extract_if(.., |other| size.distance(cell, *other) == 1));
        }
        group.is_empty()
    }
}

/// The same groups, called `a`, `b` and so on in the order of their first cells.
fn relettered(letters: &[u8]) -> Vec<u8> {
    let mut order = Vec::new();
    let rename = |&letter: &u8| {
        if letter == GAP {
            return GAP;
        }
        if !order.contains(&letter) {
            order.push(letter);
        }
        b'a' + order.iter().take_while(|&&other| other != letter).count() as u8
    };
    letters.iter().map(rename).collect()
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.0.chunks(self.0.len().isqrt()).map(String::from_utf8_lossy);
        f.write_str(&Vec::from_iter(rows).join(" "))
    }
}
