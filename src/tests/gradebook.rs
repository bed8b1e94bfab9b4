//! What a gradebook is told, against fake platforms.

use proptest::prelude::*;

use crate::gradebook::fake::{FakePage, FakePlayer};
use crate::gradebook::{Gradebook, KeptState, Report, Scorm, Splice};

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const DATA: &str = "cmi.suspend_data";

fn report(save: &str, marks: Option<usize>) -> Report {
    Report { save: Some(save.into()), marks }
}

fn kept(save: &str, score: f64) -> KeptState {
    KeptState { save: save.into(), score, student: "s1".into() }
}

#[test]
fn a_first_launch_is_incomplete_and_a_later_one_keeps_its_status() {
    for (before, after) in
        [("", "incomplete"), ("not attempted", "incomplete"), ("passed", "passed")]
    {
        let player = FakePlayer::with(&[(STATUS, before)]);
        Scorm::open(&player, 0.0).unwrap();
        assert_eq!(player.stored(STATUS), after);
        assert_eq!(player.stored("cmi.core.exit"), "suspend");
    }
}

#[test]
fn a_player_that_refuses_to_begin_is_no_gradebook() {
    let mut player = FakePlayer::default();
    player.refuses = true;
    assert!(Scorm::open(&player, 0.0).is_none());
}

#[test]
fn a_move_is_committed_within_a_second_and_a_win_at_once() {
    let player = FakePlayer::default();
    let mut scorm = Scorm::open(&player, 0.0).unwrap();
    scorm.report(report("one", None), 5000.0);
    scorm.report(report("two", None), 5900.0);
    assert_eq!((player.stored(DATA).as_str(), scorm.alarm()), ("", Some(6000.0)));
    scorm.wake(6000.0);
    assert_eq!((player.stored(DATA).as_str(), scorm.alarm()), ("two", None));

    scorm.report(report("won", Some(50)), 3_723_000.0);
    let stored = [DATA, SCORE, STATUS, "cmi.core.session_time"].map(|name| player.stored(name));
    assert_eq!(stored, ["won", "50", "completed", "01:02:03"]);
}

#[test]
fn a_stored_score_counts_however_the_platform_writes_it() {
    for (stored, after) in [("100.00", "100.00"), ("50.0", "50.0"), ("49.5", "50"), ("none", "50")]
    {
        let player = FakePlayer::with(&[(SCORE, stored)]);
        Scorm::open(&player, 0.0).unwrap().report(report("won", Some(50)), 0.0);
        assert_eq!(player.stored(SCORE), after);
    }
}

#[test]
fn a_launch_for_review_shows_the_save_and_writes_nothing() {
    let player = FakePlayer::with(&[("cmi.core.lesson_mode", "review"), (DATA, "old")]);
    let mut scorm = Scorm::open(&player, 0.0).unwrap();
    assert_eq!(scorm.greeting().save, "old");
    scorm.report(report("new", Some(100)), 0.0);
    scorm.leave(0.0);
    assert_eq!([DATA, SCORE, STATUS].map(|name| player.stored(name)), ["old", "", ""]);
}

#[test]
fn nothing_is_said_to_a_player_after_leaving() {
    let player = FakePlayer::default();
    let mut scorm = Scorm::open(&player, 0.0).unwrap();
    scorm.leave(0.0);
    scorm.report(report("late", Some(100)), 0.0);
    scorm.leave(0.0);
    assert!(!player.is_running() && player.stored(DATA).is_empty());
}

#[test]
fn a_silent_page_is_told_the_latest_work_after_two_seconds() {
    let page = FakePage::default();
    let mut splice = Splice::open(&page, 100.0);
    splice.report(report("won", Some(50)), 200.0);
    splice.report(report("undone", None), 300.0);
    assert_eq!(
        (page.asked.get(), page.reports.borrow().len(), splice.alarm()),
        (1, 0, Some(2100.0))
    );
    splice.wake(2100.0);
    assert_eq!(*page.reports.borrow(), [(0.5, "undone".into())]);
}

#[test]
fn a_page_is_told_nothing_until_there_is_work_and_keeps_a_save_that_isnt_replaced() {
    let page = FakePage::default();
    let mut splice = Splice::open(&page, 0.0);
    splice.hear(kept("old", 0.5));
    assert_eq!((splice.greeting().student.as_str(), splice.alarm()), ("s1", None));
    assert!(page.reports.borrow().is_empty());
    splice.report(Report { save: None, marks: None }, 0.0);
    assert_eq!(*page.reports.borrow(), [(0.5, "old".into())]);
}

/// The marks of each report in one visit.
fn visit() -> impl Strategy<Value = Vec<Option<usize>>> {
    prop::collection::vec(prop::option::of(0..=100_usize), 1..8)
}

proptest! {
    #[test]
    fn scorm_ends_each_launch_with_the_best_score_and_the_last_save(
        launches in prop::collection::vec(visit(), 1..5),
    ) {
        let player = FakePlayer::default();
        let mut best = None;
        let mut save = String::new();
        for (launch, reports) in launches.into_iter().enumerate() {
            let mut scorm = Scorm::open(&player, 0.0).unwrap();
            prop_assert_eq!(&scorm.greeting().save, &save);
            for (index, marks) in reports.into_iter().enumerate() {
                save = format!("{launch}/{index}");
                best = best.max(marks);
                scorm.report(report(&save, marks), 0.0);
                prop_assert_eq!(player.stored(SCORE).parse().ok(), best);
            }
            scorm.leave(0.0);
            prop_assert_eq!(player.stored(STATUS) == "passed", best == Some(100));
        }
    }

    #[test]
    fn a_page_that_answers_in_time_is_never_told_less_than_it_had(
        had in 0..=100_usize,
        early in visit(),
        late in visit(),
    ) {
        let page = FakePage::default();
        let mut splice = Splice::open(&page, 0.0);
        early.iter().for_each(|&marks| splice.report(report("early", marks), 0.0));
        splice.hear(kept("old", had as f64 / 100.0));
        late.iter().for_each(|&marks| splice.report(report("late", marks), 0.0));

        let best = early.iter().chain(&late).flatten().fold(had, |best, &marks| best.max(marks));
        let reports = page.reports.borrow();
        prop_assert!(reports[0].0 >= had as f64 / 100.0);
        prop_assert!(reports.is_sorted_by_key(|(score, _)| *score));
        prop_assert_eq!(reports.last(), Some(&(best as f64 / 100.0, "late".into())));
    }
}
