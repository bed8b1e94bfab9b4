use ninefold_language::{MessageId, id};

use crate::store::settings::{ListedSetting, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub fn apply(self) {
        let root = gloo::utils::document_element();
        if root.get_attribute("data-theme").unwrap_or_default() != self.write() {
            let _ = root.set_attribute("data-theme", &self.write());
        }
    }
}

impl ListedSetting for Theme {
    const NAMES: (&str, MessageId) = ("theme", id!("Theme"));
    const VALUES: &[(&str, MessageId, Self)] = &[
        ("", id!("As the system"), Self::System),
        ("light", id!("Light"), Self::Light),
        ("dark", id!("Dark"), Self::Dark),
    ];
}
