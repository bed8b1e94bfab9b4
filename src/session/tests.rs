use std::rc::Rc;

use ninefold_core::sliding::Sliding;
use ninefold_core::{Link, Origin, Params, Playthrough, Reply, Round, Save, Status, Verdict};
use yew::Reducible;

use super::{Action, Change, Help, Session};
use crate::games::View;
use crate::platform::solver::Answer;

const TWO_AWAY: &str = "#/sliding?board=123456078";

fn open(address: &str) -> Rc<Session> {
    let link = Link::parse(address).unwrap();
    let game = link.game();
    let (start, origin) = match link.get("board") {
        Some(_) => (game.restore(link.params()).unwrap(), Origin::Linked),
        None => (game.restore(&Params::new().with("board", "123456078")).unwrap(), Origin::Dealt),
    };
    let round = Rc::new(Round::new(Playthrough::new(game, start), origin, link.options()));
    Rc::new(Session::new(View::for_game(game), Rc::new(link), Save { round, previous: None }))
}

fn after<const N: usize>(session: Rc<Session>, actions: [Action; N]) -> Rc<Session> {
    actions.into_iter().fold(session, |session, action| session.reduce((action, 0.0)))
}

fn play(moves: &str) -> Action {
    Action::Play(moves.into())
}

fn deal(seed: &str) -> Action {
    Action::Deal { options: None, seed: seed.into() }
}

fn answer(verdict: Verdict, moves: &str) -> Action {
    let reply = Reply { moves: moves.into(), ..Reply::new(verdict, "") };
    Action::Answered(Answer { reply, is_last: true })
}

fn board(session: &Session) -> String {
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
    let session = after(open("#/sliding"), [play("7"), deal("a"), deal("b"), Action::Undo]);
    assert_eq!((board(&session).as_str(), session.play().moves()), ("1 2 3/4 5 6/7 0 8", 1));
}

#[test]
fn closing_the_dialog_deals_unless_the_solver_finished() {
    let dismiss = || Action::Dismiss("next".into());
    let by_hand = after(open("#/sliding"), [play("7"), play("8"), dismiss()]);
    assert_eq!(by_hand.play().status(), Status::Playing);

    let solve =
        [Action::Solve(Params::new()), answer(Verdict::Best, "7 8"), Action::Tick, Action::Tick];
    let by_solver = after(after(open("#/sliding"), solve), [dismiss()]);
    assert_eq!((by_solver.play().status(), by_solver.round.minimum), (Status::Won, Some(2)));

    let undone = after(by_solver, [Action::Undo]);
    assert_eq!((undone.play().moves(), undone.play().is_assisted()), (0, true));
}

#[test]
fn only_a_proved_solution_is_called_the_minimum() {
    let solved =
        |verdict| after(open(TWO_AWAY), [Action::Solve(Params::new()), answer(verdict, "7 8")]);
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
    assert!(session.help == Help::None && !session.play().is_assisted());
}

#[test]
fn forbidden_help_is_never_asked_for() {
    let session = open(&format!("{TWO_AWAY}&hints=0&solve=0"));
    assert!(after(session, [Action::Hint, Action::Solve(Params::new())]).help == Help::None);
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
    assert!(failed.marks() == Some(50) && failed.alert.contains("wasn't found"));
}

#[test]
fn a_stuck_game_has_no_marks_and_going_back_from_it_is_a_move_with_help() {
    let start = open("#/puzzler?board=AAB");
    let mut earlier = Round::clone(&start.round);
    earlier.play.assist();
    let stuck = after(start, [play("0,0")]);
    assert_eq!((stuck.play().status(), stuck.marks()), (Status::Stuck, None));
    let back = after(stuck, [Action::Rewind(Rc::new(earlier))]);
    assert_eq!(back.change, Change::Rewound);
    assert!(after(back, [Action::Undo]).play().is_assisted());
}

#[test]
fn only_work_that_was_played_here_or_kept_by_the_platform_is_the_players_own() {
    let played = after(open(TWO_AWAY), [play("7")]);
    assert!(played.is_own && !open(TWO_AWAY).is_own);
    assert!(after(open(TWO_AWAY), [Action::Restore(played.round.clone())]).is_own);
    let practice = after(open(TWO_AWAY), [deal("a")]);
    let tile = practice.play().current().of::<Sliding>().board().tiles()[7];
    let practice = after(practice, [play(&tile.to_string())]);
    assert!(practice.play().moves() == 1 && !practice.is_own);
}

#[test]
fn a_new_game_has_the_size_of_the_board_that_was_opened_where_that_can_be_dealt() {
    let opened = |address, text: &str| {
        let session = open(address);
        let reading = session.view.game.read(text, &Params::new()).unwrap();
        after(session, [Action::Open(reading)]).round.options.to_string()
    };
    assert_eq!(opened(TWO_AWAY, "1 2 3/4 0 5"), "rows=2&cols=3");
    assert_eq!(opened("#/lightup?board=3:i", "50x1:zx"), "");
}

#[test]
fn a_practice_board_earns_no_credit() {
    let practice = after(open(TWO_AWAY), [deal("a")]);
    assert!(!practice.is_for_credit());
    assert!(after(practice, [Action::Undo]).is_for_credit());
}

#[test]
fn the_platforms_save_is_taken_only_for_the_assigned_board_and_if_it_is_ahead() {
    let kept = |address, moves| Action::Restore(after(open(address), [play(moves)]).round.clone());
    assert_eq!(after(open(TWO_AWAY), [kept(TWO_AWAY, "4 1")]).play().moves(), 2);
    assert_eq!(after(open(TWO_AWAY), [play("4 5 2"), kept(TWO_AWAY, "4 1")]).play().moves(), 3);
    assert_eq!(after(open(TWO_AWAY), [kept("#/sliding?board=287534610", "1")]).play().moves(), 0);
}
