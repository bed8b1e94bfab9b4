//! What an export says about who handed something in.

/// What one cell, or one part of a file's name, comes to in the class list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Evidence {
    /// It is this student's id, and nobody else's.
    Id(usize),
    /// It fits these students. Someone outside the list may have the same name.
    Fits(Vec<usize>),
    /// It is a name that nobody in the list has, perhaps a nickname.
    UnknownName,
    /// It is an id of a kind that the list has, but nobody's in it.
    UnknownId,
}

impl Evidence {
    /// The students that it points to.
    pub fn students(&self) -> &[usize] {
        match self {
            Self::Id(student) => std::slice::from_ref(student),
            Self::Fits(students) => students,
            Self::UnknownName | Self::UnknownId => &[],
        }
    }

    pub fn is_known(&self) -> bool {
        !self.students().is_empty()
    }
}

/// Whoever handed something in, as the export has them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sender {
    /// What the export calls them. It may be empty.
    pub label: String,
    /// With none, the work has no name but the id in its records.
    pub(crate) evidence: Vec<Evidence>,
    /// A platform's id for them. Only this makes two hand-ins one person's.
    pub(crate) account: Option<String>,
    /// Their ids, for a class list that has to be made from the export.
    pub(crate) ids: Vec<String>,
    /// The group that they hand in with, in Moodle.
    pub(crate) group: Option<String>,
    /// The students of that group, if the hand-in is the group's own and no one member's.
    pub(crate) members: Vec<usize>,
}

impl Sender {
    /// What tells their `work`, which lies at `source`, from any other.
    pub(crate) fn describe(&self, source: &str, work: &str) -> String {
        // The export's own name changes when it is downloaded again.
        let place = source.split_once(['/', ':']).map_or("", |(_, within)| within);
        [&self.label, self.account.as_deref().unwrap_or(place), work].join("\n")
    }
}
