use ninefold_core::{Params, Status};
use yew::prelude::*;

use super::PanelProps;
use super::menu::teach_link;
use crate::components::{CopyBox, Dialog, checkbox};
use crate::platform::page;

/// Copies a link that holds the board, and offers the board in other formats.
#[component]
pub fn Share(props: &PanelProps) -> Html {
    let (session, play) = (&props.session, props.session.play());
    let is_over = play.status() != Status::Playing;
    let from_start = use_state_eq(|| is_over);
    let position = if *from_start { play.puzzle() } else { play.current() };
    let params = position.to_params().and(&session.link.bans());
    let link = format!("{}#/{}?{params}", page::site(), play.game().name);

    let written = session.view.shares.iter().filter_map(|&(name, title)| {
        let write = play.game().formats.iter().find(|format| format.name == name)?.write?;
        Some(html! { <CopyBox label={title} text={write(&**position)} /> })
    });
    let setter = from_start.setter();
    let onchange =
        Callback::from(move |change: Params| setter.set(change.get("start") == Some("1")));
    html! {
        <Dialog title="Share" onclose={props.close()}>
            // A file that holds an assignment opens that, whatever its address says.
            if page::assigned("link").is_some() {
                <CopyBox label="This board" text={position.to_string()} at_once=true />
            } else {
                <CopyBox label="Link to this board" text={link} at_once=true />
            }
            if play.moves() > 0 {
                { checkbox("start", "As it was dealt, without my moves", *from_start, &onchange) }
            }
            { for written }
            if is_over {
                <CopyBox label="Record to hand in" text={session.record()} />
            }
            if props.is_unbound() && !page::is_one_file() {
                <footer>{ teach_link(props) }</footer>
            }
        </Dialog>
    }
}
