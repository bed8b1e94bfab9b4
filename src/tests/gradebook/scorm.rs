use ninefold_core::Save;

use super::{report, save, student_work, wait};
use crate::gradebook::fake::{DATA, FakePlayer, MODE, Make, Mood, SCORE, STATUS};
use crate::gradebook::{
    CoursePlatform, Delivery, LaunchMode, PlatformState, ROOM, Report, Scorm, ScormApi,
};
use crate::store::fake::FakeStore;
use crate::tests::session::{TWO_AWAY, after, open, play};

pub(super) type Launched<'a> = Scorm<'a, &'a FakePlayer>;

pub(super) fn launch<'a>(player: &'a FakePlayer, device: &'a FakeStore) -> Launched<'a> {
    player.reopen();
    player.answers.take();
    let mut scorm = Scorm::open(player, student_work(device), 0.0);
    answer(&mut scorm, player);
    scorm
}

/// Answers the checks of the connection that are under way.
pub(super) fn answer(scorm: &mut Launched, player: &FakePlayer) {
    player.answers.take().into_iter().for_each(|is_connected| scorm.hear(is_connected, 0.0));
}

/// Lets the next try come, and its outcome.
pub(super) fn settle(scorm: &mut Launched, player: &FakePlayer) {
    answer(scorm, player);
    wait(scorm);
    answer(scorm, player);
}

fn moodle() -> FakePlayer {
    FakePlayer::of("s1", &[]).made_by(Make::Moodle)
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
        ([(STATUS, "not attempted"), (DATA, "version=1&check=0 begun")], "incomplete"),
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
    assert_eq!(scorm.status().delivery, Delivery::Pending);
    answer(&mut scorm, &player);
    assert_eq!(scorm.status().delivery, Delivery::Stored);
}

#[test]
fn the_longest_save_fits_with_its_marks() {
    let (player, device) = (FakePlayer::of("s1", &[]), FakeStore::default());
    let mut scorm = launch(&player, &device);
    let longest = format!("{:x<1$}", save(""), ROOM);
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
    let closed = FakePlayer::of("s1", &[(MODE, "review"), (SCORE, "50")]);
    let mut scorm = launch(&closed, &device);
    assert_eq!(
        (scorm.status().mode, scorm.status().delivery),
        (LaunchMode::Review, Delivery::Stored)
    );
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

#[test]
fn a_win_that_moodle_failed_to_send_arrives_by_itself_and_isnt_claimed_before() {
    for mood in [Mood::RefusesCommits, Mood::Offline] {
        let (player, device) = (moodle(), FakeStore::default());
        let mut scorm = launch(&player, &device);
        player.mood.set(mood);
        scorm.report(report("won", Some(100)), 0.0);
        for _ in 0..3 {
            assert!(!scorm.status().delivery.has_arrived());
            settle(&mut scorm, &player);
        }
        assert_eq!((scorm.status().delivery, player.stored(SCORE)), (Delivery::Failed, "".into()));
        player.mood.set(Mood::Well);
        settle(&mut scorm, &player);
        assert_eq!([SCORE, STATUS].map(|name| player.stored(name)), ["100", "completed"]);
        assert_eq!(
            (scorm.status().delivery, stored_save(&player)),
            (Delivery::Stored, save("won"))
        );
    }
}

#[test]
fn a_preview_leaves_the_attempt_open_and_its_win_for_it() {
    for marks in [None, Some(100)] {
        let (player, device) = (moodle(), FakeStore::default());
        player.preview();
        let mut scorm = Scorm::open(&player, student_work(&device), 0.0);
        scorm.report(report("looked", marks), 0.0);
        scorm.leave(0.0, false);
        assert_eq!((scorm.status().mode, player.stored(STATUS)), (LaunchMode::Preview, "".into()));
        assert_eq!(launch(&player, &device).status().mode, LaunchMode::Normal);
        assert_eq!(player.stored(SCORE).parse().ok(), marks);
    }
}

#[test]
fn moves_that_fail_after_marks_are_stored_are_told_and_leave_the_score_alone() {
    let (player, device) = (moodle(), FakeStore::default());
    let mut scorm = launch(&player, &device);
    scorm.report(report("won", Some(50)), 0.0);
    settle(&mut scorm, &player);
    player.mood.set(Mood::RefusesCommits);
    scorm.report(report("again", Some(50)), 0.0);
    (0..2).for_each(|_| settle(&mut scorm, &player));
    assert_eq!(scorm.status().delivery, Delivery::MovesFailed);
    assert_eq!((&player).get(SCORE).unwrap(), "50");
    player.mood.set(Mood::Well);
    settle(&mut scorm, &player);
    assert_eq!((scorm.status().delivery, stored_save(&player)), (Delivery::Stored, save("again")));
}

#[test]
fn a_game_too_long_for_the_platform_resumes_whole_in_its_own_browser() {
    let long = (0..1500).fold(open(TWO_AWAY), |session, _| after(session, [play("4"), play("4")]));
    let (player, device) = (FakePlayer::of("s1", &[]), FakeStore::default());
    let mut scorm = launch(&player, &device);
    scorm.report(long.report().unwrap(), 0.0);
    settle(&mut scorm, &player);
    let known_moves = |device| {
        let play = &Save::from_text(&restored_save(&launch(&player, device))).unwrap().current.play;
        assert_eq!(play.moves(), 3000);
        play.words().count()
    };
    let elsewhere = FakeStore::default();
    assert!(known_moves(&elsewhere) < 3000 && player.stored(DATA).len() <= 4096);
    assert_eq!([(); 2].map(|()| known_moves(&device)), [3000; 2]);
}

#[test]
fn a_board_too_large_for_the_platform_resumes_from_the_browser() {
    let (player, device) = (FakePlayer::of("s1", &[]), FakeStore::default());
    let mut scorm = launch(&player, &device);
    let huge = "x".repeat(ROOM);
    for name in ["small", &huge] {
        scorm.report(report(name, None), 0.0);
        settle(&mut scorm, &player);
    }
    assert_eq!(stored_save(&player), save("small"));
    assert_eq!(restored_save(&launch(&player, &device)), save(&huge));
}
