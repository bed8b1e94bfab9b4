use ninefold_core::puzzler::{MAX_COLORS, Puzzler};
use ninefold_language::{MessageId, id};

/// Each look's class, and the name of its colour and shape as `puzzler.css` draws them.
pub const LOOKS: [(&str, MessageId); MAX_COLORS] = [
    ("red", id!("puzzler-red-triangle")),
    ("blue", id!("puzzler-blue-circle")),
    ("yellow", id!("puzzler-yellow-star")),
    ("green", id!("puzzler-green-square")),
    ("purple", id!("puzzler-purple-diamond")),
    ("orange", id!("puzzler-orange-cross")),
    ("cyan", id!("puzzler-cyan-hourglass")),
    ("pink", id!("puzzler-pink-heart")),
    ("brown", id!("puzzler-brown-bar")),
];

/// The names of their colours alone.
const COLOR_NAMES: [MessageId; MAX_COLORS] = [
    id!("puzzler-red"),
    id!("puzzler-blue"),
    id!("puzzler-yellow"),
    id!("puzzler-green"),
    id!("puzzler-purple"),
    id!("puzzler-orange"),
    id!("puzzler-cyan"),
    id!("puzzler-pink"),
    id!("puzzler-brown"),
];

/// Which letter has each look, for the whole of a game.
pub struct Palette([u8; MAX_COLORS]);

impl Palette {
    /// A to I take the looks in order. Where later letters appear they are likely to be initials,
    /// so R is red, and other letters take the looks that are free.
    pub fn of(start: &Puzzler) -> Self {
        let census = start.board().census();
        let is_used = |letter: u8| census.iter().any(|&(color, _)| color == letter);
        let is_plain = census.iter().all(|&(color, _)| color <= b'I');
        let mut letters = if is_plain { *b"ABCDEFGHI" } else { *b"RBYGPOCMN" };
        for &(color, _) in &census {
            if !letters.contains(&color)
                && let Some(free) = letters.iter_mut().find(|letter| !is_used(**letter))
            {
                *free = color;
            }
        }
        Self(letters)
    }

    fn look(&self, letter: u8) -> usize {
        self.0.iter().position(|&other| other == letter).unwrap_or_default()
    }

    /// The colour of `letter`, as its class has it.
    pub fn color(&self, letter: u8) -> &'static str {
        LOOKS[self.look(letter)].0
    }

    /// The same as a player is told it.
    pub fn color_name(&self, letter: u8) -> MessageId {
        COLOR_NAMES[self.look(letter)]
    }

    /// The colour and shape of `letter`.
    pub fn name(&self, letter: u8) -> MessageId {
        LOOKS[self.look(letter)].1
    }
}
