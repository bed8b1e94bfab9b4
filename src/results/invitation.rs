//! What a player sends to a friend: a link that deals the same board, and the stars won on it.

use ninefold_core::{Link, Position};
use ninefold_language::t;
use yew::prelude::*;

use super::stars::as_text;
use crate::browser::address;
use crate::browser::events::spawning;
use crate::browser::share::{Invitation, Shared, share};
use crate::controls::{Button, Icon};
use crate::route;
use crate::session::Session;
use crate::view::{AnyView, DialogId, GameContext};

/// The invitation to play the session's board as it was dealt, at the page whose address is `site`.
/// It is made afresh, so that nothing else of the player's own link goes along.
pub fn invitation(view: &'static dyn AnyView, session: &Session, site: &str) -> Invitation {
    let (game, board) = (session.game(), &**session.play().puzzle());
    let (day, level) = (session.day(), session.level());
    let own_link = day.and_then(|day| Link::daily(game, day));
    let own_link = own_link.or(level.and_then(|level| Link::level(game, level)));
    let link = match own_link.filter(|_| !session.is_assignment()) {
        Some(link) => format!("{}{link}", public(site)),
        None => link_to(session, board, site),
    };
    let words = session.stars().map(|stars| {
        let (stars, title) = (as_text(stars), view.heading(board, None, day, level));
        t!("results-invitation", stars, title)
    });
    Invitation { words: words.unwrap_or_default(), link }
}

/// The link that opens `position` of the session's game.
pub fn link_to(session: &Session, position: &dyn Position, site: &str) -> String {
    format!("{}{}", public(site), route::to_board(session.link(), position))
}

/// `site` without its query, in which a course platform may have named the student. Of a file on
/// this device only the name is given, since its folders may name the player and help no friend.
fn public(site: &str) -> &str {
    let page = site.split_once('?').map_or(site, |(page, _)| page);
    page.rsplit_once('/').filter(|_| page.starts_with("file:")).map_or(page, |(_, name)| name)
}

/// Shares the invitation in one tap. Where the browser refuses, the Share dialog shows it.
#[component]
pub fn ShareButton(context: &GameContext) -> Html {
    let is_copied = use_state_eq(|| false);
    let (context, copied) = (context.clone(), is_copied.setter());
    let onclick = spawning(async move |()| {
        match share(&invitation(context.view, &context.session, &address::site())).await {
            Shared::Offered => {}
            Shared::Copied => copied.set(true),
            Shared::Refused => context.show.emit(Some(DialogId::Share)),
        }
    });
    html! {
        <span class="share">
            <Button label={t!("results-share")} icon={if *is_copied { Icon::Check } else { Icon::Share }} {onclick} />
            <span aria-live="polite">{ is_copied.then_some(t!("controls-copied")) }</span>
        </span>
    }
}

#[test]
fn a_shared_address_has_no_query_and_no_folder_of_the_device() {
    assert_eq!(public("https://example.org/play/?user=s17"), "https://example.org/play/");
    assert_eq!(public("file:///home/s17/ninefold.html?a=b/c"), "ninefold.html");
}
