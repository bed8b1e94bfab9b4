//! Answers as other people's programs print them, and the same answers damaged.

use ninefold_core::answers;
use ninefold_core::lightup::Board;
use ninefold_core::sliding::Sliding;
use ninefold_core::{Direction, Position, Status, puzzler, sliding};
use proptest::prelude::*;

use crate::helpers::{given, import, sliding_puzzle};

/// One move of a printed answer, in each of the ways to say it.
#[derive(Clone)]
struct Step {
    tile: u8,
    /// The way that the tile goes.
    way: Direction,
    after: Sliding,
}

/// A scrambled puzzle, and the steps that solve it.
fn solution(rows: usize, ways: &[usize]) -> (Sliding, Vec<Step>) {
    let goal = sliding::Board::identity(ninefold_core::Size::new(rows, rows)).unwrap();
    let (mut now, mut steps) = (sliding_puzzle(&goal.to_string()), Vec::<Step>::new());
    for way in ways.iter().map(|&way| Direction::ALL[way]) {
        if let Some(tile) =
            now.tile_going(way).filter(|&it| steps.last().is_none_or(|last| last.tile != it))
        {
            steps.push(Step { tile, way: way.opposite(), after: now.clone() });
            now.slide(tile).unwrap();
        }
    }
    steps.reverse();
    (now, steps)
}

/// How many of the forms, from the first on, name each move.
const LISTS: usize = 21;

/// `steps` in every form.
fn printed(start: &Sliding, steps: &[Step]) -> Vec<String> {
    let each = |say: &dyn Fn(usize, &Step) -> String, divider| {
        Vec::from_iter(steps.iter().zip(1..).map(|(step, number)| say(number, step))).join(divider)
    };
    let gap = |step: &Step| step.way.opposite().name();
    let (count, side) = (steps.len(), start.board().size().rows);
    let letters = each(&|_, it| gap(it)[..1].to_uppercase(), "");
    let names = each(&|_, it| format!("'{}'", gap(it)), ", ");
    let tiles = each(&|_, it| it.tile.to_string(), " ");
    let rows = |it: &Sliding| it.to_string().replace('/', "\n");
    let flat = |it: &Sliding| format!("{:?}", it.board().tiles());
    let blank = |it: &Sliding| {
        let cell = |&tile: &u8| if tile == 0 { "   ".into() } else { format!("{tile:3}") };
        Vec::from_iter(
            it.board().tiles().chunks(side).map(|row| row.iter().map(cell).collect::<String>()),
        )
        .join("\n")
    };
    vec![
        format!(
            "path_to_goal: [{names}]\ncost_of_path: {count}\nnodes_expanded: 41\nrunning_time: 0.003"
        ),
        format!("{{\"moves\": [{names}], \"nodes\": 7, \"solvable\": true}}"),
        format!(
            "Searching with A*...\nSolution found in {count} moves!\n{letters}\nExpanded 8 nodes in 0.01 s"
        ),
        format!("Moves = {letters} Nodes = 12"),
        format!("{count}\n{letters}"),
        format!("{letters}\n{count}"),
        format!("{letters} ({count} moves)"),
        format!("The solution is {letters}."),
        format!("{count}\n{tiles}"),
        format!("Number of moves: {count}\nPath: {tiles}\nNodes expanded:\n7"),
        format!("{count}\n{}", tiles.replace(' ', "\n")),
        format!("Initial state:\n{}\n\nTiles: {}", rows(start), tiles.replace(' ', " -> ")),
        each(&|_, it| format!("\tMove {} {}", it.tile, it.way.name()), "\n"),
        each(&|n, it| format!("Step {n}: slide tile {} to the {}.", it.tile, it.way.name()), "\n"),
        each(&|n, it| format!("{n}. Move the blank {}", gap(it)), "\n"),
        each(&|n, it| format!("Move {n}: {}", it.tile), "\n"),
        each(&|_, it| format!("{}{}", it.tile, &it.way.name()[..1]), " "),
        each(&|_, it| format!("Swap {} with the blank", it.tile), "\n"),
        each(&|_, it| format!("Action.{}", gap(it).to_uppercase()), " "),
        each(&|_, it| format!("move tile {}", it.tile), ", "),
        each(&|_, it| format!("Move: {}\n{}", gap(it), rows(&it.after)), "\n\n"),
        each(&|n, it| format!("{}\nNumber of moves is {n}", rows(&it.after)), "\n"),
        format!(
            "Minimum number of moves = {count}\n{side}\n{}\n\n{}",
            rows(start),
            each(&|_, it| format!("{side}\n{}\n", rows(&it.after)), "\n")
        ),
        each(&|n, it| format!("Step {n}\n{}\n-------", blank(&it.after)), "\n"),
        format!("{}\n{}", flat(start), each(&|_, it| flat(&it.after), "\n")),
        format!("path = [{}, {}]", flat(start), each(&|_, it| flat(&it.after), ", ")),
    ]
}

