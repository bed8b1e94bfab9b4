use std::rc::Rc;
use std::time::Duration;

use ninefold_app::platform::clock;
use ninefold_core::{Link, Record, Refusal, refuse};
use ninefold_protocol::Problem;
use ninefold_solve::verify::{Row, Verifier};
use ninefold_solve::{Flow, Job, SLICE};

use super::source;

/// A class's records, on their way through the verifier.
pub struct Batch {
    /// The texts of the records and of the assignment, as they were given.
    inputs: [String; 2],
    pub records: Vec<String>,
    pub assignment: Option<Link>,
    verifier: Verifier,
    pub rows: Rc<Vec<Row>>,
    /// Whether the verifier has begun on the next record.
    has_begun: bool,
}

impl Batch {
    pub fn new(text: &str, link: &str) -> Result<Self, Refusal> {
        let records: Vec<String> = Record::find_all(text).into_iter().map(String::from).collect();
        if records.is_empty() {
            refuse!("Paste some records first.");
        }
        let found = (!link.trim().is_empty()).then(|| source::from_text(link)).transpose()?;
        let assignment = found.map(|found| found.link);
        let effort = Duration::from_millis(Problem::EFFORT.into());
        let verifier = Verifier::new(assignment.clone())?.bounded(effort);
        let inputs = [text.into(), link.into()];
        Ok(Self { inputs, records, assignment, verifier, rows: Rc::default(), has_begun: false })
    }

    /// Whether it was made from these very texts.
    pub fn is_of(&self, text: &str, link: &str) -> bool {
        self.inputs == [text, link]
    }

    pub fn is_done(&self) -> bool {
        self.rows.len() == self.records.len()
    }

    /// Works for about a frame, and says whether there are new rows.
    pub fn work(&mut self) -> bool {
        let (pause, before) = (clock::now() + 25.0, self.rows.len());
        while !self.is_done() && clock::now() < pause {
            if !std::mem::replace(&mut self.has_begun, true) {
                self.verifier.begin(&self.records[self.rows.len()]);
            }
            if self.verifier.step(SLICE) == Flow::Done {
                Rc::make_mut(&mut self.rows).push(self.verifier.row());
                self.has_begun = false;
            }
        }
        self.rows.len() > before
    }

    /// The records that are whole, but were played under another assignment than this one.
    pub fn strays(&self) -> Vec<Record> {
        let Some(assignment) = &self.assignment else { return Vec::new() };
        // A record doesn't name its options. If those differ, no record at all is valid.
        let is_none_valid = self.rows.iter().all(|row| !row.valid);
        let invalid = self.records.iter().zip(self.rows.iter()).filter(|(_, row)| !row.valid);
        let whole = invalid.filter_map(|(text, _)| Record::parse(text).ok());
        whole.filter(|record| is_none_valid || !may_be_of(record, assignment)).collect()
    }
}

/// Whether `record` names the game, and the board or the seed, of `assignment`.
pub fn may_be_of(record: &Record, assignment: &Link) -> bool {
    record.link.game() == assignment.game()
        && match assignment.get("board") {
            Some(board) => board == record.start.to_string(),
            None => record.link.get("seed") == assignment.get("seed"),
        }
}
