//! Students who take turns at one browser.

use ninefold_core::{ProblemSet, Record};

use super::score_sheet::{pair, played};
use crate::gradebook::{GradebookStatus, ScoreSheet};
use crate::session::Action;
use crate::store::fake::FakeStore;
use crate::store::{Autosave, Place, Store, Stores, sets, student};
use crate::tests::session::{after, open, play};

fn sheet<'a>(device: &'a FakeStore, set: &ProblemSet, turn: u32) -> ScoreSheet<'a> {
    ScoreSheet::new(device, set.clone(), Place::default().at_turn(turn))
}

/// Wins the second puzzle of `set` with help, and stores all that the page would.
fn win(stores: Stores, set: &ProblemSet, place: &Place) {
    let session = after(open(&set.puzzles()[1].to_string()), [Action::Assist, play("8")]);
    Autosave::default().write(stores, session.saved_game(place, "", 0)).unwrap();
    ScoreSheet::new(stores.device, set.clone(), place.clone()).take(1, session.report().unwrap());
}

#[test]
fn without_ids_each_student_has_a_turn_and_is_offered_the_others() {
    let (device, set) = (FakeStore::default(), pair(""));
    for (turn, at, moves) in [(0, 0, "7 8"), (1, 1, "8")] {
        assert_eq!(sets::free_turn(&device, &set, &Place::default()), turn);
        let mut own = sheet(&device, &set, turn);
        assert_eq!((own.report(), own.other_turns()), (None, Vec::from_iter(0..turn)));
        own.take(at, played(&set, at, moves));
    }
    assert_eq!(
        [0, 1].map(|turn| sheet(&device, &set, turn).report().unwrap().marks),
        [Some(25), Some(75)]
    );

    let mut named = sheet(&device, &set, 2);
    named.hear(&GradebookStatus { owns_saves: true, ..GradebookStatus::default() });
    assert!(named.other_turns().is_empty());
}

#[test]
fn work_goes_along_to_a_corrected_id_and_its_record_has_that() {
    let (device, set) = (FakeStore::default(), pair("student=ask"));
    let [wrong, right] = ["s12", "s21"].map(|id| set.for_student(id));
    let mut mistyped = sheet(&device, &wrong, 0);
    mistyped.take(1, played(&wrong, 1, "8"));
    sheet(&device, &right, 0).adopt_all(vec![None, Some(mistyped.work(1))]);

    let corrected = sheet(&device, &right, 0);
    assert_eq!(corrected.marks(), [None, Some(100)]);
    assert_eq!(Record::student_in(&corrected.whole_record()).unwrap(), "s21");
}

#[test]
fn finishing_leaves_the_browser_as_it_was_before_the_student_came() {
    let asking = pair("student=ask");
    let turns = [
        (pair(""), 0),
        (pair(""), 1),
        (asking.for_student("s1"), 0),
        (asking.for_student("s2"), 0),
    ];
    let (device, tab) = (FakeStore::default(), FakeStore::default());
    let stores = Stores { device: &device, tab: &tab };
    let contents = || [&device, &tab].map(|store| store.entries.borrow().clone());
    for (set, turn) in turns {
        let (before, place) = (contents(), Place::default().at_turn(turn));
        win(stores, &set, &place);
        sheet(&device, &set, turn).remove(&tab);
        assert_eq!(contents(), before);
        if let Some(id) = set.puzzles()[0].student() {
            win(stores, &set, &place);
            student::put_identity(&tab, &set.slot(), Some(id));
            student::remove_all(stores, &id.to_uppercase());
            assert_eq!(contents(), before);
        }
        // This one stays, for the next to leave alone.
        win(stores, &set, &place);
        device.keys("helped:").iter().for_each(|key| device.remove(key));
    }
}

#[test]
fn pages_that_differ_in_their_query_keep_sets_apart_and_both_open_older_work() {
    let (device, set) = (FakeStore::default(), pair(""));
    sheet(&device, &set, 0).take(0, played(&set, 0, "7 8"));
    let on = |query: &str| {
        let place = Place { page_query: Some(query.into()), ..Place::default() };
        assert_eq!(sets::free_turn(&device, &set, &place), 1);
        ScoreSheet::new(&device, set.clone(), place)
    };
    on("?id=5").take(1, played(&set, 1, "8"));
    assert_eq!(["?id=5", "?id=6"].map(|it| on(it).report().unwrap().marks), [Some(100), Some(25)]);
}
