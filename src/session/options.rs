use ninefold_core::play::Options;
use ninefold_core::{Game, GameState, Params, Refusal, Size};

/// The options of any game, as the code that all games share carries them.
///
/// Only the game itself looks inside, through [`typed`](Self::typed).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnyOptions(Params);

impl AnyOptions {
    /// A game's own options.
    pub fn new(options: &impl Options) -> Self {
        Self(options.to_params())
    }

    /// The options that `round` was dealt with.
    pub(crate) fn of_round(round: &GameState) -> Self {
        Self(round.options.clone())
    }

    /// One option as a person typed it. The game reads it along with the board.
    pub(crate) fn entered(name: &str, text: &str) -> Self {
        Self(Params::new().with(name, text))
    }

    /// These options as the game's own type, or its defaults if they don't read as that.
    pub fn typed<O: Options>(&self) -> O {
        O::from_params(&self.0).unwrap_or_default()
    }

    /// The size that these options ask for, if they name both of its sides.
    pub fn size(&self) -> Option<Size> {
        let side = |name| self.0.get(name)?.parse().ok();
        side("rows").zip(side("cols")).map(|(rows, cols)| Size::new(rows, cols))
    }

    /// Why `game` can't deal with these options, if it can't.
    pub fn fault(&self, game: &Game) -> Option<Refusal> {
        game.deal(&self.0, "").err()
    }

    /// The options as a link or a save holds them.
    pub fn params(&self) -> &Params {
        &self.0
    }
}

impl From<Params> for AnyOptions {
    fn from(params: Params) -> Self {
        Self(params)
    }
}
