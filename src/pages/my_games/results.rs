use ninefold_language::t;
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
    let row = |result: &GameResult| {
        let deal = games.of(result.game)?.describe_with_title(&result.options.clone().into());
        let (moves, time) = (result.moves, format::clock(result.elapsed));
        let figures = match result.is_assisted {
            true => t!("my-games-result-helped", moves, time),
            false => t!("my-games-result", moves, time),
        };
        Some(html! {
            <li>
                <b>{ deal }</b>
                <span>{ figures }</span>
                <small>{ result.date.map(clock::written) }</small>
            </li>
        })
    };
    html! {
        if !all.is_empty() {
            <section>
                <h2>{ t!("my-games-latest-results") }</h2>
                <ul class="results">{ for all.iter().rev().take(SHOWN).filter_map(row) }</ul>
            </section>
        }
    }
}
