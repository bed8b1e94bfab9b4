//! Web storage, which may be blocked or full. gloo's wrapper would throw then.

use std::rc::Rc;

use gloo::utils::window;
use web_sys::{Event, StorageManager};
use yew::{Callback, hook, use_memo, use_state};

use super::events::use_window_events;
use crate::store::{Store, Stores, Unsaved};

const PREFIX: &str = "ninefold:";

/// The event at the window after an import in this tab.
pub(crate) const IMPORTED: &str = "ninefold:imported";

/// The events at the window after which something else may be stored. A page that Back brings
/// again has missed those in between.
pub(crate) const CHANGES: &[&str] = &["storage", "pageshow", "visibilitychange", IMPORTED];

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

    fn keys(&self, prefix: &str) -> Vec<String> {
        let all = self.open().map(|storage| all_keys(&storage)).unwrap_or_default();
        let own = all.iter().filter_map(|key| key.strip_prefix(PREFIX));
        own.filter(|key| key.starts_with(prefix)).map(String::from).collect()
    }

    /// Other pages of the site take from the same room.
    fn used(&self) -> usize {
        let Some(storage) = self.open() else { return 0 };
        let size = |key: &String| storage.get_item(key).ok().flatten().unwrap_or_default().len();
        all_keys(&storage).iter().map(|key| key.len() + size(key)).sum()
    }
}

fn all_keys(storage: &web_sys::Storage) -> Vec<String> {
    (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
}

/// Tells this tab that a backup was imported. The browser tells only the other tabs.
pub(crate) fn announce_import() {
    if let Ok(event) = Event::new(IMPORTED) {
        let _ = window().dispatch_event(&event);
    }
}

/// Whether nothing can be stored at all.
pub(crate) fn is_blocked() -> bool {
    WebStorage::Local.open().is_none()
}

/// Asks the browser never to clear what is stored. Some browsers then ask the player, so this is
/// done once in a tab, and never in a frame.
pub(crate) fn ask_to_last() {
    const ASKED: &str = "asked-to-last";
    if STORES.tab.get(ASKED).is_none()
        && window().parent().is_ok_and(|parent| parent == Some(window()))
        && let Some(manager) = manager()
        && STORES.tab.set(ASKED, "1").is_ok()
    {
        let _ = manager.persist();
    }
}

/// Whether the browser has agreed never to clear what is stored.
pub(crate) async fn will_last() -> bool {
    match manager().and_then(|manager| manager.persisted().ok()) {
        Some(answer) => answer.await.is_ok_and(|lasts| lasts.is_truthy()),
        None => false,
    }
}

/// A page without HTTPS has none.
fn manager() -> Option<StorageManager> {
    let manager = window().navigator().storage();
    (!manager.is_undefined()).then_some(manager)
}

/// What `read` finds on the device. It is read again when another tab may have changed it.
#[hook]
pub(crate) fn use_stored<T: 'static>(read: fn(&dyn Store) -> T) -> Rc<T> {
    let looks = use_state(|| 0_u32);
    let found = use_memo(*looks, |_| read(STORES.device));
    let look_again = move |_| {
        if !gloo::utils::document().hidden() {
            looks.set(looks.wrapping_add(1));
        }
    };
    use_window_events(CHANGES, Callback::from(look_again));
    found
}
