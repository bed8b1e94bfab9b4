//! Web storage, which may be blocked or full. gloo's wrapper would throw then.

use gloo::utils::window;

use crate::store::{Store, Stores, Unsaved};

const PREFIX: &str = "ninefold:";

/// The browser's stores. Their keys are given without Ninefold's prefix.
pub const STORES: Stores = Stores { device: &WebStorage::Local, tab: &WebStorage::Session };

enum WebStorage {
    Local,
    Session,
}

impl WebStorage {
    fn open(&self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
        }
    }
}

impl Store for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        let storage = self.open()?;
        storage.get_item(&[PREFIX, key].concat()).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unsaved> {
        let storage = self.open().ok_or(Unsaved)?;
        storage.set_item(&[PREFIX, key].concat(), value).map_err(|_| Unsaved)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.open() {
            let _ = storage.remove_item(&[PREFIX, key].concat());
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.open() else {
            return Vec::new();
        };
        let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        all.filter_map(|key| key.strip_prefix(PREFIX).map(String::from)).collect()
    }
}
