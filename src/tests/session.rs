//! The reducer, with the real games.

use std::rc::Rc;

use ninefold_core::{Link, Params, Reply, Save, Status, Verdict};
use ninefold_protocol::{Aim, Answer};
use yew::Reducible;

use crate::games;
use crate::gradebook::Report;
use crate::session::opening::{self, Opening};
use crate::session::{Action, Change, Help, Session};

pub(super) const TWO_AWAY: &str = "#/sliding?board=123456078";

pub(super) fn open(address: &str) -> Rc<Session> {
    let link = Link::parse(address).unwrap();
    let view = games::ALL.of(link.game()).unwrap();
    let Opening::Ready(opened) = opening::open(&link, None, "any", &|seed| view.ready(seed)) else {
        panic!("{address} doesn't open at once");
    };
    Rc::new(Session::new(view, Rc::new(link), opened))
}

/// A session on a board that was dealt at random, and happens to be two moves from solved.
pub(super) fn dealt_two_away() -> Rc<Session> {
    let mut session = Session::clone(&open("#/sliding"));
    Rc::make_mut(&mut session.round).play = open(TWO_AWAY).play().clone();
    Rc::new(session)
}

pub(super) fn after<const N: usize>(session: Rc<Session>, actions: [Action; N]) -> Rc<Session> {
    actions.into_iter().fold(session, |session, action| session.reduce((action, 0.0)))
}

pub(super) fn play(moves: &str) -> Action {
    Action::Play(moves.into())
}

pub(super) fn deal(seed: &str) -> Action {
    Action::Deal { options: None, seed: seed.into() }
}

pub(super) fn answer(verdict: Verdict, moves: &str) -> Action {
    let finding = Reply { moves: moves.into(), ..Reply::new(verdict, "") };
    Action::Answered(Answer { finding, is_last: true })
}

fn restore(session: &Session) -> Action {
    Action::Restore(session.save().to_text())
}

fn report(session: &Session) -> Option<Report> {
    session.report(usize::MAX)
}

