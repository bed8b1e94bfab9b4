use ninefold_app::store::assignments::HandedOut;
use ninefold_core::ProblemSet;

/// The handed-out assignment that a form is, or is a change to.
#[derive(Clone, PartialEq)]
pub struct Original {
    pub address: String,
    pub set: ProblemSet,
    pub handed_out: HandedOut,
    /// The id that its copy has.
    pub copy_id: String,
    /// Whether changes keep its id and its seeds.
    pub is_correction: bool,
}

impl Original {
    /// The assignment at `address`, if that is one. `fresh` is a seed that nobody has had.
    pub fn new(address: &str, handed_out: HandedOut, fresh: &str) -> Option<Self> {
        let (set, copy_id) = (ProblemSet::parse(address).ok()?, fresh[..6].into());
        Some(Self { address: address.into(), set, handed_out, copy_id, is_correction: false })
    }

    pub fn id(&self) -> &str {
        id(&self.set)
    }
}

pub fn id(set: &ProblemSet) -> &str {
    set.params().get("id").unwrap_or_default()
}

/// Each seed of `set`, and what takes its place in the copy that has `copy_id`. Nothing else goes
/// into it, so a copy can still be turned into a correction after a reload.
pub fn renewed_seeds(set: &ProblemSet, copy_id: &str) -> Vec<(String, String)> {
    let seeds = set.puzzles().iter().filter_map(|link| link.get("seed"));
    seeds.zip(1..).map(|(seed, number)| (seed.into(), format!("{copy_id}{number}"))).collect()
}
