//! What checking one record comes to. `ninefold_solve::verify` makes this public, so it may not change.

/// The names of a [`Row`]'s fields, in JSON and CSV alike.
pub const COLUMNS: [&str; 10] = [
    "student", "game", "board", "valid", "solved", "moves", "minimum", "assisted", "score",
    "message",
];

/// What one record came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The student's id, or empty.
    pub student: String,
    /// The game's name, or empty if the record can't be read.
    pub game: String,
    /// The board that was played.
    pub board: String,
    /// Whether the record is whole, keeps the rules, and is of the assignment if there is one.
    pub valid: bool,
    /// Whether its moves finish the game.
    pub solved: bool,
    /// How many moves it has.
    pub moves: usize,
    /// The fewest moves that solve a sliding board, where that is proved.
    pub minimum: Option<usize>,
    /// Whether hints or the solver were used.
    pub assisted: bool,
    /// From 0 to 100. The column `score` has it from 0 to 1.
    pub marks: usize,
    /// What is wrong, if anything.
    pub message: String,
}

impl Row {
    /// Whether this is anything but a valid record of a finished game.
    pub fn is_fault(&self) -> bool {
        !(self.valid && self.solved)
    }

    /// The fields as text, in the order of [`COLUMNS`].
    pub fn cells(&self) -> [String; 10] {
        let score = format!("{}.{:02}", self.marks / 100, self.marks % 100);
        [
            self.student.clone(),
            self.game.clone(),
            self.board.clone(),
            self.valid.to_string(),
            self.solved.to_string(),
            self.moves.to_string(),
            self.minimum.map(|minimum| minimum.to_string()).unwrap_or_default(),
            self.assisted.to_string(),
            score.trim_end_matches('0').trim_end_matches('.').into(),
            self.message.clone(),
        ]
    }
}
