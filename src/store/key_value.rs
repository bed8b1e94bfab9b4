use ninefold_core::Params;

/// A value couldn't be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsaved;

/// Texts by key, in a place that may be blocked or full.
pub trait Store {
    /// What is stored under `key`.
    fn get(&self, key: &str) -> Option<String>;

    /// Stores `value` under `key`. If that fails, the old value stays.
    fn set(&self, key: &str, value: &str) -> Result<(), Unsaved>;

    /// Forgets `key`.
    fn remove(&self, key: &str);

    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// The two stores that one tab sees.
#[derive(Clone, Copy)]
pub struct Stores<'a> {
    /// It lasts, and all tabs share it.
    pub device: &'a dyn Store,
    /// It belongs to this tab, and outlasts a reload.
    pub tab: &'a dyn Store,
}

/// The named values under `key`. Where nothing is stored yet, they hold only their version.
pub(super) fn named_values(store: &dyn Store, key: &str) -> Params {
    Params::parse(store.get(key).as_deref().unwrap_or("version=1"))
}
