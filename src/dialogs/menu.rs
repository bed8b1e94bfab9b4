use ninefold_core::GAMES;
use ninefold_language::t;
use yew::prelude::*;

use super::aids::{AidProps, Aids};
use super::finish::FinishEntry;
use super::links::{lessons_link, offers_workshop, teach_link};
use crate::browser::release;
use crate::controls::{Button, Dialog, Icon, LinkButton};
use crate::route;
use crate::session::Action;
use crate::view::{DialogId, GameContext};

/// Every control beyond the main few, in groups.
pub fn menu(context: &GameContext) -> Html {
    let (session, profile) = (&context.session, context.view.profile());
    let is_on_site = !context.link_settings().is_embedded;
    let entry = |label: &'static str, icon: Icon, dialog: DialogId| {
        html! { <Button {label} {icon} onclick={context.opening(dialog)} /> }
    };
    let close = context.close();
    let close_and_act = context.act.reform(move |action| {
        close.emit(());
        action
    });
    let editor = profile.editor.filter(|_| context.may_take_board_away());
    html! {
        <Dialog title={t!("dialogs-menu")} class="menu" onclose={context.close()}>
            if is_on_site {
                <nav class="places" aria-label={t!("dialogs-menu-site")}>
                    <LinkButton label={t!("label-levels")} icon={Icon::Star} href={route::LEVELS} />
                    if offers_workshop(context) { { lab_link(context) }{ teach_link(context) } }
                </nav>
            }
            <div role="group" aria-label={t!("dialogs-menu-game")}>
                if is_on_site { { entry(t!("dialogs-menu-new-game"), Icon::Plus, DialogId::NewGame) } }
                <Button
                    label={t!("label-restart")}
                    icon={Icon::Restart}
                    disabled={session.play().moves() == 0}
                    onclick={close_and_act.reform(|()| Action::Restart)}
                />
                if session.last_result().is_some() {
                    { entry(t!("results-last"), Icon::Trophy, DialogId::LastResult) }
                }
            </div>
            <div role="group" aria-label={t!("dialogs-menu-help")}>
                { entry(t!("dialogs-how-to-play"), Icon::Help, DialogId::HowToPlay) }
                { lessons_link(context) }
                <Aids ..AidProps::of(context, close_and_act) />
            </div>
            <div role="group" aria-label={t!("dialogs-menu-board")}>
                { entry(t!("dialogs-share"), Icon::Share, DialogId::Share) }
                if is_on_site { { entry(t!("dialogs-menu-open"), Icon::Open, DialogId::Open(None)) } }
                if let Some(editor) = editor { { entry(editor.label.text(), Icon::Edit, DialogId::Editor) } }
                if profile.picture.is_some() { { entry(t!("dialogs-menu-picture"), Icon::Picture, DialogId::Picture(None)) } }
                for (index, tool) in profile.tools.iter().enumerate() {
                    { entry(tool.label.text(), tool.icon, DialogId::Tool(index)) }
                }
            </div>
            <div role="group" aria-label={t!("dialogs-menu-yours")}>
                if is_on_site { <LinkButton label={t!("label-my-games")} icon={Icon::History} href={route::MY_GAMES} /> }
                { entry(t!("label-settings"), Icon::Settings, DialogId::Settings) }
                <FinishEntry ..context.clone() />
            </div>
            if is_on_site { { small_print(context) } }
        </Dialog>
    }
}

/// A link to the lab, with the board as it stands if the lab can solve it. That counts as help, so
/// a level or a daily puzzle stays behind.
fn lab_link(context: &GameContext) -> Html {
    let (session, label) = (&context.session, t!("dialogs-menu-lab"));
    if !context.view.profile().in_lab || session.level().is_some() || session.day().is_some() {
        return html! { <LinkButton {label} icon={Icon::Lab} href="#/lab" hreflang="en" /> };
    }
    let href = route::to_workshop("lab", session.game(), &**session.play().current());
    let onclick = context.doing(Action::Assist);
    html! { <LinkButton {label} icon={Icon::Lab} {href} hreflang="en" {onclick} /> }
}

fn small_print(context: &GameContext) -> Html {
    let profile = context.view.profile();
    html! {
        <p class="small-print">
            if offers_workshop(context) && GAMES.contains(&profile.game) {
                <a href={format!("#/code?game={}", profile.game.name)} hreflang="en">{ t!("dialogs-menu-code") }</a>
            }
            if !release::is_one_file() {
                <a href={format!("manual/{}.html", profile.manual)} hreflang="en">{ t!("dialogs-menu-manual") }</a>
            }
            <a href="#/about">{ t!("dialogs-menu-about") }</a>
        </p>
    }
}
