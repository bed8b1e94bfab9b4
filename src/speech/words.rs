//! The words that all games share.

use super::response::{Command, Query};
use super::typed_line::{Phrases, Vocabulary};

/// Numbers as dictation writes them, from 0.
pub const NUMBERS: Phrases = &[
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen",
];

/// Words that mean nothing wherever they stand. They are dropped, so no phrase has them.
pub const FILLERS: Phrases = &["the", "please"];

pub const ROW: Phrases = &["row"];

pub const COLUMN: Phrases = &["column", "col"];

/// What may stand before a cell's row and column.
pub const BEFORE_CELL: Phrases =
    &["at", "on", "in", "from", "cell", "at cell", "on cell", "in cell"];

pub const COMMANDS: Vocabulary<Command> = &[
    (Command::Again, &["again", "repeat", "say again", "say it again"]),
    (Command::Help, &["help", "keys"]),
    (Command::Undo, &["undo"]),
    (Command::Redo, &["redo"]),
    (Command::Restart, &["restart"]),
    (Command::Hint, &["hint"]),
    (Command::DoIt, &["do it"]),
    (Command::Try, &["try"]),
    (Command::Keep, &["keep", "keep trial"]),
    (Command::Discard, &["discard", "discard trial"]),
];

pub const QUERIES: Vocabulary<Query> = &[
    (Query::ToDo, &["to do", "todo", "status", "what is left", "what's left"]),
    (Query::Board, &["board", "read", "read board"]),
    (Query::Row, &["row", "read row"]),
    (Query::Column, &["column", "col", "read column"]),
    (Query::Cell, &["cell", "read cell", "what is", "what's"]),
    (Query::Where, &["where", "where is", "where are", "where's"]),
    (Query::Next, &["next"]),
    (Query::Previous, &["previous"]),
];
