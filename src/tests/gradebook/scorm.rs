use proptest::prelude::*;

use super::{report, save, student_work, wait};
use crate::gradebook::fake::{DATA, FakePlayer, Mood, SCORE, STATUS};
use crate::gradebook::{CoursePlatform, Delivery, PlatformState, Report, Scorm};
use crate::store::fake::FakeStore;

pub(super) fn launch<'a>(
    player: &'a FakePlayer,
    device: &'a FakeStore,
) -> Scorm<'a, &'a FakePlayer> {
    player.close();
    Scorm::open(player, student_work(device), 0.0)
}

fn stored_save(player: &FakePlayer) -> String {
    PlatformState::from_text(&player.stored(DATA)).save
}

fn restored_save(scorm: &dyn CoursePlatform) -> String {
    scorm.status().handshake.unwrap().save
}

#[test]
fn only_a_first_launch_is_incomplete() {
    for (elements, after) in [
        ([(STATUS, ""), (DATA, "")], "incomplete"),
        ([(STATUS, "not attempted"), (DATA, "")], "incomplete"),
        ([(STATUS, "passed"), (DATA, "")], "passed"),
        ([(STATUS, ""), (DATA, "version=1&check=0 won")], ""),
    ] {
        let player = FakePlayer::of("s1", &elements);
        launch(&player, &FakeStore::default());
        assert_eq!([STATUS, "cmi.core.exit"].map(|name| player.stored(name)), [after, "suspend"]);
    }
}

#[test]
fn a_move_is_committed_within_a_second_and_a_win_at_once() {
    let (player, device) = (FakePlayer::of("s1", &[]), FakeStore::default());
    let mut scorm = launch(&player, &device);
    scorm.report(report("one", None), 5000.0);
    scorm.report(report("two", None), 5900.0);
    assert_eq!((stored_save(&player), scorm.alarm()), (String::new(), Some(6000.0)));
    scorm.wake(6000.0);
    assert_eq!((stored_save(&player), scorm.alarm()), (save("two"), None));

    scorm.report(report("won", Some(100)), 3_723_000.0);
    let stored = [SCORE, STATUS, "cmi.core.session_time"].map(|name| player.stored(name));
    assert_eq!(stored, ["100", "completed", "01:02:03"]);
    assert_eq!(scorm.status().delivery, Delivery::Stored);
}

#[test]
fn the_longest_save_fits_with_its_marks() {
    let (player, device) = (FakePlayer::of("s1", &[]), FakeStore::default());
    let mut scorm = launch(&player, &device);
    let longest = format!("{:x<1$}", save(""), scorm.room());
    let student = "an id that takes no room".repeat(9);
    scorm.report(
        Report { save: Some(longest.clone()), student, is_partial: true, ..report("", Some(100)) },
        0.0,
    );
    assert!(player.stored(DATA).len() <= 4096 && stored_save(&player) == longest);
}

#[test]
fn a_stored_score_counts_however_the_platform_writes_it() {
    for (stored, after) in [("100.00", "100.00"), ("50.0", "50.0"), ("49.5", "50"), ("none", "50")]
    {
        let player = FakePlayer::of("s1", &[(SCORE, stored)]);
        launch(&player, &FakeStore::default()).report(report("won", Some(50)), 0.0);
        assert_eq!(player.stored(SCORE), after);
    }
}

#[test]
fn a_state_of_version_1_is_a_save_and_a_newer_one_is_left_alone() {
    let device = FakeStore::default();
    let player = FakePlayer::of("s1", &[(DATA, &save("old"))]);
    assert_eq!(restored_save(&launch(&player, &device)), save("old"));

    let player = FakePlayer::of("s2", &[(DATA, "version=3 later")]);
    launch(&player, &device).report(Report { marks: Some(100), ..Report::default() }, 0.0);
    assert_eq!([DATA, SCORE].map(|name| player.stored(name)), ["version=3 later", "100"]);
}

#[test]
fn better_marks_in_a_review_are_called_unrecorded_and_reach_the_next_attempt() {
    let device = FakeStore::default();
    let closed = FakePlayer::of("s1", &[("cmi.core.lesson_mode", "review"), (SCORE, "50")]);
    let mut scorm = launch(&closed, &device);
    assert_eq!((scorm.status().is_review, scorm.status().delivery), (true, Delivery::Stored));
    scorm.report(report("better", Some(100)), 0.0);
    assert_eq!((scorm.status().delivery, closed.stored(SCORE)), (Delivery::Failed, "50".into()));

    let next = FakePlayer::of("s1", &[]);
    launch(&next, &device);
    assert_eq!((next.stored(SCORE), stored_save(&next)), ("100".into(), save("better")));
}

