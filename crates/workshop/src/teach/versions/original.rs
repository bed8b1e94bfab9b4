use ninefold_app::store::assignments::HandedOut;

use crate::teach::assignment_link::AssignmentLink;

/// The handed-out assignment that a form is, or is a change to.
#[derive(Clone, PartialEq)]
pub struct Original {
    pub address: String,
    pub link: AssignmentLink,
    pub handed_out: HandedOut,
    /// The id that its copy has.
    pub copy_id: String,
    /// Whether changes keep its id and its seeds.
    pub is_correction: bool,
}

impl Original {
    /// The assignment at `address`, if that is one. `fresh` is a seed that nobody has had.
    pub fn new(address: &str, handed_out: HandedOut, fresh: &str) -> Option<Self> {
        let (link, copy_id) = (AssignmentLink::parse(address).ok()?, fresh[..6].into());
        Some(Self { address: address.into(), link, handed_out, copy_id, is_correction: false })
    }
}

/// Each seed of `link`, and what takes its place in the copy that has `copy_id`. Nothing else goes
/// into it, so a copy can still be turned into a correction after a reload.
pub fn renewed_seeds(link: &AssignmentLink, copy_id: &str) -> Vec<(String, String)> {
    let seeds = link.seeds().into_iter();
    seeds.zip(1..).map(|(seed, number)| (seed, format!("{copy_id}{number}"))).collect()
}
