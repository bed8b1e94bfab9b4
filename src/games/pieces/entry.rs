use ninefold_core::Refusal;
use ninefold_core::pieces::Board;

use super::draft::Draft;

/// The draft, and the text box that stands for it.
#[derive(PartialEq)]
pub struct Entry {
    pub draft: Draft,
    pub text: String,
    /// Why the text isn't a set. The draft is then the last that was.
    pub problem: Option<Refusal>,
}

impl Entry {
    /// The entry after `draft` was changed by its buttons.
    pub fn of(draft: Draft) -> Self {
        let is_empty = draft.sides.iter().all(Option::is_none);
        let text = if is_empty { String::new() } else { draft.to_string() };
        Self { draft, text, problem: None }
    }

    /// The entry after `text` was typed over `draft`.
    pub fn typed(draft: &Draft, text: String) -> Self {
        // The chosen size shapes a plain list that has as many pieces.
        let read = Board::read(&text, Some(draft.size)).or_else(|_| Board::read(&text, None));
        let (draft, problem) = match (read, Draft::parse(&text)) {
            (Ok(board), _) => (Draft::of(&board), None),
            (_, Some(unfinished)) => (unfinished, None),
            _ if text.trim().is_empty() => (Draft::blank(draft.size), None),
            (Err(refusal), None) => (draft.clone(), Some(refusal)),
        };
        Self { draft, text, problem }
    }

    /// The set, once it is whole.
    pub fn board(&self) -> Option<Board> {
        if self.problem.is_some() { None } else { self.draft.board() }
    }
}