#[test]
fn a_win_that_was_refused_is_its_students_alone_and_one_that_was_stored_is_its_attempts() {
    let (player, device) = (FakePlayer::of("s1", &[]), FakeStore::default());
    let mut scorm = launch(&player, &device);
    player.mood.set(Mood::RefusesCommits);
    scorm.report(report("won", Some(100)), 0.0);
    assert_eq!(scorm.status().delivery, Delivery::Failed);
    assert_eq!(launch(&FakePlayer::of("s2", &[]), &device).status().best, None);

    player.mood.set(Mood::Well);
    assert_eq!(restored_save(&launch(&player, &device)), save("won"));
    assert_eq!(player.stored(SCORE), "100");
    assert_eq!(restored_save(&launch(&FakePlayer::of("s1", &[]), &device)), "");
}

#[test]
fn a_player_that_is_late_gets_a_moment_before_the_student_is_told() {
    let (player, device) = (FakePlayer::of("s1", &[]), FakeStore::default());
    player.mood.set(Mood::Absent);
    let mut scorm = launch(&player, &device);
    assert_eq!(scorm.status().delivery, Delivery::Pending);
    (0..3).for_each(|_| wait(&mut scorm));
    assert_eq!(scorm.status().delivery, Delivery::Failed);
    player.mood.set(Mood::Well);
    wait(&mut scorm);
    assert_eq!(scorm.status().handshake.unwrap().student, "s1");
}

#[test]
fn a_page_that_back_revives_goes_on_and_one_that_closed_says_no_more() {
    let (player, device) = (FakePlayer::of("s1", &[]), FakeStore::default());
    let mut scorm = launch(&player, &device);
    scorm.leave(0.0, true);
    scorm.report(report("back", Some(50)), 0.0);
    scorm.leave(0.0, false);
    scorm.report(report("late", Some(100)), 0.0);
    assert_eq!((player.is_running(), player.stored(SCORE)), (false, "50".into()));
}

#[test]
fn a_second_tab_never_lowers_the_marks_of_the_first() {
    let (player, device) = (FakePlayer::of("s1", &[]), FakeStore::default());
    let (mut first, mut second) = (launch(&player, &device), launch(&player, &device));
    first.report(report("best", Some(100)), 0.0);
    second.report(report("lesser", Some(50)), 0.0);
    assert_eq!(player.stored(SCORE), "100");
}

#[derive(Clone, Debug)]
enum Step {
    Play(Option<usize>),
    Turn(Mood),
    Wait,
    /// The page goes away, perhaps with no time to say so, and the student comes again.
    Return {
        has_left: bool,
        elsewhere: bool,
    },
}

fn steps(moods: &'static [Mood]) -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        3 => prop::option::of(1..=100_usize).prop_map(Step::Play),
        2 => prop::sample::select(moods).prop_map(Step::Turn),
        2 => Just(Step::Wait),
        1 => any::<(bool, bool)>()
            .prop_map(|(has_left, elsewhere)| Step::Return { has_left, elsewhere }),
    ];
    prop::collection::vec(step, 1..30)
}

const HONEST: &[Mood] = &[Mood::Well, Mood::Absent, Mood::RefusesValues, Mood::RefusesCommits];

proptest! {
    #[test]
    fn a_score_never_drops_and_is_called_stored_only_if_it_is(
        steps in steps(HONEST),
        is_forgetful: bool,
    ) {
        let (player, devices) = (FakePlayer::of("s1", &[]), <[FakeStore; 2]>::default());
        player.is_forgetful.set(is_forgetful);
        let mut scorm = launch(&player, &devices[0]);
        let mut had = None;
        for step in steps {
            match step {
                Step::Play(marks) => scorm.report(report("work", marks), 0.0),
                Step::Turn(mood) => player.mood.set(mood),
                Step::Wait => wait(&mut scorm),
                Step::Return { has_left, elsewhere } => {
                    if has_left {
                        scorm.leave(0.0, false);
                    }
                    scorm = launch(&player, &devices[usize::from(elsewhere)]);
                }
            }
            let (score, status) = (player.stored(SCORE).parse::<usize>().ok(), scorm.status());
            prop_assert!(score >= had);
            prop_assert!(score.is_none() || player.stored(STATUS) == "completed");
            prop_assert!(status.delivery != Delivery::Stored || score == status.best);
            prop_assert!(score >= status.best || scorm.alarm().is_some(), "it has given up");
            had = score;
        }
    }

    #[test]
    fn whatever_went_wrong_the_next_good_launch_has_the_best_marks(
        steps in steps(&[Mood::Well, Mood::RefusesValues, Mood::RefusesCommits, Mood::Lies]),
        is_forgetful: bool,
    ) {
        let (player, device) = (FakePlayer::of("s1", &[]), FakeStore::default());
        player.is_forgetful.set(is_forgetful);
        let mut scorm = launch(&player, &device);
        let mut best = None;
        for step in steps {
            match step {
                Step::Play(marks) => {
                    best = best.max(marks);
                    scorm.report(report("work", marks), 0.0);
                }
                Step::Turn(mood) => player.mood.set(mood),
                Step::Wait => wait(&mut scorm),
                Step::Return { .. } => scorm = launch(&player, &device),
            }
        }
        player.mood.set(Mood::Well);
        launch(&player, &device);
        prop_assert_eq!(player.stored(SCORE).parse().ok(), best);
    }
}
