//! `ninefold_core::puzzler`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use ninefold_core::puzzler::{
    Board, BoardError, CLEARING_BONUS, Dealer, EMPTY, GAME, MAX_COLORS, Puzzler, RemoveError,
    Rules, SIDES, points, read_move, write_moves,
};
use ninefold_core::{Game, Params, Position, Refusal, Size};

const _: u8 = EMPTY;
const _: usize = MAX_COLORS;
const _: RangeInclusive<usize> = SIDES;
const _: i32 = CLEARING_BONUS;
const fn any_points(count: usize) -> i32 {
    points(count)
}
const _: fn(&str) -> Result<(usize, usize), Refusal> = read_move;
const _: fn(Size, &[usize]) -> String = write_moves;
const _: &Game = &GAME;

implements!(Board: Clone + Debug + PartialEq + Eq + Display + Send + Sync);
const _: fn(Size, Vec<u8>) -> Result<Board, BoardError> = Board::new;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board) -> &[u8] = Board::cells;
const _: fn(&Board) -> usize = Board::marbles;
const _: fn(&Board) -> Vec<(u8, usize)> = Board::census;
const _: fn(&Board, usize) -> Vec<usize> = Board::group;
const _: fn(&Board, usize) -> bool = Board::is_removable;

const _: fn(BoardError) = |value| match value {
    BoardError::Size(..)
    | BoardError::Count(..)
    | BoardError::NotAMarble(..)
    | BoardError::Colors(..) => {}
};
const _: fn(Size) -> BoardError = BoardError::Size;
const _: fn(Size, usize) -> BoardError = BoardError::Count;
const _: fn(String) -> BoardError = BoardError::NotAMarble;
const _: fn(usize) -> BoardError = BoardError::Colors;
implements!(BoardError: Clone + Debug + PartialEq + Eq + Error + Display + Send + Sync);

implements!(Dealer: Send + Sync);
const _: fn(&Params, &str) -> Result<Dealer, Refusal> = Dealer::new;
const _: fn(&Dealer) -> Size = Dealer::size;
const _: fn(&mut Dealer) -> Result<Option<(Puzzler, Vec<usize>)>, Refusal> = Dealer::advance;

variants!(Rules: Puzzler, SameGame);
implements!(Rules: Clone + Copy + Debug + Default + PartialEq + Eq + Send + Sync);
const _: fn(Rules) -> &'static str = Rules::name;

implements!(Puzzler: Clone + Debug + PartialEq + Eq + Position + Display + Send + Sync);
const _: fn(&Board, Rules) -> Puzzler = Puzzler::new;
const _: fn(&Puzzler) -> &Board = Puzzler::board;
const _: fn(&Puzzler) -> Rules = Puzzler::rules;
const _: fn(&Puzzler) -> i32 = Puzzler::earned;
const _: fn(&Puzzler) -> i32 = Puzzler::score;
const _: fn(&mut Puzzler, usize, usize) -> Result<(), RemoveError> = Puzzler::remove;
const _: fn(&Puzzler, &[usize]) -> Vec<Option<usize>> = Puzzler::origins_without;

const _: fn(RemoveError) = |value| match value {
    RemoveError::OffBoard(..) | RemoveError::Empty(..) | RemoveError::Lone(..) => {}
};
const _: fn(usize, usize, Size) -> RemoveError = RemoveError::OffBoard;
const _: fn(usize, usize) -> RemoveError = RemoveError::Empty;
const _: fn(usize, usize) -> RemoveError = RemoveError::Lone;
implements!(RemoveError: Clone + Debug + PartialEq + Eq + Error + Display + Send + Sync);
