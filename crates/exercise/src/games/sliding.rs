use ninefold_core::answers::Answer;
use ninefold_core::play::Options;
use ninefold_core::sliding::{
    self, Board, DealOptions, GAME, Goal, Scramble, Sliding, SlidingAnswer,
};
use ninefold_core::{Direction, Params, Position, Random, Refusal, Size, Status};
use ninefold_solve::Job;
use ninefold_solve::sliding::SlidingSolver;
use serde_json::{Value, json};

use super::{Checked, PythonGame, TaskText, with_constant};
use crate::deal::{Recipe, climbing, ramp};
use crate::harness::as_python;
use crate::{BadReturn, Exercise, Shape, Task, TestKind, check};

/// The most cells of a board whose positions can all be searched.
const SMALL: usize = 9;

/// How many walks are tried for one board.
const WALKS: usize = 4;

const BOARD: &str = "`board` is a tuple of rows, each a tuple of numbers, with 0 for the gap: \
    `((1, 2, 3), (4, 0, 6), (7, 5, 8))`. Boards may differ in size, and needn't be square.";

pub(super) static SLIDING: PythonGame = PythonGame {
    game: &GAME,
    tasks: &[
        TaskText {
            task: Task::Solve,
            starter: include_str!("../../python/sliding/solve.py"),
            statement: &[
                "Write `solve(board)`. Return the tiles to slide into the gap, in order, such as \
                 `[5, 8]`. Directions such as `[\"down\", \"right\"]` will do too. Return `[]` if the \
                 board is solved already, and `None` if it can't be solved.",
                BOARD,
                "`from puzzle import moves, is_goal, goal_of` gives you the rules. `moves(board)` \
                 lists each `(tile, next_board)`, and its calls are counted. `is_goal(board)` says \
                 whether a board is solved, and `goal_of(board)` is the solved board of its size.",
            ],
        },
        TaskText {
            task: Task::Heuristic,
            starter: include_str!("../../python/sliding/heuristic.py"),
            statement: &[
                "Write `h(board)`. Return a number that estimates how many moves the board needs.",
                BOARD,
                "`from puzzle import goal_of` gives you `goal_of(board)`, the solved board of its size.",
                "Each test tries one size, and has three equal parts. `h` must be admissible: never \
                 above the fewest moves. It must be consistent: one move never lowers it by more \
                 than 1. And on average it must be as strong as Manhattan distance. An `h` that is \
                 the same for all boards earns nothing.",
            ],
        },
    ],
    module: |options| {
        let goal = match goal(options) {
            Goal::Custom(board) => rows(&board),
            named => json!(named.to_string()),
        };
        with_constant(include_str!("../../python/sliding/puzzle.py"), "GOAL", &goal)
    },
    explain_options: |options| {
        Some(match goal(options) {
            Goal::Last => "The goal has the tiles in order, row by row, and then the gap.".into(),
            Goal::First => "The goal has the gap first, and then the tiles in order.".into(),
            Goal::Snail => "The goal has the tiles in a clockwise spiral, and then the gap.".into(),
            Goal::Custom(board) => format!("The goal is `{}`.", as_python(&rows(&board))),
        })
    },
    argument: |position| rows(position.of::<Sliding>().board()),
    climb,
    edge_cases,
    check: |position, value| {
        let puzzle = position.of();
        let answer = read(puzzle, value)?;
        let mut moves = Vec::from_iter(answer.tiles.iter().map(u8::to_string));
        moves.extend(value[moves.len()].as_u64().map(|illegal| illegal.to_string()));
        Ok(Checked { moves, result: check::sliding(puzzle, &answer) })
    },
};

fn goal(options: &Params) -> Goal {
    Goal::from_params(options).unwrap_or_default()
}

fn rows(board: &Board) -> Value {
    board.tiles().chunks(board.size().cols).collect()
}

/// Plays a list of tiles, or else of directions, which may also be one string.
fn read(puzzle: &Sliding, value: &Value) -> Result<SlidingAnswer, BadReturn> {
    if !value.is_string() && !value[0].is_string() {
        let tiles = Shape::Tiles.list(value, |it| u8::try_from(it.as_u64()?).ok())?;
        return Ok(play(puzzle.clone(), tiles));
    }
    let words = match value.as_str() {
        Some(words) => words.into(),
        None => Shape::Tiles.list(value, Value::as_str)?.join(" "),
    };
    if words.is_empty() {
        return Ok(play(puzzle.clone(), Vec::new()));
    }
    match sliding::read_answer(puzzle, &words).answer {
        Answer::Given(answer, _) => Ok(answer),
        Answer::Unsolvable | Answer::Unreadable(_) => Err(Shape::Tiles.refusing(value)),
    }
}

