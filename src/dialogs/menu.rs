use ninefold_core::GAMES;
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
        <Dialog title="Menu" class="menu" onclose={context.close()}>
            if is_on_site {
                <nav class="places" aria-label="Ninefold">
                    <LinkButton label="Levels" icon={Icon::Star} href={route::LEVELS} />
                    if offers_workshop(context) { { lab_link(context) }{ teach_link(context) } }
                </nav>
            }
            <div role="group" aria-label="Game">
                if is_on_site { { entry("New game…", Icon::Plus, DialogId::NewGame) } }
                <Button
                    label="Restart"
                    icon={Icon::Restart}
                    disabled={session.play().moves() == 0}
                    onclick={close_and_act.reform(|()| Action::Restart)}
                />
                if session.last_result().is_some() {
                    { entry("Last result", Icon::Trophy, DialogId::LastResult) }
                }
            </div>
            <div role="group" aria-label="Help">
                { entry("How to play", Icon::Help, DialogId::HowToPlay) }
                { lessons_link(context) }
                <Aids ..AidProps::of(context, close_and_act) />
            </div>
            <div role="group" aria-label="Board">
                { entry("Share", Icon::Share, DialogId::Share) }
                if is_on_site { { entry("Open", Icon::Open, DialogId::Open(None)) } }
                if let Some(editor) = editor { { entry(editor.label.text(), Icon::Edit, DialogId::Editor) } }
                if profile.picture.is_some() { { entry("Picture", Icon::Picture, DialogId::Picture(None)) } }
                for (index, tool) in profile.tools.iter().enumerate() {
                    { entry(tool.label.text(), tool.icon, DialogId::Tool(index)) }
                }
            </div>
            <div role="group" aria-label="Yours">
                if is_on_site { <LinkButton label="My games" icon={Icon::History} href={route::MY_GAMES} /> }
                { entry("Settings", Icon::Settings, DialogId::Settings) }
                <FinishEntry ..context.clone() />
            </div>
            if is_on_site { { small_print(context) } }
        </Dialog>
    }
}

/// A link to the lab, with the board as it stands if the lab can solve it. That counts as help, so
/// a level or a daily puzzle stays behind.
fn lab_link(context: &GameContext) -> Html {
    let session = &context.session;
    if !context.view.profile().in_lab || session.level().is_some() || session.day().is_some() {
        return html! { <LinkButton label="The lab" icon={Icon::Lab} href="#/lab" /> };
    }
    let href = route::to_workshop("lab", session.game(), &**session.play().current());
    let onclick = context.doing(Action::Assist);
    html! { <LinkButton label="The lab" icon={Icon::Lab} {href} {onclick} /> }
}

fn small_print(context: &GameContext) -> Html {
    let profile = context.view.profile();
    html! {
        <p class="small-print">
            if offers_workshop(context) && GAMES.contains(&profile.game) {
                <a href={format!("#/code?game={}", profile.game.name)}>{ "Write a solver" }</a>
            }
            if !release::is_one_file() {
                <a href={format!("manual/{}.html", profile.manual)}>{ "Manual" }</a>
            }
            <a href="#/about">{ "About" }</a>
        </p>
    }
}
