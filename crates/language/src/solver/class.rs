use ninefold_protocol::class::CheckedRecord;

use crate::{Words, sentences};

/// `records`, each with the solver's failure, if there was one, at the end of its message.
pub fn with_failures_told(mut records: Vec<CheckedRecord>) -> Vec<CheckedRecord> {
    for CheckedRecord { result, failure, .. } in &mut records {
        if let Some(failure) = failure.take() {
            result.message = sentences([&result.message, &failure.words()]);
        }
    }
    records
}
