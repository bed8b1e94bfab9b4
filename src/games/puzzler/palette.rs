use ninefold_core::puzzler::{MAX_COLORS, Puzzler};

/// Each look's colour and shape, as `puzzler.css` draws them.
pub const LOOKS: [(&str, &str); MAX_COLORS] = [
    ("red", "triangle"),
    ("blue", "circle"),
    ("yellow", "star"),
    ("green", "square"),
    ("purple", "diamond"),
    ("orange", "cross"),
    ("cyan", "hourglass"),
    ("pink", "heart"),
    ("brown", "bar"),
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

    fn look(&self, letter: u8) -> (&'static str, &'static str) {
        LOOKS[self.0.iter().position(|&other| other == letter).unwrap_or_default()]
    }

    /// The colour of `letter`, which is also its class.
    pub fn color(&self, letter: u8) -> &'static str {
        self.look(letter).0
    }

    /// The colour and shape of `letter`.
    pub fn name(&self, letter: u8) -> String {
        let (color, shape) = self.look(letter);
        format!("{color} {shape}")
    }
}
