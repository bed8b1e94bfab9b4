//! Taking a student's work from a frame to a tab of its own, in the address.

use gloo::utils::window;
use ninefold_core::{Link, Params, Record};

use crate::browser::address;

/// The parameter with the work.
const RECORD: &str = "record";

/// The work that a tab was opened with.
#[derive(Clone, PartialEq)]
pub struct Handover {
    pub record: String,
}

impl Handover {
    /// Takes the work out of the page's address, so that a reload or a bookmark has none.
    pub(super) fn take() -> Option<Self> {
        let fragment = window().location().hash().ok()?;
        let (page, params) = Link::split(&fragment);
        let record = params.get(RECORD)?.into();
        address::replace_fragment(&format!("#/{page}?{}", params.without(RECORD)));
        Some(Self { record })
    }

    /// The id that the work was done under.
    pub fn student(&self) -> Option<String> {
        Record::student_in(Record::find_all(&self.record).first()?)
    }
}

/// The address that opens this frame's assignment with the work in `record`.
pub fn own_tab(record: &str) -> String {
    let fragment = address::fragment();
    let (page, mut params) = Link::split(&fragment);
    // Only a frame has a page around it, but each page's work must stay apart.
    if let Some((id, query)) = params.get("id").zip(params.get("page-query")) {
        params.set("id", [id, query].concat());
    }
    let work = if record.is_empty() { Params::new() } else { Params::new().with(RECORD, record) };
    format!("{}#/{page}?{}", address::site(), params.without("page-query").and(&work))
}
