//! The new games that one tap starts.

use crate::games;
use crate::session::AnyOptions;
use crate::view::DealFor;

#[test]
fn presets_can_be_dealt_and_exactly_one_is_the_usual_game() {
    for view in games::ALL.iter().filter(|view| view.profile().family.name != "lab") {
        let (game, offered) = (view.profile().game, |it: &_| view.offered(it, DealFor::Play));
        let all = Vec::from_iter((view.profile().presets)().iter().map(|it| offered(&it.options)));
        for options in all.iter().chain([&offered(&AnyOptions::default())]) {
            assert_eq!(options.fault(game), None);
            let equal = all.iter().filter(|other| *other == options).count();
            assert_eq!(equal, 1, "{}: {options:?}", game.name);
        }
    }
}
