use yew::prelude::*;

use crate::components::{Icon, LinkButton};
use crate::platform::release;
use crate::shell::route;
use crate::shell::sitting::Sitting;

/// Whether the page may link to the lab and the instructor's page.
pub fn offers_workshop(sitting: &Sitting) -> bool {
    sitting.is_unbound() && !release::is_one_file()
}

/// A link to the instructor's page, with this game's board.
pub fn teach_link(sitting: &Sitting) -> Html {
    let play = sitting.session.play();
    let href = route::to_teach(play.game(), &**play.puzzle());
    html! { <LinkButton label="Put it in a course" icon={Icon::Teach} {href} /> }
}
