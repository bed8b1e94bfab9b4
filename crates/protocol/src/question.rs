use ninefold_core::{Params, Reply};

/// Something that the solver can be asked, with the type of what it finds.
pub trait Question {
    /// What the solver finds.
    type Finding: 'static;

    /// The question as the solver takes it.
    fn to_params(&self) -> Params;

    /// What a reply to such a question says.
    fn read_reply(reply: Reply) -> Self::Finding;
}

/// The best that the solver has found so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer<T> {
    /// What it has found.
    pub finding: T,
    /// Whether nothing better will follow.
    pub is_last: bool,
}
