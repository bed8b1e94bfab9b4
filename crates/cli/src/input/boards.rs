//! The flags that say where the boards come from.

use std::io::{self, Cursor, IsTerminal};
use std::iter;
use std::path::{Path, PathBuf};

use clap::Args;
use ninefold_core::{Game, Params, Refusal, text};

use super::files::is_stdin;
use super::texts::{InputText, InputTexts, from_file, from_reader, is_blank_or_comment, single};
use crate::output::located;

#[derive(Args)]
pub struct InputArgs {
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

impl InputArgs {
    /// Whether there may be several boards, so that an answer should say which one it is for.
    pub fn is_batch(&self) -> bool {
        self.lines || self.files.len() + self.board.len() > 1
    }

    /// Whether a flag or an argument speaks of boards.
    pub fn is_given(&self) -> bool {
        self.lines || self.files.len() + self.board.len() > 0
    }

    pub fn reads_stdin(&self) -> bool {
        self.board.is_empty() && (self.files.is_empty() || self.files.iter().any(|f| is_stdin(f)))
    }

    /// The text of each board, without a title on the first of a file's lines. No board is an error.
    pub fn boards<'a>(&'a self, game: &'static Game, options: &'a Params) -> InputTexts<'a> {
        let mut texts = self.texts(game).peekable();
        if texts.peek().is_none() {
            return single("", Err(Refusal::new("There is no board: the input is empty.")));
        }
        Box::new(iter::from_fn(move || {
            let first = texts.next()?;
            if let Some(title) = title(game, &first, options)
                && let Some(next) = texts.next_if(|next| !next.is_first_line)
            {
                let notice = located(&first.location, format!("Skipped the title “{title}”."));
                return Some(InputText { notice: Some(notice), ..next });
            }
            Some(first)
        }))
    }

    fn texts(&self, game: &'static Game) -> InputTexts<'_> {
        // A colour such as `#f0f0f0` is no comment.
        let is_board = move |line: &str| {
            !is_blank_or_comment(line)
                || line.starts_with('#') && game.import(line, &Params::new()).is_ok()
        };
        let filter = self.lines.then_some(is_board);
        if !self.board.is_empty() {
            let readers = self.board.iter().map(|board| Box::new(Cursor::new(board.clone())));
            Box::new(readers.flat_map(move |reader| from_reader("", reader, filter)))
        } else if !self.files.is_empty() {
            Box::new(self.files.iter().flat_map(move |path| {
                if is_stdin(path) || path.exists() {
                    return from_file(path, filter);
                }
                let advice = "There is no such file. To give a board itself, use --board.";
                single(&path.display().to_string(), Err(Refusal::new(advice)))
            }))
        } else if io::stdin().is_terminal() {
            let advice = "Give a file, --board TEXT, or - to type the board here.";
            single("", Err(Refusal::new(advice)))
        } else {
            from_file(Path::new("-"), filter)
        }
    }
}

/// The start of `input`, if it is a title and no board.
fn title(game: &Game, input: &InputText, options: &Params) -> Option<String> {
    let line = input.text.as_ref().ok().filter(|_| input.is_first_line)?;
    let plain = text::plain(line).ok()?;
    let is_title = game.is_title(&plain) && game.import(line, options).is_err();
    is_title.then(|| text::excerpt(&plain))
}
