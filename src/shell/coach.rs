//! The ways to the coach and its lessons.

use ninefold_core::{Link, Origin};
use yew::prelude::*;

use super::panel::PanelProps;
use super::route;
use super::sitting::Sitting;
use crate::components::{Button, Icon, LinkButton, use_settings};
use crate::platform::storage::STORES;
use crate::session::Action;
use crate::store::lessons::Learned;
use crate::store::{coaching, results};
use crate::view::AnyView;

fn is_offered(view: &dyn AnyView, link: &Link) -> bool {
    view.profile().teaching.is_some() && link.terms().hints
}

/// Whether a game that `link` opens begins with the coach.
pub fn is_awaited(view: &dyn AnyView, link: &Link) -> bool {
    is_offered(view, link) && coaching::is_on(STORES.tab, link)
}

/// The button that switches the coach on and off, where there is one.
pub fn button(props: &PanelProps) -> Html {
    let Sitting { view, session, .. } = &props.sitting;
    let link = session.link_in_force();
    let coach = view.profile().teaching.map(|it| it.coach).filter(|_| !session.is_coached());
    let onclick = props.sitting.act.reform(move |()| {
        coaching::switch(STORES.tab, &link, coach.is_some());
        Action::Coach(coach)
    });
    html! {
        if is_offered(*view, &session.link) {
            <Button label="Coach" icon={Icon::Coach} pressed={session.is_coached()} {onclick} />
        }
    }
}

/// The link to the lessons, where there are some and the page may be left for them.
pub fn lessons_link(sitting: &Sitting) -> Html {
    html! {
        if sitting.view.profile().teaching.is_some() && !sitting.terms().is_embedded {
            <LinkButton label="Learn to solve it" icon={Icon::Coach} href={route::LESSONS} />
        }
    }
}

/// The same, over an untouched game of somebody who has yet to finish a game or a lesson.
#[hook]
pub fn use_offer(sitting: &Sitting) -> Html {
    let session = &sitting.session;
    let is_untouched = session.play().moves() == 0 && session.round.origin == Origin::Dealt;
    let has_won = use_memo(is_untouched, |_| results::any(STORES.device));
    let is_new = use_settings().get::<Learned>().is_empty() && !*has_won;
    html! { if is_new && is_untouched && !session.is_set() { { lessons_link(sitting) } } }
}
