use yew::prelude::*;

use crate::platform::clock;
use crate::store::Store;
use crate::store::results::{self, Outcome};
use crate::view::Games;
use crate::words;

/// How many results are shown.
const SHOWN: usize = 10;

/// The latest results of casual games, if there are any.
pub fn table(device: &dyn Store, games: Games) -> Html {
    let all = results::all(device);
    let row = |outcome: &Outcome| {
        let kind = games.of(outcome.game)?.describe(&outcome.options.clone().into());
        let (moves, time) = (words::moves(outcome.moves), words::clock(outcome.elapsed));
        let figures = match outcome.is_assisted {
            true => format!("{moves} in {time}, with help"),
            false => format!("{moves} in {time}"),
        };
        Some(html! {
            <li>
                <b>{ format!("{}, {kind}", outcome.game.title) }</b>
                <span>{ figures }</span>
                <small>{ outcome.date.map(clock::written) }</small>
            </li>
        })
    };
    html! {
        if !all.is_empty() {
            <section>
                <h2>{ "Latest results" }</h2>
                <ul class="results">{ for all.iter().rev().take(SHOWN).filter_map(row) }</ul>
            </section>
        }
    }
}
