//! What every game promises, tried on seeded deals and random play. `sample.rs` says
//! how to deal and play each.

mod case;
mod sample;
mod solving;

use ninefold_core::{
    BoardOrigin, GameState, Link, MoveError, Params, Playthrough, Position, Record, Save, Status,
};
use ninefold_language::{Translation, Words, speak, split_english};

use case::for_each_case;

#[test]
fn a_seed_deals_the_same_unfinished_board_each_time() {
    for_each_case(|case| {
        let again = ninefold_solve::deal(case.game, &case.options, &case.seed).unwrap();
        assert_eq!((again.to_params(), again.status()), (case.now(), Status::Playing));
    });
}

#[test]
fn every_written_format_reads_back_however_it_is_saved() {
    for_each_case(|case| {
        case.wander();
        for format in case.game.formats() {
            let write = |position: &dyn Position| case.game.write(format, position).unwrap();
            let start = case.play.start();
            let text = write(&**start);
            // A flat list doesn't say how many rows there are.
            let options = |position: &dyn Position| match format {
                "commas" => position.options().with("rows", start.to_string().split('/').count()),
                _ => position.options(),
            };
            let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
            let titled = format!("Homework for week 2\n```\n{text}\n```\n");
            for text in [&text, &windows, &format!("“{text}”"), &titled] {
                let reading = case.game.import(text, &options(&**start));
                let read = reading.and_then(|reading| reading.current()).map(|p| p.to_string());
                assert_eq!(read, Ok(start.to_string()), "{format}: {text:?}");
            }
            // A format may leave out progress, but what it writes it must read, or else say what it
            // changed: Tatham's Same Game implies rules under which columns close to the left.
            let (now, text) = (case.play.current(), write(&**case.play.current()));
            let reading = case.game.import(&text, &options(&**now)).unwrap();
            let is_same = write(&*reading.current().unwrap()) == text;
            assert!(is_same || !reading.notices.is_empty(), "{format}: {text:?}");
        }
    });
}

#[test]
fn two_boards_never_run_together() {
    for_each_case(|case| {
        let board = case.play.start().to_string();
        for divider in ["\n", "\n\n"] {
            let read = case.game.import(&[&*board; 2].join(divider), &Params::new());
            assert!(read.is_err_and(|why| why.to_string().contains("--lines")), "{board}");
        }
    });
}

#[test]
fn a_restored_position_is_the_same_and_plays_on_the_same() {
    for_each_case(|case| {
        let passed = case.wander();
        for (pair, word) in passed.windows(2).zip(case.play.words()) {
            let mut position = case.game.restore(&Params::parse(&pair[0].to_string())).unwrap();
            assert_eq!(position.to_params(), pair[0]);
            // An endless game has let its first moves go.
            if case.play.words().count() == case.play.moves() {
                position.play(word).unwrap();
                assert_eq!(position.to_params(), pair[1]);
            }
        }
    });
}

#[test]
fn a_refused_move_changes_nothing() {
    for_each_case(|case| {
        let mut position = case.play.start().boxed();
        let nonsense = ["", "é", "-1", "99999999999999999999", "L999,999", "999,999", "A@1"];
        assert!(nonsense.iter().all(|word| position.play(word).is_err()));
        assert_eq!(position.to_params(), case.now());
        for _ in 0..100 {
            let before = position.to_params();
            assert!(position.play(&case.guess()).is_ok() || position.to_params() == before);
        }
    });
}

#[test]
fn undo_redo_and_restart_retrace_the_game() {
    for_each_case(|case| {
        let passed = case.wander();
        let end = case.play.current().clone();
        while case.play.undo() {
            assert_eq!(case.now(), passed[case.play.moves()]);
        }
        if let Some(before) = case.play.moves().checked_sub(1) {
            let before = case.game.restore(&passed[before]).unwrap();
            assert!(!case.play.current().may_return_to(&*before), "undo stopped early");
        }
        while case.play.redo() {
            assert_eq!(case.now(), passed[case.play.moves()]);
        }
        assert_eq!(case.now(), end.to_params());
        assert_eq!(case.play.restart(), end.may_return_to(&**case.play.start()));
        assert_eq!(case.now(), passed[case.play.moves()]);
    });
}

#[test]
fn a_save_keeps_the_game_and_what_can_be_redone() {
    for_each_case(|case| {
        let passed = case.wander();
        case.play.undo();
        let round = GameState::new(case.play.clone(), BoardOrigin::Dealt, case.options.clone());
        let text = Save { current: round.into(), previous: None }.to_text();
        let mut loaded = Save::from_text(&text).unwrap().current.play.clone();
        assert_eq!((loaded.current().to_params(), loaded.moves()), (case.now(), case.play.moves()));
        loaded.redo();
        assert_eq!(Some(&loaded.current().to_params()), passed.last());
    });
}

#[test]
fn folding_keeps_the_position_and_the_count() {
    for_each_case(|case| {
        case.wander();
        let before = (case.now(), case.play.moves());
        for room in [20, 0] {
            case.play.fold(room);
            let loaded = Playthrough::from_params(&case.play.to_params()).unwrap();
            assert_eq!((loaded.current().to_params(), loaded.moves()), before);
            assert!(loaded.steps().map(str::len).sum::<usize>() <= room);
        }
    });
}

#[test]
fn a_record_replays_to_the_position() {
    for_each_case(|case| {
        case.wander();
        let text = Record::new(&Link::to(case.game), &case.play).to_string();
        let Record { mut start, moves, .. } = Record::parse(&text).unwrap();
        start.play_all(&moves).unwrap();
        assert_eq!(start.to_params(), case.now());
    });
}

#[test]
fn a_forbidden_move_is_refused_in_the_players_language() {
    speak(Translation { tag: "de", is_right_to_left: false, messages: String::new() });
    for_each_case(|case| {
        for _ in 0..200 {
            let word = case.guess();
            if let Err(error @ MoveError::Illegal(_)) = case.play.play(&word) {
                assert_eq!(split_english(&error.words()), None, "{word} has no message");
            }
        }
    });
}
