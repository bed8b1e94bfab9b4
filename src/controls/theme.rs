use super::choice::Choice;
use crate::store::settings::Setting;

/// The page's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    fn name(self) -> &'static str {
        match self {
            Self::System => "",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    /// All themes, with this one selected.
    pub fn choice(self) -> Choice<Self> {
        Choice::new(Self::NAME, "Theme")
            .or(Self::System.name(), "As the system", Self::System)
            .or(Self::Light.name(), "Light", Self::Light)
            .or(Self::Dark.name(), "Dark", Self::Dark)
            .selecting(&self)
    }

    /// Shows the page in this theme.
    pub fn apply(self) {
        let root = gloo::utils::document_element();
        if root.get_attribute("data-theme").unwrap_or_default() != self.name() {
            let _ = root.set_attribute("data-theme", self.name());
        }
    }
}

impl Setting for Theme {
    const NAME: &'static str = "theme";

    fn read(text: &str) -> Self {
        [Self::Light, Self::Dark]
            .into_iter()
            .find(|theme| theme.name() == text)
            .unwrap_or(Self::System)
    }

    fn write(&self) -> String {
        self.name().into()
    }
}
