use ninefold_core::play::Options;
use ninefold_core::sorter::{self, DealOptions, Shade, Sorter, SorterKind};
use ninefold_core::{Game, Params, Position, Random, Refusal};
use serde_json::{Value, json};

use super::{Checked, PythonGame, TaskText, with_constant};
use crate::deal::{Recipe, ramp};
use crate::{BadReturn, Shape, Task, TestKind, check};

/// The items of the longest round, unless the option `round` says.
const USUAL_ROUND: usize = 30;

pub(super) static LAUNDRY: PythonGame = PythonGame {
    game: &sorter::LAUNDRY,
    tasks: &[TaskText {
        task: Task::Solve,
        starter: include_str!("../../python/sorter/laundry.py"),
        statement: &[
            "Write `solve(board)`. Return a list with the basket for each item, in order, such as \
             `[\"darks\", \"whites\"]`.",
            "`board` is a tuple of items. Each is its red, green and blue, from 0 to 255: \
             `((0, 0, 0), (250, 240, 231))`.",
            "Add up an item's three numbers. If the sum is below 230, it goes in `\"darks\"`. If it \
             is above 675, it goes in `\"whites\"`. Anything else goes in `\"colors\"`.",
        ],
    }],
    module: |_| module(SorterKind::Laundry),
    explain_options: |_| None,
    argument: |position| {
        let item = |item: &str| Value::from_iter(item.split(',').map(number));
        position.to_string().split('/').map(item).collect()
    },
    climb,
    edge_cases: |_| {
        let sums = [
            0,
            Shade::DARK_BELOW - 1,
            Shade::DARK_BELOW,
            Shade::WHITE_ABOVE,
            Shade::WHITE_ABOVE + 1,
            765,
        ];
        boundaries(&sorter::LAUNDRY, move |random| sums.map(|sum| color(sum, random)).into())
    },
    check: check_targets,
};

pub(super) static GRADES: PythonGame = PythonGame {
    game: &sorter::GRADES,
    tasks: &[TaskText {
        task: Task::Solve,
        starter: include_str!("../../python/sorter/grades.py"),
        statement: &[
            "Write `solve(board)`. Return a list with the bin for each score, in order, such as \
             `[\"D\", \"A\"]`.",
            "`board` is a tuple of scores, from 60 to 100: `(62, 90)`.",
            "A score of 90 or more goes in `\"A\"`, 80 to 89 in `\"B\"`, 70 to 79 in `\"C\"`, and 60 \
             to 69 in `\"D\"`.",
        ],
    }],
    module: |_| module(SorterKind::Grades),
    argument: |position| position.to_string().split('/').map(number).collect(),
    edge_cases: |_| {
        let scores = [60, 69, 70, 79, 80, 89, 90, 100];
        boundaries(&sorter::GRADES, move |_| scores.map(|it| it.to_string()).into())
    },
    ..LAUNDRY
};

fn module(kind: SorterKind) -> String {
    with_constant(include_str!("../../python/sorter/puzzle.py"), "TARGETS", &json!(kind.targets()))
}

fn number(text: &str) -> Value {
    text.parse::<u8>().ok().into()
}

fn check_targets(position: &dyn Position, value: &Value) -> Result<Checked, BadReturn> {
    let moves = Shape::Targets.list(value, |it| it.as_str().map(String::from))?;
    Ok(Checked { result: check::targets(position.of(), &moves), moves })
}

fn climb(options: &Params, count: usize) -> Result<Vec<Recipe>, Refusal> {
    let longest = DealOptions::from_params(options)?.round.unwrap_or(USUAL_ROUND);
    let deal = |round| Recipe::Deal(options.clone().with("round", round));
    Ok(ramp(1, longest, count).map(deal).collect())
}

/// The round of these `items`, shuffled.
fn boundaries(
    game: &'static Game,
    items: impl Fn(&mut Random) -> Vec<String> + 'static,
) -> Vec<(TestKind, Recipe)> {
    let round = move |random: &mut Random| {
        let mut items = items(random);
        random.shuffle(&mut items);
        Ok(game.parse(&items.join("/"), &Params::new())?.of::<Sorter>().clone())
    };
    vec![(TestKind::Boundaries, Recipe::make(round))]
}

/// Any colour whose components have this `sum`.
fn color(sum: usize, random: &mut Random) -> String {
    // A share that leaves no more than the components after it can take.
    let mut share = |sum: usize, after: usize| {
        let least = sum.saturating_sub(255 * after);
        least + random.below(sum.min(255) - least + 1)
    };
    let red = share(sum, 2);
    let green = share(sum - red, 1);
    format!("{red},{green},{}", sum - red - green)
}
