use ninefold_language::{MessageId, id, t};

use crate::controls::Choice;
use crate::store::pictures::{OWN, PictureEntry};
use crate::store::settings::{self, Setting};

/// The built-in pictures, by the name of their file and by title.
const BUILT_IN: [(&str, MessageId); 3] = [
    ("harbour", id!("sliding-picture-harbour")),
    ("balloons", id!("sliding-picture-balloons")),
    ("fox", id!("sliding-picture-fox")),
];

/// What is on the tiles.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum PictureChoice {
    /// Numbers only.
    #[default]
    No,
    /// The built-in picture of this name.
    BuiltIn(&'static str),
    /// One of the player's own.
    Own {
        /// What it is stored as.
        id: String,
    },
}

impl PictureChoice {
    /// The built-in pictures and the player's `own`, with this one selected.
    pub fn choice(&self, own: &[PictureEntry]) -> Choice<Self> {
        let mut choice = Choice::new(Self::NAME, t!("sliding-picture-list")).or(
            "",
            t!("sliding-picture-none"),
            Self::No,
        );
        for (name, title) in BUILT_IN {
            choice = choice.or(name, title.text(), Self::BuiltIn(name));
        }
        for entry in own {
            let picture = Self::Own { id: entry.id.clone() };
            choice = choice.or(picture.write(), entry.title().to_string(), picture);
        }
        if let Self::Own { id } = self
            && !own.iter().any(|entry| entry.id == *id)
        {
            choice = choice.or(self.write(), t!("sliding-picture-given"), self.clone());
        }
        choice.selecting(self)
    }
}

impl Setting for PictureChoice {
    const NAME: &'static str = settings::PICTURE;
    const IN_LINKS: bool = true;

    fn read(text: &str) -> Self {
        if let Some(id) = text.strip_prefix(OWN) {
            return Self::Own { id: id.into() };
        }
        let built_in = BUILT_IN.iter().find(|(name, _)| *name == text);
        built_in.map_or(Self::No, |(name, _)| Self::BuiltIn(name))
    }

    fn write(&self) -> String {
        match self {
            Self::No => String::new(),
            Self::BuiltIn(name) => (*name).into(),
            Self::Own { id } => format!("{OWN}{id}"),
        }
    }
}
