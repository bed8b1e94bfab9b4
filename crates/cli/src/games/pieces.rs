use ninefold_core::{Game, Reading, Refusal, Verdict, pieces};

use super::Commands;
use crate::clock::Clock;
use crate::outcome::Outcome;

pub struct Pieces;

impl Commands for Pieces {
    const GAME: &'static Game = &pieces::GAME;
    const ABOUT: &'static str = "Nine Pieces: arrange the pieces so that their pictures match";
    const OPTIONS: &'static [(&'static str, &'static str, &'static str)] = &[
        ("rows", "R", "The height of a deal"),
        ("cols", "C", "The width of a deal"),
        ("difficulty", "LEVEL", "Deal an easy, medium or hard board"),
    ];
    const EXAMPLES: &'static [&'static str] = &[];

    type Solve = ();
    type Check = ();

    fn solve((): &(), reading: &Reading, clock: &mut Clock) -> Result<Outcome, Refusal> {
        let request = reading.start.to_params().with("game", "pieces").with("task", "solve");
        let mut job = ninefold_solve::start(&request)?;
        clock.run(&mut *job);
        let reply = job.reply();
        Ok(match reply.verdict {
            Verdict::Solved | Verdict::Best => Outcome::solved(reply.moves),
            Verdict::Impossible => Outcome::unsolvable(&reply.message),
            Verdict::Unknown => Outcome::stopped(),
            Verdict::Refused => return Err(Refusal::new(reply.message)),
        })
    }

    fn check(
        (): &(),
        reading: &Reading,
        answer: Option<&str>,
        _: &mut Clock,
    ) -> Result<Outcome, Refusal> {
        Ok(Outcome::replay(&mut *reading.current()?, answer.unwrap_or_default()))
    }
}
