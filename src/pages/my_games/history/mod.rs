//! The player's results over time, by game and kind of deal.

mod export;
mod group;
mod measure;
mod plot;
mod table;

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
    use_title("History");
    let games = *games;
    let all = use_stored(results::all);
    let groups = use_memo(PtrEq(all.clone()), |all| ResultGroup::all(all, games));
    let name = use_state_eq(|| None::<String>);
    let figure = use_state_eq(|| Figure::Time);
    let shows_all = use_state_eq(|| false);

    let chosen = groups.iter().find(|group| Some(&group.name) == name.as_ref());
    let Some(group) = chosen.or(groups.first()) else {
        return html! {
            <p class="nothing">
                { "Nothing is here yet. Each game that you win adds its time and its moves." }
            </p>
        };
    };
    let names = groups.iter().map(|it| (it.name.clone(), it.name.clone(), it.name.clone()));
    let names = Choice::new("group", "Game and size").or_any(names).selecting(&group.name);
    let figures = Figure::choice(group.view).selecting(&figure);
    let measured = MeasuredGames::new(&group.results, figures.clone().into_selected());
    let shown = if *shows_all { usize::MAX } else { SHOWN };

    let export =
        move |()| files::download("ninefold-history.csv", "text/csv", &export::csv(&all, games));
    let toggle = if *shows_all { format!("Show the latest {SHOWN}") } else { "Show all".into() };
    html! {
        <div class="history">
            <div class="choices">
                <Select ..names.calling(&Callback::from(move |next| name.set(Some(next)))) />
                <Select ..figures.calling(&Callback::from(move |next| figure.set(next))) />
            </div>
            { table::bests(&measured) }
            <Note
                text="An average leaves out the best and the worst of its games. A game with help, \
                      or a second win of the same game, counts for nothing."
            />
            { plot::draw(&measured) }
            { table::results(&measured, shown) }
            <footer>
                if measured.games.len() > SHOWN {
                    <Button label={toggle} onclick={move |()| shows_all.set(!*shows_all)} />
                }
                <Button label="Export as CSV" icon={Icon::Download} onclick={export} />
            </footer>
        </div>
    }
}
