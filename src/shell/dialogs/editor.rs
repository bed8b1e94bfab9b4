use yew::prelude::*;

use crate::components::Dialog;
use crate::shell::extras::{Extras, HandOver};
use crate::shell::panel::PanelProps;

/// The game's editor or, in the binary that has no `extras`, the wait for the one that has.
pub fn editor(props: &PanelProps, extras: Option<Extras>) -> Html {
    let session = &props.sitting.session;
    match extras.and_then(|extras| extras.editor(session.game())) {
        Some(editor) => (editor.dialog)(props.sitting.scene(), props.close()),
        None => html! {
            <Dialog key="loading" title="Loading" onclose={props.close()}>
                <HandOver editing={session.save().to_text()} />
            </Dialog>
        },
    }
}
