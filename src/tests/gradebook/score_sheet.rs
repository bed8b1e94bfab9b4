//! A problem set as one assignment.

use ninefold_core::{Params, ProblemSet, Save};

use super::scorm::{launch, settle};
use crate::gradebook::fake::{DATA, FakePlayer, Mood, SCORE, STATUS};
use crate::gradebook::{CoursePlatform, Report, ScoreSheet};
use crate::store::Place;
use crate::store::fake::FakeStore;
use crate::tests::session::{after, open, play};

const TWO_AWAY: &str = "sliding?board=123456078";

pub(super) fn set_of(puzzles: &[String], more: &str) -> ProblemSet {
    let numbered = puzzles.iter().zip(1..);
    let params = numbered.fold(Params::new(), |all, (it, n)| all.with(&format!("p{n}"), it));
    ProblemSet::parse(&format!("#/set?{params}&{more}")).unwrap()
}

/// Two puzzles, for one point and for three.
pub(super) fn pair(more: &str) -> ProblemSet {
    set_of(&[TWO_AWAY.into(), "sliding?board=123456708".into()], &format!("points=1+3&{more}"))
}

/// What the puzzle at `at` reports after `moves`.
pub(super) fn played(set: &ProblemSet, at: usize, moves: &str) -> Report {
    after(open(&set.puzzles()[at].to_string()), [play(moves)]).report().unwrap()
}

/// One launch of `set`, in which these moves are played on these puzzles.
pub(super) fn visit<'a>(
    (player, device): (&'a FakePlayer, &'a FakeStore),
    set: &ProblemSet,
    work: &[(usize, &str)],
) -> ScoreSheet<'a> {
    let mut scorm = launch(player, device);
    let mut sheet = ScoreSheet::new(device, set.clone(), Place::default());
    sheet.hear(&scorm.status());
    for &(at, moves) in work {
        sheet.take(at, played(set, at, moves));
    }
    if let Some(report) = sheet.report() {
        scorm.report(report, 0.0);
    }
    settle(&mut scorm, player);
    sheet
}

#[test]
fn the_score_is_weighted_and_the_set_is_completed_only_with_its_last_puzzle() {
    let (player, set) = (FakePlayer::of("s1", &[]), pair(""));
    let stored = || [SCORE, STATUS].map(|name| player.stored(name));
    visit((&player, &FakeStore::default()), &set, &[(1, "8"), (0, "7")]);
    assert_eq!(stored(), ["75", "incomplete"]);

    let elsewhere = FakeStore::default();
    let sheet = visit((&player, &elsewhere), &set, &[]);
    assert_eq!(Save::from_text(&sheet.work(0).save).unwrap().current.play.moves(), 1);
    assert_eq!(sheet.record(1), Some(played(&set, 1, "8").record));
    visit((&player, &elsewhere), &set, &[(0, "7 8")]);
    assert_eq!(stored(), ["100", "completed"]);
}

#[test]
fn a_player_that_comes_after_the_first_win_isnt_told_that_the_set_is_completed() {
    let (player, device, set) = (FakePlayer::of("s1", &[]), FakeStore::default(), pair(""));
    player.mood.set(Mood::Absent);
    let mut scorm = launch(&player, &device);
    let mut sheet = ScoreSheet::new(&device, set.clone(), Place::default());
    sheet.take(1, played(&set, 1, "8"));
    scorm.report(sheet.report().unwrap(), 0.0);
    player.mood.set(Mood::Well);
    settle(&mut scorm, &player);
    assert_eq!([SCORE, STATUS].map(|name| player.stored(name)), ["75", "incomplete"]);
}

#[test]
fn a_new_game_on_a_puzzle_keeps_its_marks_and_its_record() {
    let (device, set) = (FakeStore::default(), pair(""));
    ScoreSheet::new(&device, set.clone(), Place::default()).take(0, played(&set, 0, "7 8"));
    let mut later = ScoreSheet::new(&device, set.clone(), Place::default());
    later.take(0, played(&set, 0, "4"));
    assert_eq!(later.work(0).marks, Some(100));
    assert_eq!(later.record(0), Some(played(&set, 0, "7 8").record));
}

#[test]
fn twenty_long_games_leave_room_for_every_puzzles_marks() {
    let puzzles: Vec<String> =
        (0..ProblemSet::MOST).map(|n| format!("{TWO_AWAY}&id={n}")).collect();
    let (player, set) = (FakePlayer::of("s1", &[]), set_of(&puzzles, ""));
    let wandering = "4 5 7 ".repeat(400);
    let wins = (0..ProblemSet::MOST).map(|at| (at, "7 8"));
    let work: Vec<_> =
        wins.chain((0..ProblemSet::MOST).map(|at| (at, wandering.as_str()))).collect();
    visit((&player, &FakeStore::default()), &set, &work);
    assert!(player.stored(DATA).len() <= 4096);

    let elsewhere = FakeStore::default();
    let sheet = visit((&player, &elsewhere), &set, &[]);
    assert!((0..ProblemSet::MOST).all(|at| sheet.work(at).marks == Some(100)));
    let moves = |at| Some(Save::from_text(&sheet.work(at).save).ok()?.current.play.moves());
    assert!((0..ProblemSet::MOST).filter_map(moves).all(|moves| moves == 1200));
    assert!((0..ProblemSet::MOST).filter_map(moves).count() > 10);
}

#[test]
fn two_tabs_add_up() {
    let (device, set) = (FakeStore::default(), pair("student=ask").for_student("s1"));
    let [mut one, mut other] =
        [(); 2].map(|()| ScoreSheet::new(&device, set.clone(), Place::default()));
    one.take(0, played(&set, 0, "7 8"));
    other.take(1, played(&set, 1, "8"));
    assert_eq!([one, other].map(|it| it.report().unwrap().marks), [Some(100); 2]);
}

#[test]
fn nobody_is_marked_for_work_that_another_left_in_the_browser() {
    let (device, set) = (FakeStore::default(), pair(""));
    ScoreSheet::new(&device, set.clone(), Place::default()).take(0, played(&set, 0, "7 8"));
    visit((&FakePlayer::of("s1", &[]), &device), &set, &[(1, "8")]);
    let next = FakePlayer::of("s2", &[]);
    let sheet = visit((&next, &device), &set, &[]);
    assert_eq!((sheet.work(0).marks, sheet.work(1).marks), (None, None));
    assert_eq!(next.stored(SCORE), "");
}

#[test]
fn work_follows_its_puzzle_into_a_new_order() {
    let (player, set) = (FakePlayer::of("s1", &[]), pair(""));
    visit((&player, &FakeStore::default()), &set, &[(0, "7 8")]);
    let turned = set_of(&["sliding?board=123456708".into(), TWO_AWAY.into()], "");
    let elsewhere = FakeStore::default();
    let sheet = visit((&player, &elsewhere), &turned, &[]);
    assert_eq!((sheet.work(0).marks, sheet.work(1).marks), (None, Some(100)));
}
