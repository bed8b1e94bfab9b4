//! Helpers for the tests that begin with a link.

use ninefold_core::{Link, Position, ProblemSet, Refusal};
use ninefold_language::{Words, with_failures_told};
use ninefold_protocol::class::{CheckProgress, CheckRecords, RecordResult};
use ninefold_protocol::{Failure, Problem};

use crate::helpers::try_ask;

/// The position that `link` deals or gives.
pub fn open(link: &Link) -> Result<Box<dyn Position>, Refusal> {
    match link.seed() {
        Some(seed) => {
            ninefold_solve::deal(link.game(), &link.options(), &seed).map_err(|it| it.refusal())
        }
        None => link.game().import(link.get("board").unwrap(), link.params())?.current(),
    }
}

/// What `record` earns, with the usual effort.
pub fn check(record: &str, assignment: Option<&str>) -> Result<RecordResult, Failure> {
    check_with(record, assignment, Problem::EFFORT)
}

pub fn check_with(
    record: &str,
    assignment: Option<&str>,
    effort: u32,
) -> Result<RecordResult, Failure> {
    let set = assignment.map(|address| ProblemSet::from(Link::parse(address).unwrap()));
    match try_ask(&CheckRecords { set, records: vec![record.into()], effort })? {
        CheckProgress::Done(checked) => Ok(with_failures_told(checked).remove(0).result),
        working => panic!("{working:?}"),
    }
}
