use ninefold_core::answers::{self, Form};
use ninefold_core::sorter::{GRADES, Kind, LAUNDRY, Sorter};
use ninefold_core::{Game, Position, Refusal, Status, refuse};

use super::{Commands, Given};
use crate::clock::Clock;
use crate::outcome::Outcome;

/// The commands of Laundry Sorter or, with `IS_LAUNDRY` false, of Drag Grades.
pub struct Sorting<const IS_LAUNDRY: bool>;

pub type Laundry = Sorting<true>;
pub type Grades = Sorting<false>;

impl<const IS_LAUNDRY: bool> Commands for Sorting<IS_LAUNDRY> {
    const GAME: &'static Game = if IS_LAUNDRY { &LAUNDRY } else { &GRADES };
    const ABOUT: &'static str = match IS_LAUNDRY {
        true => "Laundry Sorter: put each colour with the whites, the darks or the colors",
        false => "Drag Grades: put each score into the bin A, B, C or D",
    };
    const OPTIONS: &'static [(&'static str, &'static str, &'static str)] = &[
        ("round", "N", "Deal a round of N items, 1 to 100, in place of an endless game"),
        ("mix", "MIX", "How colours are drawn: uniform, or balanced (the default for a round)"),
    ];
    const EXAMPLES: &'static [&'static str] = match IS_LAUNDRY {
        true => &[
            "new --round 10 --seed week2",
            "solve --board 0,0,0/250,240,231/200,30,0",
            "check --board 0,0,0/250,240,231 --answer 'darks whites'",
        ],
        false => &[
            "new --round 10 --seed week2",
            "solve --board 62/90/79",
            "check --board 62/90/79 --answer 'D A C'",
        ],
    };

    type Position = Sorter;
    type Solve = ();
    type Check = ();

    fn solve((): &(), given: &Given<Sorter>, _: &mut Clock) -> Result<Outcome, Refusal> {
        let (mut sorter, mut moves) = (round(&given.start)?, Vec::new());
        while let Some(item) = sorter.item() {
            let word = sorter.word(Some(item.target()), None);
            sorter.play(&word)?;
            moves.push(word);
        }
        Ok(Outcome::solved(moves.join(" ")).with("moves", moves))
    }

    fn check(
        (): &(),
        given: &Given<Sorter>,
        answer: Option<&str>,
        _: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        let sorter = round(&given.start)?;
        Ok(match answers::targets(&sorter, answer.unwrap_or_default()) {
            Ok(targets) => judge(sorter, &targets).read_as(Some(Form::Own("targets"))),
            Err(refusal) => Outcome::fault(None, refusal).read_as(None),
        })
    }
}

fn judge(mut sorter: Sorter, targets: &[String]) -> Outcome {
    for (word, step) in targets.iter().zip(1..) {
        if let Err(refusal) = sorter.play(word) {
            return Outcome::fault(Some(step), refusal);
        }
        if let Some(mistake) = sorter.mistakes().next() {
            let (item, kind) = (mistake.item, sorter.kind());
            let home = kind.targets()[item.target()];
            let reason = match kind {
                Kind::Laundry => {
                    format!("{item} sums to {} and belongs in {home}.", item.value())
                }
                Kind::Grades => format!("{item} belongs in {home}."),
            };
            return Outcome::fault(Some(step), reason);
        }
    }
    match sorter.status() {
        Status::Won => Outcome::correct(""),
        _ => Outcome::fault(None, format!("The answer ends before item {}.", sorter.done() + 1)),
    }
}

fn round(sorter: &Sorter) -> Result<Sorter, Refusal> {
    if sorter.is_endless() {
        refuse!("An endless game has no last item. Deal a round, with --round.");
    }
    Ok(sorter.clone())
}
