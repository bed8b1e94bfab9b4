use ninefold_core::Params;

const VERSION: usize = 2;

/// What a platform keeps for one student. The marks travel in it, since not every platform gives
/// its own score back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlatformState {
    /// The game. It is empty before the first move.
    pub save: String,
    /// The best marks ever.
    pub best: Option<usize>,
    /// The id that the work is done under. Often empty.
    pub student: String,
    /// A random name, which stays until the platform starts the student anew.
    pub attempt: String,
    /// How many changes came before this one.
    pub serial: usize,
    /// Whether this is a set in which some puzzle has no marks yet.
    pub is_partial: bool,
    /// In the browser's copy: whether the platform has stored this.
    pub is_stored: bool,
    /// In the browser's copy: whether a SCORM player was given marks that may not have arrived.
    pub is_owed: bool,
}

impl PlatformState {
    /// Whether there are marks, and in a set for every puzzle.
    pub fn is_complete(&self) -> bool {
        self.best.is_some() && !self.is_partial
    }

    /// Named values, a space, and the save.
    pub fn to_text(&self) -> String {
        let mut head = Params::new().with("version", VERSION).with("attempt", &self.attempt);
        head.set("serial", self.serial);
        if let Some(best) = self.best {
            head.set("best", best);
        }
        if !self.student.is_empty() {
            head.set("student", &self.student);
        }
        if self.is_partial {
            head.set("partial", 1);
        }
        if self.is_stored {
            head.set("stored", 1);
        }
        if self.is_owed {
            head.set("owed", 1);
        }
        format!("{head} {}", self.save)
    }

    /// Reads a state. Any other text is taken for a bare save, which is what version 1 is.
    pub fn from_text(text: &str) -> Self {
        let (head, save) = text.split_once(' ').unwrap_or((text, ""));
        let head = Params::parse(head);
        let number = |name, most| head.number(name, 0..=most).ok().flatten();
        if number("version", VERSION) != Some(VERSION) {
            return Self { save: text.into(), ..Self::default() };
        }
        Self {
            save: save.into(),
            best: number("best", 100),
            student: head.get("student").unwrap_or_default().into(),
            attempt: head.get("attempt").unwrap_or_default().into(),
            serial: number("serial", i32::MAX as usize).unwrap_or(0),
            is_partial: head.get("partial").is_some(),
            is_stored: head.get("stored").is_some(),
            is_owed: head.get("owed").is_some(),
        }
    }
}
