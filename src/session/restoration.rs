//! Making an assignment's games again from its record.
//!
//! A record says which board it is of, but anyone can win an easier one. So each puzzle is dealt as
//! ever, the record's moves are played on it, and a session marks them as it would a player's.

use std::rc::Rc;

use ninefold_core::{GameState, Link, MinimumBounds, Playthrough, Record, Refusal, Save};
use ninefold_language::{Words, refusal};
use ninefold_protocol::{Deal, Dealt, Failure, Solve, SolveResult};
use yew::Reducible;

use super::action::Action;
use super::facts::GameFacts;
use super::opening::{self, Opened, Opening};
use super::reducer::StartOptions;
use super::state::Session;
use crate::gradebook::Report;
use crate::store::student;

/// A puzzle of the assignment, with the student's id if it asks for one.
pub type Assigned = (&'static dyn GameFacts, Link);

#[derive(Clone)]
pub struct Restoration {
    puzzles: Vec<Assigned>,
    records: Rc<Vec<Record>>,
    /// What the record has for each puzzle so far.
    reports: Vec<Option<Report>>,
    /// What the next puzzle waits for, until all are done.
    wait: Option<Wait>,
}

#[derive(Clone)]
enum Wait {
    Board(Deal),
    Minimum(Rc<Session>),
}

impl Restoration {
    /// Begins with the records in `text`, unless one is damaged or another student's.
    pub fn new(puzzles: Vec<Assigned>, text: &str) -> Result<Self, Refusal> {
        let records = Record::find_all(text).into_iter().map(Record::parse);
        let records: Vec<Record> =
            records.collect::<Result<_, _>>().map_err(|fault| fault.refusal())?;
        if records.is_empty() {
            return Err(refusal!("assignment-no-record"));
        }
        let id = puzzles.iter().find_map(|(_, link)| link.student());
        for other in records.iter().filter_map(|record| record.link.student()) {
            if id.is_some_and(|id| !student::is_same(id, other)) {
                return Err(refusal!("assignment-record-of-other", id = other));
            }
        }
        let records = Rc::new(records);
        Ok(Self { puzzles, records, reports: Vec::new(), wait: None }.go_on())
    }

    /// How many puzzles are done.
    pub fn done(&self) -> usize {
        self.reports.len()
    }

    /// The board that the solver must deal first.
    pub fn deal_request(&self) -> Option<&Deal> {
        if let Some(Wait::Board(deal)) = &self.wait { Some(deal) } else { None }
    }

    /// The search that the marks of a win wait for.
    pub fn minimum_request(&self) -> Option<Solve> {
        let Some(Wait::Minimum(session)) = &self.wait else { return None };
        session.credit.minimum_request(&session.timeline)
    }

    pub fn dealt(mut self, found: Result<Option<Dealt>, Failure>) -> Result<Self, Refusal> {
        self.wait = None;
        self.take(opening::dealt(&self.puzzles[self.reports.len()].1, found)?);
        Ok(self.go_on())
    }

    #[must_use]
    pub fn marked(mut self, found: Result<SolveResult, Failure>) -> Self {
        if let Some(Wait::Minimum(session)) = self.wait.take() {
            self.reports.push(session.reduce((Action::MinimumFound(found), 0.0)).report());
        }
        self.go_on()
    }

    /// What follows, if the `bounds` that the search has come to settle the marks that it is for.
    pub fn settled_by(&self, bounds: MinimumBounds) -> Option<Self> {
        let Some(Wait::Minimum(session)) = &self.wait else { return None };
        let session = session.clone().reduce((Action::MinimumNarrowed(bounds), 0.0));
        (!session.is_being_marked()).then(|| {
            let mut next = Self { wait: None, ..self.clone() };
            next.reports.push(session.report());
            next.go_on()
        })
    }

    /// What the record has for each puzzle, once the solver has nothing more to do.
    pub fn outcome(&self) -> Option<Result<Vec<Option<Report>>, Refusal>> {
        self.wait.is_none().then(|| {
            if self.reports.iter().all(Option::is_none) {
                return Err(refusal!("assignment-record-unrelated"));
            }
            Ok(self.reports.clone())
        })
    }

    fn go_on(mut self) -> Self {
        while self.wait.is_none()
            && let Some((facts, link)) = self.puzzles.get(self.reports.len())
        {
            if self.records.iter().any(|record| record.link.game() == link.game()) {
                self.take(opening::open(*facts, link, None, ""));
            } else {
                self.reports.push(None);
            }
        }
        self
    }

    /// Takes how far the next puzzle's board has come.
    fn take(&mut self, opening: Opening) {
        let (facts, link) = self.puzzles[self.reports.len()].clone();
        let round = match opening {
            Opening::Dealing(deal) => return self.wait = Some(Wait::Board(deal)),
            Opening::Ready(opened) => self.replayed(&opened.save.current),
            Opening::Refused(_) => None,
        };
        let Some(round) = round else { return self.reports.push(None) };
        let save = Save { current: Rc::new(round), previous: None };
        let opened = Opened { save, notices: String::new(), alert: None };
        let session = Session::new(facts, Rc::new(link), opened, StartOptions::default());
        if session.is_being_marked() {
            self.wait = Some(Wait::Minimum(Rc::new(session)));
        } else {
            self.reports.push(session.report());
        }
    }

    /// `fresh` after the moves of the last record that is of its board.
    fn replayed(&self, fresh: &GameState) -> Option<GameState> {
        let (game, board) = (fresh.play.game(), fresh.play.puzzle());
        let replay = |record: &Record| {
            let mut round = fresh.clone();
            round.play = Playthrough::new(game, board.boxed());
            record.moves.split(' ').try_for_each(|word| round.play.play(word)).ok()?;
            if record.assisted {
                round.play.assist();
            }
            Some(round)
        };
        let whole = self.records.iter().filter(|it| it.link.game() == game && it.folded == 0);
        whole.filter(|it| it.start.to_params() == board.to_params()).rev().find_map(replay)
    }
}