fn play(mut puzzle: Sliding, mut tiles: Vec<u8>) -> SlidingAnswer {
    let length = tiles.len();
    let refused = (0..length).find_map(|at| Some((at, puzzle.slide(tiles[at]).err()?)));
    tiles.truncate(refused.as_ref().map_or(length, |(at, _)| *at));
    let solves = refused.is_none() && puzzle.status() == Status::Won;
    SlidingAnswer { length, tiles, illegal: refused.map(|(_, why)| why.into()), solves }
}

/// Ever longer walks from the goal. A difficulty or a distance adds the game's own deals on top.
fn climb(options: &Params, count: usize) -> Result<Vec<Recipe>, Refusal> {
    let DealOptions { size, goal, scramble } = DealOptions::from_params(options)?;
    // In Python, breadth-first search solves the small boards within a second, and A* the large.
    let longest = match size.area() {
        ..=4 => 6,
        5..=SMALL => 20,
        _ => 32,
    };
    let (walks, longest) = match scramble {
        Scramble::Uniform => (count, longest),
        Scramble::Band(band) => (climbing(count), longest.min(*sliding::band(band, size).start())),
        Scramble::Exactly(distance) => (climbing(count), longest.min(distance)),
    };
    let mut recipes = Vec::from_iter(ramp(1, longest, walks).map(|it| walk(size, &goal, it)));
    recipes.resize_with(count, || Recipe::Deal(options.clone()));
    Ok(recipes)
}

/// Only a search of all positions, or parity, shows that there is no solution. So the unsolvable
/// board is small, unless the goal has only one size.
fn edge_cases(exercise: &Exercise) -> Vec<(TestKind, Recipe)> {
    let DealOptions { size, goal, .. } =
        DealOptions::from_params(&exercise.options()).unwrap_or_default();
    let has_other_sizes = Goal::NAMED.contains(&goal);
    let mut cases = Vec::new();
    cases.extend(has_other_sizes.then(|| (TestKind::NotSquare, walk(Size::new(2, 4), &goal, 12))));
    let small = if has_other_sizes { Size::new(2, 3) } else { size };
    cases.push((TestKind::Unsolvable, unsolvable(small, goal.clone())));
    cases.push((TestKind::AlreadySolved, walk(size, &goal, 0)));
    cases
}

/// A board that is about `length` moves from the goal, and no further.
fn walk(size: Size, goal: &Goal, length: usize) -> Recipe {
    let goal = goal.clone();
    Recipe::make(move |random| {
        let solved = Sliding::new(goal.board(size)?, goal.clone())?;
        // Walks go in circles, on small boards above all. Of several, take the one that gets furthest.
        let ends = (0..WALKS).map(|_| walk_from(solved.clone(), length, random));
        let ends: Vec<Sliding> = ends.collect::<Result<_, _>>()?;
        Ok(ends.into_iter().max_by_key(distance).unwrap_or(solved))
    })
}

/// The board after so many random moves, none of which undoes the one before.
fn walk_from(mut puzzle: Sliding, length: usize, random: &mut Random) -> Result<Sliding, Refusal> {
    let mut last = None;
    for _ in 0..length {
        let tiles = Direction::ALL.into_iter().filter_map(|way| puzzle.tile_going(way));
        let tiles = Vec::from_iter(tiles.filter(|&tile| Some(tile) != last));
        puzzle.slide(*last.insert(tiles[random.below(tiles.len())]))?;
    }
    Ok(puzzle)
}

/// The fewest moves for a board that is solved at once, and else its Manhattan distance.
fn distance(puzzle: &Sliding) -> usize {
    let (board, size) = (puzzle.board(), puzzle.board().size());
    if size.area() <= SMALL {
        let mut solver = SlidingSolver::new(puzzle);
        solver.finish();
        return solver.minimum().unwrap_or_default();
    }
    let tiles = board.cells().into_iter().zip(puzzle.target().cells()).skip(1);
    tiles.map(|(cell, home)| size.distance(cell, home)).sum()
}

fn unsolvable(size: Size, goal: Goal) -> Recipe {
    Recipe::make(move |random| {
        let (target, mut tiles) = (goal.board(size)?, Vec::from_iter(0..size.area()));
        loop {
            random.shuffle(&mut tiles);
            let board = Board::new(size, &tiles)?;
            if !board.can_reach(&target) {
                return Sliding::new(board, goal.clone());
            }
        }
    })
}
