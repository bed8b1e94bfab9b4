//! Playthroughs and saves.

use std::rc::Rc;

use ninefold_core::{
    BoardOrigin, GameState, KnownSolution, Params, Playthrough, Save, SaveError, sliding,
};

use crate::helpers::open;

fn begin() -> Playthrough {
    open(&sliding::GAME, "123456078")
}

fn round(play: Playthrough) -> GameState {
    GameState::new(play, BoardOrigin::Dealt, Params::new())
}

#[test]
fn a_refused_step_changes_nothing() {
    let mut play = begin();
    assert!(play.play("7 1").is_err());
    assert_eq!(play.to_params(), begin().to_params());
}

#[test]
fn a_step_is_undone_whole_and_help_stays_noted() {
    let mut play = begin();
    play.play("4").unwrap();
    play.play("1").unwrap();
    play.extend("2 3").unwrap();
    play.assist();
    assert!(play.undo());
    assert_eq!(play.moves(), 1);
    assert!(play.restart() && play.redo() && play.redo() && !play.redo());
    assert_eq!((play.moves(), play.is_assisted()), (4, true));
}

#[test]
fn a_long_game_folds_into_little_room_and_restarts_at_its_puzzle() {
    let mut play = begin();
    for tile in ["4", "5", "7"].iter().cycle().take(5000) {
        play.play(tile).unwrap();
    }
    let text = Save::text_within(&round(play.clone()), 4096).unwrap();
    assert!(text.len() <= 4096);
    let mut folded = Save::from_text(&text).unwrap().current.play.clone();
    assert_eq!((folded.moves(), folded.current().to_string()), (5000, play.current().to_string()));
    assert!(folded.undo() && folded.restart());
    assert_eq!(folded.to_params(), begin().to_params());
    assert_eq!(Save::text_within(&round(play), 50), None);
}

#[test]
fn a_save_that_is_cut_short_anywhere_is_damaged_and_a_newer_one_is_told_apart() {
    let text = Save { current: Rc::new(round(begin())), previous: Some(Rc::new(round(begin()))) }
        .to_text();
    assert!(Save::from_text(&text).unwrap().previous.is_some());
    for end in 0..text.len() {
        assert_eq!(Save::from_text(&text[..end]).err(), Some(SaveError::Damaged));
    }
    let newer = text.replace("version=1", "version=2");
    assert_eq!(Save::from_text(&newer).err(), Some(SaveError::Newer));
}

#[test]
fn a_plan_holds_along_its_way_and_only_if_it_wins() {
    let plan = |moves: &str, advised| KnownSolution { moves: moves.into(), advised };
    let mut round = round(begin());
    round.play.play("4").unwrap();
    assert!(!round.remember(&plan("4 7", true)));
    assert!(round.remember(&plan("4 7 8", true)));
    round.play.play("4").unwrap();
    assert_eq!(round.remaining_solution(), Some(plan("7 8", true)));
    round.play.restart();
    assert_eq!(round.remaining_solution(), Some(plan("4 4 7 8", false)));
    round.play.play("7").unwrap();
    assert_eq!(round.remaining_solution(), None);
}

fn trial_starts(play: &Playthrough) -> Vec<String> {
    play.trials().map(|start| start.to_string()).collect()
}

/// A move, then a trial of two moves, and within that a trial of one.
fn nested_trials() -> Playthrough {
    let mut play = begin();
    play.play("4").unwrap();
    assert!(play.begin_trial());
    play.play("1").unwrap();
    play.play("2").unwrap();
    assert!(play.begin_trial());
    play.extend("3").unwrap();
    play
}

#[test]
fn trials_nest_and_each_ends_as_one_step() {
    let mut play = nested_trials();
    assert_eq!(trial_starts(&play), ["1 2 3/0 5 6/4 7 8", "2 0 3/1 5 6/4 7 8"]);
    assert_eq!([play.end_trial(), play.end_trial(), play.end_trial()], [1, 3, 0]);
    assert!(play.undo());
    assert_eq!(play.moves(), 1);
    assert!(play.redo() && !play.can_redo());
    assert_eq!(play.moves(), 4);
}

#[test]
fn trials_are_saved_and_end_when_undo_passes_their_start() {
    let text = Save::text_within(&round(nested_trials()), usize::MAX).unwrap();
    let mut play = Save::from_text(&text).unwrap().current.play.clone();
    assert_eq!(trial_starts(&play), trial_starts(&nested_trials()));
    let open: Vec<usize> =
        std::iter::from_fn(|| play.undo().then(|| play.trials().len())).collect();
    assert_eq!(open, [2, 1, 1, 0]);
}

#[test]
fn rewinding_keeps_earlier_steps_and_trials_and_leaves_one_step_to_redo() {
    let mut play = nested_trials();
    assert!(!play.rewind(5) && play.rewind(2));
    assert_eq!((play.steps().collect::<Vec<_>>(), play.trials().len()), (vec!["4", "1"], 1));
    assert!(play.redo() && !play.can_redo());
    assert_eq!(play.steps().next_back(), Some("2 3"));

    assert!(play.rewind(3));
    assert_eq!(play.steps().collect::<Vec<_>>(), ["4", "1", "2"]);
}

#[test]
fn a_tenth_trial_is_refused() {
    let mut play = begin();
    assert_eq!((0..20).take_while(|_| play.begin_trial()).count(), 9);
}
