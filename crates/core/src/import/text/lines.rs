use super::clean::{content, is_fence, normalize};
use crate::Refusal;

/// One line of a [`CleanText`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextLine<'a> {
    /// Where the user finds it, counted from 1.
    pub number: usize,
    /// What it says, without a comment, a bullet, quotes or outer space.
    pub text: &'a str,
    /// All of it, for formats in which spaces, empty cells or `#` are data.
    pub raw: &'a str,
}

/// The text of one board, without its title, fences, Windows line ends or typographic characters.
#[derive(Clone, Debug)]
pub struct CleanText<'a> {
    all: Vec<TextLine<'a>>,
}

impl<'a> CleanText<'a> {
    /// The lines of `normal`, unless more than `most` of them say something. A word that `is_cell` begins
    /// no comment.
    pub(crate) fn new(normal: &'a str, most: usize, is_cell: fn(&str) -> bool) -> Option<Self> {
        let (mut all, mut room) = (Vec::new(), most);
        for (raw, number) in normal.lines().zip(1..).filter(|(raw, _)| !is_fence(raw)) {
            let text = content(raw, is_cell);
            room = room.checked_sub(usize::from(!text.is_empty()))?;
            all.push(TextLine { number, text, raw });
        }
        Some(Self { all })
    }

    pub(crate) fn of(all: Vec<TextLine<'a>>) -> Self {
        Self { all }
    }

    /// The lines that say something.
    pub fn lines(&self) -> impl Iterator<Item = TextLine<'a>> + Clone {
        self.all.iter().copied().filter(|line| !line.text.is_empty())
    }

    /// Every line, blank ones and comments too.
    pub fn raw_lines(&self) -> &[TextLine<'a>] {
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

/// The lines of `text` that say something, cleaned as a board's are. It suits an answer.
///
/// ```
/// # use ninefold_core::text::plain;
/// assert_eq!(plain("# mine\r\n1. up\r\n\r\n2. left  # twice?\r\n")?, "up\nleft");
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
pub fn plain(text: &str) -> Result<String, Refusal> {
    let normal = normalize(text)?;
    Ok(CleanText::new(&normal, usize::MAX, |_| false)
        .map(|text| text.joined("\n"))
        .unwrap_or_default())
}
