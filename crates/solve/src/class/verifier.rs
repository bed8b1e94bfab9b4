//! Replaying the records that students hand in.

use std::collections::BTreeMap;

use ninefold_core::{Link, Position, Record, Refusal, Status, refuse};
use ninefold_protocol::class::RecordResult;
use ninefold_protocol::{Deal, Failure, Problem, SolveResult};

use crate::descriptor::Dealing;
use crate::games::{start_deal, start_solve};
use crate::job::{BoxedJob, Finished, Flow};

/// Checks one record after another: [`begin`](Self::begin), and step it until it is done. What the
/// solver finds for one record serves the next on the same board.
#[derive(Default)]
pub(super) struct Verifier {
    assignment: Option<Link>,
    /// The [effort](Problem::effort) for each minimum.
    effort: u32,
    /// The assignment's deals, by seed.
    deals: BTreeMap<String, Dealing>,
    /// The shortest solutions that were found, by [`board_key`].
    solutions: BTreeMap<String, SolveResult>,
    result: RecordResult,
    /// Whether the record in hand is of a game or a board that wasn't assigned.
    pub is_foreign: bool,
    /// Why the solver couldn't judge that record, if it couldn't.
    pub failure: Option<Failure>,
    pending: Option<PendingRecord>,
}

/// A record that waits for the solver.
struct PendingRecord {
    record: Record,
    /// The link that the record is judged by.
    link: Link,
    job: PendingJob,
}

enum PendingJob {
    Deal(BoxedJob<Dealing>),
    Minimum(BoxedJob<SolveResult>),
}

impl Verifier {
    /// With an `assignment`, each board must be the one that this link deals to that student.
    pub fn new(assignment: Option<Link>, effort: u32) -> Result<Self, Refusal> {
        if let Some(link) = &assignment {
            match link.get("board") {
                Some(board) => drop(link.game().import(board, link.params())?.current()?),
                None if link.is_fixed() => drop(link.game().deal(&link.options(), "")?),
                None => {
                    refuse!("The assignment's link names no board: it has no “board” or “seed”.")
                }
            }
        }
        Ok(Self { assignment, effort, ..Self::default() })
    }

    /// Starts on the record in `text`.
    pub fn begin(&mut self, text: &str) {
        (self.pending, self.is_foreign, self.failure) = (None, false, None);
        let student = Record::student_in(text).unwrap_or_default();
        self.result = RecordResult { student, ..RecordResult::default() };
        if let Err(fault) = self.replay(text) {
            self.reject(&fault);
        }
    }

    /// Works on the record, and gives its result at the end.
    pub fn step(&mut self, budget: u64) -> Option<RecordResult> {
        let finished = self.pending.take_if(|pending| match &mut pending.job {
            PendingJob::Deal(job) => job.step(budget) == Flow::Done,
            PendingJob::Minimum(job) => job.step(budget) == Flow::Done,
        });
        if let Some(Err(fault)) = finished.map(|pending| self.conclude(pending)) {
            self.reject(&fault);
        }
        self.pending.is_none().then(|| self.result.clone())
    }

    fn reject(&mut self, fault: &Refusal) {
        self.pending = None;
        (self.result.valid, self.result.marks, self.result.message) = (false, 0, fault.to_string());
    }

    /// Notes the solver's `failure`, and gives what the record's message says before that.
    fn fail(&mut self, lead: &str, failure: Failure) -> Refusal {
        self.failure = Some(failure);
        Refusal::new(lead)
    }

