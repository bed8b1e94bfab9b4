use ninefold_core::play::Options;
use ninefold_core::puzzler::{
    Board, DealOptions, Dealer, EMPTY, GAME, Puzzler, PuzzlerAnswer, Removal, Rules,
};
use ninefold_core::{Params, Position, Refusal, Size, Status};
use serde_json::json;

use super::{Checked, PythonGame, TaskText, cell, with_constant};
use crate::deal::{Recipe, climbing, growing};
use crate::{Exercise, Shape, Task, TestKind, check};

pub(super) static PUZZLER: PythonGame = PythonGame {
    game: &GAME,
    tasks: &[TaskText {
        task: Task::Solve,
        starter: include_str!("../../python/puzzler/solve.py"),
        statement: &[
            "Write `solve(board)`. A move removes a group of two or more marbles of one colour, and \
             the marbles above them fall. Return the moves that clear the board, in order, each as \
             the `(row, col)` of a marble in its group. Return `[]` if the board is empty already, \
             and `None` if it can't be cleared.",
            "`board` is a tuple of strings, one for each row: `(\".AB\", \"AAB\")`. A letter is a \
             marble, and `.` is an empty cell. Rows and columns count from 0 at the top left.",
            "`from puzzle import moves, is_goal` gives you the rules. `moves(board)` lists each \
             `((row, col), next_board)`, and its calls are counted. `is_goal(board)` says whether a \
             board is empty.",
        ],
    }],
    module: |options| {
        let source = include_str!("../../python/puzzler/puzzle.py");
        with_constant(source, "RULES", &json!(rules(options).name()))
    },
    explain_options: |options| {
        Some(match rules(options) {
            Rules::Puzzler => {
                "After the marbles have fallen, each row closes up to the right.".into()
            }
            Rules::SameGame => {
                "After the marbles have fallen, empty columns close to the left.".into()
            }
        })
    },
    argument: |position| position.to_string().split('/').collect(),
    climb,
    edge_cases,
    check: |position, value| {
        let mut moves = Shape::Cells.list(value, cell)?;
        let words = moves.iter().map(|&(row, col)| Removal { row, col }.to_string()).collect();
        let mut end = position.of::<Puzzler>().clone();
        let refused =
            (0..).zip(&moves).find_map(|(at, it)| Some((at, end.remove(it.0, it.1).err()?)));
        moves.truncate(refused.map_or(moves.len(), |(at, _)| at));
        let answer = PuzzlerAnswer { moves, illegal: refused.map(|(_, why)| why.into()), end };
        Ok(Checked { moves: words, result: check::puzzler(&answer, false) })
    },
};

fn rules(options: &Params) -> Rules {
    Option::<Rules>::from_params(options).ok().flatten().unwrap_or_default()
}

fn climb(options: &Params, count: usize) -> Result<Vec<Recipe>, Refusal> {
    // With the game's usual five colours, a plain search in Python may run out of time.
    let is_sized = options.get("rows").or(options.get("cols")).is_some();
    let usual = Params::parse(if is_sized { "" } else { "colors=4" });
    let hardest = DealOptions::from_params(&usual.and(options))?;
    Dealer::new(hardest, "")?;
    let sizes = growing(Size::new(2, 2), hardest.size, climbing(count));
    let smaller = sizes.map(|size| match size.area() {
        ..4 => hardest,
        area => DealOptions { size, colors: hardest.colors.min(area / 4).max(2), ..hardest },
    });
    let all = smaller.chain(std::iter::repeat(hardest)).take(count);
    Ok(all.map(|it| Recipe::Deal(it.to_params())).collect())
}

fn edge_cases(exercise: &Exercise) -> Vec<(TestKind, Recipe)> {
    let rules = rules(&exercise.options());
    let wide = DealOptions { size: Size::new(3, 6), colors: 3, rules };
    let stuck_later = Recipe::unsolvable(&GAME, move |random| {
        loop {
            let marbles = Vec::from_iter((0..9).map(|_| b'A' + random.below(3) as u8));
            let puzzler = Puzzler::new(&Board::new(Size::new(3, 3), marbles)?, rules);
            if puzzler.status() == Status::Playing {
                return Ok(puzzler);
            }
        }
    });
    let empty =
        move |_: &mut _| Ok(Puzzler::new(&Board::new(Size::new(2, 2), vec![EMPTY; 4])?, rules));
    vec![
        (TestKind::NotSquare, Recipe::Deal(wide.to_params())),
        (TestKind::Unsolvable, stuck_later),
        (TestKind::AlreadySolved, Recipe::make(empty)),
    ]
}
