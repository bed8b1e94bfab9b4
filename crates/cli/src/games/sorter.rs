use clap::Args;
use ninefold_core::answers::Answer;
use ninefold_core::sorter::{self, Sorter};
use ninefold_core::{AnyPlay, Position, Refusal, refuse};
use ninefold_exercise::check;

use super::descriptor::{Checker, GameDescriptor, InputBoard, Solver};
use crate::execution::JobRunner;
use crate::output::BoardReport;

#[derive(Args)]
struct Flags;

const OPTIONS: &[(&str, &str, &str)] = &[
    ("round", "N", "Deal a round of N items, 1 to 100, in place of an endless game"),
    ("mix", "MIX", "How colours are drawn: uniform, or balanced (the default for a round)"),
];

pub static LAUNDRY: GameDescriptor = GameDescriptor {
    about: "Laundry Sorter: put each colour with the whites, the darks or the colors",
    options: OPTIONS,
    examples: &[
        "new --round 10 --seed week2",
        "solve --board 0,0,0/250,240,231/200,30,0",
        "check --board 0,0,0/250,240,231 --answer 'darks whites'",
    ],
    ..GameDescriptor::new::<Flags, Flags>(&sorter::LAUNDRY)
};

pub static GRADES: GameDescriptor = GameDescriptor {
    about: "Drag Grades: put each score into the bin A, B, C or D",
    options: OPTIONS,
    examples: &[
        "new --round 10 --seed week2",
        "solve --board 62/90/79",
        "check --board 62/90/79 --answer 'D A C'",
    ],
    ..GameDescriptor::new::<Flags, Flags>(&sorter::GRADES)
};

impl Solver for Flags {
    fn solve(&self, board: &InputBoard, _: &mut JobRunner) -> Result<BoardReport, Refusal> {
        let (mut sorter, mut moves) = (round(board.start()?)?, Vec::new());
        while let Some(item) = sorter.item() {
            let word = sorter.word(Some(item.target()), None);
            sorter.play(&word)?;
            moves.push(word);
        }
        Ok(BoardReport::solved(moves.join(" ")).with("moves", moves))
    }
}

impl Checker for Flags {
    fn check(
        &self,
        board: &InputBoard,
        answer: Option<&str>,
        runner: &mut JobRunner,
    ) -> Result<BoardReport, Refusal> {
        let sorter = round(board.start()?)?;
        let found = sorter::read_answer(&sorter, answer.unwrap_or_default());
        let report = match found.answer {
            Answer::Given(targets, form) => {
                BoardReport::checked(check::targets(&sorter, &targets)).read_as(Some(form))
            }
            Answer::Unsolvable => BoardReport::for_unsolvable_claim(&self.solve(board, runner)?),
            Answer::Unreadable(refusal) => BoardReport::fault(refusal).read_as(None),
        };
        Ok(report.read_from(found.lines))
    }
}

fn round(sorter: &Sorter) -> Result<Sorter, Refusal> {
    if sorter.is_endless() {
        refuse!("An endless game has no last item. Deal a round, with --round.");
    }
    Ok(sorter.clone())
}
