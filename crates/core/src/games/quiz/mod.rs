//! The lab's questions. They are a game like the others, and so are saved, marked and replayed.

mod deal;
mod question;
mod rules;
mod search;
mod text;

pub use question::{Question, Topic};
pub use rules::{AnswerError, GivenAnswer, HIGHEST_ANSWER, Quiz};
pub use search::{ManualSearch, QuizNode};

use super::game::{Game, Typed};
use crate::Refusal;
use crate::answers::AnswerMoves;

/// The questions' links are to the lab, and so that is the game's name. It isn't in
/// [`GAMES`](crate::GAMES), whose games have boards to solve.
pub static GAME: Game = Game {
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
    counts_moves: false,
    week: None,
    levels: "",
    tiles_in_title: |_| None,
    deal: deal::deal,
    parse: |text, options| Ok(Box::new(text::parse(text, options)?)),
    import: text::import,
    is_title: |_| false,
    typed: &Typed {
        formats: &[("ninefold", Quiz::to_string)],
        answer_moves: |_, _| {
            AnswerMoves::refused(Refusal::new("A lab question has no answer to replay."))
        },
    },
};
