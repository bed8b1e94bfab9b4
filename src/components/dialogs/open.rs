use ninefold_core::{Link, Params, Reading, Refusal};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::new_game::fields;
use super::{Panel, PanelProps};
use crate::components::{Dialog, alert, button, file_button, text_area};
use crate::games::View;
use crate::platform::files;
use crate::session::Action;

/// Opens a board that is typed, pasted, dropped or chosen. What was entered stays if it is refused.
#[component]
pub fn Open(props: &PanelProps) -> Html {
    let view = props.session.view;
    // The text, the options, and what is wrong with them.
    let form = use_state_eq(Params::new);
    let (setter, old) = (form.setter(), (*form).clone());
    let change = Callback::from(move |change: Params| {
        setter.set(old.clone().without("problem").and(&change))
    });
    let value = |name| form.get(name).unwrap_or_default().to_string();

    let (act, close, report, entered) =
        (props.stage.act.clone(), props.close(), change.clone(), (*form).clone());
    let open = Callback::from(move |text: Result<String, Refusal>| {
        let kept = text.iter().fold(Params::new(), |kept, text| kept.with("text", text));
        match text.and_then(|text| read(view, &text, &entered)) {
            Ok(reading) => {
                close.emit(());
                act.emit(Action::Open(reading));
            }
            Err(refusal) => report.emit(kept.with("problem", refusal)),
        }
    });
    let open_read = open.clone();
    let take = Callback::from(move |file: File| {
        let open = open_read.clone();
        spawn_local(async move { open.emit(files::read_board(&file).await) });
    });
    let (open_pasted, take_dropped) = (open.clone(), take.clone());
    use_effect_with(props.panel.clone(), move |panel| match panel {
        Panel::Open(Some(file), _) => take_dropped.emit(file.clone()),
        Panel::Open(None, text) if !text.is_empty() => open_pasted.emit(Ok(text.to_string())),
        _ => {}
    });

    let typed = value("text");
    let open = open.reform(move |_| Ok(typed.clone()));
    html! {
        <Dialog title="Open a board" onclose={props.close()}>
            { text_area("text", "Type, paste or drop a board", view.example, &form, &change) }
            { fields(&(view.open_fields)(), &form, &change) }
            if form.get("goal") == Some("board") {
                { text_area("target", "The board to reach", view.example, &form, &change) }
            }
            { alert(&value("problem")) }
            <footer>
                { file_button("Choose a file", "", &take) }
                { button("", "Open", "primary", Some(open)) }
            </footer>
        </Dialog>
    }
}

fn read(view: &View, text: &str, form: &Params) -> Result<Reading, Refusal> {
    let mut options = super::new_game::chosen(&(view.open_fields)(), form);
    if options.get("goal") == Some("board") {
        options.set("goal", form.get("target").unwrap_or_default());
    }
    // One of Ninefold's own links.
    let link =
        Link::parse(text).ok().filter(|link| text.contains("#/") && link.game() == view.game);
    let reading = match link.as_ref().and_then(|link| Some((link.get("board")?, link.params()))) {
        Some((board, options)) => view.game.read(board, options)?,
        None => view.game.read(text, &options)?,
    };
    (view.fault)(&*reading.start).map_or(Ok(reading), |fault| Err(Refusal::new(fault)))
}
