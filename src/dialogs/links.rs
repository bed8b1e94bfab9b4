//! Links from a game to other pages.

use ninefold_language::t;
use yew::prelude::*;

use crate::browser::release;
use crate::controls::{Icon, LinkButton};
use crate::route;
use crate::view::{GameContext, lessons};

/// Whether the page may link to the lab and the instructor's page.
pub fn offers_workshop(context: &GameContext) -> bool {
    context.may_take_board_away() && !release::is_one_file()
}

/// A link to the instructor's page, with this game's board.
pub fn teach_link(context: &GameContext) -> Html {
    let play = context.session.play();
    let href = route::to_workshop("teach", play.game(), &**play.puzzle());
    html! { <LinkButton label={t!("dialogs-teach")} icon={Icon::Teach} {href} hreflang="en" /> }
}

/// A link to the lessons, where there are some and the page may be left for them.
pub fn lessons_link(context: &GameContext) -> Html {
    html! {
        if context.view.profile().lessons.is_some() && !context.link_settings().is_embedded {
            <LinkButton label={t!("dialogs-learn")} icon={Icon::Coach} href={lessons::href(context.session.game(), None)} />
        }
    }
}
