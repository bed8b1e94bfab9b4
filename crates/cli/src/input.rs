//! Texts from files, standard input and flags, one at a time, so that a batch of any length
//! streams.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::iter;
use std::path::{Path, PathBuf};

use clap::Args;
use ninefold_core::{Game, Params, Refusal, text};

use crate::decode::{self, unreadable};
use crate::output::placed;

#[derive(Args)]
pub struct Input {
    /// Files with a board each, in any format; - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A board, in place of a file
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "files")]
    board: Vec<String>,
    /// Take each line as a board
    #[arg(long)]
    pub lines: bool,
}

/// The text of one board or answer.
pub struct Entry {
    /// Where it comes from, such as `boards.txt:3`. It is empty for a flag's value.
    pub place: String,
    pub text: Result<String, Refusal>,
    /// Whether it is the first of a file's lines, and so may be a title.
    is_heading: bool,
    /// What was skipped before it, and where.
    pub notice: Option<String>,
}

pub type Entries<'a> = Box<dyn Iterator<Item = Entry> + 'a>;

impl Input {
    /// Whether there may be several boards, so that an answer should say which one it is for.
    pub fn is_batch(&self) -> bool {
        self.lines || self.files.len() + self.board.len() > 1
    }

    pub fn reads_stdin(&self) -> bool {
        self.board.is_empty() && (self.files.is_empty() || self.files.iter().any(|f| is_stdin(f)))
    }

    /// The text of each board, without a title on the first of a file's lines. No board is an error.
    pub fn boards<'a>(&'a self, game: &'static Game, options: &'a Params) -> Entries<'a> {
        let mut entries = self.entries(game).peekable();
        if entries.peek().is_none() {
            return single("", Err(Refusal::new("There is no board: the input is empty.")));
        }
        Box::new(iter::from_fn(move || {
            let entry = entries.next()?;
            let line = entry.text.as_ref().ok().filter(|_| entry.is_heading);
            let title = line.and_then(|line| title(game, line, options));
            let Some((title, next)) =
                title.and_then(|it| Some((it, entries.next_if(|next| !next.is_heading)?)))
            else {
                return Some(entry);
            };
            Some(Entry {
                notice: Some(placed(&entry.place, &format!("Skipped the title “{title}”."))),
                ..next
            })
        }))
    }

    fn entries(&self, game: &'static Game) -> Entries<'_> {
        // A colour such as `#f0f0f0` is no comment.
        let is_board = move |line: &str| {
            says_something(line) || line.starts_with('#') && game.read(line, &Params::new()).is_ok()
        };
        let filter = self.lines.then_some(is_board);
        if !self.board.is_empty() {
            let typed = |board: &String| Box::new(Cursor::new(board.clone())) as _;
            Box::new(self.board.iter().flat_map(move |board| split("", typed(board), filter)))
        } else if !self.files.is_empty() {
            Box::new(self.files.iter().flat_map(move |path| {
                if is_stdin(path) || path.exists() {
                    return read(path, filter);
                }
                let advice = "There is no such file. To give a board itself, use --board.";
                single(&path.display().to_string(), Err(Refusal::new(advice)))
            }))
        } else if io::stdin().is_terminal() {
            let advice = "Give a file, --board TEXT, or - to type the board here.";
            single("", Err(Refusal::new(advice)))
        } else {
            read(Path::new("-"), filter)
        }
    }
}

/// The start of `line`, if it is a title and no board.
fn title(game: &Game, line: &str, options: &Params) -> Option<String> {
    let is_title =
        |plain: &String| text::is_title(game, plain) && game.read(line, options).is_err();
    text::plain(line).ok().filter(is_title).map(|line| text::excerpt(&line))
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The whole of a file as one answer, or each of its lines that has one.
pub fn answers(path: &Path, by_line: bool) -> Entries<'static> {
    // What `solve` prints below some answers.
    let is_footnote = |line: &str| {
        line.starts_with("Generated ")
            || line.starts_with("Solutions: ") && line.ends_with(" distinct.")
    };
    read(path, by_line.then_some(move |line: &str| says_something(line) && !is_footnote(line)))
}

fn says_something(line: &str) -> bool {
    !text::plain(line).is_ok_and(|line| line.is_empty())
}

/// The whole of a file as one entry or, with a `filter`, each line that passes it.
fn read(path: &Path, filter: Option<impl Fn(&str) -> bool + 'static>) -> Entries<'static> {
    if is_stdin(path) {
        return split("stdin", Box::new(io::stdin()), filter);
    }
    let name = path.display().to_string();
    match File::open(path) {
        Ok(file) => split(&name, Box::new(file), filter),
        Err(error) => single(&name, Err(unreadable(&error))),
    }
}

fn split(
    name: &str,
    reader: Box<dyn Read>,
    filter: Option<impl Fn(&str) -> bool + 'static>,
) -> Entries<'static> {
    let Some(filter) = filter else { return single(name, decode::whole(reader)) };
    let prefix = if name.is_empty() { "line ".into() } else { format!("{name}:") };
    let lines = decode::Lines::new(reader).zip(1_u64..);
    let lines = lines.filter(move |(line, _)| line.as_deref().map_or(true, &filter));
    Box::new(lines.enumerate().map(move |(index, (text, number))| Entry {
        place: format!("{prefix}{number}"),
        text,
        is_heading: index == 0,
        notice: None,
    }))
}

fn single(place: &str, text: Result<String, Refusal>) -> Entries<'static> {
    Box::new(iter::once(Entry { place: place.into(), text, is_heading: false, notice: None }))
}
