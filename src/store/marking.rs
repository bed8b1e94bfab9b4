//! What is kept for marking Python exercises. None of it names a student or quotes their code.

use super::envelope;
use super::key_value::{Store, Unsaved, fingerprint};

/// On the device, before an exercise's slot.
const SEED: &str = "unseen:";

/// For the tab, before the fingerprint of an exercise and a program.
const RESULT: &str = "tested:";

/// The secret seed of the boards on which the exercise in `slot` is marked.
pub fn seed(device: &dyn Store, slot: &str) -> Option<String> {
    let text = device.get(&[SEED, slot].concat())?;
    Some(envelope::split(&text).ok()?.1.into())
}

/// Stores that `seed`.
pub fn keep_seed(device: &dyn Store, slot: &str, seed: &str) -> Result<(), Unsaved> {
    device.set(&[SEED, slot].concat(), &envelope::join(&envelope::head(None), seed))
}

/// The result that was kept of `code` in `exercise`, whose link has the secret seed.
pub fn result(tab: &dyn Store, exercise: &str, code: &str) -> Option<String> {
    Some(envelope::split(&tab.get(&result_key(exercise, code))?).ok()?.1.into())
}

/// Keeps that `result` until the tab is closed, or with none forgets it. If it can't be kept, the
/// code only has to run again after a reload.
pub fn keep_result(tab: &dyn Store, exercise: &str, code: &str, result: Option<&str>) {
    let key = result_key(exercise, code);
    tab.remove(&key);
    if let Some(result) = result {
        let _ = tab.set(&key, &envelope::join(&envelope::head(None), result));
    }
}

fn result_key(exercise: &str, code: &str) -> String {
    [RESULT, &fingerprint(&[exercise, code].join("\n"))].concat()
}

#[test]
fn a_seed_is_read_as_it_was_first_stored_and_travels_in_a_backup() {
    use super::backup::{export, import};
    use super::fake::FakeStore;

    let (old, new) = (FakeStore::default(), FakeStore::default());
    old.set("unseen:game-task-0123", "version=2\n5f0c 9a").unwrap();
    old.set("unseen:game-task-4567", "version=2\nold").unwrap();
    keep_seed(&new, "game-task-4567", "new").unwrap();
    import(&new, &export(&old)).unwrap();
    assert_eq!(seed(&new, "game-task-0123").as_deref(), Some("5f0c 9a"));
    assert_eq!(seed(&new, "game-task-4567").as_deref(), Some("new"));
}
