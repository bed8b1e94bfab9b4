//! `ninefold_core`.

use std::any::Any;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::rc::Rc;

use ninefold_core::text::Format;
use ninefold_core::{
    Difficulty, Direction, GAMES, Game, Link, Origin, Params, Plan, Playthrough, Position, Random,
    Reading, Record, Refusal, Reply, Round, Save, SaveError, Size, Status, Verdict,
};

const _: &&[&Game] = &GAMES;

variants!(Difficulty: Easy, Medium, Hard);
implements!(Difficulty: Clone + Copy + Debug + Default + Eq + Ord + Send + Sync);
const _: [(&str, Difficulty); 3] = Difficulty::NAMED;
const _: fn(Difficulty) -> &'static str = Difficulty::name;

some_fields!(Game {
    name: &'static str,
    title: &'static str,
    options: &'static [&'static str],
    formats: &'static [Format],
});
implements!(Game: PartialEq + Send + Sync);
const _: usize = Game::DEAL_VERSION;
const _: fn(&str) -> Result<&'static Game, Refusal> = Game::named;
const _: fn(&Game, &str, &Params) -> Result<Reading, Refusal> = Game::read;
const _: fn(&Game, &Params) -> Result<Box<dyn Position>, Refusal> = Game::restore;
const _: fn(&Game, &Params, &str) -> Result<Option<Box<dyn Position>>, Refusal> = Game::deal;
const _: fn(&Game, &Params, &dyn Position) -> Params = Game::sized_like;

