use std::path::{Path, PathBuf};

use clap::Args;
use ninefold_core::answers::Answer;
use ninefold_core::lightup::{self, Board, BrokenRule, LightUp, cnf};
use ninefold_core::{Refusal, text};
use ninefold_exercise::{AnswerFault, check};
use ninefold_solve::lightup::{FormulaComparison, LightUpSolver, Numbering};
use ninefold_solve::{Flow, Job};

use super::descriptor::{Checker, Converter, GameDescriptor, InputBoard, Solver};
use crate::execution::JobRunner;
use crate::input::read_bytes;
use crate::output::BoardReport;

#[derive(Args)]
struct SolveFlags;

#[derive(Args)]
struct CheckFlags {
    /// In place of an answer: a DIMACS formula, which must have exactly the puzzle's solutions
    #[arg(long, value_name = "FILE", conflicts_with = "given")]
    cnf: Option<PathBuf>,
}

pub static DESCRIPTOR: GameDescriptor = GameDescriptor {
    about: "Light Up: place lights until every cell is lit",
    options: &[
        ("rows", "R", "The height of a deal, up to 40 [default: 7]"),
        ("cols", "C", "The width of a deal, up to 40 [default: 7]"),
        ("difficulty", "LEVEL", "Deal an easy (the default), medium or hard board"),
    ],
    examples: &[
        "new --rows 14 --difficulty hard --seed week2 --count 3",
        "show --board 5:i1g1a1c0B --as puzzlink",
        "solve --board 5:i1g1a1c0B --json",
        "cnf --board 5:i1g1a1c0B",
        "check --board 3:d4d --answer 3:aLaL4LaLa",
        "check puzzle.txt --answer-file solver-output.txt",
        "check puzzle.txt --cnf encoding.cnf",
        "grade --exercise task=encode --python encoding.py",
    ],
    needs_answer: false,
    // In `grade`, the program gives the answer.
    grade_flag: |flag| if flag.get_id() == "cnf" { flag.hide(true) } else { flag },
    cells: |board| {
        let rows = lightup::GAME.write("console", board).unwrap_or_default();
        rows.replace(' ', ".").lines().flat_map(str::chars).map(String::from).collect()
    },
    // Those of SAT solvers.
    good_statuses: &[10, 20],
    converter: Some(Converter {
        name: "cnf",
        about: "Write the rules as DIMACS; variable row*cols+col+1 is \"a light here\"",
        convert: |board| {
            let text = cnf::dimacs(board.start::<LightUp>()?.board());
            ignoring_lights(board, BoardReport::new(text.trim_end()).with("cnf", text))
        },
    }),
    ..GameDescriptor::new::<SolveFlags, CheckFlags>(&lightup::GAME)
};

impl Solver for SolveFlags {
    fn solve(&self, board: &InputBoard, runner: &mut JobRunner) -> Result<BoardReport, Refusal> {
        let mut solver = LightUpSolver::new(board.start::<LightUp>()?.clone());
        runner.run(&mut solver);
        let report = match (solver.solutions().first(), solver.is_unique()) {
            (None, None) => BoardReport::stopped(),
            (None, Some(_)) => BoardReport::unsolvable("No lights can keep all the rules."),
            (Some(solution), unique) => {
                let remark = match unique {
                    Some(true) => "the only solution",
                    Some(false) => "one of several solutions",
                    None => "there may be other solutions",
                };
                BoardReport::solved(format!("{solution}  # {remark}"))
                    .with("solution", solution.to_string())
                    .with("unique", unique)
            }
        };
        ignoring_lights(board, report)
    }
}

impl Checker for CheckFlags {
    fn check(
        &self,
        board: &InputBoard,
        answer: Option<&str>,
        runner: &mut JobRunner,
    ) -> Result<BoardReport, Refusal> {
        let puzzle = board.start::<LightUp>()?.board();
        if let Some(path) = &self.cnf {
            return ignoring_lights(board, compare(puzzle, path, runner)?);
        }
        let Some(answer) = answer else {
            return Ok(judge(puzzle, &lights(board)?));
        };
        let found = lightup::read_answer(puzzle, answer);
        let report = match found.answer {
            Answer::Unreadable(refusal) => BoardReport::fault(refusal).read_as(None),
            Answer::Given(lights, form) => judge(puzzle, &lights).read_as(Some(form)),
            Answer::Unsolvable => {
                BoardReport::for_unsolvable_claim(&SolveFlags.solve(board, runner)?)
            }
        };
        ignoring_lights(board, report.read_from(found.lines))
    }
}

fn lights(board: &InputBoard) -> Result<Vec<usize>, Refusal> {
    Ok(board.current::<LightUp>()?.board().lights().collect())
}

fn ignoring_lights(board: &InputBoard, report: BoardReport) -> Result<BoardReport, Refusal> {
    let notice = "The board's lights were ignored: they aren't part of the puzzle.";
    Ok(if lights(board)?.is_empty() { report } else { report.with_notice(notice) })
}

/// Judges the formula in a file.
fn compare(puzzle: &Board, path: &Path, runner: &mut JobRunner) -> Result<BoardReport, Refusal> {
    let bytes = read_bytes(path).map_err(|why| Refusal::new(format!("--cnf: {why}")))?;
    let comparison = text::decode(&bytes).and_then(|text| FormulaComparison::new(puzzle, &text));
    let mut comparison = match comparison {
        Ok(comparison) => comparison,
        Err(refusal) => return Ok(BoardReport::fault(refusal)),
    };
    if runner.run_with(&mut comparison, ToString::to_string, |_| ()) == Flow::Working {
        return Ok(BoardReport::stopped());
    }
    let message = comparison.finding();
    let numbering = if comparison.numbering() == Numbering::AllCells { "all" } else { "open" };
    let Some(difference) = comparison.difference() else {
        return Ok(BoardReport::correct(&message).with("numbering", numbering));
    };
    let board = puzzle.judge(&difference.lights).0;
    let mut report = BoardReport::fault(format!("{message} The lights are {board}"));
    let places =
        difference.lights.iter().map(|&cell| <[usize; 2]>::from(puzzle.size().row_col(cell)));
    let fault = &mut report.fields["fault"];
    fault["kind"] = if difference.is_accepted { "accepts" } else { "rejects" }.into();
    fault["board"] = board.to_string().into();
    fault["lights"] = places.collect();
    let clause = comparison.broken_clause();
    fault["line"] = clause.as_ref().map(|it| it.line).into();
    fault["clause"] = clause.map(|it| it.literals).into();
    Ok(report.with("numbering", numbering))
}

/// Names the first broken rule. For scripts, `rule` and `cells` say it again without words.
fn judge(puzzle: &Board, lights: &[usize]) -> BoardReport {
    let result = check::lights(puzzle, lights);
    let Err(AnswerFault::Lights { rule: broken, size }) = result else {
        return BoardReport::checked(result);
    };
    let rule = match broken {
        BrokenRule::OnBlock(_) => "block",
        BrokenRule::Clash(..) => "clash",
        BrokenRule::Clue { .. } => "clue",
        BrokenRule::Dark(_) => "dark",
    };
    let cells = broken.cells().into_iter().map(|cell| <[usize; 2]>::from(size.row_col(cell)));
    BoardReport::checked(result).with("rule", rule).with("cells", cells.collect::<Vec<_>>())
}
