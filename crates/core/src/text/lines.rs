use super::clean::{content, is_fence};

/// One line of a [`Text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Where the user finds it, counted from 1.
    pub number: usize,
    /// What it says, without a comment, a bullet, quotes or outer space.
    pub text: &'a str,
    /// All of it, for formats in which spaces, empty cells or `#` are data.
    pub raw: &'a str,
}

/// The text of one board, without its title, fences, Windows line ends or typographic characters.
#[derive(Clone, Debug)]
pub struct Text<'a> {
    all: Vec<Line<'a>>,
}

impl<'a> Text<'a> {
    /// The lines of `normal`, unless more than `most` of them say something. A word that `is_cell` begins
    /// no comment.
    pub(crate) fn new(normal: &'a str, most: usize, is_cell: fn(&str) -> bool) -> Option<Self> {
        let (mut all, mut room) = (Vec::new(), most);
        for (raw, number) in normal.lines().zip(1..).filter(|(raw, _)| !is_fence(raw)) {
            let text = content(raw, is_cell);
            room = room.checked_sub(usize::from(!text.is_empty()))?;
            all.push(Line { number, text, raw });
        }
        Some(Self { all })
    }

    pub(super) fn of(all: Vec<Line<'a>>) -> Self {
        Self { all }
    }

    /// The lines that say something.
    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.all.iter().copied().filter(|line| !line.text.is_empty())
    }

    /// Every line, blank ones and comments too.
    pub fn raw_lines(&self) -> &[Line<'a>] {
        &self.all
    }

    /// The first line that says something, or nothing.
    pub fn first(&self) -> &'a str {
        self.lines().next().map_or("", |line| line.text)
    }

    /// The lines that say something, with `divider` between them.
    pub fn joined(&self, divider: &str) -> String {
        let mut joined = String::new();
        for line in self.lines() {
            joined += if joined.is_empty() { "" } else { divider };
            joined += line.text;
        }
        joined
    }
}

/// The words of `text`, which spaces, commas, semicolons, bars, quotes and brackets divide.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let divides = |c: char| c.is_ascii_whitespace() || ",;|\"'`()[]{}".contains(c);
    text.split(divides).filter(|word| !word.is_empty())
}

/// Whether `line` has three letters in a row or a letter beyond ASCII, as nearly every title has.
pub fn has_word(line: &str) -> bool {
    let is_foreign = |c: char| matches!(c, 'À'..'\u{2000}' | '\u{3040}'..='\u{d7ff}');
    line.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_alphabetic))
        || line.contains(is_foreign)
}
