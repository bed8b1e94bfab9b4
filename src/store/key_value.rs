use ninefold_core::{Params, Random};

/// How many characters count as nearly full. Browsers give a site room for about five million.
const NEARLY_FULL: usize = 4_200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsaved;

/// Texts by key, in a place that may be blocked or full.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;

    /// Stores `value` under `key`. If that fails, the old value stays.
    fn set(&self, key: &str, value: &str) -> Result<(), Unsaved>;

    fn remove(&self, key: &str);

    /// The keys that begin with `prefix`, in any order.
    fn keys(&self, prefix: &str) -> Vec<String>;

    /// How many characters of its room are taken.
    fn used(&self) -> usize {
        self.keys("").iter().map(|key| key.len() + self.get(key).unwrap_or_default().len()).sum()
    }
}

/// The two stores that one tab sees.
#[derive(Clone, Copy)]
pub struct Stores<'a> {
    /// It lasts, and all tabs share it.
    pub device: &'a dyn Store,
    /// It belongs to this tab, and outlasts a reload.
    pub tab: &'a dyn Store,
}

/// Whether `device` would have little room left after so many `more` characters.
pub fn is_nearly_full(device: &dyn Store, more: usize) -> bool {
    device.used() + more > NEARLY_FULL
}

/// Something that the player deleted, for as long as they can take that back.
#[derive(Clone, PartialEq)]
pub struct Deleted {
    key: String,
    value: String,
}

impl Deleted {
    /// Deletes what is stored under `key`, if anything is.
    pub fn from(device: &dyn Store, key: &str) -> Option<Self> {
        let value = device.get(key)?;
        device.remove(key);
        Some(Self { key: key.into(), value })
    }

    /// Stores it again. If something else has taken its key meanwhile, it gets the next number.
    pub fn undo(&self, device: &dyn Store) -> Result<(), Unsaved> {
        if device.get(&self.key).is_none_or(|there| there == self.value) {
            return device.set(&self.key, &self.value);
        }
        let stem = self.key.trim_end_matches(|c: char| c.is_ascii_digit());
        device.set(&free_key(device, stem), &self.value)
    }
}

/// The keys that begin with `prefix`, each with its value.
pub(super) fn entries(store: &dyn Store, prefix: &str) -> Vec<(String, String)> {
    let with_value = |key: String| store.get(&key).map(|value| (key, value));
    store.keys(prefix).into_iter().filter_map(with_value).collect()
}

/// `stem` and the first number with which it isn't a key yet.
pub(super) fn free_key(store: &dyn Store, stem: &str) -> String {
    let mut keys = (1_u32..).map(|number| format!("{stem}{number}"));
    keys.find(|key| store.get(key).is_none()).unwrap_or_default()
}

/// A short name for `text` that is the same in every release, as a seed's numbers are.
pub(super) fn fingerprint(text: &str) -> String {
    let mut random = Random::from_seed(text);
    format!("{:08x}{:08x}", random.bits(), random.bits())
}

/// The named values under `key`. Where nothing is stored yet, they hold only their version.
pub(super) fn named_values(store: &dyn Store, key: &str) -> Params {
    Params::parse(store.get(key).as_deref().unwrap_or("version=1"))
}
