use std::cell::RefCell;
use std::collections::BTreeMap;

use super::key_value::{Store, Unsaved};

/// A store as it will be after some changes, which are then made together or not at all.
///
/// By default it is over nothing, and so a store in memory.
#[derive(Default)]
pub struct Transaction<'a> {
    base: Option<&'a dyn Store>,
    /// It has every key of the base too, since listing those is slow in a browser.
    entries: RefCell<BTreeMap<String, KeyState>>,
}

enum KeyState {
    Unchanged,
    Set(String),
    Removed,
}

impl<'a> Transaction<'a> {
    /// `base`, with no changes yet.
    pub(super) fn over(base: &'a dyn Store) -> Self {
        let entries = base.keys("").into_iter().map(|key| (key, KeyState::Unchanged)).collect();
        Self { base: Some(base), entries: RefCell::new(entries) }
    }

    /// Makes the changes. If one fails, the base is left as it was.
    pub(super) fn commit(&self) -> Result<(), Unsaved> {
        let Some(base) = self.base else { return Ok(()) };
        let entries = self.entries.borrow();
        // New keys come first, since taking those back can't fail. Nothing is removed until the end.
        let mut writes = Vec::new();
        for (key, state) in entries.iter() {
            let KeyState::Set(value) = state else { continue };
            match base.get(key) {
                None => writes.insert(0, (key, value, None)),
                Some(old) if old != *value => writes.push((key, value, Some(old))),
                Some(_) => {}
            }
        }
        if let Some(failed) =
            writes.iter().position(|(key, value, _)| base.set(key, value).is_err())
        {
            for (key, _, old) in &writes[..failed] {
                match old {
                    None => base.remove(key),
                    // There is room for it, now that the new keys are gone.
                    Some(old) => drop(base.set(key, old)),
                }
            }
            return Err(Unsaved);
        }
        for (key, state) in entries.iter() {
            if matches!(state, KeyState::Removed) {
                base.remove(key);
            }
        }
        Ok(())
    }
}

impl Store for Transaction<'_> {
    fn get(&self, key: &str) -> Option<String> {
        match self.entries.borrow().get(key)? {
            KeyState::Unchanged => self.base?.get(key),
            KeyState::Set(value) => Some(value.clone()),
            KeyState::Removed => None,
        }
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unsaved> {
        self.entries.borrow_mut().insert(key.into(), KeyState::Set(value.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().insert(key.into(), KeyState::Removed);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let entries = self.entries.borrow();
        let matching =
            entries.range(prefix.to_string()..).take_while(|(key, _)| key.starts_with(prefix));
        let present = matching.filter(|(_, state)| !matches!(state, KeyState::Removed));
        present.map(|(key, _)| key.clone()).collect()
    }
}
