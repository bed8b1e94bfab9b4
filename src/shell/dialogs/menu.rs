use yew::prelude::*;

use super::teach_link::{offers_workshop, teach_link};
use crate::components::{Button, Dialog, Icon, LinkButton};
use crate::platform::address;
use crate::session::Action;
use crate::shell::panel::{Panel, PanelProps};
use crate::shell::sitting::Sitting;
use crate::shell::{coach, route};

/// Every control beyond the main few.
pub fn menu(props: &PanelProps) -> Html {
    let sitting = &props.sitting;
    let play = sitting.session.play();
    let is_embedded = sitting.terms().is_embedded;
    let entry = |label: &'static str, icon: Icon, panel: Panel| {
        html! { <Button {label} {icon} onclick={props.opening(panel)} /> }
    };
    let tools = sitting.view.profile().tools.iter().enumerate();
    let editor = sitting.view.profile().editor.filter(|_| sitting.is_unbound());
    html! {
        <Dialog title="Menu" class="menu" onclose={props.close()}>
            <Button
                label="Restart"
                icon={Icon::Restart}
                disabled={play.moves() == 0}
                onclick={props.closing(sitting.doing(Action::Restart))}
            />
            if sitting.session.last_result().is_some() {
                { entry("Last result", Icon::Trophy, Panel::LastResult) }
            }
            { entry("How to play", Icon::Help, Panel::HowToPlay) }
            { coach::lessons_link(sitting) }
            { entry("Settings", Icon::Settings, Panel::Settings) }
            if let Some(editor) = editor { { entry(editor.label, Icon::Edit, Panel::Editor) } }
            if sitting.view.profile().picture.is_some() {
                { entry("Picture", Icon::Picture, Panel::Picture(None)) }
            }
            for (index, tool) in tools {
                { entry(tool.label, tool.icon, Panel::Tool(index)) }
            }
            if !is_embedded { { entry("Open", Icon::Open, Panel::Open(None)) } }
            { entry("Share", Icon::Share, Panel::Share) }
            if !is_embedded {
                { entry("Personal bests", Icon::Trophy, Panel::Bests) }
                <Button label="History" icon={Icon::Chart} onclick={|()| address::go_to(route::HISTORY)} />
                <Button
                    label="My games"
                    icon={Icon::History}
                    onclick={|()| address::go_to(route::MY_GAMES)}
                />
            }
            if offers_workshop(sitting) {
                { lab_link(sitting) }
                { teach_link(sitting) }
            }
        </Dialog>
    }
}

/// A link to the lab, with the board as it stands if the lab can solve it. That counts as help.
fn lab_link(sitting: &Sitting) -> Html {
    if !sitting.view.profile().in_lab {
        return html! { <LinkButton label="The lab" icon={Icon::Lab} href="#/lab" /> };
    }
    let play = sitting.session.play();
    let href = route::to_lab(play.game(), &**play.current());
    let onclick = sitting.doing(Action::Assist);
    html! { <LinkButton label="The lab" icon={Icon::Lab} {href} {onclick} /> }
}
