//! The reducer, with the real games.

use std::rc::Rc;

use ninefold_core::sliding::SlideError;
use ninefold_core::{Link, Params, Status};
use ninefold_protocol::sliding::SlidingExplanation;
use ninefold_protocol::{Aim, Answer, Explanation, Reply, Solution, SolveResult};
use yew::{Callback, Reducible};

use crate::games;
use crate::session::opening::{self, Opening};
use crate::session::{Action, Activity, Change, Cue, Message, Session, StartOptions};
use crate::view::GameContext;

pub(super) const TWO_AWAY: &str = "#/sliding?board=123456078";

pub(crate) fn open(address: &str) -> Rc<Session> {
    let link = Link::parse(address).unwrap();
    let view = games::ALL.of(link.game()).unwrap();
    let Opening::Ready(opened) = opening::open(view, &link, None, "any") else {
        panic!("{address} doesn't open at once");
    };
    Rc::new(Session::new(view, Rc::new(link), opened, StartOptions::default()))
}

pub(super) fn said(session: &Session) -> String {
    context(session).status_text()
}

pub(crate) fn context(session: &Session) -> GameContext {
    let view = games::ALL.of(session.game()).unwrap();
    GameContext::new(view, session, Callback::noop(), Callback::noop())
}

/// A session on a board that was dealt at random, and happens to be two moves from solved.
pub(super) fn dealt_two_away() -> Rc<Session> {
    let mut session = Session::clone(&open("#/sliding"));
    Rc::make_mut(&mut session.timeline.round).play = open(TWO_AWAY).play().clone();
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

pub(super) fn rewind(keep: usize, line: &str) -> Action {
    Action::Rewind { keep, line: line.into(), text: "Back.".into() }
}

/// A solution that isn't proved the shortest.
pub(super) fn found(moves: &str) -> Solution {
    let bounds =
        SlidingExplanation::Bounds { length: 2, bound: 2, nodes: 0, is_building_tables: false };
    Solution {
        moves: moves.into(),
        is_best: false,
        cells: Vec::new(),
        explanation: Explanation::Sliding(bounds),
    }
}

pub(super) fn proved(moves: &str) -> Solution {
    Solution { is_best: true, ..found(moves) }
}

pub(super) fn answer(solution: Solution) -> Action {
    Action::Answered(Answer { finding: Reply::Solve(SolveResult::Solved(solution)), is_last: true })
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
    assert_eq!(timeline.into_iter().fold(open(TWO_AWAY), Session::reduce).round().elapsed, 3_000);
}

#[test]
fn a_game_that_is_left_has_the_time_since_its_last_move() {
    let playing = open(TWO_AWAY).reduce((play("7"), 5_000.0));
    assert_eq!(playing.stopped(31_000.0).timeline.save().current.elapsed, 26_000);
}

#[test]
fn a_refused_move_is_kept_as_data_and_worded_where_it_is_shown() {
    let session = after(open(TWO_AWAY), [play("1")]);
    let Message::IllegalMove(error) = &session.announcement.message else { panic!() };
    assert_eq!(error.reason(), Some(&SlideError::NotBesideGap { tile: 1 }));
    assert_eq!(said(&session), "Tile 1 isn't beside the gap.");
}

#[test]
fn undo_brings_back_the_game_with_moves_after_two_accidental_deals() {
    let session = after(dealt_two_away(), [play("7"), deal("a"), deal("b"), Action::Undo]);
    assert_eq!((board(&session).as_str(), session.play().moves()), ("1 2 3/4 5 6/7 0 8", 1));
}

#[test]
fn closing_the_result_card_deals_unless_the_solver_finished() {
    let dismiss = || Action::Dismiss("next".into());
    let by_player = after(dealt_two_away(), [play("7"), play("8"), dismiss()]);
    assert_eq!(by_player.play().status(), Status::Playing);

    let solve = [Action::Solve(Aim::Win), answer(proved("7 8")), Action::Tick, Action::Tick];
    let by_solver = after(after(dealt_two_away(), solve), [dismiss()]);
    assert_eq!((by_solver.play().status(), by_solver.round().minimum), (Status::Won, Some(2)));

    let undone = after(by_solver, [Action::Undo]);
    assert_eq!((undone.play().moves(), undone.play().is_assisted()), (0, true));
}

#[test]
fn only_a_proved_solution_is_called_the_minimum() {
    let solved = |solution| after(open(TWO_AWAY), [Action::Solve(Aim::Win), answer(solution)]);
    assert_eq!(said(&solved(proved("7 8"))), "Playing a solution of 2 moves, the minimum.");
    assert_eq!(said(&solved(found("7 8"))), "Playing a solution of 2 moves.");
    assert_eq!(solved(found("7 8")).round().minimum, None);
}

#[test]
fn hints_keep_to_one_plan_without_asking_again() {
    let session =
        after(open(TWO_AWAY), [Action::Hint, answer(found("7 8")), play("7"), Action::Hint]);
    assert_eq!(said(&session), "Hint: slide 8 left, from row 3, column 3.");
}

#[test]
fn a_move_ends_the_solvers_work_and_a_late_answer_is_dropped() {
    let session = after(open(TWO_AWAY), [Action::Hint, play("4"), answer(proved("7 8"))]);
    assert!(matches!(session.help.activity, Activity::Idle) && !session.play().is_assisted());
}

#[test]
fn forbidden_help_is_never_asked_for() {
    let session = open(&format!("{TWO_AWAY}&hints=0&solve=0"));
    assert!(matches!(
        after(session, [Action::Hint, Action::Solve(Aim::Win)]).help.activity,
        Activity::Idle
    ));
}

#[test]
fn a_stuck_game_has_no_marks_and_going_back_from_it_is_a_move_with_help() {
    let stuck = after(open("#/puzzler?board=AABBA"), [play("0,0"), play("0,2")]);
    assert_eq!((stuck.play().status(), stuck.marks()), (Status::Stuck, None));
    let back = after(stuck, [rewind(0, "0,2 0,4")]);
    assert_eq!(back.timeline.change, Change::Rewound);
    assert_eq!(board(&back), "AABBA");
    assert_eq!(after(back.clone(), [Action::Redo]).play().status(), Status::Stuck);
    let hinted = after(back, [Action::Undo, Action::Hint]);
    assert!(hinted.play().is_assisted());
    assert_eq!(said(&hinted), "Hint: remove the group of 2 at row 1, column 3.");
}

#[test]
fn a_new_game_has_the_size_of_the_board_that_was_opened_where_that_can_be_dealt() {
    let opened = |address, text: &str| {
        let session = open(address);
        let imported = session.game().import(text, &Params::new()).unwrap();
        after(session, [Action::Open(imported)]).round().options.to_string()
    };
    assert_eq!(opened(TWO_AWAY, "1 2 3/4 0 5"), "rows=2&cols=3");
    assert_eq!(opened("#/lightup?board=3:i", "50x1:zx"), "rows=3&cols=3");
}

#[test]
fn an_answer_that_goes_wrong_has_its_last_move_said_beside_the_fault() {
    let played = after(open(&format!("{TWO_AWAY}&answer=4")), [Action::Tick]);
    assert!(said(&played).starts_with("Slid 4 down."), "{}", said(&played));
    assert!(played.announcement.alert.as_ref().unwrap().to_string().contains("isn't solved"));
}

#[test]
fn a_replay_names_the_lines_of_its_answer_and_blames_no_step_without_one() {
    let replay = |answer: &str| open(&format!("{TWO_AWAY}&answer={answer}"));
    let alert = |session: &Session| session.announcement.alert.as_ref().unwrap().to_string();
    let playing = said(&replay("Moves:+4%0AMoves:+7+8"));
    assert_eq!(playing, "Playing 2 moves of an answer. Line 2 was read.");
    let wrong = alert(&replay("Hello%0A8+7"));
    assert_eq!(wrong, "Step 1 is wrong. Tile 8 isn't beside the gap. Line 2 was read.");
    assert_eq!(alert(&replay("Hello")), "No answer was found in the text.");
}

#[test]
fn only_a_win_with_more_than_half_of_the_marks_is_celebrated() {
    for (drops, marks) in [("A A A A", 0), ("D C A A", 50), ("D C B A", 75), ("D C B B", 100)] {
        let ended = after(open("#/grades?board=60/70/80/89"), [play(drops)]);
        assert_eq!(ended.marks(), Some(marks));
        assert_eq!([ended.is_won_well(), ended.announcement.cue == Cue::Win], [marks > 50; 2]);
    }
}

#[test]
fn a_board_that_is_brought_gets_the_goal_or_the_rules_of_the_game() {
    for (address, text, options) in [
        ("#/sliding?goal=first", "1 0 2/3 4 5", "goal=first"),
        ("#/sliding?board=1+2/3+0&goal=1+2/0+3", "0 2/1 3", "goal=1+2%2F0+3"),
        ("#/sliding?goal=first", "#/sliding?board=123456078", ""),
        ("#/sliding", "123456078", ""),
        ("#/puzzler?board=AABB&rules=samegame", "ABBA", "rules=samegame"),
        ("#/puzzler?board=AABB&earned=7", "ABBA", ""),
    ] {
        let session = open(address);
        let read = opening::read(session.game(), text, &context(&session).setup()).unwrap();
        assert_eq!(read.start.options().to_string(), options, "{address}");
    }
}
