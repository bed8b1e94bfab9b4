//! The stars of a win, what its card offers next, and what is shared of it.

use std::rc::Rc;

use ninefold_core::{Link, Save};
use ninefold_protocol::{Aim, Answer, Failure, Reply, SolveResult};

use super::session::{
    TWO_AWAY, after, answer, context, dealt_two_away, found, open, play, proved, said,
};
use crate::results::invitation::invitation;
use crate::results::next_step::{NextStep, offers_another_try};
use crate::results::stars::{comparison, rule};
use crate::session::opening::Opened;
use crate::session::{Action, Activity, Session, StartOptions};

/// Its only solution of eight moves.
const EIGHT_AWAY: (&str, &str) = ("#/sliding?board=413726580", "8 5 7 4 1 2 5 8");

const MARBLES: &str = "#/puzzler?board=AABBCCDDEE";

/// The session that the next visit begins with.
fn reloaded(session: &Session) -> Rc<Session> {
    let save = Save::from_text(&session.timeline.save().to_text()).unwrap();
    let opened = Opened { save, notices: String::new(), alert: None };
    let (view, link) = (context(session).view, session.link().clone());
    Rc::new(Session::new(view, link, opened, StartOptions::default()))
}

/// A win of `EIGHT_AWAY` with so many `moves`, before the solver has answered.
fn slid(moves: usize) -> Rc<Session> {
    let detour = "8 8 ".repeat((moves - 8) / 2);
    after(open(EIGHT_AWAY.0), [play(&(detour + EIGHT_AWAY.1))])
}

/// `session` on the board of `TWO_AWAY`, whatever its link deals.
fn two_away(address: &str) -> Rc<Session> {
    let mut session = Session::clone(&open(TWO_AWAY));
    session.timeline.link = Rc::new(Link::parse(address).unwrap());
    Rc::new(session)
}

fn won(address: &str) -> Rc<Session> {
    after(two_away(address), [play("7 8"), answer(proved("7 8"))])
}

#[test]
fn sliding_earns_three_stars_within_a_quarter_of_the_minimum_and_two_within_three_times_it() {
    for (moves, stars) in [(8, 3), (10, 3), (12, 2), (24, 2), (26, 1)] {
        assert_eq!(slid(moves).stars(), None, "they wait for the minimum");
        let won = after(slid(moves), [answer(proved(EIGHT_AWAY.1))]);
        assert_eq!([won.stars(), reloaded(&won).stars()], [Some(stars); 2], "{moves} moves");
        assert_eq!(won.marks(), Some(100));
        assert!(rule(&won).contains("up to 10 moves without help, two for up to 24 moves"));
    }
}

#[test]
fn a_solution_that_is_not_proved_is_called_no_minimum_and_is_not_looked_for_again() {
    let won = after(slid(12), [answer(found(EIGHT_AWAY.1))]);
    for session in [reloaded(&won), won] {
        assert_eq!(session.stars(), Some(2));
        assert!(matches!(session.help.activity, Activity::Idle));
        let said = comparison(&session).unwrap();
        assert_eq!(said, "The solver found a way in 8 moves, but proved no minimum.");
    }
}

#[test]
fn no_stars_are_claimed_when_the_solver_fails_and_a_reload_asks_again() {
    let finding = Reply::Failed(Failure::Crashed("no engine".into()));
    let failed = after(slid(8), [Action::Answered(Answer { finding, is_last: true })]);
    assert_eq!(failed.stars(), None);
    assert_eq!(after(reloaded(&failed), [answer(proved(EIGHT_AWAY.1))]).stars(), Some(3));
}

#[test]
fn an_assignment_has_its_stars_from_the_search_behind_its_marks() {
    let won = after(open(&format!("{TWO_AWAY}&within=0")), [play("7 8")]);
    let marked = after(won, [Action::MinimumFound(Ok(SolveResult::Solved(found("7 8"))))]);
    assert_eq!((marked.stars(), marked.marks()), (Some(3), Some(100)));
}

#[test]
fn up_to_three_hints_cost_one_star_and_asking_twice_is_one_hint() {
    for (hints, stars) in [(0, 3), (1, 2), (3, 2), (4, 1)] {
        let mut session = open(MARBLES);
        for turn in 0..5 {
            if turn < hints {
                let line = "0,9 ".repeat(5 - turn);
                session = after(session, [Action::Hint, answer(found(line.trim())), Action::Hint]);
            }
            session = after(session, [play("0,9")]);
        }
        assert_eq!([session.stars(), reloaded(&session).stars()], [Some(stars); 2], "{hints}");
    }
}

