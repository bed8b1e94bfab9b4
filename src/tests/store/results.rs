//! The results that the history is made of.

use super::backups::carry;
use super::*;
use crate::store::{bests, results};
use crate::tests::session::dealt_two_away;

fn counted(device: &FakeStore) -> Vec<(usize, bool)> {
    results::all(device).iter().map(|result| (result.moves, result.counts())).collect()
}

#[test]
fn a_win_with_help_and_a_second_win_of_a_game_dont_count() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, "#/sliding?board=123456078");
    tab.play("4 4 7 8");
    tab.act(Action::Restart).unwrap();
    tab.play("7 8");
    let mut helped = Tab::open(&device, "#/sliding?board=123456708");
    helped.act(Action::Assist).unwrap();
    helped.play("8");
    assert_eq!(counted(&device), [(4, true), (2, false), (1, false)]);
}

#[test]
fn a_row_is_timed_when_it_is_finished_for_good() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, "#/sliding?board=120453786");
    for (second, tile) in ["3", "3", "3", "6"].into_iter().enumerate() {
        tab.session = tab.session.clone().reduce((Action::Play(tile.into()), second as f64 * 1e3));
        tab.save().unwrap();
    }
    let result = &results::all(&device)[0];
    assert_eq!((&result.splits[..], result.elapsed), (&[2_000][..], 3_000));
}

#[test]
fn results_merge_on_import_and_never_double() {
    let (phone, laptop) = (FakeStore::default(), FakeStore::default());
    Tab::open(&phone, "#/sliding?board=123456078").play("7 8");
    Tab::open(&laptop, "#/sliding?board=123456708").play("8");
    carry(&phone, &laptop);
    carry(&phone, &laptop);
    assert_eq!(counted(&laptop), [(2, true), (1, true)]);
}

#[test]
fn a_win_can_set_a_best_only_if_the_history_counts_it() {
    let device = FakeStore::default();
    let mut tab = Tab::open(&device, "#/sliding");
    tab.session = dealt_two_away();
    tab.play("4");
    let mut other = Tab::open(&device, "#/sliding");
    tab.play("4 4 4 7 8");
    assert!(bests::counts(&device, tab.round()));

    other.play("4 7 8");
    assert!(!bests::counts(&device, other.round()));
    tab.act(Action::Restart).unwrap();
    tab.reload();
    tab.play("7 8");
    assert!(!bests::counts(&device, tab.round()));
    assert_eq!(counted(&device), [(6, true), (4, false), (2, false)]);
    // An embedded game stores no results.
    assert!(!bests::counts(&FakeStore::default(), tab.round()));
}
