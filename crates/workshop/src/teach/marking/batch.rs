use ninefold_core::{Refusal, refuse};
use ninefold_marking::Export;
use ninefold_protocol::Problem;
use ninefold_protocol::class::CheckRecords;

use super::uploads::Uploads;
use crate::teach::assignment::CourseAssignment;

/// All that the instructor gave to be checked.
#[derive(Clone, PartialEq)]
pub struct MarkingInputs {
    pub uploads: Uploads,
    pub pasted: String,
    pub assignment: CourseAssignment,
}

/// A class's submissions, and what to ask the solver about them.
pub struct MarkingBatch {
    pub inputs: MarkingInputs,
    pub export: Export,
    pub question: CheckRecords,
}

impl MarkingBatch {
    pub fn new(inputs: MarkingInputs) -> Result<Self, Refusal> {
        let mut export = inputs.uploads.export()?;
        if !inputs.pasted.trim().is_empty() {
            let pasted = Export::from_file("pasted", inputs.pasted.as_bytes());
            export
                .extend(pasted.map_err(|fault| Refusal::new(format!("The pasted text: {fault}")))?);
        }
        if export == Export::default() {
            refuse!("Choose an export, or paste some records first.");
        }
        let question = export.question(Some(inputs.assignment.set.clone()), Problem::EFFORT);
        Ok(Self { question, export, inputs })
    }
}
