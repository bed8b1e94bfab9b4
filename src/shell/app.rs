use std::rc::Rc;

use ninefold_core::Link;
use yew::prelude::*;

use super::extras::{Extras, HandOver};
use super::loader::Loader;
use super::route::{Address, Route};
use super::switcher::Switcher;
use crate::components::Alert;
use crate::platform::address::use_visit;
use crate::platform::dom::use_title;
use crate::platform::host::Host;
use crate::platform::pointer::use_single_actions;
use crate::platform::release;
use crate::view::Games;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub games: Games,
    pub extras: Option<Extras>,
    pub host: Host,
}

/// The whole page: the switcher, and what the fragment asks for.
#[component]
pub fn App(AppProps { games, extras, host }: &AppProps) -> Html {
    use_single_actions();
    let visit = use_visit();
    let Address { route, is_embedded } =
        Address::parse(&visit.fragment, *games, !release::is_one_file());

    let is_fitted = !matches!(route, Route::Page { .. } | Route::MyGames);
    let (view, content) = match route {
        Route::Game { view, link } => {
            (Some(view), html! { <Loader key={visit.number} {view} {link} /> })
        }
        Route::Page { view, page } => {
            (Some(view), html! { <Titled title={page.title}>{ (page.draw)(is_embedded) }</Titled> })
        }
        Route::MyGames => match *extras {
            Some(extras) => (None, (extras.my_games)(*games, extras)),
            None => (None, html! { <main class="splash"><HandOver /></main> }),
        },
        // The page is being reloaded with the other binary.
        Route::Workshop => (None, Html::default()),
        Route::Broken { fault, .. } if is_embedded => {
            (None, html! { <main class="splash"><Alert problem={fault} /></main> })
        }
        Route::Broken { view, fault } => {
            let link = Rc::new(Link::to(view.profile().game));
            (Some(view), html! { <Loader key={visit.number} {view} {link} {fault} /> })
        }
    };
    let current = view.map(|view| view.profile().family);
    html! {
        <ContextProvider<Host> context={host.clone()}>
            <div class={classes!("page", is_fitted.then_some("fitted"))}>
                if !is_embedded { <Switcher games={*games} {current} /> }
                <ContextProvider<Option<Extras>> context={*extras}>
                    { content }
                </ContextProvider<Option<Extras>>>
            </div>
        </ContextProvider<Host>>
    }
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
