//! The code of Python exercises: none is lost.

use std::collections::BTreeSet;

use ninefold_core::LinkStudent;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::store::code::{self, Author, Code, CodeExercise, CodeFile};
use crate::store::fake::FakeStore;
use crate::store::{Store, Stores, student};

pub const STARTER: &str = "def solve(board):\n    pass\n";

pub fn exercise(slot: &str) -> CodeExercise {
    CodeExercise {
        slot: slot.into(),
        link: "#/code?student=ask".into(),
        title: "Week 1".into(),
        starter: STARTER.into(),
        student: LinkStudent::Anybody,
    }
}

fn open(stores: Stores, author: Author) -> CodeFile {
    CodeFile::open(stores, exercise("week-1"), author)
}

fn texts(file: &CodeFile, device: &FakeStore) -> BTreeSet<String> {
    file.others(device).into_iter().map(|code| code.text).chain([file.text().into()]).collect()
}

#[test]
fn typing_keeps_one_version_with_every_character() {
    let (device, tab) = (FakeStore::default(), FakeStore::default());
    let stores = Stores { device: &device, tab: &tab };
    let mut file = open(stores, Author::Anybody);
    assert_eq!((file.text(), device.keys("").len()), (STARTER, 0));
    for text in ["x", "", "\n\tx = 'a&b=c' # ü 𝄞 \n\n"] {
        file.edit(stores, text.into(), 1);
        let new_tab = Stores { tab: &FakeStore::default(), ..stores };
        assert_eq!((open(new_tab, Author::Anybody).text(), device.keys("").len()), (text, 1));
    }
}

#[test]
fn code_that_the_device_refuses_is_said_to_be_unsaved_and_outlasts_a_reload() {
    let (device, tab) = (FakeStore::default(), FakeStore::default());
    let stores = Stores { device: &device, tab: &tab };
    let mut file = open(stores, Author::Anybody);
    file.edit(stores, "saved".into(), 1);
    device.writes_left.set(Some(0));
    file.edit(stores, "refused".into(), 2);
    let mut file = open(stores, Author::Anybody);
    assert_eq!((file.text(), file.is_saved()), ("refused", false));
    file.replace(stores, Code { text: "a file".into(), edited: 3 });
    assert_eq!(texts(&file, &device), ["a file", "refused", "saved"].map(String::from).into());
    device.writes_left.set(None);
    file.edit(stores, "room again".into(), 4);
    assert!(file.is_saved());
}

#[test]
fn each_author_has_their_own_code_and_can_remove_it() {
    let (device, tab) = (FakeStore::default(), FakeStore::default());
    let stores = Stores { device: &device, tab: &tab };
    let [s1, s2] = ["s1", "s2"].map(String::from);
    for author in [Author::Anybody, Author::Typed(s1.clone()), Author::Named(s1), Author::Typed(s2)]
    {
        let mut file = open(stores, author.clone());
        assert_eq!(texts(&file, &device), [STARTER.into()].into());
        file.edit(stores, format!("{author:?}"), 1);
    }
    assert_eq!(open(stores, Author::Typed(" S1".into())).text(), "Typed(\"s1\")");
    student::remove_all(stores, "S1");
    let left: BTreeSet<_> = code::all(&device).iter().map(|it| it.version.way_in()).collect();
    assert_eq!(left, ["#/code?student=ask", "#/code?student=s2"].map(String::from).into());
}

#[test]
fn a_version_of_a_later_release_is_never_written_over() {
    let (device, tab) = (FakeStore::default(), FakeStore::default());
    let stores = Stores { device: &device, tab: &tab };
    let mut file = open(stores, Author::Anybody);
    file.edit(stores, "old".into(), 1);
    let key = device.keys("").remove(0);
    device.set(&key, "version=9\nlater").unwrap();
    file.edit(stores, "older".into(), 2);
    assert_eq!(device.get(&key).as_deref(), Some("version=9\nlater"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Each step adds a word of its own, so a word that no version has was lost.
    #[test]
    fn no_tab_reload_or_replacement_loses_code(steps in prop::collection::vec((0..3_usize, 0..5), 0..40)) {
        let (device, tabs) = (FakeStore::default(), <[FakeStore; 3]>::default());
        let stores = |tab: usize| Stores { device: &device, tab: &tabs[tab] };
        let mut files = [0, 1, 2].map(|tab| open(stores(tab), Author::Anybody));
        let mut words = Vec::new();
        for ((tab, step), edited) in steps.into_iter().zip(1..) {
            let (file, word) = (&mut files[tab], format!("<{edited}>"));
            match step {
                0 => file.edit(stores(tab), format!("{}{word}", file.text()), edited),
                1 => file.replace(stores(tab), Code { text: word.clone(), edited }),
                2 => file.replace(stores(tab), Code { text: STARTER.into(), edited }),
                3 => if let Some(earlier) = file.others(&device).pop() {
                    file.replace(stores(tab), Code { edited, ..earlier });
                },
                _ => {
                    let reloaded = open(stores(tab), Author::Anybody);
                    // A tab that has changed nothing catches up with the others.
                    let has_changed = tabs[tab].used() > 0;
                    prop_assert!(!has_changed || reloaded.text().starts_with(file.text()));
                    *file = reloaded;
                }
            }
            words.extend((step < 2).then_some(word));
        }
        let stored: String = code::all(&device).into_iter().map(|it| it.version.code.text).collect();
        prop_assert!(words.iter().all(|word| stored.contains(word)));
    }
}
