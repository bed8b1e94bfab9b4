use std::rc::Rc;

use ninefold_core::Round;
use yew::prelude::*;

use crate::components::{Button, Dialog, Icon, Note};
use crate::platform::storage::STORES;
use crate::session::{Action, AnyOptions};
use crate::shell::autosave;
use crate::shell::panel::PanelProps;
use crate::shell::reporting::use_host;
use crate::store::shelf;
use crate::words;

/// The games that were left for another, to go on with.
#[component]
pub fn Shelf(props: &PanelProps) -> Html {
    let sitting = &props.sitting;
    let host = use_host();
    let mut rounds = shelf::list(STORES.device, &autosave::slot(&host, &sitting.session));
    // A backup that was edited can put any game on any shelf.
    rounds.retain(|round| round.play.game() == sitting.session.game());
    let remark = match rounds.is_empty() {
        true => "A game that you leave for another, here or in a second tab, will wait here.",
        false => "Choose one to go on with it.",
    };
    let entry = |round: Rc<Round>| {
        let kind = sitting.view.describe(&AnyOptions::of_round(&round));
        let moves = words::moves(round.play.moves());
        let label = format!("{kind}: {moves} in {}", words::clock(round.elapsed));
        let onclick = props.closing(sitting.doing(Action::Resume(round)));
        html! { <Button {label} icon={Icon::Play} {onclick} /> }
    };
    html! {
        <Dialog title="Unfinished games" onclose={props.close()}>
            <Note text={remark} />
            { for rounds.into_iter().map(entry) }
        </Dialog>
    }
}