const _: fn(&mut (dyn Position + 'static), &str) -> Result<(), Refusal> = <dyn Position>::play;
const _: fn(&(dyn Position + 'static)) -> Status = <dyn Position>::status;
const _: fn(&(dyn Position + 'static)) -> Params = <dyn Position>::options;
const _: fn(&(dyn Position + 'static)) -> Box<dyn Position> = <dyn Position>::boxed;
const _: fn(&(dyn Position + 'static)) -> Option<Size> = <dyn Position>::size;
const _: fn(&(dyn Position + 'static)) -> usize = <dyn Position>::marks;
const _: fn(&(dyn Position + 'static), &dyn Position) -> bool = <dyn Position>::may_return_to;
const _: fn(&(dyn Position + 'static)) -> bool = <dyn Position>::is_endless;
const _: fn(&mut (dyn Position + 'static), &str) -> Result<(), Refusal> = <dyn Position>::play_all;
const _: fn(&(dyn Position + 'static)) -> Params = <dyn Position>::to_params;
implements!(Box<dyn Position>: Clone);
fn position_of<T: Position>(this: &dyn Position) -> &T {
    <dyn Position>::of::<T>(this)
}
fn position_supertraits(this: &dyn Position) -> (&dyn Any, &dyn Display) {
    (this, this)
}

fields!(Reading { start: Box<dyn Position>, progress: String, notices: Vec<String> });
implements!(Reading: Clone);
const _: fn(&Reading) -> Result<Box<dyn Position>, Refusal> = Reading::current;
fn reading_new(start: impl Position) -> Reading {
    Reading::new(start)
}

variants!(Status: Playing, Won, Stuck);
implements!(Status: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: fn(Status) -> &'static str = Status::name;

variants!(Direction: Up, Right, Down, Left);
implements!(Direction: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);
const _: [Direction; 4] = Direction::ALL;
const _: fn(Direction) -> Direction = Direction::opposite;
const _: fn(Direction) -> &'static str = Direction::name;

fields!(Size { rows: usize, cols: usize });
implements!(Size: Clone + Copy + Debug + PartialEq + Eq + Display + Send + Sync);
const _: fn(&Params, RangeInclusive<usize>, usize) -> Result<Size, Refusal> = Size::from_options;
const _: fn(Size) -> Params = Size::to_options;
const _: fn(Size, usize, usize) -> Option<usize> = Size::cell;
const _: fn(Size, usize, Direction) -> Option<usize> = Size::step;
const _: fn(Size, usize) -> String = Size::place;
const fn size_new(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols)
}
const fn size_area(this: Size) -> usize {
    Size::area(this)
}
const fn size_row_col(this: Size, cell: usize) -> (usize, usize) {
    Size::row_col(this, cell)
}
fn size_neighbours(this: Size, cell: usize) -> impl Iterator<Item = usize> {
    Size::neighbours(this, cell)
}
fn size_ray(this: Size, cell: usize, direction: Direction) -> impl Iterator<Item = usize> {
    Size::ray(this, cell, direction)
}
const fn size_distance(this: Size, from: usize, to: usize) -> usize {
    Size::distance(this, from, to)
}

implements!(Link: Clone + PartialEq + Display + Send + Sync);
const _: fn(&str) -> (&str, Params) = Link::split;
const _: fn(&str) -> Result<Link, Refusal> = Link::parse;
const _: fn(&'static Game, Params) -> Result<Link, Refusal> = Link::new;
const _: fn(&'static Game) -> Link = Link::to;
const _: fn(&Link) -> &'static Game = Link::game;
const _: for<'s> fn(&'s Link, &str) -> Option<&'s str> = Link::get;
const _: fn(&Link) -> Params = Link::options;
const _: fn(&Link) -> &Params = Link::params;
const _: fn(&Link) -> bool = Link::is_fixed;
const _: fn(&Link) -> bool = Link::is_embedded;
const _: fn(&Params) -> bool = Link::embeds;
const _: fn(&Link, &str) -> bool = Link::allows;
const _: fn(&Link) -> Params = Link::bans;
const _: fn(&Link) -> Option<usize> = Link::within;
const _: fn(&Link) -> bool = Link::asks_student;
const _: fn(&Link) -> Option<&str> = Link::student;
const _: fn(&Link, &str) -> Link = Link::for_student;
const _: fn(&Link) -> Option<String> = Link::seed;
const _: fn(&Link) -> Link = Link::practice;
const _: fn(&Link) -> String = Link::slot;
const _: fn(&Link, usize, usize, Option<usize>) -> usize = Link::grade;

implements!(Params: Clone + Debug + Default + PartialEq + Eq + Display + Send + Sync);
const _: fn(&str) -> Params = Params::parse;
const _: for<'s> fn(&'s Params, &str) -> Option<&'s str> = Params::get;
const _: fn(&Params, &str, RangeInclusive<usize>) -> Result<Option<usize>, Refusal> =
    Params::number;
const _: fn(Params, &str) -> Params = Params::without;
const _: fn(Params, &Params) -> Params = Params::and;
const fn params_new() -> Params {
    Params::new()
}
fn params_choice<T: Copy>(
    this: &Params,
    name: &str,
    choices: &[(&str, T)],
) -> Result<Option<T>, Refusal> {
    Params::choice(this, name, choices)
}
fn params_set(this: &mut Params, name: &str, value: impl Display) {
    Params::set(this, name, value)
}
fn params_with(this: Params, name: &str, value: impl Display) -> Params {
    Params::with(this, name, value)
}
fn params_iter(this: &Params) -> impl Iterator<Item = (&str, &str)> {
    Params::iter(this)
}

implements!(Playthrough: Clone);
const _: fn(&'static Game, Box<dyn Position>) -> Playthrough = Playthrough::new;
const _: fn(&'static Game, Reading) -> Result<Playthrough, Refusal> = Playthrough::open;
const _: fn(&Playthrough) -> &'static Game = Playthrough::game;
const _: fn(&Playthrough) -> &Rc<dyn Position> = Playthrough::puzzle;
const _: fn(&Playthrough) -> &Rc<dyn Position> = Playthrough::start;
const _: fn(&Playthrough) -> &Rc<dyn Position> = Playthrough::current;
const _: fn(&Playthrough) -> Status = Playthrough::status;
const _: fn(&Playthrough) -> usize = Playthrough::moves;
const _: fn(&Playthrough) -> bool = Playthrough::is_assisted;
const _: fn(&mut Playthrough) = Playthrough::assist;
const _: fn(&mut Playthrough, &str) -> Result<(), Refusal> = Playthrough::play;
const _: fn(&mut Playthrough, &str) -> Result<(), Refusal> = Playthrough::extend;
const _: fn(&Playthrough) -> bool = Playthrough::can_undo;
const _: fn(&Playthrough) -> bool = Playthrough::can_redo;
const _: fn(&mut Playthrough) -> bool = Playthrough::undo;
const _: fn(&mut Playthrough) -> bool = Playthrough::restart;
const _: fn(&mut Playthrough) -> bool = Playthrough::redo;
const _: fn(&mut Playthrough, usize) = Playthrough::fold;
const _: fn(&Playthrough) -> Params = Playthrough::to_params;
const _: fn(&Params) -> Result<Playthrough, Refusal> = Playthrough::from_params;
fn playthrough_steps(this: &Playthrough) -> impl DoubleEndedIterator<Item = &str> {
    Playthrough::steps(this)
}
fn playthrough_words(this: &Playthrough) -> impl Iterator<Item = &str> {
    Playthrough::words(this)
}

implements!(Random: Clone + Debug + PartialEq + Eq + Send + Sync);
const _: fn(&str) -> Random = Random::from_seed;
const _: fn(&mut Random) -> u32 = Random::bits;
const _: fn(&mut Random, usize) -> usize = Random::below;
fn random_shuffle<T>(this: &mut Random, items: &mut [T]) {
    Random::shuffle(this, items)
}

fields!(Record {
    link: Link,
    start: Box<dyn Position>,
    moves: String,
    folded: usize,
    assisted: bool,
});
implements!(Record: Clone + Display);
const _: fn(&Link, &Playthrough) -> Record = Record::new;
const _: fn(&str) -> Vec<&str> = Record::find_all;
const _: fn(&str) -> Result<Record, Refusal> = Record::parse;
const _: fn(&str) -> Option<String> = Record::student_in;

implements!(Refusal: Clone + Debug + Eq + Display + From<std::fmt::Error> + Send + Sync);
fn refusal_new(message: impl Into<String>) -> Refusal {
    Refusal::new(message)
}

fields!(Reply {
    verdict: Verdict,
    moves: String,
    cells: Vec<usize>,
    message: String,
    details: Params,
});
implements!(Reply: Clone + Debug + Default + PartialEq + Eq + Send + Sync);
const _: fn(&Reply) -> bool = Reply::is_solved;
const _: fn(&Reply) -> Params = Reply::to_params;
const _: fn(&Params) -> Reply = Reply::from_params;
fn reply_new(verdict: Verdict, message: impl Into<String>) -> Reply {
    Reply::new(verdict, message)
}

variants!(Verdict: Unknown, Solved, Best, Impossible, Refused);
implements!(Verdict: Clone + Copy + Debug + Default + PartialEq + Eq + Send + Sync);

variants!(Origin: Dealt, Linked, Opened);
implements!(Origin: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);

fields!(Plan { moves: String, advised: bool });
implements!(Plan: Clone + Debug + PartialEq + Eq + Send + Sync);

some_fields!(Round {
    play: Playthrough,
    origin: Origin,
    options: Params,
    elapsed: usize,
    minimum: Option<usize>,
});
implements!(Round: Clone);
const _: fn(Playthrough, Origin, Params) -> Round = Round::new;
const _: fn(&mut Round, &Plan) -> bool = Round::remember;
const _: fn(&Round) -> &str = Round::line;
const _: fn(&Round) -> Option<Plan> = Round::plan;
const _: fn(&Round, usize) -> Option<String> = Round::to_text_within;
const _: fn(&Round) -> String = Round::to_text;
const _: fn(&str) -> Result<Round, Refusal> = Round::from_text;

fields!(Save { round: Rc<Round>, previous: Option<Rc<Round>> });
implements!(Save: Clone);
const _: fn(&Save) -> String = Save::to_text;
const _: fn(&Round, usize) -> Option<String> = Save::text_within;
const _: fn(&str) -> Result<Save, SaveError> = Save::from_text;

variants!(SaveError: Newer, Damaged);
implements!(SaveError: Clone + Copy + Debug + PartialEq + Eq + Error + Display + Send + Sync);
