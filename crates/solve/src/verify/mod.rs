//! Replaying the records that students hand in.

mod csv_line;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use ninefold_core::{Link, Position, Record, Refusal, Reply, Status, Verdict, refuse};
use ninefold_protocol::{Dealt, Problem, Question, Request, Task};

pub use csv_line::csv;
pub use ninefold_protocol::{COLUMNS, Row};

use crate::{Flow, Job};

/// Checks one record after another: [`begin`](Self::begin), step it as a [`Job`], take the
/// [`row`](Self::row). What the solver finds for one record serves the next on the same board.
///
/// ```
/// # use ninefold_core::{Link, Playthrough, Record};
/// # use ninefold_solve::{Job, verify::Verifier};
/// let link = Link::parse("#/sliding?board=1+2/0+3")?;
/// let mut play = Playthrough::new(link.game(), link.game().restore(link.params())?);
/// play.play("3")?;
///
/// let mut verifier = Verifier::new(Some(link.clone()))?;
/// verifier.begin(&Record::new(&link, &play).to_string());
/// verifier.finish();
/// assert_eq!((verifier.row().minimum, verifier.row().marks), (Some(1), 100));
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
pub struct Verifier {
    assignment: Option<Link>,
    /// How much work a minimum may take, if that is bounded.
    effort: Option<u32>,
    /// The solver's final replies, by request.
    answered: BTreeMap<String, Reply>,
    row: Row,
    work: Option<Work>,
}

struct Work {
    record: Record,
    /// The link that the record is judged by.
    link: Link,
    is_dealing: bool,
    /// What the solver was asked.
    subject: String,
    job: Box<dyn Job>,
}

impl Verifier {
    /// With an `assignment`, each board must be the one that this link deals to that student.
    pub fn new(assignment: Option<Link>) -> Result<Self, Refusal> {
        if let Some(link) = &assignment {
            match link.get("board") {
                Some(_) => drop(link.game().restore(link.params())?),
                None if link.is_fixed() => drop(link.game().deal(&link.options(), "")?),
                None => {
                    refuse!("The assignment's link names no board: it has no “board” or “seed”.")
                }
            }
        }
        let answered = BTreeMap::new();
        Ok(Self { assignment, effort: None, answered, row: Row::default(), work: None })
    }

    /// Bounds the search for each minimum to the work that a usual computer does in `time`. A record
    /// then gets the same marks on any machine, however long that machine takes.
    #[must_use]
    pub fn bounded(self, time: Duration) -> Self {
        Self { effort: Some(time.as_millis().try_into().unwrap_or(u32::MAX)), ..self }
    }

    /// Starts on the record in `text`.
    pub fn begin(&mut self, text: &str) {
        self.work = None;
        self.row = Row { student: Record::student_in(text).unwrap_or_default(), ..Row::default() };
        if let Err(fault) = self.replay(text) {
            self.reject(&fault);
        }
    }

    /// Whether a caller who is out of time may take the row as it is. Only its minimum is unknown
    /// then.
    pub fn may_stop(&self) -> bool {
        self.work.as_ref().is_none_or(|work| !work.is_dealing)
    }

    /// What is known of the record so far.
    pub fn row(&self) -> Row {
        match &self.work {
            Some(work) if !work.is_dealing => self.judged(work, &work.job.reply()),
            Some(_) => Row {
                valid: false,
                marks: 0,
                message: "Not checked yet.".into(),
                ..self.row.clone()
            },
            None => self.row.clone(),
        }
    }

    fn reject(&mut self, fault: &Refusal) {
        self.work = None;
        (self.row.valid, self.row.marks, self.row.message) = (false, 0, fault.to_string());
    }

    fn replay(&mut self, text: &str) -> Result<(), Refusal> {
        let record = Record::parse(text)?;
        let row = &mut self.row;
        (row.game, row.board) = (record.link.game().name.into(), record.start.to_string());
        row.moves = record.folded + record.moves.split_ascii_whitespace().count();
        row.assisted = record.assisted;
        let mut position = record.start.clone();
        for (index, word) in record.moves.split_ascii_whitespace().enumerate() {
            if let Err(fault) = position.play(word) {
                refuse!("Move {} is against the rules. {fault}", index + 1);
            }
        }
        if record.folded > 0 {
            refuse!("The first {} moves weren't kept, so they can't be replayed.", record.folded);
        }
        (row.valid, row.solved, row.marks) =
            (true, position.status() == Status::Won, position.marks());
        if !row.solved {
            row.message = "The moves are legal, but don't finish the game.".into();
        }

        let Some(assignment) = &self.assignment else {
            let link = record.link.clone();
            return self.find_minimum(record, link);
        };
        let link = link_for(assignment, &record)?;
        if record.assisted && !link.terms().hints && !link.terms().solve {
            refuse!("Help was used, which the assignment forbids.");
        }
        let (game, seed) = (link.game(), link.seed().unwrap_or_default());
        let board = match link.get("board") {
            Some(board) => Some(game.read(board, link.params())?.start),
            None => game.deal(&link.options(), &seed)?,
        };
        match board {
            Some(board) => self.compare(&*board, record, link),
            None => self.ask(Request::deal(game, link.options(), &seed), record, link),
        }
    }

