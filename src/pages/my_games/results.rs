use yew::prelude::*;

use crate::browser::clock;
use crate::format;
use crate::store::Store;
use crate::store::results::{self, GameResult};
use crate::view::Games;

/// How many results are shown.
const SHOWN: usize = 10;

/// The latest results of casual games, if there are any.
pub fn table(device: &dyn Store, games: Games) -> Html {
    let all = results::all(device);
    let row = |outcome: &GameResult| {
        let kind = games.of(outcome.game)?.describe(&outcome.options.clone().into());
        let (moves, time) = (format::moves(outcome.moves), format::clock(outcome.elapsed));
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
