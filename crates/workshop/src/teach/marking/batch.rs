use ninefold_core::{Refusal, refuse};
use ninefold_marking::Export;
use ninefold_protocol::Problem;
use ninefold_protocol::class::CheckRecords;

use super::uploads::Uploads;
use crate::teach::import;

/// All that the instructor gave to be checked.
#[derive(Clone, PartialEq)]
pub struct MarkingInputs {
    pub uploads: Uploads,
    pub pasted: String,
    /// The assignment, in any of its forms. It may be empty.
    pub link: String,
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
        if export.submissions.is_empty() {
            refuse!("Choose an export, or paste some records first.");
        }
        let link = Some(inputs.link.trim()).filter(|link| !link.is_empty());
        let set = link.map(import::from_text).transpose()?.map(|imported| imported.set);
        Ok(Self { question: export.question(set, Problem::EFFORT), export, inputs })
    }
}
