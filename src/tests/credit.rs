//! Which work earns which marks, and whose they are.

use std::rc::Rc;

use ninefold_core::{MinimumBounds, Save};
use ninefold_protocol::{Failure, Solution, SolveResult};

use super::session::{TWO_AWAY, after, board, deal, found, open, play, proved};
use crate::games;
use crate::gradebook::Report;
use crate::session::opening::Opened;
use crate::session::{Action, Session, StartOptions};

/// It wins in 14 moves, of which none takes back the one before.
const ROUNDABOUT: &str = "7 5 4 7 5 4 7 5 4 7 5 4 7 8";

fn within_0() -> Rc<Session> {
    open(&format!("{TWO_AWAY}&within=0"))
}

fn judged(solution: Solution) -> Action {
    Action::MinimumFound(Ok(SolveResult::Solved(solution)))
}

/// The platform answers with a game of these moves.
fn kept(moves: &str) -> Action {
    Action::Restore(after(open(TWO_AWAY), [play(moves)]).timeline.save().to_text())
}

fn nothing_kept() -> Action {
    Action::Restore(String::new())
}

fn seeks_minimum(session: &Session) -> bool {
    session.credit.minimum_request(&session.timeline).is_some()
}

fn report(session: &Session) -> Option<Report> {
    session.report()
}

fn marks(session: &Session) -> Option<usize> {
    report(session)?.marks
}

/// A frame in a browser whose storage has a game of these moves.
fn reloaded(address: &str, moves: &str) -> Rc<Session> {
    let stored = after(open(address), [play(moves)]);
    let opened = Opened { save: stored.timeline.save(), notices: String::new(), alert: None };
    let start = StartOptions { has_gradebook: true, is_coached: false };
    Rc::new(Session::new(games::ALL.first(), stored.link().clone(), opened, start))
}

#[test]
fn the_minimum_is_sought_from_the_start_and_no_marks_are_given_without_it() {
    assert!(seeks_minimum(&within_0()) && !seeks_minimum(&open(TWO_AWAY)));
    for (moves, expected) in [("7 8", 100), (ROUNDABOUT, 50)] {
        let won = after(within_0(), [play(moves)]);
        assert!(won.is_being_marked() && report(&won).is_some_and(|it| it.marks.is_none()));
        let prepared = after(within_0(), [judged(proved("7 8"))]);
        assert!(!seeks_minimum(&prepared) && report(&prepared).is_none());
        assert_eq!(marks(&after(prepared, [play(moves)])), Some(expected));
    }
}

fn narrowed(least: usize, most: usize) -> Action {
    Action::MinimumNarrowed(MinimumBounds { least, most })
}

#[test]
fn marks_come_as_soon_as_the_bounds_settle_them_and_claim_no_minimum() {
    let start = || open(&format!("{TWO_AWAY}&within=4"));
    for (least, most, expected) in [(9, 10, None), (2, 9, Some(50)), (10, 30, Some(100))] {
        let before = after(start(), [narrowed(least, most), play(ROUNDABOUT)]);
        let later = after(start(), [play(ROUNDABOUT), narrowed(least, most), narrowed(0, 99)]);
        for won in [before, later] {
            assert_eq!((marks(&won), won.is_being_marked()), (expected, expected.is_none()));
            assert!(won.par().is_none() && won.round().minimum.is_none() && won.awaits_minimum());
        }
    }
}

#[test]
fn settled_marks_outlast_a_search_that_fails() {
    let failure = Action::MinimumFound(Err(Failure::NotLoaded));
    assert_eq!(marks(&after(within_0(), [play("7 8"), narrowed(2, 6), failure])), Some(100));
}

#[test]
fn the_moves_alone_may_settle_the_marks() {
    let won = |within| after(open(&format!("{TWO_AWAY}&within={within}")), [play("4 1 1 4 7 8")]);
    assert_eq!([3, 4, 6].map(|within| marks(&won(within))), [Some(50), None, Some(100)]);
}

#[test]
fn stars_come_as_soon_as_the_bounds_settle_them() {
    let stars =
        |(least, most)| after(within_0(), [play(ROUNDABOUT), narrowed(least, most)]).stars();
    let bounds = [(2, 4), (4, 6), (6, 10), (10, 12), (12, 40)];
    assert_eq!(bounds.map(stars), [Some(1), None, Some(2), None, Some(3)]);
}

#[test]
fn a_win_keeps_its_marks_through_whatever_comes_before_the_minimum() {
    for next in [Action::Restart, Action::Undo, Action::Stop, deal("a")] {
        let session = after(within_0(), [play("7 8"), next, judged(proved("7 8"))]);
        assert_eq!(marks(&session), Some(100));
    }
    let again = [play("7 8"), Action::Restart, play("4 4 7 8"), judged(proved("7 8"))];
    let again = after(within_0(), again);
    assert_eq!((again.marks(), marks(&again)), (Some(50), Some(100)));
}

