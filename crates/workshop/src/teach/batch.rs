use std::rc::Rc;

use ninefold_app::platform::clock;
use ninefold_core::{Link, Record, Refusal, refuse};
use ninefold_solve::verify::{Row, Verifier};
use ninefold_solve::{Flow, Job, SLICE};

/// How many milliseconds one record's minimum may take.
const PATIENCE: f64 = 15_000.0;

/// A class's records, on their way through the verifier.
pub struct Batch {
    pub records: Vec<String>,
    verifier: Verifier,
    pub rows: Rc<Vec<Row>>,
    /// When the record in hand was begun.
    began: Option<f64>,
}

impl Batch {
    pub fn new(text: &str, link: &str) -> Result<Self, Refusal> {
        let records: Vec<String> = Record::find_all(text).into_iter().map(String::from).collect();
        if records.is_empty() {
            refuse!("Paste some records first.");
        }
        // Out of a frame's snippet, if that is what was pasted.
        let link = link.split('"').find(|part| part.contains('#')).unwrap_or(link).trim();
        let assignment = (!link.is_empty()).then(|| Link::parse(link)).transpose()?;
        Ok(Self { records, verifier: Verifier::new(assignment)?, rows: Rc::default(), began: None })
    }

    pub fn is_done(&self) -> bool {
        self.rows.len() == self.records.len()
    }

    /// Works for about a frame, and says whether there are new rows.
    pub fn work(&mut self) -> bool {
        let (pause, before) = (clock::now() + 25.0, self.rows.len());
        while !self.is_done() && clock::now() < pause {
            let began = *self.began.get_or_insert_with(|| {
                self.verifier.begin(&self.records[self.rows.len()]);
                clock::now()
            });
            let is_late = clock::now() - began > PATIENCE && self.verifier.may_stop();
            if is_late || self.verifier.step(SLICE) == Flow::Done {
                Rc::make_mut(&mut self.rows).push(self.verifier.row());
                self.began = None;
            }
        }
        self.rows.len() > before
    }
}
