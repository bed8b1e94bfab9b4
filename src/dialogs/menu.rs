use yew::prelude::*;

use super::finish::FinishEntry;
use super::links::{lessons_link, offers_workshop, teach_link};
use crate::browser::address;
use crate::controls::{Button, Dialog, Icon, LinkButton};
use crate::route;
use crate::session::Action;
use crate::view::{DialogId, GameContext};

/// Every control beyond the main few.
pub fn menu(context: &GameContext) -> Html {
    let play = context.session.play();
    let is_embedded = context.link_settings().is_embedded;
    let entry = |label: &'static str, icon: Icon, dialog: DialogId| {
        html! { <Button {label} {icon} onclick={context.opening(dialog)} /> }
    };
    let tools = context.view.profile().tools.iter().enumerate();
    let editor = context.view.profile().editor.filter(|_| context.may_take_board_away());
    html! {
        <Dialog title="Menu" class="menu" onclose={context.close()}>
            <Button
                label="Restart"
                icon={Icon::Restart}
                disabled={play.moves() == 0}
                onclick={context.closing(context.doing(Action::Restart))}
            />
            if context.session.last_result().is_some() {
                { entry("Last result", Icon::Trophy, DialogId::LastResult) }
            }
            { entry("How to play", Icon::Help, DialogId::HowToPlay) }
            { lessons_link(context) }
            { entry("Settings", Icon::Settings, DialogId::Settings) }
            if let Some(editor) = editor { { entry(editor.label, Icon::Edit, DialogId::Editor) } }
            if context.view.profile().picture.is_some() {
                { entry("Picture", Icon::Picture, DialogId::Picture(None)) }
            }
            for (index, tool) in tools {
                { entry(tool.label, tool.icon, DialogId::Tool(index)) }
            }
            if !is_embedded { { entry("Open", Icon::Open, DialogId::Open(None)) } }
            { entry("Share", Icon::Share, DialogId::Share) }
            if !is_embedded {
                <Button
                    label="My games"
                    icon={Icon::History}
                    onclick={|()| address::go_to(route::MY_GAMES)}
                />
            }
            if offers_workshop(context) {
                { lab_link(context) }
                { teach_link(context) }
            }
            <FinishEntry ..context.clone() />
        </Dialog>
    }
}

/// A link to the lab, with the board as it stands if the lab can solve it. That counts as help.
fn lab_link(context: &GameContext) -> Html {
    if !context.view.profile().in_lab {
        return html! { <LinkButton label="The lab" icon={Icon::Lab} href="#/lab" /> };
    }
    let play = context.session.play();
    let href = route::to_workshop("lab", play.game(), &**play.current());
    let onclick = context.doing(Action::Assist);
    html! { <LinkButton label="The lab" icon={Icon::Lab} {href} {onclick} /> }
}
