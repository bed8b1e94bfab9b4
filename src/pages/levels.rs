//! Each game's levels, with the stars that were won.

use gloo::utils::window;
use ninefold_core::{Game, Link};
use ninefold_language::{Words, number, refusal, t};
use yew::prelude::*;

use super::game_icon::game_icon;
use super::manual_link::ManualLink;
use crate::browser::dom::{self, use_title};
use crate::browser::storage::{self, use_stored};
use crate::controls::{Alert, Glyph, Icon, Note};
use crate::route;
use crate::store::levels::{MOST_STARS, Progress};
use crate::view::Games;

#[derive(PartialEq, Properties)]
pub struct LevelsProps {
    pub games: Games,
    /// The game at whose levels the page opens.
    pub chosen: Option<&'static Game>,
}

/// The page. It follows what other tabs store.
#[component]
pub fn Levels(LevelsProps { games, chosen }: &LevelsProps) -> Html {
    use_title(t!("label-levels"));
    let progress = use_stored(Progress::load);
    use_effect_with(*chosen, |chosen| chosen.map_or((), reveal));

    let games = games.iter().map(|view| view.profile().game);
    let games = Vec::from_iter(games.filter(|game| game.level_count() > 0));
    let won = games.iter().map(|game| progress.total(game)).sum();
    let levels = games.iter().map(|game| game.level_count()).sum();
    // A second press on a link leaves the address as it is, so it needs the click.
    let jump = |game: &'static Game| {
        html! {
            <a href={route::to_levels(game)} onclick={move |_| reveal(game)}>
                { game_icon(game) }
                { game.words() }
            </a>
        }
    };
    html! {
        <main class="list-page levels">
            <div class="top">
                <h1>{ t!("label-levels") }</h1>
                { tally(won, levels) }
            </div>
            <Note text={t!("levels-note")} />
            <Alert problem={storage::is_blocked().then(|| refusal!("levels-blocked"))} />
            <nav aria-label={t!("levels-by-game")}>{ for games.iter().copied().map(jump) }</nav>
            <div class="paths">
                for game in games.iter().copied() { { path(game, &progress) } }
            </div>
            <ManualLink label={t!("levels-manual")} to="levels.html" />
        </main>
    }
}

/// Scrolls to the levels of `game`, and moves the focus there. `scrollIntoView` would move a host page.
fn reveal(game: &Game) {
    let selector = format!("#levels-{}", game.name);
    if let Some(section) = dom::find(&selector) {
        window().scroll_to_with_x_and_y(0.0, f64::from(section.offset_top() - 10));
        dom::focus(&format!("{selector} a"));
    }
}

/// How many stars were `won`, of those that so many `levels` have.
fn tally(won: usize, levels: usize) -> Html {
    let most = levels * usize::from(MOST_STARS);
    html! {
        <p class="tally" role="img" aria-label={t!("levels-tally", won, most)}>
            <Glyph icon={Icon::Star} />
            <b>{ number(won) }</b>
            { format!("/ {}", number(most)) }
        </p>
    }
}

/// One game's levels, under its stars and the way on.
fn path(game: &'static Game, progress: &Progress) -> Html {
    let (won, next, title) = (progress.total(game), progress.next(game), game.words());
    let onward = |level: usize| {
        let (label, name) = match won {
            0 => (t!("levels-play"), t!("levels-play-level", game = title, level)),
            _ => (t!("levels-continue"), t!("levels-continue-level", game = title, level)),
        };
        html! { <a class="button primary" href={href(game, level)} aria-label={name}>{ label }</a> }
    };
    html! {
        <section id={format!("levels-{}", game.name)}>
            <div class="top">
                { game_icon(game) }
                <div class="facts"><h2>{ &title }</h2>{ tally(won, game.level_count()) }</div>
                { next.map_or(html! { <b class="perfect">{ t!("levels-every-star") }</b> }, onward) }
            </div>
            <ul>
                for level in 1..=game.level_count() {
                    <li>{ tile(game, level, progress.stars(game, level), next == Some(level)) }</li>
                }
            </ul>
        </section>
    }
}

fn tile(game: &'static Game, level: usize, stars: u8, is_next: bool) -> Html {
    let name = match stars {
        0 => t!("levels-level", level),
        _ => t!("levels-level-won", level, stars, most = MOST_STARS),
    };
    html! {
        <a
            class={classes!((stars > 0).then_some("won"))}
            href={href(game, level)}
            aria-label={name}
            aria-current={is_next.then_some("step")}
        >
            { level }
            if stars > 0 {
                <span>
                    for star in 1..=MOST_STARS {
                        <svg class={classes!("icon", (star > stars).then_some("missed"))} aria-hidden="true">
                            <use href="#i-star" />
                        </svg>
                    }
                </span>
            }
        </a>
    }
}

fn href(game: &'static Game, level: usize) -> Option<String> {
    Link::level(game, level).map(|link| link.to_string())
}
