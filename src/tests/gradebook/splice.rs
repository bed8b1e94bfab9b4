use proptest::prelude::*;

use super::{report, save, student_work, wait};
use crate::gradebook::fake::FakePage;
use crate::gradebook::{CoursePlatform, Delivery, PlatformState, Report, Splice};
use crate::store::fake::FakeStore;

fn kept(name: &str, best: Option<usize>) -> PlatformState {
    PlatformState { save: save(name), best, ..PlatformState::default() }
}

fn scores(page: &FakePage) -> Vec<Option<usize>> {
    page.reports.borrow().iter().map(|state| state.best).collect()
}

#[test]
fn a_silent_page_is_told_nothing_but_full_marks_and_is_asked_again_when_there_are_marks() {
    for (marks, told, asked) in [(None, 0, 5), (Some(50), 0, 6), (Some(100), 1, 6)] {
        let (page, device) = (FakePage::default(), FakeStore::default());
        let mut splice = Splice::open(&page, student_work(&device), 0.0);
        splice.report(report("work", marks), 0.0);
        assert_eq!(splice.status().is_silent(), marks.is_some());
        (0..5).for_each(|_| wait(&mut splice));
        assert_eq!((scores(&page).len(), page.asked.get(), splice.alarm()), (told, asked, None));
        assert!(splice.status().is_silent());
    }
}

#[test]
fn a_page_is_told_only_news_and_keeps_a_save_that_isnt_replaced() {
    let (page, device) = (FakePage::default(), FakeStore::default());
    let mut splice = Splice::open(&page, student_work(&device), 0.0);
    splice.hear("s1", kept("old", Some(50)));
    splice.report(report("old", Some(50)), 0.0);
    assert_eq!((scores(&page), splice.status().delivery), (vec![], Delivery::Passed));
    splice.report(Report { marks: Some(100), ..Report::default() }, 0.0);
    assert_eq!(
        (scores(&page), page.reports.borrow()[0].save.clone()),
        (vec![Some(100)], save("old"))
    );
}

#[test]
fn a_lost_report_is_made_good_for_its_own_student_only() {
    let device = FakeStore::default();
    let visit = |student, kept, marks: Option<usize>| {
        let page = FakePage::default();
        let mut splice = Splice::open(&page, student_work(&device), 0.0);
        splice.hear(student, kept);
        marks.inspect(|_| splice.report(report("won", marks), 0.0));
        scores(&page)
    };
    let attempt = |name: &str| PlatformState { attempt: name.into(), ..kept("begun", None) };
    visit("s1", PlatformState::default(), Some(100));
    visit("", attempt("a"), Some(50));
    assert_eq!(visit("s1", PlatformState::default(), None), [Some(100)]);
    assert_eq!(visit("", attempt("a"), None), [Some(50)]);
    for (student, kept) in
        [("s2", PlatformState::default()), ("", attempt("b")), ("", PlatformState::default())]
    {
        assert_eq!(visit(student, kept, None), []);
    }
}

#[test]
fn marks_under_a_typed_id_dont_go_to_the_student_that_the_platform_then_names() {
    let (page, device) = (FakePage::default(), FakeStore::default());
    let mut splice = Splice::open(&page, student_work(&device), 0.0);
    splice.report(Report { student: "friend".into(), ..report("won", Some(50)) }, 0.0);
    splice.hear("s1", PlatformState::default());
    assert_eq!((splice.status().best, scores(&page)), (None, vec![]));
}

/// The marks of each report in a while.
fn work() -> impl Strategy<Value = Vec<Option<usize>>> {
    prop::collection::vec(prop::option::of(1..=100_usize), 0..6)
}

proptest! {
    #[test]
    fn a_late_page_ends_with_the_best_marks_and_is_never_told_less(
        had in prop::option::of(1..=100_usize),
        early in work(),
        waits in 0..8,
        late in work(),
        student in "(s1)?",
    ) {
        let (page, device) = (FakePage::default(), FakeStore::default());
        let mut splice = Splice::open(&page, student_work(&device), 0.0);
        early.iter().for_each(|&marks| splice.report(report("early", marks), 0.0));
        (0..waits).for_each(|_| wait(&mut splice));
        // It answers each question that it was asked.
        (0..page.asked.get()).for_each(|_| splice.hear(&student, kept("old", had)));
        late.iter().for_each(|&marks| splice.report(report("late", marks), 0.0));

        let scores = scores(&page);
        let best = early.iter().chain(&late).fold(had, |best, &marks| best.max(marks));
        prop_assert!(scores.is_sorted());
        prop_assert!(scores.iter().all(|&score| score >= had));
        prop_assert_eq!(scores.last().copied().unwrap_or(had), best);
    }
}
