use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::key_value::{Store, Unsaved};

/// A store in memory, for tests.
#[derive(Clone, Default)]
pub struct FakeStore {
    pub entries: RefCell<BTreeMap<String, String>>,
    /// How many more writes succeed, unless all do.
    pub writes_left: Cell<Option<usize>>,
    /// How many characters it holds, if there is a limit.
    pub room: Cell<Option<usize>>,
}

impl Store for FakeStore {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unsaved> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(Unsaved)?));
        }
        if let Some(room) = self.room.get() {
            let freed = self.get(key).map_or(0, |old| key.len() + old.len());
            if self.used() - freed + key.len() + value.len() > room {
                return Err(Unsaved);
            }
        }
        self.entries.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.entries.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}
