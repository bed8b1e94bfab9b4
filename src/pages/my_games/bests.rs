//! The personal bests of every game.

use ninefold_language::{Words, decimal, t};
use yew::prelude::*;

use crate::browser::dom::use_title;
use crate::browser::storage::{STORES, use_stored};
use crate::controls::{Note, pairs};
use crate::format;
use crate::pages::game_icon::game_icon;
use crate::store::bests::{self, Best, Category};
use crate::view::{AnyView, GamesProps};

/// A card for each game that has any. It follows what other tabs store.
#[component]
pub fn Bests(GamesProps { games }: &GamesProps) -> Html {
    use_title(t!("my-games-bests"));
    use_stored(|device| device.get(bests::KEY));
    let card = |view: &'static dyn AnyView| {
        let (lines, profile) = (lines(view), view.profile());
        let has_icon = games.of(profile.family).is_some_and(|it| it.profile().tab.is_some());
        (!lines.is_empty()).then(|| {
            html! {
                <li>
                    <h2>if has_icon { { game_icon(profile.family) } }{ profile.game.words() }</h2>
                    { pairs(lines) }
                </li>
            }
        })
    };
    let cards = Vec::from_iter(games.iter().filter_map(card));
    html! {
        if cards.is_empty() {
            <p class="nothing">{ t!("my-games-bests-none") }</p>
        } else {
            <Note text={t!("my-games-bests-note")} />
            <ul class="cards personal-bests">{ for cards }</ul>
        }
    }
}

/// Each kind of deal that has bests, with their figures.
fn lines(view: &'static dyn AnyView) -> Vec<(String, String)> {
    let game = view.profile().game;
    let mut categories: Vec<(Category, Vec<String>)> = Vec::new();
    for best in bests::list(STORES.device, game, &view.metrics()) {
        let figure = figure(&best, bests::fine_time(STORES.device, game, &best));
        match categories.iter_mut().find(|(category, _)| *category == best.category) {
            Some((_, figures)) => figures.push(figure),
            None => categories.push((best.category, vec![figure])),
        }
    }
    let line = |(category, figures): (Category, Vec<String>)| {
        (view.describe_category(&category), figures.join(" · "))
    };
    categories.into_iter().map(line).collect()
}

fn figure(Best { metric, value, .. }: &Best, hundredths: Option<i32>) -> String {
    let value = match (*metric == bests::TIME, hundredths) {
        (true, Some(hundredths)) => format::stopwatch((hundredths as usize).saturating_mul(10)),
        (true, None) => format::clock((*value as usize).saturating_mul(1000)),
        (false, _) => decimal(f64::from(*value), 0),
    };
    t!("my-games-figure", label = metric.label, value)
}
