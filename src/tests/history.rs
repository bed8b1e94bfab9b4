//! Going back in a session: trials, restarts and the last result.

use ninefold_core::Status;

use super::session::{
    TWO_AWAY, after, answer, board, deal, dealt_two_away, found, open, play, rewind, said,
};
use crate::session::Action::{self, Discard, Hint, Keep, Redo, Restart, Try, Undo};
use crate::session::Session;

/// How many moves are made, and how many trials are open.
fn progress(session: &Session) -> (usize, usize) {
    (session.play().moves(), session.timeline.trial_depth())
}

#[test]
fn a_discarded_trial_leaves_the_outer_one_and_redo_brings_it_back() {
    let outer = after(open(TWO_AWAY), [Try, play("4")]);
    let discarded = after(outer.clone(), [Try, play("1"), play("2"), Discard]);
    assert_eq!((board(&discarded), discarded.timeline.trial_depth()), (board(&outer), 1));
    assert_eq!(after(discarded, [Redo]).play().moves(), 3);
}

#[test]
fn a_kept_trial_is_one_step() {
    let kept = after(open(TWO_AWAY), [play("4"), Try, play("1"), play("2"), Keep]);
    assert_eq!(progress(&kept), (3, 0));
    assert_eq!(after(kept, [Undo]).play().moves(), 1);
}

#[test]
fn ending_an_empty_trial_takes_back_no_move() {
    for ending in [Keep, Discard, Undo] {
        let ended = after(open(TWO_AWAY), [play("4"), Try, ending]);
        assert_eq!(progress(&ended), (1, 0));
    }
}

#[test]
fn a_win_on_trial_counts_and_undo_returns_to_the_trial() {
    let won = after(open(TWO_AWAY), [Try, play("7"), play("8")]);
    assert_eq!((won.marks(), won.timeline.trial_depth()), (Some(100), 0));
    assert_eq!(after(won, [Undo]).timeline.trial_depth(), 1);
}

#[test]
fn undo_takes_back_a_restart_but_not_the_help_since() {
    let restarted = after(open(TWO_AWAY), [play("4"), Try, play("1"), Restart]);
    assert_eq!((progress(&restarted), restarted.timeline.can_undo()), ((0, 0), true));
    let back = after(restarted, [Hint, answer(found("7 8")), Undo]);
    assert_eq!((progress(&back), back.play().is_assisted()), ((2, 1), true));
}

#[test]
fn the_last_result_outlasts_new_games_that_have_none() {
    assert!(dealt_two_away().last_result().is_none());
    let next = after(dealt_two_away(), [play("7 8"), Action::Dismiss("a".into()), deal("b")]);
    let ended = next.last_result().unwrap().play();
    assert_eq!((ended.status(), ended.moves()), (Status::Won, 2));
}

#[test]
fn an_unsolvable_board_stays_marked_through_moves() {
    let moved = after(open("#/sliding?board=213456780"), [play("8")]);
    assert!(moved.ending.is_unsolvable && !after(moved, [deal("a")]).ending.is_unsolvable);
}

#[test]
fn going_back_keeps_the_trials_that_had_begun_there_and_says_that_the_others_end() {
    let tried = after(open(TWO_AWAY), [play("4"), Try, play("1 2"), Try, play("3")]);
    for (keep, depth, text) in [
        (3, 2, "Back."),
        (2, 1, "Back. 1 open trial has ended."),
        (1, 1, "Back. 1 open trial has ended."),
        (0, 0, "Back. 2 open trials have ended."),
    ] {
        let back = after(tried.clone(), [rewind(keep, "")]);
        assert_eq!((progress(&back), said(&back).as_str()), ((keep, depth), text));
        assert_eq!(board(&after(back, [Redo])), board(&tried));
    }
    assert_eq!(progress(&after(tried.clone(), [rewind(2, ""), Discard])), (1, 0));
    assert_eq!(progress(&after(tried.clone(), [rewind(5, "")])), (4, 2));
    assert!(said(&after(tried, [Restart])).ends_with("2 open trials have ended."));
}
