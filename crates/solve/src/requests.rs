//! From a request to its job.

use ninefold_core::lightup::LightUp;
use ninefold_core::text;
use ninefold_protocol::{Decode, Hint, Reply, Request, Solve};

use crate::class::{BoardCounter, RecordChecker};
use crate::games::{solver_of, start_deal, start_solve};
use crate::job::{Finished, Job, Started, mapped};
use crate::lightup::LightUpSolver;
use crate::pieces::SolutionCounter;
use crate::puzzler::LastWinnableSearch;
use crate::sliding::GameReview;

/// Starts the job that a request asks for.
pub fn start(request: &Request) -> Started<Reply> {
    Ok(match request {
        Request::Deal(deal) => {
            mapped(start_deal(deal)?, |job| job.finding().map_or_else(Reply::Failed, Reply::Deal))
        }
        Request::Solve(Solve(problem)) => {
            mapped(start_solve(problem)?, |job| Reply::Solve(job.finding()))
        }
        Request::Help { problem, seat } => {
            let job = (solver_of(&problem.position.game)?.solve)(problem, *seat)?;
            mapped(job, |job| Reply::Solve(job.finding()))
        }
        Request::Hint(Hint(problem)) => {
            let job = (solver_of(&problem.position.game)?.hint)(problem)?;
            mapped(job, |job| Reply::Hint(job.finding()))
        }
        Request::ReviewGame(played) => {
            mapped(Box::new(GameReview::new(&played.0)?), |job| Reply::ReviewGame(job.finding()))
        }
        Request::FindLastWinnable(played) => {
            let job = Box::new(LastWinnableSearch::new(&played.0)?);
            mapped(job, |job| Reply::FindLastWinnable(job.finding()))
        }
        Request::CountLightUp(puzzle) => {
            let job = Box::new(LightUpSolver::new(LightUp::new(puzzle.0.clone())));
            mapped(job, |job| Reply::CountLightUp(job.count()))
        }
        Request::CountPieces(set) => {
            mapped(Box::new(SolutionCounter::new(&set.0)), |job| Reply::CountPieces(job.finding()))
        }
        Request::CheckRecords(records) => {
            let job = Box::new(RecordChecker::new(records.clone())?);
            mapped(job, |job| Reply::CheckRecords(job.finding()))
        }
        Request::CountBoards(class) => mapped(Box::new(BoardCounter::new(class.clone())), |job| {
            job.finding().map_or_else(Reply::Failed, Reply::CountBoards)
        }),
        Request::Decode(Decode(bytes)) => Box::new(Finished(Reply::Decode(text::decode(bytes)?))),
    })
}
