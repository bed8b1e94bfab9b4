//! Web storage, which may be blocked or full. gloo's wrapper would throw then.

use gloo::utils::window;
use ninefold_core::Params;

const PREFIX: &str = "ninefold:";

/// A value couldn't be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsaved;

/// One of the browser's two stores. Keys are given without Ninefold's prefix.
#[derive(Clone, Copy)]
pub enum Storage {
    /// Lasts, and is shared by all tabs.
    Device,
    /// Belongs to this tab.
    Tab,
}

impl Storage {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Device => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }

    /// What is stored under `key`.
    pub fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    /// The named values under `key`, which begin as nothing but their version.
    pub fn values(self, key: &str) -> Params {
        Params::parse(self.get(key).as_deref().unwrap_or("version=1"))
    }

    pub(crate) fn set(self, key: &str, value: &str) -> Result<(), Unsaved> {
        let storage = self.open().ok_or(Unsaved)?;
        storage.set_item(&[PREFIX, key].concat(), value).map_err(|_| Unsaved)
    }

    pub(crate) fn remove(self, key: &str) {
        if let Some(storage) = self.open() {
            let _ = storage.remove_item(&[PREFIX, key].concat());
        }
    }

    pub(crate) fn keys(self) -> Vec<String> {
        let Some(storage) = self.open() else {
            return Vec::new();
        };
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.into());
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }
}