    fn replay(&mut self, text: &str) -> Result<(), Refusal> {
        let record = Record::parse(text)?;
        let result = &mut self.result;
        (result.game, result.board) = (record.link.game().name.into(), record.start.to_string());
        result.moves = record.folded + record.moves.split_ascii_whitespace().count();
        result.assisted = record.assisted;
        let mut position = record.start.clone();
        for (index, word) in record.moves.split_ascii_whitespace().enumerate() {
            if let Err(fault) = position.play(word) {
                refuse!("Move {} is against the rules. {fault}", index + 1);
            }
        }
        if record.folded > 0 {
            refuse!("The first {} moves weren't kept, so they can't be replayed.", record.folded);
        }
        (result.valid, result.solved, result.marks) =
            (true, position.status() == Status::Won, position.marks());
        if !result.solved {
            result.message = "The moves are legal, but don't finish the game.".into();
        }

        let Some(assignment) = &self.assignment else {
            let link = record.link.clone();
            return self.find_minimum(record, link);
        };
        let link = link_for(assignment, &record).inspect_err(|_| self.is_foreign = true)?;
        if record.assisted && !link.settings().hints && !link.settings().solve {
            refuse!("Help was used, which the assignment forbids.");
        }
        let (game, seed) = (link.game(), link.seed().unwrap_or_default());
        let board = match link.get("board") {
            Some(board) => Some(game.import(board, link.params())?.start),
            None => game.deal(&link.options(), &seed)?,
        };
        match board {
            Some(board) => self.compare(&*board, record, link),
            None => {
                let job = match self.deals.get(&seed) {
                    Some(dealt) => Box::new(Finished(dealt.clone())),
                    None => start_deal(&Deal::new(game, link.options(), &seed))
                        .map_err(|it| self.fail("", it))?,
                };
                self.pending = Some(PendingRecord { record, link, job: PendingJob::Deal(job) });
                Ok(())
            }
        }
    }

    fn compare(&mut self, dealt: &dyn Position, record: Record, link: Link) -> Result<(), Refusal> {
        if dealt.to_params() != record.start.to_params() {
            self.is_foreign = true;
            match link.student() {
                Some(id) => refuse!("This isn't the assignment's board for {id}."),
                None => refuse!("This isn't the assignment's board."),
            }
        }
        self.find_minimum(record, link)
    }

    fn find_minimum(&mut self, record: Record, link: Link) -> Result<(), Refusal> {
        if link.game().counts_moves {
            let problem =
                Problem { effort: Some(self.effort), ..Problem::new(link.game(), &*record.start) };
            let job = match self.solutions.get(&board_key(&record)) {
                Some(found) => Box::new(Finished(found.clone())),
                None => start_solve(&problem).map_err(|it| self.fail("", it))?,
            };
            self.pending = Some(PendingRecord { record, link, job: PendingJob::Minimum(job) });
        }
        Ok(())
    }

    fn conclude(&mut self, pending: PendingRecord) -> Result<(), Refusal> {
        let PendingRecord { record, link, job } = pending;
        match job {
            PendingJob::Minimum(job) => {
                self.result = self.judged(&link, &job.finding());
                self.solutions.insert(board_key(&record), job.finding());
                Ok(())
            }
            PendingJob::Deal(job) => {
                self.deals.insert(link.seed().unwrap_or_default(), job.finding());
                let dealt = match job.finding() {
                    Ok(dealt) => dealt.expect("a finished deal has a board"),
                    Err(failure) => {
                        return Err(self.fail("The assignment's board can't be dealt.", failure));
                    }
                };
                self.compare(&*dealt.start.read()?, record, link)
            }
        }
    }

    /// The result, given the best solution that was `found`. An unproved one stands in for the
    /// minimum, which can only favour the student.
    fn judged(&self, link: &Link, found: &SolveResult) -> RecordResult {
        let mut result = self.result.clone();
        let shortest = found.solution().map(|solution| solution.length());
        result.minimum = shortest.filter(|_| found.solution().is_some_and(|it| it.is_best));
        result.marks = link.grade(self.result.marks, result.moves, shortest);
        if result.solved {
            let spare = link.settings().within;
            result.message = match (spare, result.marks < self.result.marks, result.minimum) {
                (Some(spare), true, Some(_)) => {
                    format!("More than {spare} moves over the minimum.")
                }
                (Some(spare), true, None) => format!(
                    "More than {spare} moves over the best solution found. The minimum isn't proved."
                ),
                (Some(_), false, None) => {
                    "The minimum isn't proved; judged by the best solution found.".into()
                }
                (None, _, None) => "The minimum isn't proved.".into(),
                (_, _, Some(_)) => String::new(),
            };
        }
        result
    }
}

fn board_key(record: &Record) -> String {
    record.start.to_params().with("game", record.link.game().name).to_string()
}

/// The assignment as it was for the student of `record`.
fn link_for(assignment: &Link, record: &Record) -> Result<Link, Refusal> {
    let (played, assigned) = (record.link.game(), assignment.game());
    if played != assigned {
        refuse!("This is a game of {}, not of {}.", played.title, assigned.title);
    }
    match record.link.student() {
        Some(id) if assignment.asks_student() => Ok(assignment.for_student(id)),
        None if assignment.asks_student() => refuse!("The record names no student."),
        _ => Ok(assignment.clone()),
    }
}
