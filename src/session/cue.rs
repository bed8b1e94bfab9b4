/// What kind of thing the status line has said last. Most kinds have a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A move was made, or taken back.
    Move,
    /// A move brought something home.
    Gain,
    /// A move was refused, or was wrong.
    Refusal,
    /// A move won the game.
    Win,
    /// A question was answered.
    Answer,
    /// Anything else.
    Other,
}