fn solves(start: &Sliding, text: &str) -> bool {
    given(sliding::read_answer(start, text)).is_ok_and(|(answer, _)| answer.solves)
}

fn says_unsolvable(text: &str) -> bool {
    sliding::GAME.answer_moves(&sliding_puzzle("2 1 3/4 5 6/7 8 0"), text).is_claim
}

proptest! {
    #[test]
    fn a_sliding_answer_passes_in_every_form_until_it_is_damaged(
        side in 2..5_usize,
        ways in prop::collection::vec(0..4_usize, 30),
        at in any::<prop::sample::Index>(),
    ) {
        let (start, steps) = solution(side, &ways);
        prop_assume!(steps.len() > 3 && steps[..steps.len() - 1].iter().all(|it| it.after.status() != Status::Won));
        prop_assume!(start.status() != Status::Won);
        for text in printed(&start, &steps) {
            let length = given(sliding::read_answer(&start, &text)).map(|(it, _)| (it.solves, it.length, it.illegal));
            prop_assert_eq!(length, Ok((true, steps.len(), None)), "{}\n{}", start, text);
        }
        // Boards that break off and then come to the start are a trace with a path after it.
        prop_assume!(steps.iter().all(|it| it.after.board() != start.board()));
        // One move more or fewer can never solve it. A board that is repeated is no move.
        let (at, mut longer, mut shorter) = (at.index(steps.len()), steps.clone(), steps.clone());
        longer.insert(at, shorter.remove(at));
        let longer = printed(&start, &longer).into_iter().take(LISTS);
        for text in printed(&start, &shorter).into_iter().chain(longer) {
            // A count in front may happen to be the very tile that was taken away.
            let is_mended = at == 0 && text.starts_with(&format!("{}\n", steps[0].tile));
            // And a tile too many at either end of a column may happen to be the count.
            let is_count = text.ends_with(&format!("\n{0}\n{0}", steps.len()))
                || text.starts_with(&format!("{}\n{1}\n{1}\n", steps.len() + 1, steps.len()));
            prop_assert!(is_mended || is_count || !solves(&start, &text), "{}\n{}", start, text);
        }
    }
}

#[test]
fn a_wrong_sliding_answer_is_not_rescued_by_what_stands_beside_it() {
    let start = sliding_puzzle("1 2 3/0 5 6/4 7 8");
    for text in [
        "Moves: 4 7 8\nMoves: 4 7",
        "Path: U L L\nPath: U L",
        "U L L\nU",
        "3 4 7 8",
        "4 7 8 3",
        "U\nsideways\nL\nL",
        "Move 4 up\nMove 7 right\nMove 8 left",
        "Move 5 up\nMove 7 left\nMove 8 left",
        "Move 4 up\nMove 7 sideways\nMove 7 left\nMove 8 left",
        "Move the blank up\nMove the blank left\nMove the blank left",
        "Solved in 3 moves",
        "1 2 3\n4 5 6\n7 8 0",
        "1 2 3\n0 5 6\n4 7 8\n\n1 2 3\n4 5 5\n0 7 8\n\n1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0",
        "123456078\n123456708\n123456780\nUUU",
        "4 7 8\nunsolvable",
    ] {
        assert!(!solves(&start, text), "{text}");
    }
    assert!(!solves(&sliding_puzzle("1 2 3/4 5 6/7 0 8"), "Number of moves: 8"));
    assert!(!solves(&sliding_puzzle("1 2/3 0"), "Segmentation fault"));
}

#[test]
fn a_claim_is_told_from_giving_up() {
    for text in [
        "unsolvable",
        "No solution possible",
        "This puzzle is not solvable.",
        "-1",
        "s UNSATISFIABLE",
        "{\"solvable\": false}",
        "IMPOSSIBLE\nNodes: 9",
        "None",
        "Path not found!",
        "Goal not found",
        "Result: solution not found",
        "Puzzle solvable: False",
        "status=UNSOLVABLE nodes=5",
        "The puzzle is unsolvable so we exit",
        "Failed to find a solution",
        "Unable to solve this board",
        "There are no solutions.",
        "No valid path exists",
        "This can't be solved",
        "The board isn't solvable",
        "Goal state is unreachable from the start",
        "Solution: None",
        "Solvable? No",
        "Unsolvable: odd number of inversions",
        "Sorry, this is an unsolvable puzzle",
    ] {
        assert!(says_unsolvable(text), "{text}");
    }
    for text in [
        "",
        "No solution within 20 moves",
        "Checking if it is unsolvable\nULL",
        "unsolvable: false",
        "c UNSAT so far\ns SATISFIABLE",
        "Stopped: no answer in time.",
        "Unsolvable: 0",
        "The board is not unsolvable",
        "Prints UNSOLVABLE for a board with no solution",
        "Unsolvable boards are rejected",
        "Solvable or unsolvable",
        "For solvable and unsolvable",
        "The solution is not optimal",
        "No other solution",
        "Unique solution: false",
        "A second solution was not found",
    ] {
        assert!(!says_unsolvable(text), "{text}");
    }
}

