mod mend;

use std::fmt;

use crate::model::random::digest;
use crate::saved::playthrough::MOST_FOLDED;
use crate::text::excerpt;
use crate::{Game, Link, Params, Playthrough, Position, Refusal};

/// What every record of this version starts with.
const MARK: &str = "NF1";

/// How many bytes a record may have.
const LIMIT: usize = 1_000_000;

/// Why a text can't be read as a record. It displays as an English sentence, for the instructor.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// It has more bytes than any record.
    #[error("A record may be 1 MB at most.")]
    TooLong,
    /// Its version is one that this release doesn't know.
    #[error("This record comes from a newer version of Ninefold.")]
    Newer,
    /// It doesn't start as a record does, but with this.
    #[error("“{0}” isn't a record, which starts with {MARK}~.")]
    NoRecord(String),
    /// It isn't as it was written.
    #[error("This record was cut short or changed: its checksum doesn't match.")]
    Changed,
    /// Its checksum is right, but its game, board or terms aren't.
    #[error("{0}")]
    Unreadable(Refusal),
}

/// What a student hands in: a board and the moves made on it, as one line.
///
/// Fields are divided by `~`. It still reads if Markdown has eaten those, or a mail program has
/// wrapped the line. The checksum at the end finds a record that was cut short or mistyped. It is no
/// signature: a record proves that a solution is valid, not who found it.
#[derive(Clone)]
pub struct Record {
    /// The game, with the student and the terms that the page was opened with.
    pub link: Link,
    /// The board that the moves begin at.
    pub start: Box<dyn Position>,
    /// The moves, with spaces between them.
    pub moves: String,
    /// How many earlier moves were folded into `start`, and so can't be replayed.
    pub folded: usize,
    /// Whether hints or the solver were used.
    pub assisted: bool,
}

impl Record {
    /// The record of `play`, which was opened by `link`.
    pub fn new(link: &Link, play: &Playthrough) -> Self {
        let words: Vec<&str> = play.words().collect();
        Self {
            link: link.clone(),
            start: play.start().boxed(),
            moves: words.join(" "),
            folded: play.moves() - words.len(),
            assisted: play.is_assisted(),
        }
    }

    /// The records in a text, such as a pasted column or a platform's export: each word that starts
    /// like a record of any version, and each line with no such word, which [`parse`](Self::parse)
    /// will then refuse. Lines before the first record are taken for a heading.
    pub fn find_all(text: &str) -> Vec<&str> {
        let mut wholes = mend::find_all(text).peekable();
        let mut found = Vec::new();
        let (mut read, mut end) = (0, 0);
        for line in text.split_inclusive('\n') {
            let (before, goes_on) = (found.len(), read > end);
            end += line.len();
            while let Some(whole) = wholes.next_if(|whole| whole.start < end) {
                found.extend(words(&text[read..whole.start]));
                read = whole.end;
                found.push(&text[whole]);
            }
            if read < end {
                found.extend(words(&text[read..end]));
                read = end;
            }
            let has_none = found.len() == before && !goes_on;
            if has_none && before > 0 && line.contains(char::is_alphanumeric) {
                found.push(line.trim());
            }
        }
        if found.is_empty() {
            found.extend(text.lines().map(str::trim).filter(|line| !line.is_empty()));
        }
        found
    }

    /// Reads a record. Its moves aren't replayed here.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let text = text.trim();
        if text.len() > LIMIT {
            return Err(RecordError::TooLong);
        }
        let mended = mend::whole(text);
        let text = mended.as_deref().unwrap_or(text);
        match version(text) {
            Some(1) => {}
            None if text.starts_with(mend::BARE_START) => {}
            Some(_) => return Err(RecordError::Newer),
            None => return Err(RecordError::NoRecord(excerpt(text))),
        }
        if text.rsplit_once('~').is_none_or(|(body, check)| check != checksum(body)) {
            return Err(RecordError::Changed);
        }
        Self::from_fields(&fields(text)).map_err(RecordError::Unreadable)
    }

    fn from_fields(fields: &Params) -> Result<Self, Refusal> {
        let field = |name| fields.get(name).unwrap_or_default();
        let game = Game::named(field("game"))?;
        Ok(Self {
            start: game.restore(&Params::parse(field("with")).with("board", field("board")))?,
            moves: field("moves").into(),
            folded: fields.number("folded", 0..=MOST_FOLDED)?.unwrap_or(0),
            assisted: field("help") != "0",
            link: Link::new(game, terms(fields))?,
        })
    }

    /// The student that a text names, even if it is too damaged to be a record.
    pub fn student_in(text: &str) -> Option<String> {
        fields(mend::whole(text).as_deref().unwrap_or(text)).get("student").map(String::from)
    }
}

/// Whether a record can have this character.
fn belongs(c: char) -> bool {
    c.is_ascii_alphanumeric() || "~=+%*-._".contains(c)
}

/// The words of `text` that start like a record of any version.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let starts = |word: &&str| version(word).is_some() || word.starts_with(mend::BARE_START);
    text.split(|c| !belongs(c)).filter(starts).map(|word| word.trim_end_matches(['.', '*', '_']))
}

fn version(word: &str) -> Option<usize> {
    word.strip_prefix("NF")?.split_once('~')?.0.parse().ok()
}

fn fields(text: &str) -> Params {
    Params::parse(&text.replace('~', "&"))
}

/// The parameters of a link that a record carries.
fn terms(params: &Params) -> Params {
    let names = ["student", "seed", "deal", "within"].into_iter();
    let given = names.filter_map(|name| Some((name, params.get(name)?)));
    given.fold(Params::new(), |terms, (name, value)| terms.with(name, value))
}

fn checksum(body: &str) -> String {
    format!("{:06x}", digest(0, body) & 0xff_ffff)
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields =
            Params::new().with("game", self.link.game().name).and(&terms(self.link.params()));
        if fields.get("seed").is_some() && fields.get("deal").is_none() {
            fields.set("deal", 1);
        }
        fields.set("board", &self.start);
        if self.start.options() != Params::new() {
            fields.set("with", self.start.options());
        }
        if self.folded > 0 {
            fields.set("folded", self.folded);
        }
        fields.set("moves", &self.moves);
        fields.set("help", u8::from(self.assisted));
        let body = format!("{MARK}~{}", fields.to_string().replace('&', "~"));
        write!(f, "{body}~{}", checksum(&body))
    }
}
