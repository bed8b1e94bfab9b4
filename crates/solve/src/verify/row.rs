use csv::{QuoteStyle, WriterBuilder};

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

/// One line of CSV, with its line end. A cell that a spreadsheet would take for a formula gets a
/// `'` in front, so that it stays text.
pub fn csv<T: AsRef<str>>(cells: &[T]) -> String {
    let fields: Vec<String> = cells.iter().map(|cell| field(cell.as_ref())).collect();
    fields.join(",") + "\r\n"
}

/// One cell as CSV. Each has a writer of its own, since a writer has one style of quoting.
fn field(cell: &str) -> String {
    if cell.is_empty() {
        return String::new();
    }
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    let guard = if is_formula { "'" } else { "" };
    // Some spreadsheets split at semicolons and tabs too.
    let style = if cell.contains([';', '\t']) { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(style).from_writer(Vec::new());
    writer.write_record([format!("{guard}{cell}")]).expect("writing to memory can't fail");
    let line = writer.into_inner().expect("writing to memory can't fail");
    String::from_utf8_lossy(&line).trim_end_matches('\n').into()
}
