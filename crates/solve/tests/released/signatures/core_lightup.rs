//! `ninefold_core::lightup`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use ninefold_core::lightup::{
    Answer, Board, BoardError, ClueState, Deal, Fault, Field, GAME, LightUp, Lighting, Put, SIDES,
    ready,
};
use ninefold_core::{Difficulty, Direction, Game, Params, Position, Refusal, Size};

const _: RangeInclusive<usize> = SIDES;
const _: fn(&str) -> Option<LightUp> = ready;
const _: &Game = &GAME;

const _: fn(Answer) = |value| match value {
    Answer::Lights(..) | Answer::Unsolvable => {}
};
const _: fn(Vec<usize>) -> Answer = Answer::Lights;
implements!(Answer: Clone + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&Board, &str) -> Result<Answer, Refusal> = Answer::read;

implements!(Board: Clone + Debug + PartialEq + Eq + FromStr<Err = Refusal> + Display + Send + Sync);
const _: fn(&Board, &[usize]) -> (Board, Vec<Fault>) = Board::judge;
const _: fn(Size) -> Result<Board, BoardError> = Board::new;
const _: fn(Size, Vec<Field>) -> Result<Board, BoardError> = Board::from_fields;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board) -> &[Field] = Board::fields;
const _: fn(&Board, usize, usize) -> Result<Field, BoardError> = Board::field;
const _: fn(&Board, usize, usize) -> Result<bool, BoardError> = Board::is_empty;
const _: fn(&Board, usize, usize) -> Result<bool, BoardError> = Board::is_light;
const _: fn(&Board, usize, usize) -> Result<bool, BoardError> = Board::is_block;
const _: fn(&Board, usize, usize) -> Result<bool, BoardError> = Board::is_constrained_block;
const _: fn(&Board, usize, usize) -> Result<u8, BoardError> = Board::constraint;
const _: fn(&Board, usize, usize) -> Result<usize, BoardError> = Board::lights_beside;
const _: fn(&Board, usize, usize) -> Result<bool, BoardError> = Board::is_lit;
const _: fn(&Board) -> Board = Board::without_lights;
const _: fn(&mut Board, usize, usize) -> Result<(), BoardError> = Board::clear;
const _: fn(&mut Board, usize, usize) -> Result<(), BoardError> = Board::set_empty;
const _: fn(&mut Board, usize, usize) -> Result<(), BoardError> = Board::set_light;
const _: fn(&mut Board, usize, usize) -> Result<(), BoardError> = Board::set_block;
const _: fn(&mut Board, usize, usize, u8) -> Result<(), BoardError> = Board::set_constraint;
const _: fn(&Board) -> String = Board::to_console;
fn board_sight(this: &Board, cell: usize, direction: Direction) -> impl Iterator<Item = usize> {
    Board::sight(this, cell, direction)
}
fn board_lights(this: &Board) -> impl Iterator<Item = usize> {
    Board::lights(this)
}

const _: fn(BoardError) = |value| match value {
    BoardError::Size(..)
    | BoardError::Count(..)
    | BoardError::Outside(..)
    | BoardError::Constraint(..)
    | BoardError::Holds(..) => {}
};
const _: fn(Size) -> BoardError = BoardError::Size;
const _: fn(Size, usize) -> BoardError = BoardError::Count;
const _: fn(usize, usize) -> BoardError = BoardError::Outside;
const _: fn(u8) -> BoardError = BoardError::Constraint;
const _: fn(usize, usize, Field) -> BoardError = BoardError::Holds;
implements!(BoardError: Clone + Copy + Debug + PartialEq + Eq + Error + Display + Send + Sync);

const _: fn(Field) = |value| match value {
    Field::Empty | Field::Light | Field::Block | Field::Clue(..) => {}
};
const _: fn(u8) -> Field = Field::Clue;
implements!(Field: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(Field) -> bool = Field::is_block;

implements!(Deal: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: RangeInclusive<usize> = Deal::SIDES;
const _: fn(&Params) -> Result<Deal, Refusal> = Deal::from_options;
const _: fn(Deal) -> Size = Deal::size;
const _: fn(Deal) -> Difficulty = Deal::difficulty;

const _: fn(Fault) = |value| match value {
    Fault::OnBlock(..) | Fault::Clash(..) | Fault::Clue { .. } | Fault::Dark(..) => {}
};
const _: fn(usize) -> Fault = Fault::OnBlock;
const _: fn(usize, usize) -> Fault = Fault::Clash;
const _: fn(usize, usize, usize) -> Fault = |cell, needs, has| Fault::Clue { cell, needs, has };
const _: fn(usize) -> Fault = Fault::Dark;
implements!(Fault: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(Fault) -> Vec<usize> = Fault::cells;
const _: fn(Fault, Size) -> String = Fault::describe;

implements!(Lighting<'static>: Send + Sync);
fn lighting_of<'a>(board: &'a Board) -> Lighting<'a> {
    Lighting::of(board)
}
fn lighting_sees_light<'a>(this: &Lighting<'a>, cell: usize, direction: Direction) -> bool {
    Lighting::sees_light(this, cell, direction)
}
fn lighting_is_dark<'a>(this: &Lighting<'a>, cell: usize) -> bool {
    Lighting::is_dark(this, cell)
}
fn lighting_dark_cells<'a>(this: &Lighting<'a>) -> usize {
    Lighting::dark_cells(this)
}
fn lighting_clashes<'a>(this: &Lighting<'a>, cell: usize) -> bool {
    Lighting::clashes(this, cell)
}
fn lighting_faults<'a>(this: &Lighting<'a>) -> Vec<Fault> {
    Lighting::faults(this)
}
fn lighting_is_solved<'a>(this: &Lighting<'a>) -> bool {
    Lighting::is_solved(this)
}

variants!(ClueState: Wanting, Met, TooMany, Starved);
implements!(ClueState: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);

implements!(LightUp: Clone + Debug + PartialEq + Eq + Position + Display + Send + Sync);
const _: fn(Board) -> LightUp = LightUp::new;
const _: fn(&LightUp) -> &Board = LightUp::board;
const _: fn(&LightUp, usize) -> Option<Put> = LightUp::at;
const _: fn(&LightUp, Put) -> Vec<usize> = LightUp::cells_with;
const _: fn(&mut LightUp, Put, usize, usize) -> Result<(), BoardError> = LightUp::put;
const _: fn(&LightUp, &Lighting<'_>, usize) -> Option<ClueState> = LightUp::clue_state;

variants!(Put: Light, Mark, Nothing);
implements!(Put: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&str) -> Result<(Put, usize, usize), Refusal> = Put::read_move;
const _: fn(Put, Size, &[usize]) -> String = Put::moves;
