use yew::prelude::*;

use super::{Panel, PanelProps};
use crate::components::{Dialog, button, icon};
use crate::platform::page;
use crate::session::Action;

/// Every control beyond the main few.
pub fn menu(props: &PanelProps) -> Html {
    let (session, play) = (&props.session, props.session.play());
    let doing = |icon: &str, label: &str, is_ready: bool, action: Action| {
        let (act, close) = (props.stage.act.clone(), props.close());
        let onclick = Callback::from(move |_| {
            close.emit(());
            act.emit(action.clone());
        });
        button(icon, label, "", is_ready.then_some(onclick))
    };
    let showing = |icon: &str, label: &str, panel: Panel| {
        button(icon, label, "", Some(props.show.reform(move |_| panel.clone())))
    };

    let mut entries = vec![
        doing("redo", "Redo", play.can_redo(), Action::Redo),
        doing("restart", "Restart", play.moves() > 0, Action::Restart),
        showing("help", "How to play", Panel::HowToPlay),
        showing("settings", "Settings", Panel::Settings),
    ];
    for (index, tool) in session.view.tools.iter().enumerate() {
        if props.is_unbound() || !tool.is_standalone {
            entries.push(showing(tool.icon, tool.label, Panel::Tool(index, None)));
        }
    }
    if props.opens() {
        entries.push(showing("open", "Open", Panel::Open(None, AttrValue::default())));
    }
    entries.push(showing("share", "Share", Panel::Share));
    if !session.link.is_embedded() {
        entries.push(showing("trophy", "Personal bests", Panel::Bests));
        entries.push(showing("history", "Unfinished games", Panel::Shelf));
    }
    if props.is_unbound() && !page::is_one_file() {
        entries.extend([lab_link(props), teach_link(props)]);
    }
    html! { <Dialog title="Menu" class="menu" onclose={props.close()}>{ for entries }</Dialog> }
}

/// A link to the lab, with the board as it stands if the lab can solve it. That counts as help.
fn lab_link(props: &PanelProps) -> Html {
    let play = props.session.play();
    if !["sliding", "lightup", "pieces"].contains(&play.game().name) {
        return anchor("lab", "The lab", "#/lab".into(), Callback::noop());
    }
    let board = play.current().to_params().with("game", play.game().name);
    anchor("lab", "The lab", format!("#/lab?{board}"), props.stage.act.reform(|_| Action::Assist))
}

/// A link to the instructor's page, with this game's board.
pub fn teach_link(props: &PanelProps) -> Html {
    let play = props.session.play();
    let board = play.puzzle().to_params().with("game", play.game().name);
    anchor("teach", "Put it in a course", format!("#/teach?{board}"), Callback::noop())
}

fn anchor(icon_name: &str, label: &str, href: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <a class="button" {href} {onclick}>{ icon(icon_name) }{ label }</a> }
}
