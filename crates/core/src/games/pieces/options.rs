use super::SIDES;
use crate::play::Options;
use crate::{Difficulty, Params, Refusal, Size, refuse};

const CLASSIC_SIZE: Size = Size::new(3, 3);

/// The options of a deal, checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DealOptions {
    /// The [`classic`](super::classic) pieces.
    #[default]
    Classic,
    /// A new set with one solution, which it takes the solver to find. Its difficulty is a band of
    /// search effort among sets of its size: in a hard one, many wrong starts go a long way.
    New(Size, Difficulty),
}

impl Options for DealOptions {
    /// Reads `rows`, `cols` and `difficulty`. With none of them, the deal is the classic one.
    fn from_params(options: &Params) -> Result<Self, Refusal> {
        use Difficulty::{Easy, Hard, Medium};
        let size = Size::from_options(options, SIDES, CLASSIC_SIZE.rows)?;
        let choices = [
            ("classic", Self::Classic),
            ("easy", Self::New(size, Easy)),
            ("medium", Self::New(size, Medium)),
            ("hard", Self::New(size, Hard)),
        ];
        match options.choice("difficulty", &choices)? {
            Some(Self::Classic) if size != CLASSIC_SIZE => {
                refuse!("The classic set is 3×3. For {size}, choose easy, medium or hard.")
            }
            Some(deal) => Ok(deal),
            None if options.get("rows").or(options.get("cols")).is_none() => Ok(Self::Classic),
            None => Ok(Self::New(size, Medium)),
        }
    }

    fn to_params(&self) -> Params {
        match self {
            Self::Classic => CLASSIC_SIZE.to_options().with("difficulty", "classic"),
            Self::New(size, difficulty) => size.to_options().with("difficulty", difficulty.name()),
        }
    }
}
