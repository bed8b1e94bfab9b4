//! What the page relies on, for every game in the list.

use ninefold_core::{GAMES, Params};

use crate::games;
use crate::route::Route;
use crate::session::AnyOptions;
use crate::view::{DealFor, Games};

#[test]
fn every_game_has_a_view_of_its_own_type_with_words_and_an_example() {
    // The one more is the lab's questions.
    assert_eq!(games::ALL.iter().count(), GAMES.len() + 1);
    for game in GAMES {
        let view = games::ALL.of(game).unwrap();
        let profile = view.profile();
        assert!(!profile.aim.text().is_empty() && !profile.controls.is_empty(), "{}", game.name);
        // A view of the wrong type would panic here.
        let example = game.import(profile.example, &Params::new()).unwrap().start;
        assert_eq!(view.fault(&*example), None, "{}", game.name);
        for (name, _) in profile.shares {
            assert!(game.write(name, &*example).is_some(), "{name}");
        }
    }
}

#[test]
fn whatever_is_picked_stays_picked() {
    for view in games::ALL.iter() {
        for deal_for in [DealFor::Play, DealFor::Assignment] {
            let usual = view.offered(&AnyOptions::default(), deal_for);
            assert_eq!(usual.fault(view.profile().game), None, "{usual:?}");
            for choice in view.choices(&usual, deal_for) {
                for picked in choice.into_values() {
                    assert_eq!(view.offered(&picked, deal_for), picked);
                }
            }
        }
    }
}

/// A route in a few words.
fn routed(fragment: &str, games: Games) -> String {
    match Route::parse(fragment, games) {
        Route::Game { link, .. } => format!("game {}", link.game().name),
        Route::Page { view, page } => format!("{} of {}", page.name, view.profile().game.name),
        Route::Set => "set".into(),
        Route::MyGames(tab) => format!("{tab:?}"),
        Route::Daily => "Daily".into(),
        Route::Lesson { view, number } => format!("{} {number:?}", view.profile().game.name),
        Route::Levels(game) => format!("Levels({:?})", game.map(|game| game.name)),
        Route::About => "About".into(),
        Route::Workshop => "workshop".into(),
        Route::Broken { view, .. } => format!("broken, so {}", view.profile().game.name),
    }
}

#[test]
fn a_fragment_leads_to_a_game_a_page_the_workshop_or_a_game_to_fall_back_on() {
    for (fragment, route) in [
        ("", "game sliding"),
        ("#/pieces/?seed=a", "game pieces"),
        ("#/colors?embed=1", "colors of laundry"),
        ("#/teach?game=pieces", "workshop"),
        ("#/code", "workshop"),
        ("#/about", "About"),
        ("#/games", "Saved"),
        ("#/bests", "Bests"),
        ("#/levels", "Levels(None)"),
        ("#/levels?game=pieces", "Levels(Some(\"pieces\"))"),
        ("#/pieces?level=61", "broken, so pieces"),
        ("#/daily", "Daily"),
        ("#/history", "History"),
        ("#/learn", "sliding None"),
        ("#/learn?lesson=3", "sliding Some(3)"),
        ("#/learn?game=lightup&lesson=2", "lightup Some(2)"),
        ("#/pieces?daily=2027-01-15", "game pieces"),
        ("#/pieces?daily=soon", "broken, so pieces"),
        ("#/chess", "broken, so sliding"),
        ("#/lightup?hints=maybe", "broken, so lightup"),
    ] {
        assert_eq!(routed(fragment, games::ALL), route);
    }
    assert_eq!(routed("#/lab?seed=a", games::ALL), "workshop");
    assert_eq!(routed("#/lab?quiz=next", games::ALL), "game lab");
}

#[test]
fn the_page_has_only_the_games_that_it_is_given() {
    let only_pieces = Games(&games::ALL.0[3..4]);
    assert_eq!(routed("#/pieces", only_pieces), "game pieces");
    assert_eq!(routed("#/lightup", only_pieces), "broken, so pieces");
    assert_eq!(routed("#/colors", only_pieces), "broken, so pieces");
}

#[test]
fn the_mix_of_laundry_goes_with_the_length_unless_another_was_chosen() {
    let view = games::ALL.named("laundry").unwrap();
    let picking = |now: &str, length: usize| {
        let lengths = view.choices(&Params::parse(now).into(), DealFor::Play).remove(0);
        view.describe(&lengths.into_values()[length])
    };
    assert_eq!(picking("mix=uniform", 1), "10 items, balanced");
    assert_eq!(picking("round=10&mix=balanced", 0), "uniform");
    assert_eq!(picking("round=10&mix=uniform", 2), "20 items, uniform");
    assert_eq!(picking("mix=balanced", 1), "10 items, balanced");
}

#[test]
fn a_deal_is_named_as_the_heading_names_its_board() {
    let view = games::ALL.first();
    for (options, name) in
        [("", "8-Puzzle, 3×3"), ("rows=4", "15-Puzzle, 4×4"), ("rows=2&cols=3", "5-Puzzle, 2×3")]
    {
        assert_eq!(view.describe_with_title(&Params::parse(options).into()), name);
        let board = view.profile().game.deal(&Params::parse(options), "a").unwrap().unwrap();
        assert!(name.starts_with(&view.title(&*board)));
    }
}
