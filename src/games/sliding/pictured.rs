use crate::components::Choice;
use crate::store::settings::Setting;

/// The built-in pictures, by the name of their file and by title.
const BUILT_IN: [(&str, &str); 3] =
    [("harbour", "Harbour"), ("balloons", "Balloons"), ("fox", "Fox")];

const OWN: &str = "own";

/// What is on the tiles.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Pictured {
    /// Numbers only.
    #[default]
    No,
    /// The built-in picture of this name.
    BuiltIn(&'static str),
    /// The player's own picture. The stamp changes with it, so that whatever shows the old picture
    /// loads the new one.
    Own {
        /// Any text.
        stamp: String,
    },
}

impl Pictured {
    /// The player's own picture, whichever that is now.
    pub const OWN: Self = Self::Own { stamp: String::new() };

    /// Whether it is the player's own picture.
    pub fn is_own(&self) -> bool {
        matches!(self, Self::Own { .. })
    }

    /// The pictures, with this one selected. The player's own is among them if they `have_own`.
    pub fn choice(&self, have_own: bool) -> Choice<Self> {
        let mut choice = Choice::new(Self::NAME, "On the tiles").or("", "Numbers only", Self::No);
        for (name, title) in BUILT_IN {
            choice = choice.or(name, title, Self::BuiltIn(name));
        }
        if have_own {
            let own = if self.is_own() { self.clone() } else { Self::OWN };
            choice = choice.or(own.write(), "Your picture", own);
        }
        choice.selecting(self)
    }
}

impl Setting for Pictured {
    const NAME: &'static str = "picture";
    const IN_LINKS: bool = true;

    fn read(text: &str) -> Self {
        if let Some(stamp) = text.strip_prefix(OWN) {
            return Self::Own { stamp: stamp.into() };
        }
        let built_in = BUILT_IN.iter().find(|(name, _)| *name == text);
        built_in.map_or(Self::No, |(name, _)| Self::BuiltIn(name))
    }

    fn write(&self) -> String {
        match self {
            Self::No => String::new(),
            Self::BuiltIn(name) => (*name).into(),
            Self::Own { stamp } => format!("{OWN}{stamp}"),
        }
    }
}