pub(super) fn board(session: &Session) -> String {
    session.play().current().to_string()
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win_while_the_tab_is_shown() {
    let timeline = [
        (play("7"), 5_000.0),
        (Action::Visible(false), 6_000.0),
        (Action::Visible(true), 60_000.0),
        (play("8"), 62_000.0),
        (Action::Say(String::new()), 99_000.0),
    ];
    assert_eq!(timeline.into_iter().fold(open(TWO_AWAY), Session::reduce).round.elapsed, 3_000);
}

#[test]
fn undo_brings_back_the_game_with_moves_after_two_accidental_deals() {
    let session = after(dealt_two_away(), [play("7"), deal("a"), deal("b"), Action::Undo]);
    assert_eq!((board(&session).as_str(), session.play().moves()), ("1 2 3/4 5 6/7 0 8", 1));
}

#[test]
fn closing_the_dialog_deals_unless_the_solver_finished() {
    let dismiss = || Action::Dismiss("next".into());
    let by_hand = after(dealt_two_away(), [play("7"), play("8"), dismiss()]);
    assert_eq!(by_hand.play().status(), Status::Playing);

    let solve = [Action::Solve(Aim::Win), answer(Verdict::Best, "7 8"), Action::Tick, Action::Tick];
    let by_solver = after(after(dealt_two_away(), solve), [dismiss()]);
    assert_eq!((by_solver.play().status(), by_solver.round.minimum), (Status::Won, Some(2)));

    let undone = after(by_solver, [Action::Undo]);
    assert_eq!((undone.play().moves(), undone.play().is_assisted()), (0, true));
}

#[test]
fn only_a_proved_solution_is_called_the_minimum() {
    let solved = |verdict| after(open(TWO_AWAY), [Action::Solve(Aim::Win), answer(verdict, "7 8")]);
    assert_eq!(solved(Verdict::Best).message, "Playing a solution of 2 moves, the minimum.");
    assert_eq!(solved(Verdict::Solved).message, "Playing a solution of 2 moves.");
    assert_eq!(solved(Verdict::Solved).round.minimum, None);
}

#[test]
fn hints_keep_to_one_plan_without_asking_again() {
    let session = after(
        open(TWO_AWAY),
        [Action::Hint, answer(Verdict::Solved, "7 8"), play("7"), Action::Hint],
    );
    assert_eq!(session.message, "Hint: slide 8 left, from row 3, column 3.");
}

#[test]
fn a_move_ends_the_solvers_work_and_a_late_answer_is_dropped() {
    let session = after(open(TWO_AWAY), [Action::Hint, play("4"), answer(Verdict::Best, "7 8")]);
    assert!(matches!(session.help, Help::None) && !session.play().is_assisted());
}

#[test]
fn forbidden_help_is_never_asked_for() {
    let session = open(&format!("{TWO_AWAY}&hints=0&solve=0"));
    assert!(matches!(after(session, [Action::Hint, Action::Solve(Aim::Win)]).help, Help::None));
}

#[test]
fn full_marks_wait_for_the_minimum_where_it_counts() {
    let won = |moves| after(open(&format!("{TWO_AWAY}&within=0")), [play(moves)]);
    let judged = |moves| after(won(moves), [answer(Verdict::Best, "7 8")]).marks();
    assert_eq!((won("7 8").marks(), judged("7 8")), (Some(50), Some(100)));
    assert_eq!((won("4 4 7 8").marks(), judged("4 4 7 8")), (Some(50), Some(50)));
}

#[test]
fn a_minimum_that_never_comes_gives_no_full_marks() {
    let won = || after(open(&format!("{TWO_AWAY}&within=0&difficulty=hard")), [play("4 4 7 8")]);
    assert_eq!(after(won(), [deal("a")]).marks(), Some(50));
    assert_eq!(after(won(), [deal("a"), Action::Stop]).marks(), Some(50));
    let failed = after(won(), [answer(Verdict::Refused, "")]);
    assert_eq!(failed.marks(), Some(50));
    assert!(failed.alert.as_ref().unwrap().to_string().contains("wasn't found"));
}

#[test]
fn a_stuck_game_has_no_marks_and_going_back_from_it_is_a_move_with_help() {
    let stuck = after(open("#/puzzler?board=AABBA"), [play("0,0"), play("0,2")]);
    assert_eq!((stuck.play().status(), stuck.marks()), (Status::Stuck, None));
    let back = after(stuck, [Action::Rewind { keep: 0, line: "0,2 0,4".into() }]);
    assert_eq!(back.change, Change::Rewound);
    assert_eq!(board(&back), "AABBA");
    assert_eq!(after(back.clone(), [Action::Redo]).play().status(), Status::Stuck);
    let hinted = after(back, [Action::Undo, Action::Hint]);
    assert!(hinted.play().is_assisted());
    assert_eq!(hinted.message, "Hint: remove the group of 2 at row 1, column 3.");
}

#[test]
fn only_work_that_was_played_here_or_kept_by_the_platform_is_reported() {
    let played = after(open(TWO_AWAY), [play("7")]);
    assert!(report(&played).is_some() && report(&open(TWO_AWAY)).is_none());
    assert!(report(&after(open(TWO_AWAY), [restore(&played)])).is_some());

    let practice = after(open(TWO_AWAY), [deal("a")]);
    let tile = board(&practice).split([' ', '/']).nth(7).unwrap().to_string();
    let practice = after(practice, [play(&tile)]);
    assert!(practice.play().moves() == 1 && report(&practice).is_none());
    assert!(report(&after(open(TWO_AWAY), [deal("a"), Action::Undo])).is_none());
}

#[test]
fn a_win_from_the_browsers_storage_is_not_reported() {
    let won = after(open(TWO_AWAY), [play("7 8")]);
    assert_eq!(report(&won).unwrap().marks, Some(100));
    let Opening::Ready(opened) = opening::open(&won.link, Some(won.save()), "", &|_| None) else {
        panic!("the save opens");
    };
    let reloaded = Session::new(games::ALL.first(), won.link.clone(), opened);
    assert_eq!((reloaded.marks(), report(&reloaded)), (Some(100), None));
}

#[test]
fn a_long_game_is_reported_within_the_platforms_room() {
    let long = (0..900).fold(open(TWO_AWAY), |session, _| after(session, [play("4"), play("4")]));
    let save = long.report(4096).unwrap().save.unwrap();
    assert!(save.len() <= 4096);
    assert_eq!(Save::from_text(&save).unwrap().round.play.moves(), 1800);
}

#[test]
fn a_platforms_save_that_cant_be_read_is_left_as_it_is() {
    let warned = after(open(TWO_AWAY), [Action::Restore("version=9&check=0 later".into())]);
    assert!(warned.alert.as_ref().unwrap().to_string().contains("newer version"));
    assert_eq!(
        report(&after(warned, [play("7 8")])),
        Some(Report { save: None, marks: Some(100) })
    );

    let nothing_kept = after(open(TWO_AWAY), [Action::Restore("-".into()), play("7")]);
    assert!(report(&nothing_kept).unwrap().save.is_some());
}

#[test]
fn a_new_game_has_the_size_of_the_board_that_was_opened_where_that_can_be_dealt() {
    let opened = |address, text: &str| {
        let session = open(address);
        let reading = session.game().read(text, &Params::new()).unwrap();
        after(session, [Action::Open(reading)]).round.options.to_string()
    };
    assert_eq!(opened(TWO_AWAY, "1 2 3/4 0 5"), "rows=2&cols=3");
    assert_eq!(opened("#/lightup?board=3:i", "50x1:zx"), "rows=3&cols=3");
}

#[test]
fn a_practice_board_earns_no_credit() {
    let practice = after(open(TWO_AWAY), [deal("a")]);
    assert!(!practice.is_for_credit());
    assert!(after(practice, [Action::Undo]).is_for_credit());
}

#[test]
fn the_platforms_save_is_taken_only_for_the_assigned_board_and_if_it_is_ahead() {
    let kept = |address, moves| restore(&after(open(address), [play(moves)]));
    assert_eq!(after(open(TWO_AWAY), [kept(TWO_AWAY, "4 1")]).play().moves(), 2);
    assert_eq!(after(open(TWO_AWAY), [play("4 5 2"), kept(TWO_AWAY, "4 1")]).play().moves(), 3);
    assert_eq!(after(open(TWO_AWAY), [kept("#/sliding?board=287534610", "1")]).play().moves(), 0);
}
