//! The dialogs that only the complete binary has.

use yew::prelude::*;

use super::open::Open;
use super::review::ReviewDialog;
use crate::components::Dialog;
use crate::shell::coach::CoachArrival;
use crate::shell::extras::Extras;
use crate::shell::hand_over::HandOver;
use crate::shell::panel::{Panel, PanelProps};
use crate::view::Annex;

/// One of them or, in the binary that has no `extras`, the wait for the one that has.
pub fn annexed(panel: Panel, props: &PanelProps, extras: Option<Extras>) -> Html {
    match extras {
        Some(extras) => (extras.dialog)(panel, props, extras),
        None => html! {
            <Dialog key="loading" title="Loading" onclose={props.close()}>
                <HandOver save={props.sitting.session.save().to_text()} {panel} />
            </Dialog>
        },
    }
}

/// One of them. Only [`Extras`] names this, which keeps them all out of the first binary.
pub fn extra(panel: Panel, props: &PanelProps, extras: Extras) -> Html {
    let (scene, close) = (props.sitting.scene(), props.close());
    match (panel, extras.annex(props.sitting.session.game())) {
        (Panel::Open(brought), _) => html! { <Open panel={props.clone()} {brought} {extras} /> },
        (Panel::Picture(file), Some(Annex { picture: Some(dialog), .. })) => {
            dialog(scene, file, close)
        }
        (Panel::Editor, Some(Annex { editor: Some(editor), .. })) => (editor.dialog)(scene, close),
        (Panel::Review(round), Some(_)) => {
            html! { <ReviewDialog panel={props.clone()} {round} {extras} /> }
        }
        (Panel::Coach, Some(_)) => html! { <CoachArrival panel={props.clone()} {extras} /> },
        (Panel::Settings, _) => html! { <super::settings::SettingsDialog ..props.clone() /> },
        (Panel::Share, _) => html! { <super::share::Share ..props.clone() /> },
        (Panel::Bests, _) => super::bests::bests(props),
        (Panel::Tool(index), Some(annex)) => annex.tools[index](scene, close),
        _ => Html::default(),
    }
}
