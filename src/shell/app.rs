use std::rc::Rc;

use ninefold_core::Link;
use yew::prelude::*;

use super::extras::Extras;
use super::hand_over::HandOver;
use super::loader::Loader;
use super::route::{Address, ExtraPage, Route};
use super::switcher::Switcher;
use crate::components::Alert;
use crate::platform::address::use_visit;
use crate::platform::dom::use_title;
use crate::platform::host::Host;
use crate::platform::pointer::use_single_actions;
use crate::platform::release;
use crate::session::opening::read_own;
use crate::view::{AnyView, Games};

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

    let is_fitted = match route {
        Route::Extra(page) => matches!(page, ExtraPage::Lesson(_)),
        _ => !matches!(route, Route::Page { .. }),
    };
    let is_daily = matches!(route, Route::Extra(ExtraPage::Daily));
    let page = |view: Option<&'static dyn AnyView>, content: Html| {
        let current = view.map(|view| view.profile().family);
        html! {
            <div class={classes!("page", is_fitted.then_some("fitted"))}>
                if !is_embedded { <Switcher games={*games} {current} {is_daily} /> }
                { content }
            </div>
        }
    };
    let page = match (route, *extras) {
        (Route::Game { view, link }, None)
            if has_foreign_board(&link) || link.terms().daily.is_some() =>
        {
            page(Some(view), html! { <main class="splash"><HandOver /></main> })
        }
        (Route::Game { view, link }, _) => {
            page(Some(view), html! { <Loader key={visit.number} {view} {link} /> })
        }
        (Route::Page { view, index }, Some(extras)) => {
            let profile = view.profile();
            let content = extras.annex(profile.game).map(|annex| annex.pages[index](is_embedded));
            page(
                Some(view),
                html! { <Titled title={profile.pages[index].title}>{ content.unwrap_or_default() }</Titled> },
            )
        }
        (Route::Extra(extra), Some(extras)) => page(None, (extras.page)(extra, *games, extras)),
        (Route::Set, Some(extras)) => (extras.set)(*games, &visit.fragment),
        (Route::Page { .. } | Route::Extra(_) | Route::Set, None) | (Route::Question, _) => {
            page(None, html! { <main class="splash"><HandOver /></main> })
        }
        // The page is being reloaded with the other binary.
        (Route::Workshop, _) => page(None, Html::default()),
        (Route::Broken { fault, .. }, _) if is_embedded => {
            page(None, html! { <main class="splash"><Alert problem={fault} /></main> })
        }
        (Route::Broken { view, fault }, _) => {
            let link = Rc::new(Link::to(view.profile().game));
            page(Some(view), html! { <Loader key={visit.number} {view} {link} {fault} /> })
        }
    };
    html! {
        <ContextProvider<Host> context={host.clone()}>
            <ContextProvider<Option<Extras>> context={*extras}>
                { page }
            </ContextProvider<Option<Extras>>>
        </ContextProvider<Host>>
    }
}

/// Whether it takes the complete binary to read the link's board, or to say what is wrong with it.
fn has_foreign_board(link: &Link) -> bool {
    link.get("board").is_some_and(|board| read_own(link.game(), board, link.params()).is_err())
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
