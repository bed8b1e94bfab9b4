use ninefold_core::answers::AnswerMoves;
use ninefold_core::{Link, Status, text};

use crate::session::Session;

/// A text in Open, taken as an answer to the board that is being played.
pub struct PastedAnswer {
    /// The address that plays it through.
    pub address: String,
    /// How many of its moves can be made.
    pub moves: usize,
    solves: bool,
    /// Whether it is rows of numbers, as a board with a slip in it is.
    has_rows: bool,
}

impl PastedAnswer {
    /// The answer in `typed`, if at least its first move can be made.
    pub fn read(session: &Session, typed: &str) -> Option<Self> {
        let (game, position) = (session.game(), session.play().puzzle().clone());
        let params = position.to_params().and(&session.link().bans()).with("answer", typed.trim());
        let AnswerMoves { moves, fault, .. } = game.answer_moves(&*position, typed);
        let mut end = position.boxed();
        end.play_all(&moves.join(" ")).ok().filter(|()| !moves.is_empty())?;
        let is_row = |line: &&str| !text::has_word(line) && text::words(line).nth(1).is_some();
        Some(Self {
            address: Link::new(game, params).ok()?.to_string(),
            moves: moves.len(),
            solves: fault.is_none() && end.status() == Status::Won,
            has_rows: typed.split(['\n', '/']).filter(is_row).count() > 1,
        })
    }

    /// Whether the text is meant as an answer. Pairs of numbers are marbles too, but no board is a
    /// whole solution by chance.
    pub fn is_meant(&self, is_a_board: bool) -> bool {
        self.solves || !is_a_board && !self.has_rows
    }
}