#[test]
fn an_unproved_minimum_favours_the_student_and_a_failed_search_gives_half() {
    let won = || after(within_0(), [play(ROUNDABOUT)]);
    let unproved = after(won(), [judged(found(ROUNDABOUT))]);
    assert_eq!((unproved.marks(), unproved.round().minimum), (Some(100), None));
    let failed = after(won(), [Action::MinimumFound(Err(Failure::NotLoaded))]);
    assert_eq!(failed.marks(), Some(50));
    assert!(failed.announcement.alert.as_ref().unwrap().to_string().contains("wasn't found"));
}

#[test]
fn a_practice_board_has_no_credit_and_no_record() {
    let practice = after(open("#/sliding?board=1+2/0+3&embed=1"), [deal("a")]);
    let tile = board(&practice).split([' ', '/']).nth(2).unwrap().to_string();
    let mut practice = after(practice, [play(&tile)]);
    // The gap of a 2×2 goes round, and comes past the goal.
    while practice.marks().is_none() {
        let last = practice.play().words().last().unwrap().to_string();
        let tries = ["1", "2", "3"].into_iter().filter(|tile| *tile != last);
        let moved = tries.map(|tile| after(practice.clone(), [play(tile)]));
        practice = moved.max_by_key(|session| session.play().moves()).unwrap();
    }
    assert!(report(&practice).is_none() && practice.record_to_hand_in().is_none());
    assert!(!practice.ending.deals_next);
}

#[test]
fn a_game_whose_first_moves_are_gone_earns_marks_and_has_no_record() {
    let long = after(open(TWO_AWAY), [play(&"4 4 ".repeat(900))]);
    let save = Save::text_within(long.round(), 1000).unwrap();
    let resumed = after(open(TWO_AWAY), [Action::Restore(save), play("7 8")]);
    assert_eq!((marks(&resumed), resumed.record_to_hand_in()), (Some(100), None));
}

#[test]
fn the_work_to_take_elsewhere_is_the_best_win_or_the_game_so_far_and_never_practice() {
    let moves = |session: Rc<Session>| session.work().map(|work| work.play.moves());
    assert_eq!(moves(open(TWO_AWAY)), None);
    assert_eq!(moves(after(open(TWO_AWAY), [play("4"), deal("a")])), Some(1));
    assert_eq!(moves(after(open(TWO_AWAY), [play("7 8"), Action::Restart, play("4")])), Some(2));
    assert_eq!(moves(reloaded(TWO_AWAY, "4 1")), Some(2));
}

#[test]
fn a_game_from_the_browser_earns_nothing_until_it_is_claimed() {
    let replayed = after(reloaded(TWO_AWAY, "7 8"), [Action::Restart, Action::Redo]);
    assert!(report(&replayed).is_none() && replayed.in_question().is_some());
    assert_eq!(marks(&after(replayed.clone(), [Action::Claim(true)])), Some(100));
    let disowned = after(replayed, [Action::Claim(false)]);
    assert!(report(&disowned).is_none() && !disowned.play().can_redo());
    assert_eq!(marks(&after(disowned, [play("7 8")])), Some(100));
}

#[test]
fn a_game_that_is_stored_under_the_students_id_needs_no_claim() {
    assert_eq!(marks(&reloaded(&format!("{TWO_AWAY}&student=s1"), "7 8")), Some(100));
}

#[test]
fn a_platform_that_answers_shows_its_own_game_and_offers_a_further_one() {
    for (answer, moves) in [(nothing_kept(), 0), (kept("4"), 1)] {
        let restored = after(reloaded(TWO_AWAY, "7 8"), [answer]);
        assert_eq!((restored.play().moves(), marks(&restored)), (moves, None));
        assert_eq!(marks(&after(restored.clone(), [Action::Claim(true)])), Some(100));
        assert!(after(restored, [play("4")]).in_question().is_none());
    }
    let same = after(reloaded(TWO_AWAY, "7 8"), [kept("7 8")]);
    assert!(same.in_question().is_none() && marks(&same) == Some(100));
}

#[test]
fn the_platforms_save_is_taken_only_for_the_assigned_board_and_if_it_is_ahead() {
    let moves = |played, answer| after(open(TWO_AWAY), [play(played), answer]).play().moves();
    assert_eq!(moves("", kept("4 1")), 2);
    assert_eq!(moves("4 5 2", kept("4 1")), 3);
    assert_eq!(moves("7 8", kept("4 1 2")), 2);
    let other = after(open("#/sliding?board=287534610"), [play("1")]);
    assert_eq!(moves("", Action::Restore(other.timeline.save().to_text())), 0);
}

#[test]
fn a_platforms_save_that_cant_be_read_is_left_as_it_is() {
    let warned = after(open(TWO_AWAY), [Action::Restore("version=9&check=0 later".into())]);
    assert!(warned.announcement.alert.as_ref().unwrap().to_string().contains("newer version"));
    let won = report(&after(warned, [play("7 8")])).unwrap();
    assert_eq!((won.marks, won.save), (Some(100), None));

    let nothing_kept = after(open(TWO_AWAY), [Action::Restore("-".into()), play("7")]);
    assert!(report(&nothing_kept).unwrap().save.is_some());
}
