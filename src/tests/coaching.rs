//! The coach and the review, as a session has them.

use std::rc::Rc;

use ninefold_core::{Day, Link, Params, Status};

use super::session::{TWO_AWAY, after, context, deal, dealt_two_away, open, play, said};
use crate::session::opening::{self, Opened};
use crate::session::{Action, Activity, Message, Session, StartOptions};

#[test]
fn the_coach_counts_as_help_and_takes_up_again_after_a_stray_move_or_an_undo() {
    let coached = after(open(TWO_AWAY), [Action::Coach(true)]);
    assert!(coached.play().is_assisted());
    assert!(said(&coached).starts_with("Slide 7 left. "), "{}", said(&coached));
    let strayed = after(coached.clone(), [play("4")]);
    assert!(said(&strayed).starts_with("Slide 4 up. "), "{}", said(&strayed));
    assert!(
        matches!(&strayed.announcement.displaced, Some(Message::Moved { moves, .. }) if moves == "4")
    );
    assert!(after(strayed.clone(), [Action::Say("Row 1".into())]).announcement.displaced.is_none());
    assert_eq!(said(&after(strayed, [Action::Undo])), said(&coached));

    let off = after(coached, [Action::Coach(false), play("7")]);
    assert!(matches!(off.help.activity, Activity::Idle) && !off.help.is_coached);
}

#[test]
fn there_is_no_coach_without_hints_and_no_press_on_a_board_without_a_solution() {
    let forbidden = after(open(&format!("{TWO_AWAY}&hints=0")), [Action::Coach(true)]);
    assert!(!forbidden.help.is_coached && !forbidden.play().is_assisted());
    let stuck = context(&after(open("#/sliding?board=123456870"), [Action::Coach(true)]));
    let hint = stuck.stage.hint().unwrap();
    assert!(hint.cells.is_empty() && hint.message.starts_with("No moves solve"));
}

#[test]
fn a_review_leaves_the_win_as_it_was_and_makes_the_next_try_a_helped_one() {
    let won = after(open(TWO_AWAY), [play("7"), play("8")]);
    assert!(won.can_be_reviewed());
    let reviewed = after(won.clone(), [Action::Reviewed(won.play().puzzle().clone())]);
    assert_eq!((reviewed.play().status(), reviewed.play().is_assisted()), (Status::Won, false));
    assert!(after(reviewed, [Action::Restart]).play().is_assisted());
    assert!(!after(open(&format!("{TWO_AWAY}&solve=0")), [play("7 8")]).can_be_reviewed());
}

/// Whether the coach is on, and whether the game has had help.
fn coached(session: &Session) -> (bool, bool) {
    (session.help.is_coached, session.play().is_assisted())
}

#[test]
fn a_page_starts_the_coach_only_on_a_game_that_it_doesnt_spoil() {
    let reopened = |left: Rc<Session>| {
        let opened = Opened { save: left.timeline.save(), notices: String::new(), alert: None };
        let start = StartOptions { is_coached: true, ..StartOptions::default() };
        Session::new(context(&left).view, left.link().clone(), opened, start)
    };
    let asking = open(&format!("{TWO_AWAY}&coach=1"));
    for left in
        [dealt_two_away(), asking.clone(), after(open(TWO_AWAY), [play("4"), Action::Assist])]
    {
        assert_eq!(coached(&reopened(left)), (true, true));
    }
    for left in [after(dealt_two_away(), [play("4")]), after(asking, [play("4")]), open(TWO_AWAY)] {
        let session = reopened(left);
        assert_eq!(coached(&session), (false, false));
        assert_eq!(said(&session), "The coach is off, since this game has had no help.");
    }
}

#[test]
fn the_coach_stays_for_a_new_deal_and_goes_off_for_any_other_game_without_help() {
    let unhelped = after(dealt_two_away(), [play("4")]);
    let on = after(unhelped.clone(), [deal("a"), Action::Coach(true)]);
    assert_eq!(coached(&after(on.clone(), [deal("b")])), (true, true));
    let own_board = on.game().import("123456708", &Params::new()).unwrap();
    for action in [
        Action::Undo,
        Action::Resume(unhelped.round().clone()),
        Action::Follow(unhelped.timeline.save()),
        Action::Open(own_board),
    ] {
        assert_eq!(coached(&after(on.clone(), [action])), (false, false));
    }
    let linked = after(open(TWO_AWAY), [deal("a"), Action::Coach(true), Action::Undo]);
    assert_eq!(coached(&linked), (false, false));
}

#[test]
fn a_review_doesnt_reach_a_new_deal_of_the_same_board() {
    let dealt = after(open("#/sliding?rows=2"), [deal("a")]);
    let again = after(dealt.clone(), [Action::Reviewed(dealt.play().puzzle().clone()), deal("a")]);
    assert!(!again.play().is_assisted());
}

#[test]
fn a_daily_puzzle_is_out_from_the_day_before() {
    let is_out = |date| {
        let link = Link::parse(&format!("#/sliding?daily={date}")).unwrap();
        opening::too_early(&link, Day::new(2026, 12, 31)).is_none()
    };
    assert_eq!(
        ["2020-01-01", "2026-12-31", "2027-01-01", "2027-01-02"].map(is_out),
        [true, true, true, false]
    );
}
