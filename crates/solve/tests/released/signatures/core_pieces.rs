//! `ninefold_core::pieces`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use ninefold_core::pieces::{
    Board, BoardError, Deal, GAME, Move, Piece, PieceError, Pieces, Pinned, SIDES, Side, classic,
    shuffled,
};
use ninefold_core::{Difficulty, Direction, Game, Params, Position, Random, Refusal, Size};

const _: RangeInclusive<usize> = SIDES;
const _: fn() -> Board = classic;
const _: fn(&Board, &mut Random) -> Board = shuffled;
const _: &Game = &GAME;

implements!(Board: Clone + Debug + PartialEq + Eq + Display + Send + Sync);
const _: fn(Size, Vec<Piece>) -> Result<Board, BoardError> = Board::new;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board) -> &[Piece] = Board::pieces;
const _: fn(&Board, usize, Direction) -> Option<bool> = Board::matches;
const _: fn(&Board) -> bool = Board::is_solved;
const _: fn(&Board) -> Board = Board::turned;
const _: fn(&Board, &Board) -> Vec<Option<usize>> = Board::places_in;
const _: fn(&Board, &Board) -> Option<usize> = Board::first_stranger;
fn board_refilled(this: &Board, piece: impl FnMut(usize) -> Piece) -> Board {
    Board::refilled(this, piece)
}
fn board_seams(this: &Board) -> impl Iterator<Item = (usize, Direction)> {
    Board::seams(this)
}
fn board_wrong_seams(this: &Board) -> impl Iterator<Item = (usize, Direction)> {
    Board::wrong_seams(this)
}

const _: fn(BoardError) = |value| match value {
    BoardError::Size(..) | BoardError::Count(..) => {}
};
const _: fn(Size) -> BoardError = BoardError::Size;
const _: fn(Size, usize) -> BoardError = BoardError::Count;
implements!(BoardError: Clone + Debug + PartialEq + Eq + Error + Display + Send + Sync);

const _: fn(Deal) = |value| match value {
    Deal::Classic | Deal::New(..) => {}
};
const _: fn(Size, Difficulty) -> Deal = Deal::New;
implements!(Deal: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&Params) -> Result<Deal, Refusal> = Deal::from_options;

const _: fn([Side; 4]) -> Piece = Piece;
implements!(Piece: Clone + Copy + Debug + Eq + Ord + Display + Send + Sync);
implements!(Piece: FromStr<Err = PieceError>);
const _: fn(Piece, usize) -> Piece = Piece::turned;
const _: fn(Piece, Piece) -> Option<usize> = Piece::turns_to;
const _: fn(Piece) -> Piece = Piece::upright;
const fn piece_side(this: Piece, direction: Direction) -> Side {
    Piece::side(this, direction)
}

const _: fn(PieceError) = |value| match value {
    PieceError::Letter(..) | PieceError::Half(..) | PieceError::Length => {}
};
const _: fn(char) -> PieceError = PieceError::Letter;
const _: fn(char) -> PieceError = PieceError::Half;
implements!(PieceError: Clone + Copy + Debug + PartialEq + Eq + Error + Display + Send + Sync);

implements!(Side: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Display + Send + Sync);
const _: usize = Side::COUNT;
const fn side_from_index(index: usize) -> Side {
    Side::from_index(index)
}
const fn side_index(this: Side) -> usize {
    Side::index(this)
}
const fn side_letter(this: Side) -> char {
    Side::letter(this)
}
const fn side_is_top(this: Side) -> bool {
    Side::is_top(this)
}
const fn side_mate(this: Side) -> Side {
    Side::mate(this)
}

const _: fn(Move) = |value| match value {
    Move::Swap(..) | Move::TurnRight(..) | Move::TurnLeft(..) | Move::Pin(..) => {}
};
const _: fn(usize, usize) -> Move = Move::Swap;
const _: fn(usize) -> Move = Move::TurnRight;
const _: fn(usize) -> Move = Move::TurnLeft;
const _: fn(usize) -> Move = Move::Pin;
implements!(Move: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&str, Size) -> Result<Move, Refusal> = Move::parse;
const _: fn(Move, Size) -> String = Move::word;

implements!(Pieces: Clone + Debug + PartialEq + Eq + Position + Display + Send + Sync);
const _: fn(Board) -> Pieces = Pieces::new;
const _: fn(&Pieces) -> &Board = Pieces::board;
const _: fn(&Pieces, usize) -> bool = Pieces::is_pinned;
const _: fn(&mut Pieces, Move) -> Result<(), Pinned> = Pieces::make;

implements!(Pinned: Clone + Debug + PartialEq + Eq + Error + Display + Send + Sync);
