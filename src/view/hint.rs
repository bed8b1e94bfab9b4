/// A hint as it is shown: in words, and on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShownHint {
    /// What the status line says.
    pub message: String,
    /// The cells that it speaks of.
    pub cells: Vec<usize>,
    /// The moves that “Do it” makes, with spaces between them. If it is empty, that isn't offered.
    pub moves: String,
    /// Whether it says that the game can't be won from here.
    pub is_hopeless: bool,
    /// What the coach draws on the board.
    pub guide: Guide,
}

/// The coach's present aim, as cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    /// For each thing that is to move, the cells from where it is to where it goes.
    pub routes: Vec<Vec<usize>>,
    /// The cells that are finished.
    pub finished: Vec<usize>,
}