#[test]
fn any_other_help_leaves_one_star_whatever_is_undone_or_hinted_afterwards() {
    let hint = || [Action::Hint, answer(proved("7 8"))];
    let solve = [Action::Solve(Aim::Win), answer(proved("7 8")), Action::Tick, Action::Tick];
    let solved = after(after(open(TWO_AWAY), hint()), solve);
    let coached = after(open(TWO_AWAY), [Action::Coach(true), play("7 8")]);
    let helped_before = after(after(open(TWO_AWAY), [Action::Assist]), hint());
    for session in [
        reloaded(&solved),
        after(solved.clone(), [Action::Undo, Action::Redo]),
        after(solved.clone(), [Action::TryAgain, Action::Hint, play("7 8")]),
        solved,
        coached,
        after(helped_before, [play("7 8")]),
    ] {
        assert_eq!(session.stars(), Some(1));
    }
}

#[test]
fn a_sorter_earns_its_stars_by_the_share_that_is_right_and_a_loss_earns_none() {
    for (drops, stars) in [("D C B B", 3), ("D C B A", 2), ("D C A A", 1), ("A A A A", 1)] {
        assert_eq!(after(open("#/grades?board=60/70/80/89"), [play(drops)]).stars(), Some(stars));
    }
    let stuck = after(open("#/puzzler?board=AABBA"), [play("0,0"), play("0,2")]);
    assert_eq!((stuck.stars(), NextStep::after(&stuck, None)), (None, NextStep::TryAgain));
}

#[test]
fn each_try_at_a_level_stands_alone_unless_it_is_an_assignment() {
    for (address, is_casual) in [("#/sliding?level=3", true), ("#/sliding?level=3&embed=1", false)]
    {
        let helped = after(two_away(address), [Action::Assist, play("7 8")]);
        assert_eq!(offers_another_try(&helped), is_casual);
        let reviewed = Action::Reviewed(helped.play().puzzle().clone());
        let again = after(helped, [reviewed, Action::TryAgain, play("7 8"), answer(proved("7 8"))]);
        assert_eq!((again.level(), again.stars()), (Some(3), Some(if is_casual { 3 } else { 1 })));
    }
}

#[test]
fn the_main_button_is_the_next_thing() {
    let go = |label, address: &str| NextStep::Go(label, address.into());
    let daily = "#/sliding?daily=2027-01-12";
    for (address, next) in [
        ("#/sliding?level=3", go("Next level", "#/sliding?level=4")),
        ("#/sliding?level=60", go("All levels", "#/levels?game=sliding")),
        ("#/sliding?level=3&embed=1", NextStep::Close),
        (daily, go("Calendar", "#/daily")),
        (TWO_AWAY, NextStep::Close),
    ] {
        assert_eq!(NextStep::after(&won(address), None), next);
    }
    let other = "#/pieces?daily=2027-01-12";
    let next = NextStep::after(&won(daily), Link::parse(other).ok().as_ref());
    assert_eq!(next, go("Next daily", other));
    assert_eq!(NextStep::after(&after(dealt_two_away(), [play("7 8")]), None), NextStep::PlayAgain);
}

#[test]
fn an_invitation_has_the_stars_and_the_board_and_nothing_of_the_student() {
    let text = |address: &str| {
        let session = won(address);
        invitation(context(&session).view, &session, "https://example.org/?user=s17").text()
    };
    assert_eq!(
        text("#/sliding?level=3&coach=0"),
        "★★★ for 8-Puzzle, Level 3 in Ninefold. Your turn: https://example.org/#/sliding?level=3"
    );
    assert!(text("#/sliding?daily=2027-01-12").ends_with("org/#/sliding?daily=2027-01-12"));
    assert_eq!(
        text("#/sliding?seed=exam&student=s17&id=week1&title=For+s17&solve=0"),
        "★★★ for 8-Puzzle in Ninefold. Your turn: \
         https://example.org/#/sliding?board=1+2+3%2F4+5+6%2F0+7+8&solve=0"
    );
}

#[test]
fn a_plain_move_is_only_heard_but_a_refusal_a_hint_and_a_verdict_are_shown() {
    let is_shown = |session: Rc<Session>| {
        assert_ne!(said(&session), "");
        context(&session).in_place_of_narration().is_none()
    };
    assert!(!is_shown(after(open(TWO_AWAY), [play("7")])));
    assert!(!is_shown(after(open(TWO_AWAY), [play("7"), Action::Undo])));
    assert!(is_shown(after(open(TWO_AWAY), [play("1")])));
    assert!(is_shown(after(open(TWO_AWAY), [play("7"), Action::Hint])));
    assert!(is_shown(after(open(TWO_AWAY), [Action::Hint, answer(found("7 8"))])));
    assert!(is_shown(after(open("#/grades?board=60/70"), [play("A")])));
}
