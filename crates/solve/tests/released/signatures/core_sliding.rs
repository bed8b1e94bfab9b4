//! `ninefold_core::sliding`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use ninefold_core::sliding::{
    Answer, Board, BoardError, Deal, GAME, GAP, Goal, Notation, SIDES, SlideError, Sliding, Spread,
    band, shuffled,
};
use ninefold_core::{Difficulty, Direction, Game, Params, Position, Random, Refusal, Size};

const _: u8 = GAP;
const _: RangeInclusive<usize> = SIDES;
const _: fn(Difficulty, Size) -> RangeInclusive<usize> = band;
const _: fn(&Board, &mut Random) -> Board = shuffled;
const _: &Game = &GAME;

implements!(Board: Clone + Debug + PartialEq + Eq + Display + Send + Sync);
const _: fn(Size, &[usize]) -> Result<Board, BoardError> = Board::new;
const _: fn(Size) -> Result<Board, BoardError> = Board::identity;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board) -> &[u8] = Board::tiles;
const _: fn(&Board) -> usize = Board::gap;
const _: fn(&Board) -> Vec<usize> = Board::cells;
const _: fn(&Board, &Board) -> bool = Board::can_reach;
const _: fn(&Board, usize) -> String = Board::console;

const _: fn(BoardError) = |value| match value {
    BoardError::Size(..)
    | BoardError::Count(..)
    | BoardError::NoSuchTile(..)
    | BoardError::Repeated { .. } => {}
};
const _: fn(Size) -> BoardError = BoardError::Size;
const _: fn(Size, usize) -> BoardError = BoardError::Count;
const _: fn(Size, usize) -> BoardError = BoardError::NoSuchTile;
const _: fn(usize, usize) -> BoardError = |twice, missing| BoardError::Repeated { twice, missing };
implements!(BoardError: Clone + Debug + PartialEq + Eq + Error + Display + Send + Sync);

fields!(Deal { size: Size, goal: Goal, spread: Spread });
implements!(Deal: Clone + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&Params) -> Result<Deal, Refusal> = Deal::from_options;

const _: fn(Spread) = |value| match value {
    Spread::Uniform | Spread::Band(..) | Spread::Exactly(..) => {}
};
const _: fn(Difficulty) -> Spread = Spread::Band;
const _: fn(usize) -> Spread = Spread::Exactly;
implements!(Spread: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);

const _: fn(Goal) = |value| match value {
    Goal::Last | Goal::First | Goal::Snail | Goal::Custom(..) => {}
};
const _: fn(Board) -> Goal = Goal::Custom;
implements!(Goal: Clone + Debug + Default + PartialEq + Eq + Display + Send + Sync);
const _: [Goal; 3] = Goal::NAMED;
const _: fn(&Params) -> Result<Goal, Refusal> = Goal::from_options;
const _: fn(&Goal, Size) -> Result<Board, BoardError> = Goal::board;

const _: fn(SlideError) = |value| match value {
    SlideError::NoSuchTile(..) | SlideError::NotBesideGap(..) => {}
};
const _: fn(u8) -> SlideError = SlideError::NoSuchTile;
const _: fn(u8) -> SlideError = SlideError::NotBesideGap;
implements!(SlideError: Clone + Debug + PartialEq + Eq + Error + Display + Send + Sync);

implements!(Sliding: Clone + Debug + PartialEq + Eq + Position + Display + Send + Sync);
const _: fn(Board, Goal) -> Result<Sliding, Refusal> = Sliding::new;
const _: fn(&Sliding) -> &Board = Sliding::board;
const _: fn(&Sliding) -> &Goal = Sliding::goal;
const _: fn(&Sliding) -> &Board = Sliding::target;
const _: fn(&mut Sliding, u8) -> Result<(), SlideError> = Sliding::slide;
const _: fn(&Sliding, Direction) -> Option<u8> = Sliding::tile_going;
const _: fn(&Sliding, usize) -> Option<(Direction, Vec<u8>)> = Sliding::push;
const _: fn(&Sliding) -> Option<String> = Sliding::why_unsolvable;

fields!(Answer {
    notation: Notation,
    length: usize,
    tiles: Vec<u8>,
    illegal: Option<Refusal>,
    solves: bool,
});
implements!(Answer: Clone + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&Sliding, &str) -> Result<Answer, Refusal> = Answer::read;

variants!(Notation: Tiles, TileDirections, GapDirections);
implements!(Notation: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(Notation) -> &'static str = Notation::describe;
