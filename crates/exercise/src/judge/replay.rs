use ninefold_core::Position;
use ninefold_protocol::PositionText;

/// A board to draw, and the moves to show on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The board.
    pub start: PositionText,
    /// The game's own moves, all legal, up to the first wrong one.
    pub moves: Vec<String>,
    /// That wrong move, if there is one and it can be written as a move.
    pub wrong_move: Option<String>,
}

impl Replay {
    /// `moves` for as long as they are legal, but no more than `most`.
    pub(super) fn new(start: &PositionText, mut moves: Vec<String>, most: usize) -> Self {
        let mut now: Box<dyn Position> = start.read().expect("a position reads as it was written");
        let legal = moves.iter().take(most).take_while(|word| now.play(word).is_ok()).count();
        // A word of the student's that is no move could be anything.
        let is_word = |it: &String| it.len() < 20 && it.bytes().all(|byte| byte.is_ascii_graphic());
        let wrong_move = moves.drain(legal..).next().filter(is_word);
        Self { start: start.clone(), moves, wrong_move }
    }

    /// The fragment of the address at which the game plays this through.
    pub fn link(&self) -> String {
        let PositionText { game, board, options } = &self.start;
        let mut params = ninefold_core::Params::new().with("board", board).and(options);
        let answer = Vec::from_iter(self.moves.iter().chain(&self.wrong_move).map(String::as_str));
        if !answer.is_empty() {
            params.set("answer", answer.join(" "));
        }
        format!("#/{game}?{params}")
    }
}
