//! The player's results over time, by game and kind of deal.

pub(crate) mod export;
mod group;
mod measure;
mod plot;
mod table;

use ninefold_language::t;
use yew::prelude::*;

use crate::browser::dom::use_title;
use crate::browser::files;
use crate::browser::storage::use_stored;
use crate::controls::{Button, Choice, Icon, Note, Select};
use crate::ptr_eq::PtrEq;
use crate::store::results;
use crate::view::GamesProps;
use group::ResultGroup;
use measure::{Figure, MeasuredGames};

/// How many results the table has until the player asks for all.
const SHOWN: usize = 20;

#[component]
pub fn History(GamesProps { games }: &GamesProps) -> Html {
    use_title(t!("my-games-history"));
    let games = *games;
    let all = use_stored(results::all);
    let groups = use_memo(PtrEq(all.clone()), |all| ResultGroup::all(all, games));
    let key = use_state_eq(|| None::<String>);
    let figure = use_state_eq(|| Figure::Time);
    let shows_all = use_state_eq(|| false);

    let chosen = groups.iter().find(|group| Some(&group.key) == key.as_ref());
    let Some(group) = chosen.or(groups.first()) else {
        return html! { <p class="nothing">{ t!("my-games-history-none") }</p> };
    };
    let names = groups.iter().map(|it| (it.key.clone(), it.name.clone(), it.key.clone()));
    let names =
        Choice::new("group", t!("my-games-choose-group")).or_any(names).selecting(&group.key);
    let figures = Figure::choice(group.view).selecting(&figure);
    let measured = MeasuredGames::new(&group.results, figures.clone().into_selected());
    let shown = if *shows_all { usize::MAX } else { SHOWN };

    let export =
        move |()| files::download("ninefold-history.csv", "text/csv", &export::csv(&all, games));
    let toggle = match *shows_all {
        true => t!("my-games-show-latest", games = SHOWN),
        false => t!("my-games-show-all").into(),
    };
    html! {
        <div class="history">
            <div class="choices">
                <Select ..names.calling(&Callback::from(move |next| key.set(Some(next)))) />
                <Select ..figures.calling(&Callback::from(move |next| figure.set(next))) />
            </div>
            { table::bests(&measured) }
            <Note text={t!("my-games-history-note")} />
            { plot::draw(&measured) }
            { table::results(&measured, shown) }
            <footer>
                if measured.games.len() > SHOWN {
                    <Button label={toggle} onclick={move |()| shows_all.set(!*shows_all)} />
                }
                <Button label={t!("my-games-export-csv")} icon={Icon::Download} onclick={export} />
            </footer>
        </div>
    }
}
