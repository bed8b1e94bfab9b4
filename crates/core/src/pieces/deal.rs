use super::{Board, Pieces, SIDES};
use crate::play::Options;
use crate::{Difficulty, Params, Position, Random, Refusal, Size, refuse};

const CLASSIC: [&str; 9] = [
    "S2G2B1G2", "S1O2B2O1", "S2B1G1S1", "G1O2O2B2", "S1O1G2G1", "S2B1B2O2", "G1B1S2O1", "S2B1O1O1",
    "G1S1G2B2",
];
const CLASSIC_SIZE: Size = Size::new(3, 3);

/// The options of a deal, checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deal {
    /// The [`classic`] pieces.
    #[default]
    Classic,
    /// A new set with one solution, which it takes the solver to find. Its difficulty is a band of
    /// search effort among sets of its size: in a hard one, many wrong starts go a long way.
    New(Size, Difficulty),
}

impl Deal {
    /// Reads `rows`, `cols` and `difficulty`. With none of them, the deal is the classic one.
    pub fn from_options(options: &Params) -> Result<Self, Refusal> {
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
}

impl Options for Deal {
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        Self::from_options(params)
    }

    fn to_params(&self) -> Params {
        match self {
            Self::Classic => CLASSIC_SIZE.to_options().with("difficulty", "classic"),
            Self::New(size, difficulty) => size.to_options().with("difficulty", difficulty.name()),
        }
    }
}

pub(super) fn deal(options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
    if Deal::from_options(options)? != Deal::Classic {
        return Ok(None);
    }
    Ok(Some(Box::new(Pieces::new(shuffled(&classic(), &mut Random::from_seed(seed))))))
}

/// The original nine pieces, in the order in which they were first written down.
pub fn classic() -> Board {
    let pieces = CLASSIC.iter().filter_map(|word| word.parse().ok()).collect();
    Board::new(CLASSIC_SIZE, pieces).unwrap_or_else(|_| unreachable!())
}

/// The pieces of `set` in random places and turns, with at least half of the seams wrong.
pub fn shuffled(set: &Board, random: &mut Random) -> Board {
    /// Enough for any real set, and an end for one that matches almost however it lies.
    const ATTEMPTS: usize = 100;
    let mut board = set.clone();
    for _ in 0..ATTEMPTS {
        random.shuffle(&mut board.pieces);
        for piece in &mut board.pieces {
            *piece = piece.turned(random.below(4));
        }
        if 2 * board.wrong_seams().count() >= board.seams().count() {
            break;
        }
    }
    board
}
