//! The words after `--`: the files that they name, and their placeholders.

use std::path::{self, Component, Path};

pub const SUBMISSION: &str = "{submission}";
const CELLS: &str = "{cells}";

/// What stands between the paths in a word such as `--data=table.txt` or `lib.jar:{submission}`.
const SEPARATORS: [char; 2] = ['=', if cfg!(windows) { ';' } else { ':' }];

/// A board as a program gets it.
pub struct BoardText {
    /// In the format of `--as`, with no line end after it.
    pub text: String,
    pub cells: Vec<String>,
}

impl BoardText {
    /// The standard input that `--input` describes.
    pub fn input(&self, template: &str) -> String {
        let values = [("\\n", "\n"), ("{board}", &self.text), (CELLS, &self.cells.join(" "))];
        let input = replace_all(template, &values);
        if input.is_empty() || input.ends_with('\n') { input } else { input + "\n" }
    }
}

pub struct CommandLine {
    words: Vec<String>,
}

impl CommandLine {
    pub fn new(words: &[String]) -> Self {
        Self { words: words.to_vec() }
    }

    /// For a program that starts in a student's folder. What names one of the instructor's files gets
    /// its full path, but for the `answer_file`, which an earlier trial may have left.
    pub fn for_another_folder(words: &[String], answer_file: Option<&Path>) -> Self {
        let full = |name: &str| {
            let path = Path::new(name);
            let is_answer = answer_file.is_some_and(|it| path.ends_with(it));
            let is_here = path.components().all(|it| it == Component::CurDir);
            let is_own = path.is_relative() && !is_answer && !is_here && path.exists();
            Some(path::absolute(path).ok().filter(|_| is_own)?.to_string_lossy().into_owned())
        };
        let piece = |piece: &str| {
            let name = piece.trim_end_matches(SEPARATORS);
            full(name).map_or(piece.into(), |full| full + &piece[name.len()..])
        };
        let word = |(at, word): (usize, &String)| match word.split_once(' ') {
            _ if at == 0 && !word.contains(path::is_separator) => word.clone(),
            _ if let Some(full) = full(word) => full,
            // In a shell's line, a later word may name what the line itself has built.
            Some((first, rest)) => match full(first).filter(|_| first.contains('/')) {
                Some(full) => format!("'{}' {rest}", full.replace('\'', r"'\''")),
                None => word.clone(),
            },
            None => word.split_inclusive(SEPARATORS).map(piece).collect(),
        };
        Self { words: words.iter().enumerate().map(word).collect() }
    }

    /// Each word, and each part of one, which may be the name of a program or a file.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.words.iter().flat_map(|word| {
            let quoted = word.split(['\'', '"']);
            let parts = word.split(|it: char| it.is_whitespace() || "=:;&|<>()'\"".contains(it));
            quoted.chain(word.split(SEPARATORS)).chain(parts).chain([word.as_str()])
        })
    }

    /// Those of the [names](Self::names) that may lead out of the program's own folder.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let outside =
            |path: &&Path| path.is_absolute() || path.starts_with("..") || path.is_symlink();
        self.names().map(Path::new).filter(outside)
    }

    /// The arguments for one run, on a board that is also in a file.
    pub fn fill(
        &self,
        board: Option<(&BoardText, &Path)>,
        submission: Option<&Path>,
    ) -> Vec<String> {
        let mut values =
            Vec::from_iter(submission.map(|it| (SUBMISSION, it.display().to_string())));
        if let Some((BoardText { text, cells }, file)) = board {
            let file = file.display().to_string();
            values.extend([("{}", file), ("{board}", text.clone()), (CELLS, cells.join(" "))]);
        }
        let fill = |word: &String| match board {
            Some((board, _)) if word == CELLS => board.cells.clone(),
            _ => vec![replace_all(word, &values)],
        };
        self.words.iter().flat_map(fill).collect()
    }
}

/// Replaces each name by its value. What a value brings in, such as a file's name, stays as it is.
fn replace_all(text: &str, values: &[(&str, impl AsRef<str>)]) -> String {
    let Some(((name, value), others)) = values.split_first() else { return text.into() };
    Vec::from_iter(text.split(name).map(|part| replace_all(part, others))).join(value.as_ref())
}

#[test]
fn a_placeholder_in_a_students_file_name_is_only_text() {
    let board =
        BoardText { text: "1 2/0 3".into(), cells: ["1", "2", "0", "3"].map(String::from).into() };
    let words = ["{submission}", "{cells}", "-b={board}", "<{cells}> {}"].map(String::from);
    let filled =
        CommandLine::new(&words).fill(Some((&board, "f".as_ref())), Some("a{}.py".as_ref()));
    assert_eq!(filled, ["a{}.py", "1", "2", "0", "3", "-b=1 2/0 3", "<1 2 0 3> f"]);
    assert_eq!(board.input(r"2\n{board}"), "2\n1 2/0 3\n");
}
