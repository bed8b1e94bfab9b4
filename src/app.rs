//! The whole page, and how it starts.

use std::rc::Rc;

use ninefold_core::Link;
use yew::prelude::*;

use crate::browser::address::use_visit;
use crate::browser::host::Host;
use crate::browser::pointer::use_single_actions;
use crate::browser::storage::STORES;
use crate::browser::{language, release};
use crate::controls::{Alert, Theme};
use crate::pages::{About, Daily, LeftOut, Levels, MyGames, SiteNav, set};
use crate::puzzle::Loader;
use crate::route::{self, Route};
use crate::store::settings::Preferences;
use crate::view::lessons::Lessons;
use crate::view::{AnyView, Games};

/// Runs the players' page, with `games`.
pub fn run(games: Games) {
    mount::<App>(AppProps { games, host: Host::connect() });
}

/// Mounts `Root` in place of the splash screen. A panic then shows a message and a way back.
pub fn mount<Root: BaseComponent>(props: Root::Properties) {
    yew::set_custom_panic_hook(Box::new(|panic| release::crash(&panic.to_string())));
    language::start();
    Preferences::load(STORES.device).get::<Theme>().apply();
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<Root>::with_root_and_props(root, props).render();
}

#[derive(PartialEq, Properties)]
struct AppProps {
    games: Games,
    host: Host,
}

/// The navigation, and what the fragment asks for.
#[component]
fn App(AppProps { games, host }: &AppProps) -> Html {
    use_single_actions();
    let visit = use_visit();
    // No game hears of the language, so links, saves and records are the same in all of them.
    let fragment = Link::without_language(&visit.fragment);
    let route = Route::parse(&fragment, *games);
    let is_embedded = route::is_embedded(&fragment);

    let games = *games;
    let is_over_game =
        matches!(route, Route::Game { .. } | Route::Broken { .. } | Route::Lesson { .. });
    let page = |view: Option<&'static dyn AnyView>, content: Html| {
        let current = view.map(|view| view.profile().family);
        html! {
            <div class={classes!("page", is_over_game.then_some("fitted"))}>
                if !is_embedded { <SiteNav {games} {current} {is_over_game} /> }
                { content }
            </div>
        }
    };
    let page = match route {
        Route::Game { view, link } => {
            page(Some(view), html! { <Loader key={visit.number} {view} {link} /> })
        }
        Route::Page { view, page: own } => page(Some(view), (own.draw)(is_embedded)),
        Route::MyGames(tab) => page(None, html! { <MyGames {games} {tab} /> }),
        Route::Daily => page(None, html! { <Daily {games} /> }),
        Route::Levels(chosen) => page(None, html! { <Levels {games} {chosen} /> }),
        Route::Lesson { view, number } => {
            page(Some(view), html! { <Lessons {games} {view} {number} levels={route::LEVELS} /> })
        }
        Route::Set => set::page(games, &fragment),
        Route::About => page(None, html! { <About /> }),
        Route::Workshop if release::is_one_file() => page(None, html! { <LeftOut /> }),
        // The page is being reloaded with the other binary.
        Route::Workshop => page(None, Html::default()),
        Route::Broken { fault, .. } if is_embedded => {
            page(None, html! { <main class="splash"><Alert problem={fault} /></main> })
        }
        Route::Broken { view, fault } => {
            let link = Rc::new(Link::to(view.profile().game));
            page(Some(view), html! { <Loader key={visit.number} {view} {link} {fault} /> })
        }
    };
    html! { <ContextProvider<Host> context={host.clone()}>{ page }</ContextProvider<Host>> }
}
