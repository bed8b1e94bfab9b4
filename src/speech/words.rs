//! The lists of words that all games share. `typed.ftl` says where in a line each stands.

use ninefold_language::{MessageId, id};

use super::phrases::Vocabulary;
use super::response::{Command, Request};

pub const NUMBERS: MessageId = id!("typed-numbers");
pub const FILLERS: MessageId = id!("typed-fillers");
pub const ROW: MessageId = id!("typed-cell-row");
pub const COLUMN: MessageId = id!("typed-cell-column");
pub const BEFORE_CELL: MessageId = id!("typed-before-cell");
pub const AFTER_CELL: MessageId = id!("typed-after-cell");

pub const REQUESTS: Vocabulary<Request> = &[
    (Request::Do(Command::Again), id!("typed-again")),
    (Request::Do(Command::Help), id!("typed-help")),
    (Request::Do(Command::Undo), id!("typed-undo")),
    (Request::Do(Command::Redo), id!("typed-redo")),
    (Request::Do(Command::Restart), id!("typed-restart")),
    (Request::Do(Command::Hint), id!("typed-hint")),
    (Request::Do(Command::DoIt), id!("typed-do-it")),
    (Request::Do(Command::Try), id!("typed-try")),
    (Request::Do(Command::Keep), id!("typed-keep")),
    (Request::Do(Command::Discard), id!("typed-discard")),
    (Request::ToDo, id!("typed-to-do")),
    (Request::Board, id!("typed-board")),
    (Request::Row, id!("typed-row")),
    (Request::Column, id!("typed-column")),
    (Request::Cell, id!("typed-cell")),
    (Request::Where, id!("typed-where")),
    (Request::Next, id!("typed-next")),
    (Request::Previous, id!("typed-previous")),
];
