/// How hard a deal is. Each game says in its own terms what that means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// For a first game.
    #[default]
    Easy,
    /// Between the two.
    Medium,
    /// The most that the game's generator offers.
    Hard,
}

impl Difficulty {
    /// All three by name, easiest first.
    pub const NAMED: [(&str, Self); 3] =
        [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];

    /// The difficulty as a word in lower case.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}