#[test]
fn samegame_moves_may_count_from_the_bottom_left() {
    let score = |rules, text| {
        let start = import(&puzzler::GAME, "AABB/BCBB/BCBB", &format!("rules={rules}")).start;
        let (played, _) = given(puzzler::read_answer(start.of(), text)).ok()?;
        (played.illegal.is_none() && played.end.status() == Status::Won).then(|| played.end.score())
    };
    for text in [
        "0 0\n1 0\n0 0\n0 0",
        "4\n0 0\n1 0\n0 0\n0 0\n1016",
        "0 0\n1 0\n0 0\n0 0\n37",
        "Score: 1016\nMoves: [(0, 0), (1, 0), (0, 0), (0, 0)]\nTime: 2",
        "Move 1: x=0, y=0\nMove 2: x=1, y=0\nMove 3: x=0, y=0\nMove 4: x=0, y=0",
        "Cleared, score 1016: 2,0 2,1 2,0 2,0",
    ] {
        assert_eq!(score("samegame", text), Some(1016), "{text}");
    }
    for text in ["0 0\n1 0\n0 0", "0 0\n1 0\n0 0\n0 0\n0 0", "0 0\n1 3\n0 0\n0 0"] {
        assert_eq!(score("samegame", text), None, "{text}");
    }
    assert_eq!(score("puzzler", "0 0\n1 0\n0 0\n0 0"), None);
}

#[test]
fn a_light_up_grid_passes_in_any_symbols_until_a_cell_is_changed() {
    let puzzle: Board = "4:d101cBcB1".parse().unwrap();
    let is_right = |text: &str| match given(ninefold_core::lightup::read_answer(&puzzle, text)) {
        Ok((lights, _)) => puzzle.judge(&lights).1.is_empty(),
        _ => false,
    };
    let solved = "..o.101.o.Xo.oX1";
    let printed = |cells: &str, [empty, block, light]: [&str; 3]| {
        let symbol = |c| match c {
            '.' => empty.to_string(),
            'X' => block.into(),
            'o' => light.into(),
            clue => clue.into(),
        };
        let cells: Vec<String> = cells.chars().map(symbol).collect();
        let rows = |divider| Vec::from_iter(cells.chunks(4).map(|row| row.join(divider)));
        let unlit = rows("").join("\n").replace(light, empty);
        [
            rows("").join("\n"),
            format!("Puzzle:\n{unlit}\n\nSolution:\n{}\nTime: 0.1 s", rows("").join("\n")),
            format!("+---+\n|{}|\n+---+", rows("|").join("|\n|")),
            format!("{:?}", Vec::from_iter(cells.chunks(4))),
            format!("4 4\n{}", rows(if empty == " " { "" } else { " " }).join("\n")),
        ]
    };
    for symbols in [
        [".", "X", "o"],
        [".", "#", "*"],
        ["-", "#", "L"],
        [" ", "#", "@"],
        ["+", "5", "O"],
        ["_", "-", "b"],
        ["*", "B", "L"],
    ] {
        for text in printed(solved, symbols) {
            assert!(is_right(&text), "{text}");
        }
        for (at, cell) in solved.char_indices() {
            let damaged =
                [&solved[..at], if cell == 'o' { "." } else { "o" }, &solved[at + 1..]].concat();
            for text in printed(&damaged, symbols) {
                assert!(!is_right(&text), "{text}");
            }
        }
    }
    for text in [
        "0 0 1 0\n0 0 0 0\n1 0 0 1\n0 1 0 0",
        "Lights: [(0, 2), (2, 0), (2, 3), (3, 1)]",
        "4\n1 3\n3 1\n3 4\n4 2",
        "S;L2,0;L0,2;L3,2;L1,3",
    ] {
        assert!(is_right(text), "{text}");
    }
    for text in
        ["..o.\n111.\no.Xo\n.oX1", "..oX\n101.\no.Xo\n.oX1", "Lights: [(0, 2), (2, 0), (2, 3)]"]
    {
        assert!(!is_right(text), "{text}");
    }
}

#[test]
fn a_count_of_expanded_nodes_is_found_among_other_figures() {
    for text in [
        "nodes_expanded: 1041\ncost: 5",
        "Generated 9, expanded 1041, peak 3.",
        "Path: 7 8\n1,041 nodes expanded in 2 s",
        "{\"nodes\":7,\"expanded\":1041,\"peak\":3}",
        "Explored 1041 states",
    ] {
        assert_eq!(answers::expanded(text), Some(1041), "{text}");
    }
    assert_eq!(answers::expanded("7 8\nNodes generated: 5"), None);
}