    fn compare(&mut self, dealt: &dyn Position, record: Record, link: Link) -> Result<(), Refusal> {
        if dealt.to_params() != record.start.to_params() {
            match link.student() {
                Some(id) => refuse!("This isn't the assignment's board for {id}."),
                None => refuse!("This isn't the assignment's board."),
            }
        }
        self.find_minimum(record, link)
    }

    fn find_minimum(&mut self, record: Record, link: Link) -> Result<(), Refusal> {
        self.work = None;
        if !link.game().counts_moves() {
            return Ok(());
        }
        let mut problem = Problem::new(Rc::from(record.start.clone()));
        problem.effort = self.effort;
        if self.row.solved {
            problem.known.clone_from(&record.moves);
        }
        self.ask(Request::solve(link.game(), problem), record, link)
    }

    fn ask(&mut self, request: Request, record: Record, link: Link) -> Result<(), Refusal> {
        let asked = request.to_params();
        // A known solution only speeds the search up, so it isn't part of what is asked.
        let subject = asked.clone().without("known").to_string();
        let job = match self.answered.get(&subject) {
            Some(reply) => Box::new(reply.clone()),
            None => crate::start(&asked)?,
        };
        let is_dealing = matches!(request.task, Task::Deal { .. });
        self.work = Some(Work { record, link, is_dealing, subject, job });
        Ok(())
    }

    fn conclude(&mut self, work: Work) -> Result<(), Refusal> {
        let reply = work.job.reply();
        if work.is_dealing || self.effort.is_some() || reply.verdict == Verdict::Best {
            self.answered.insert(work.subject.clone(), reply.clone());
        }
        if !work.is_dealing {
            self.row = self.judged(&work, &reply);
            return Ok(());
        }
        if !reply.is_solved() {
            refuse!("The assignment's board can't be dealt. {}", reply.message);
        }
        let dealt = Dealt::from_reply(work.link.game(), reply)?;
        self.compare(&*dealt.start, work.record, work.link)
    }

    /// The row, given the best solution so far. An unproved one stands in for the minimum, which
    /// can only favour the student.
    fn judged(&self, work: &Work, reply: &Reply) -> Row {
        let mut row = self.row.clone();
        let shortest = reply.is_solved().then(|| reply.moves.split_ascii_whitespace().count());
        row.minimum = shortest.filter(|_| reply.verdict == Verdict::Best);
        row.marks = work.link.grade(self.row.marks, row.moves, shortest);
        if row.solved {
            let spare = work.link.within();
            row.message = match (spare, row.marks < self.row.marks, row.minimum) {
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
        row
    }
}

/// The assignment as it was for the student of `record`.
fn link_for(assignment: &Link, record: &Record) -> Result<Link, Refusal> {
    if record.link.game() != assignment.game() {
        refuse!(
            "This is a game of {}, not of {}.",
            record.link.game().title,
            assignment.game().title
        );
    }
    match record.link.student() {
        Some(id) if assignment.asks_student() => Ok(assignment.for_student(id)),
        None if assignment.asks_student() => refuse!("The record names no student."),
        _ => Ok(assignment.clone()),
    }
}

impl Job for Verifier {
    fn step(&mut self, budget: u64) -> Flow {
        let finished = self.work.take_if(|work| work.job.step(budget) == Flow::Done);
        if let Some(Err(fault)) = finished.map(|work| self.conclude(work)) {
            self.reject(&fault);
        }
        if self.work.is_some() { Flow::Working } else { Flow::Done }
    }

    fn reply(&self) -> Reply {
        let row = self.row();
        Reply::new(if row.is_fault() { Verdict::Refused } else { Verdict::Solved }, row.message)
    }
}
