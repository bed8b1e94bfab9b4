//! Replaying the records that students hand in.

use std::collections::BTreeMap;

use ninefold_core::{Link, MinimumBounds, Position, Record, Refusal, Status, refuse};
use ninefold_protocol::class::RecordResult;
use ninefold_protocol::{Deal, Problem};

use super::minimum_search::{BoardKnowledge, MinimumSearch};
use crate::descriptor::Dealing;
use crate::games::start_deal;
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
    /// By [`board_key`].
    minimums: BTreeMap<String, BoardKnowledge>,
    result: RecordResult,
    /// Whether the record in hand is of a game or a board that wasn't assigned.
    pub is_foreign: bool,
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
    /// With what the record itself shows of the minimum.
    Minimum(MinimumSearch, MinimumBounds),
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
        (self.pending, self.is_foreign) = (None, false);
        let student = Record::student_in(text).unwrap_or_default();
        self.result = RecordResult { student, ..RecordResult::default() };
        if let Err(fault) = self.replay(text) {
            self.reject(&fault);
        }
    }

    /// Works on the record, and gives its result at the end.
    pub fn step(&mut self, budget: u64) -> Option<RecordResult> {
        if let Err(fault) = self.advance(budget) {
            self.reject(&fault);
        }
        self.pending.is_none().then(|| self.result.clone())
    }

    fn advance(&mut self, budget: u64) -> Result<(), Refusal> {
        let Some(PendingRecord { link, job, .. }) = &mut self.pending else { return Ok(()) };
        let RecordResult { marks, moves, .. } = self.result;
        let flow = match job {
            PendingJob::Deal(job) => job.step(budget),
            PendingJob::Minimum(search, own) => search.step(budget, |found| {
                found.and(*own).settled_marks(link, marks, moves).is_some()
            })?,
        };
        let finished = self.pending.take_if(|_| flow == Flow::Done);
        finished.map_or(Ok(()), |pending| self.conclude(pending))
    }

    fn reject(&mut self, fault: &Refusal) {
        self.pending = None;
        (self.result.valid, self.result.marks, self.result.message) = (false, 0, fault.to_string());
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
            self.find_minimum(record, link);
            return Ok(());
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
                    None => start_deal(&Deal::new(game, link.options(), &seed))?,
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
        self.find_minimum(record, link);
        Ok(())
    }

    fn find_minimum(&mut self, record: Record, link: Link) {
        if !link.game().counts_moves {
            return;
        }
        let known = self.minimums.get(&board_key(&link, &*record.start));
        let problem = Problem::new(link.game(), &*record.start);
        let search =
            MinimumSearch::new(problem, self.effort, *known.unwrap_or(&BoardKnowledge::NONE));
        let own = match self.result.solved {
            true => MinimumBounds::of_win(self.result.moves, record.moves.split_ascii_whitespace()),
            false => MinimumBounds::UNKNOWN,
        };
        self.pending = Some(PendingRecord { record, link, job: PendingJob::Minimum(search, own) });
    }

    fn conclude(&mut self, pending: PendingRecord) -> Result<(), Refusal> {
        let PendingRecord { record, link, job } = pending;
        match job {
            PendingJob::Minimum(search, own) => {
                self.result = self.judged(&link, search.known.bounds.and(own));
                self.minimums.insert(board_key(&link, &*record.start), search.known);
                Ok(())
            }
            PendingJob::Deal(job) => {
                self.deals.insert(link.seed().unwrap_or_default(), job.finding());
                let dealt = match job.finding() {
                    Ok(dealt) => dealt.expect("a finished deal has a board"),
                    Err(failure) => refuse!("The assignment's board can't be dealt. {failure}"),
                };
                let board = dealt.start.read()?;
                if let Some(moves) = dealt.minimum {
                    let key = board_key(&link, &*board);
                    self.minimums.insert(key, BoardKnowledge::of_minimum(moves));
                }
                self.compare(&*board, record, link)
            }
        }
    }

    /// The result, given the `bounds` of the minimum. Where they don't settle the marks, the best
    /// solution stands in for the minimum, which can only favour the student.
    fn judged(&self, link: &Link, bounds: MinimumBounds) -> RecordResult {
        let mut result = self.result.clone();
        result.minimum = bounds.proved();
        result.marks = link.grade(self.result.marks, result.moves, Some(bounds.most));
        let is_settled = bounds.settled_marks(link, self.result.marks, result.moves).is_some();
        if result.solved {
            let spare = link.settings().within;
            result.message = match (spare, result.marks < self.result.marks, result.minimum) {
                (Some(spare), true, Some(_)) => {
                    format!("More than {spare} moves over the minimum.")
                }
                (Some(spare), true, None) => format!(
                    "More than {spare} moves over the best solution found. The minimum isn't proved."
                ),
                (Some(_), false, None) if !is_settled => {
                    "The minimum isn't proved; judged by the best solution found.".into()
                }
                (_, _, None) => "The minimum isn't proved.".into(),
                (_, _, Some(_)) => String::new(),
            };
        }
        result
    }
}

fn board_key(link: &Link, board: &dyn Position) -> String {
    board.to_params().with("game", link.game().name).to_string()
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
