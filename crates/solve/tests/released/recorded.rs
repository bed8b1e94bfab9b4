//! Compares results with those that the release gave, which `recorded/` holds.

use std::fmt::Display;

use ninefold_core::{GAMES, Position, Refusal};

/// Questions and their answers, a line each.
#[derive(Default)]
pub struct Transcript(Vec<String>);

impl Transcript {
    pub fn note(&mut self, question: impl Display, answer: impl Display) {
        // One refusal lists the games, and that list may grow.
        let games: Vec<&str> = GAMES.iter().map(|game| game.name).collect();
        let line = format!("{question} => {answer}").replace(&games.join(", "), "GAMES");
        // The refusal of a board goes on to quote it, and to give an example.
        let line = line.split(" The text is “").next().unwrap();
        self.0.push(line.trim_end().replace('\n', "\\n").replace('\r', "\\r"));
    }

    pub fn note_result(&mut self, question: impl Display, answer: Result<impl Display, Refusal>) {
        match answer {
            Ok(answer) => self.note(question, answer),
            Err(refusal) => self.note(question, format!("refused: {refusal}")),
        }
    }

    /// Asserts that these are the lines of `recorded/NAME.txt`.
    #[track_caller]
    pub fn assert_is(&self, name: &str) {
        let path = format!("{}/tests/released/recorded/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let recorded = std::fs::read_to_string(path).unwrap();
        for (now, released) in self.0.iter().zip(recorded.lines()) {
            assert_eq!(now, released, "the release gave the right-hand line");
        }
        assert_eq!(self.0.len(), recorded.lines().count());
    }
}

/// All that a position says of itself.
pub fn describe(position: &dyn Position) -> String {
    let (options, status, marks) = (position.options(), position.status(), position.marks());
    let size = position.size().map_or("no grid".into(), |size| size.to_string());
    let endless = if position.is_endless() { ", endless" } else { "" };
    format!("{position} [{options}] {size}, {}, {marks} marks{endless}", status.name())
}
