use std::rc::Rc;

use ninefold_core::Link;
use yew::prelude::*;

use super::daily::Daily;
use super::history::History;
use super::loader::Loader;
use super::my_games::MyGames;
use super::route::{Address, Route};
use super::set;
use super::switcher::Switcher;
use crate::components::Alert;
use crate::platform::address::use_visit;
use crate::platform::dom::use_title;
use crate::platform::host::Host;
use crate::platform::pointer::use_single_actions;
use crate::platform::release;
use crate::view::{AnyView, Games};

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub games: Games,
    pub host: Host,
}

/// The whole page: the switcher, and what the fragment asks for.
#[component]
pub fn App(AppProps { games, host }: &AppProps) -> Html {
    use_single_actions();
    let visit = use_visit();
    let Address { route, is_embedded } =
        Address::parse(&visit.fragment, *games, !release::is_one_file());

    let games = *games;
    let is_daily = matches!(route, Route::Daily);
    let is_fitted =
        !matches!(route, Route::Page { .. } | Route::MyGames | Route::Daily | Route::History);
    let page = |view: Option<&'static dyn AnyView>, content: Html| {
        let current = view.map(|view| view.profile().family);
        html! {
            <div class={classes!("page", is_fitted.then_some("fitted"))}>
                if !is_embedded { <Switcher {games} {current} {is_daily} /> }
                { content }
            </div>
        }
    };
    let page = match route {
        Route::Game { view, link } => {
            page(Some(view), html! { <Loader key={visit.number} {view} {link} /> })
        }
        Route::Page { view, page: own } => page(
            Some(view),
            html! { <Titled title={own.title}>{ (own.draw)(is_embedded) }</Titled> },
        ),
        Route::MyGames => page(None, html! { <MyGames {games} /> }),
        Route::Daily => page(None, html! { <Daily {games} /> }),
        Route::History => page(None, html! { <History {games} /> }),
        Route::Lesson(number) => {
            let teaching = games.iter().find_map(|view| view.profile().teaching);
            page(None, teaching.map(|teaching| (teaching.lesson)(number)).unwrap_or_default())
        }
        Route::Set => set::page(games, &visit.fragment),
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

#[derive(PartialEq, Properties)]
struct TitledProps {
    title: &'static str,
    children: Html,
}

/// Names the tab while its children are shown.
#[component]
fn Titled(TitledProps { title, children }: &TitledProps) -> Html {
    use_title(title);
    children.clone()
}
