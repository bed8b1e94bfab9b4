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
    const NAMES: (&str, MessageId) = ("theme", id!("settings-theme"));
    const VALUES: &[(&str, MessageId, Self)] = &[
        ("", id!("settings-theme-system"), Self::System),
        ("light", id!("settings-theme-light"), Self::Light),
        ("dark", id!("settings-theme-dark"), Self::Dark),
    ];
}
