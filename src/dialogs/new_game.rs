use ninefold_language::t;
use yew::prelude::*;

use crate::controls::{
    Alert, Button, ButtonStyle, Dialog, Glyph, Icon, LinkButton, Selects, lists,
};
use crate::route;
use crate::session::AnyOptions;
use crate::view::{DealFor, GameContext, Preset};

/// Starts the next game from a preset, or with the size and options that are chosen under "More".
#[component]
pub fn NewGame(context: &GameContext) -> Html {
    let (view, game) = (context.view, context.session.game());
    let presets = (view.profile().presets)();
    let current = view.offered(&context.session.options(), DealFor::Play);
    let preset = |Preset { name, detail, options }: &Preset| {
        let options = view.offered(options, DealFor::Play);
        let is_current = options == current;
        let start = context.closing(context.dealing(options.clone()));
        html! {
            <button
                type="button"
                class="button"
                aria-current={is_current.then_some("true")}
                onclick={start.reform(drop)}
            >
                { grid(&options) }
                <b dir="auto">{ name }</b>
                <small dir="auto">{ detail }</small>
                if is_current { <Glyph icon={Icon::Check} /> }
            </button>
        }
    };
    html! {
        <Dialog title={t!("label-new-game")} class="new-game" onclose={context.close()}>
            if presets.is_empty() {
                <AllOptions ..context.clone() />
            } else {
                <div class="presets">{ for presets.iter().map(preset) }</div>
                if game.level_count() > 0 && !context.link_settings().is_embedded {
                    <LinkButton label={t!("dialogs-new-levels")} icon={Icon::Star} href={route::to_levels(game)} />
                }
                <details>
                    <summary>{ t!("dialogs-new-more") }<Glyph icon={Icon::Chevron} /></summary>
                    <div class="content"><AllOptions ..context.clone() /></div>
                </details>
            }
        </Dialog>
    }
}

/// A small picture of the board's cells, if `options` have a size.
fn grid(options: &AnyOptions) -> Html {
    html! {
        if let Some(size) = options.size() {
            <i class="preset-grid" ~style={format!("--rows:{};--cols:{}", size.rows, size.cols)} />
        }
    }
}

/// A list for each option, and the button that starts such a game.
#[component]
fn AllOptions(context: &GameContext) -> Html {
    let options = use_state_eq(|| context.view.offered(&context.session.options(), DealFor::Play));
    let choices = context.view.choices(&options, DealFor::Play);
    let problem = context.view.deal_fault(&options);
    let start = context.closing(context.dealing((*options).clone()));
    html! {
        <>
            <Selects lists={lists(choices, &Callback::from(move |picked| options.set(picked)))} />
            <Alert problem={problem.clone()} />
            <footer>
                <Button
                    label={t!("dialogs-new-start")}
                    kind={ButtonStyle::Primary}
                    disabled={problem.is_some()}
                    onclick={start}
                />
            </footer>
        </>
    }
}
