//! The lab's questions. They are a game like the others, and so are saved, marked and replayed.

mod question;
mod rules;
mod text;
mod walk;

pub use question::{Question, Topic};
pub use rules::{Quiz, Try};
pub(crate) use text::read;
pub use walk::{Node, Walk};

use crate::text::Format;

/// Whether [`GAME`] leads to the rules. Any reader of a save would otherwise link them.
const HAS_RULES: bool = cfg!(feature = "questions");

/// The questions' links are to the lab, and so that is the game's name. It isn't in
/// [`GAMES`](crate::GAMES), whose games have boards to solve.
pub static GAME: crate::Game = crate::Game {
    name: "lab",
    title: "Lab question",
    options: &[
        "quiz",
        "steps",
        "boards",
        "goal",
        "algorithm",
        "heuristic",
        "weight",
        "limit",
        "order",
        "ties",
        "test",
    ],
    formats: &[Format::table("ninefold", |_| true, Some(|quiz| quiz.to_string()))],
    own_reader: if HAS_RULES { text::read_own } else { |_, _| None },
    dealer: if HAS_RULES { question::deal } else { |_, _| Ok(None) },
    counts_moves: false,
    week: None,
};
