//! What holds for every game's lessons and rules in pictures, and what is stored of them.

use ninefold_core::{GAMES, Params, Status};

use crate::games;
use crate::route::Route;
use crate::session::HintStyle;
use crate::store::fake::FakeStore;
use crate::store::lessons::{LessonsDone, knows_rules, note_rules_seen};
use crate::store::settings::{Preferences, Setting, SettingChange};
use crate::store::{Store, backup};
use crate::view::AnyView;
use crate::view::lessons::pupil::Pupil;
use crate::view::lessons::{Verdict, href};

/// Each game with lessons, with the number of each.
fn all_lessons() -> impl Iterator<Item = (&'static dyn AnyView, usize)> {
    let count = |view: &dyn AnyView| view.profile().lessons.unwrap_or_default().len();
    games::ALL.iter().flat_map(move |view| (1..=count(view)).map(move |number| (view, number)))
}

#[test]
fn each_game_has_three_pictures_with_short_captions() {
    for game in GAMES {
        let pictures = games::ALL.of(game).unwrap().profile().rule_pictures;
        assert_eq!(pictures.len(), 3, "{}", game.name);
        for picture in pictures {
            // A phone has room for three short lines.
            assert!(picture.caption.text().chars().count() <= 30, "{}", picture.caption);
        }
    }
}

#[test]
fn each_lesson_opens_at_its_link_with_all_still_to_do() {
    for (view, number) in all_lessons() {
        let link = href(view.profile().game, Some(number));
        let Route::Lesson { view: found, number: Some(found_number) } =
            Route::parse(&link, games::ALL)
        else {
            panic!("{link}")
        };
        assert!(found == view && found_number == number, "{link}");
        let verdict = Pupil::new(view, number).verdict();
        assert!(matches!(verdict, Verdict::Open | Verdict::Remark(_)), "{link}");
    }
}

#[test]
fn hints_finish_each_lesson_that_has_them_without_a_wrong_try() {
    for (view, number) in all_lessons().filter(|(view, _)| !view.profile().has_coach) {
        let (mut pupil, link) = (Pupil::new(view, number), href(view.profile().game, Some(number)));
        if !pupil.session.link().settings().hints {
            continue;
        }
        while pupil.session.play().status() == Status::Playing {
            let moves = pupil.ask_solver().moves;
            let is_whole_line = view.profile().hint_style == HintStyle::NextMove;
            let step = if is_whole_line { moves.split(' ').next().unwrap() } else { &moves };
            pupil = pupil.after(step);
            assert!(!matches!(pupil.verdict(), Verdict::WrongTry(_)), "{link}: {step}");
            assert!(pupil.session.play().moves() < 40, "{link}");
        }
        assert_eq!(pupil.verdict(), Verdict::Done, "{link}");
    }
}

fn done(device: &FakeStore) -> LessonsDone {
    Preferences::load(device).get()
}

fn finish(device: &FakeStore, game: usize, lesson: usize) {
    let change = SettingChange::to(&done(device).and(GAMES[game], lesson));
    Preferences::load(device).change(device, &change).unwrap();
}

#[test]
fn bare_numbers_are_the_first_games_lessons_and_no_others() {
    let done = LessonsDone::read("1 3").and(GAMES[2], 2).and(GAMES[0], 4).and(GAMES[2], 2);
    assert_eq!(done.write(), "1 3 lightup:2 4");
    assert_eq!([0, 1, 2].map(|game| done.count(GAMES[game])), [3, 0, 1]);
    assert!(done.has(GAMES[0], 3) && !done.has(GAMES[0], 2) && !done.has(GAMES[2], 3));
}

#[test]
fn a_backup_adds_each_games_lessons_and_the_rules_that_were_seen() {
    let (own, other) = (FakeStore::default(), FakeStore::default());
    finish(&own, 0, 1);
    finish(&own, 2, 1);
    note_rules_seen(&own, GAMES[3]).unwrap();
    finish(&other, 2, 1);
    finish(&other, 2, 5);
    note_rules_seen(&other, GAMES[4]).unwrap();

    let added = backup::import(&own, &backup::export(&other)).unwrap();
    assert_eq!(added, backup::ImportSummary { lessons: 1, ..Default::default() });
    assert_eq!(done(&own).write(), "1 lightup:1 lightup:5");
    let known = [0, 1, 2, 3, 4].map(|game| knows_rules(&own, GAMES[game]));
    assert_eq!(known, [true, false, true, true, true]);
}

#[test]
fn whoever_played_with_an_earlier_release_knows_those_games_rules() {
    for prefix in ["game:", "result:"] {
        let device = FakeStore::default();
        let stored = include_str!("../../tests/frozen/backup-2.txt").lines().nth(1).unwrap();
        for (key, value) in Params::parse(stored).iter().filter(|(key, _)| key.starts_with(prefix))
        {
            device.set(key, value).unwrap();
        }
        let known = GAMES.iter().filter(|game| knows_rules(&device, game)).map(|game| game.name);
        let played: &[&str] = match prefix {
            "game:" => &["sliding", "puzzler", "lightup", "pieces", "laundry", "grades"],
            _ => &["sliding", "lightup", "laundry"],
        };
        assert_eq!(known.collect::<Vec<_>>(), played);
    }
}
