use super::clean::{content, is_fence, normalize};
use crate::Refusal;

/// One line of a [`CleanText`].
#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    /// Where the user finds it, counted from 1.
    pub number: usize,
    /// What it says, without a comment, a bullet, quotes or outer space.
    pub text: &'a str,
    /// All of it, for formats in which spaces, empty cells or `#` are data.
    pub raw: &'a str,
}

/// The text of one board, without its title, fences, Windows line ends or typographic characters.
pub struct CleanText<'a> {
    /// Every line, blank ones and comments too.
    pub all: Vec<TextLine<'a>>,
}

impl<'a> CleanText<'a> {
    /// The lines of `normal`. A word that `is_cell` begins no comment.
    pub fn new(normal: &'a str, is_cell: fn(&str) -> bool) -> Self {
        let lines = normal.lines().zip(1..).filter(|(raw, _)| !is_fence(raw));
        let line = |(raw, number)| TextLine { number, text: content(raw, is_cell), raw };
        Self { all: lines.map(line).collect() }
    }

    /// The lines that say something.
    pub fn lines(&self) -> impl Iterator<Item = TextLine<'a>> + Clone {
        self.all.iter().copied().filter(|line| !line.text.is_empty())
    }

    /// The lines that say something, with `divider` between them.
    pub fn joined(&self, divider: &str) -> String {
        Vec::from_iter(self.lines().map(|line| line.text)).join(divider)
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
    Ok(CleanText::new(&normalize(text)?, |_| false).joined("\n"))
}
