use yew::prelude::*;

use crate::components::Dialog;
use crate::shell::extras::{Extras, HandOver};
use crate::shell::panel::{Panel, PanelProps};

/// A dialog that needs the `extras` or, in the binary that has none, the wait for the one that has.
pub fn annexed(panel: Panel, props: &PanelProps, extras: Option<Extras>) -> Html {
    let (session, scene) = (&props.sitting.session, props.sitting.scene());
    let Some((extras, annex)) = extras.and_then(|it| Some((it, it.annex(session.game())?))) else {
        return html! {
            <Dialog key="loading" title="Loading" onclose={props.close()}>
                <HandOver save={session.save().to_text()} {panel} />
            </Dialog>
        };
    };
    match (panel, annex.picture, &annex.editor) {
        (Panel::Open(brought), ..) => (extras.open)(props.clone(), brought, extras),
        (Panel::Picture(file), Some(dialog), _) => dialog(scene, file, props.close()),
        (Panel::Editor, _, Some(editor)) => (editor.dialog)(scene, props.close()),
        _ => Html::default(),
    }
}
