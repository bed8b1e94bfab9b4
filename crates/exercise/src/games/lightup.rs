use ninefold_core::lightup::{
    Board, CellContent, DealOptions, FeasibleDeal, Field, GAME, LightUp, Placement,
};
use ninefold_core::play::{Options, Play};
use ninefold_core::{Difficulty, Params, Position, Random, Refusal, Size};
use ninefold_solve::Job;
use ninefold_solve::lightup::LightUpSolver;
use serde_json::Value;

use super::{Checked, PythonGame, TaskText, cell};
use crate::check::AnswerFault;
use crate::deal::{Recipe, climbing, growing};
use crate::{BadReturn, Exercise, Shape, Task, TestKind, check};

const BOARD: &str = "`board` is a tuple of strings, one for each row: `(\"..B\", \".2.\")`. A `.` \
    is an empty cell, `B` is a block, and a digit is a block with a number. Rows and columns count \
    from 0 at the top left.";

const RULES: &str = "A light shines along its row and column, as far as the next blocks. Every \
    empty cell must be lit, no light may shine on another, and a number says how many lights are \
    beside its block.";

pub(super) static LIGHT_UP: PythonGame = PythonGame {
    game: &GAME,
    tasks: &[
        TaskText {
            task: Task::Solve,
            starter: include_str!("../../python/lightup/solve.py"),
            statement: &[
                "Write `solve(board)`. Return the `(row, col)` of each light, in any order, or \
                 `None` if there is no solution.",
                RULES,
                BOARD,
                "`from puzzle import moves, is_goal` gives you the rules. `moves(board)` lists each \
                 `((row, col), next_board)` for a light that breaks no rule, shown as `L`. \
                 `is_goal(board)` says whether a board is solved. The module also has \
                 `neighbours(board, cell)` and `seen_from(board, cell)`, which list open cells.",
            ],
        },
        TaskText {
            task: Task::Encode,
            starter: include_str!("../../python/lightup/encode.py"),
            statement: &[
                "Write `encode(board)`. Return a list of clauses that allow exactly the puzzle's \
                 solutions. A clause is a list of integers, and at least one of them must hold: \
                 `[1, -2]` says that variable 1 is true or variable 2 is false.",
                RULES,
                BOARD,
                "Variable `row * cols + col + 1` says that there is a light on that cell, so those \
                 of blocks must be false. You may use higher numbers for variables of your own.",
                "`from puzzle import neighbours, seen_from` may help. `neighbours(board, cell)` \
                 lists the open cells beside a `(row, col)`, and `seen_from(board, cell)` those \
                 that a light there shines on.",
            ],
        },
    ],
    module: |_| include_str!("../../python/lightup/puzzle.py").into(),
    explain_options: |_| None,
    argument: |position| {
        position.of::<LightUp>().board().to_console().replace(' ', ".").lines().collect()
    },
    climb,
    edge_cases,
    check: check_lights,
};

fn check_lights(position: &dyn Position, value: &Value) -> Result<Checked, BadReturn> {
    let (puzzle, places) = (position.of::<LightUp>(), Shape::Cells.list(value, cell)?);
    let light =
        |&(row, col): &_| puzzle.write_move(Placement { put: CellContent::Light, row, col });
    let board = puzzle.board();
    let on_board = |(&(row, col), step): (&_, usize)| match board.field(row, col) {
        Ok(_) => Ok(row * board.size().cols + col),
        Err(why) => Err(AnswerFault::Illegal { step, reason: why.into() }),
    };
    let cells: Result<Vec<usize>, _> = places.iter().zip(1..).map(on_board).collect();
    let result = cells.and_then(|cells| check::lights(board, &cells));
    Ok(Checked { moves: places.iter().map(light).collect(), result })
}

fn climb(options: &Params, count: usize) -> Result<Vec<Recipe>, Refusal> {
    let hardest = DealOptions::from_params(options)?;
    FeasibleDeal::new(hardest)?;
    let sizes = growing(Size::new(3, 3), hardest.size, climbing(count));
    let smaller = sizes.map(|size| DealOptions { size, difficulty: Difficulty::Easy });
    let all = smaller.chain(std::iter::repeat(hardest)).take(count);
    Ok(all.map(|it| Recipe::Deal(it.to_params())).collect())
}

fn edge_cases(exercise: &Exercise) -> Vec<(TestKind, Recipe)> {
    let only_blocks = |_: &mut _| {
        let fields = vec![Field::Block, Field::Clue(0), Field::Block, Field::Block];
        Ok(LightUp::new(Board::from_fields(Size::new(2, 2), fields)?))
    };
    let mut cases = vec![
        (TestKind::NotSquare, Recipe::Deal(Size::new(4, 6).to_options())),
        (TestKind::Unsolvable, Recipe::unsolvable(&GAME, scattered)),
    ];
    if exercise.task() == Task::Encode {
        cases.push((TestKind::SeveralSolutions, Recipe::make(ambiguous)));
    }
    cases.push((TestKind::AlreadySolved, Recipe::make(only_blocks)));
    cases
}

/// A small board with three blocks anywhere.
fn scattered(random: &mut Random) -> Result<LightUp, Refusal> {
    let size = Size::new(4, 4);
    let mut fields = vec![Field::Block, Field::Clue(1), Field::Clue(2)];
    fields.resize(size.area(), Field::Empty);
    random.shuffle(&mut fields);
    Ok(LightUp::new(Board::from_fields(size, fields)?))
}

fn ambiguous(random: &mut Random) -> Result<LightUp, Refusal> {
    loop {
        let puzzle = scattered(random)?;
        let mut solver = LightUpSolver::new(puzzle.clone());
        solver.finish();
        if solver.solutions().len() > 1 {
            return Ok(puzzle);
        }
    }
}
