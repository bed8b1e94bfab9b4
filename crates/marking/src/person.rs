/// Someone, as one file names them. Any field may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    /// What to call them.
    pub label: String,
    pub(crate) name: String,
    /// What tells them from everyone else.
    pub(crate) keys: Vec<PersonKey>,
}

/// An id, in lower case. Those of different kinds may be the same number by chance.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PersonKey {
    /// Canvas's own number for a user.
    Canvas(String),
    /// Moodle's number for a participant in one assignment.
    Moodle(String),
    /// A login, an email address or a student's number.
    Plain(String),
}

impl PersonKey {
    pub fn plain(text: &str) -> Self {
        Self::Plain(text.trim().to_lowercase())
    }

    pub fn text(&self) -> &str {
        let (Self::Canvas(text) | Self::Moodle(text) | Self::Plain(text)) = self;
        text
    }
}

impl Person {
    /// Someone known by one text, which may be a name or an id.
    pub(crate) fn from_label(text: &str) -> Self {
        let is_id = !text.is_empty() && !text.contains(' ');
        let keys = Vec::from_iter(is_id.then(|| PersonKey::plain(text)));
        Self { label: text.into(), name: text.into(), keys }
    }

    /// The words of the name in a fixed order, so that “Lovelace, Ada” is “Ada Lovelace”.
    pub(crate) fn sorted_name(&self) -> String {
        let name = self.name.to_lowercase();
        let mut words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).collect();
        words.sort_unstable();
        words.join(" ").trim().into()
    }
}
