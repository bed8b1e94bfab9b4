//! The puzzles of the editors.

use crate::store::backup::{export, import};
use crate::store::drafts::{self, Draft, StoredDraft};
use crate::store::fake::FakeStore;
use crate::tests::translation::{FOREIGN, speak_another_language};

fn draw(device: &FakeStore, open: &mut StoredDraft, text: &str) {
    open.draft.change(text.into());
    open.write(device).unwrap();
}

fn stored(device: &FakeStore) -> Vec<String> {
    let line = |StoredDraft { draft, .. }: StoredDraft| format!("{}: {}", draft.name, draft.text);
    let mut all: Vec<String> = drafts::all(device).into_iter().map(line).collect();
    all.sort();
    all
}

#[test]
fn undo_and_redo_outlast_a_reload() {
    let device = FakeStore::default();
    let mut open = StoredDraft::new(&device, "lightup", "blank".into());
    for text in ["a & b", "c\nd", "cleared"] {
        draw(&device, &mut open, text);
    }
    open.draft.undo();
    open.write(&device).unwrap();
    let mut draft = drafts::all(&device).remove(0).draft;
    assert_eq!(draft, open.draft);
    draft.undo();
    assert_eq!(draft.text, "a & b");
    draft.redo();
    draft.redo();
    assert_eq!((draft.text.as_str(), draft.can_redo()), ("cleared", false));
}

#[test]
fn two_tabs_that_edit_one_puzzle_make_two() {
    let device = FakeStore::default();
    let mut first = StoredDraft::new(&device, "lightup", String::new());
    draw(&device, &mut first, "a");
    let mut second = drafts::all(&device).remove(0);
    draw(&device, &mut first, "ab");
    draw(&device, &mut second, "ac");
    draw(&device, &mut second, "acd");
    draw(&device, &mut StoredDraft::new(&device, "lightup", String::new()), "new");
    assert_eq!(stored(&device), ["Puzzle 1 (copy): acd", "Puzzle 1: ab", "Puzzle 2: new"]);
}

#[test]
fn a_name_that_the_page_gave_is_stored_in_english_and_shown_translated() {
    let title = |name: &str| Draft::new("lightup", name.into(), String::new()).title();
    let (given, own) =
        (["Puzzle 7", "Maze (copy)", "Puzzle 7 (copy) (copy)"], ["Maze", "Puzzle B"]);
    assert_eq!(given.map(title), given);
    speak_another_language();
    assert_eq!(given.map(title), [FOREIGN; 3]);
    assert_eq!(own.map(title), own);
    let new = StoredDraft::new(&FakeStore::default(), "lightup", String::new());
    assert_eq!(new.draft.name, "Puzzle 1");
}

#[test]
fn an_import_adds_a_puzzle_but_not_an_earlier_state_of_one() {
    let (device, other) = (FakeStore::default(), FakeStore::default());
    let mut open = StoredDraft::new(&device, "lightup", String::new());
    draw(&device, &mut open, "a");
    let older = export(&device);
    draw(&device, &mut open, "ab");
    draw(&other, &mut StoredDraft::new(&other, "lightup", String::new()), "z");
    for text in [&older, &export(&other), &export(&other)] {
        import(&device, text).unwrap();
    }
    assert_eq!(stored(&device), ["Puzzle 1: ab", "Puzzle 1: z"]);
}
