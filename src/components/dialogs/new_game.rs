use ninefold_core::Params;
use yew::prelude::*;

use super::PanelProps;
use crate::components::{Dialog, alert, button, select};
use crate::games::Field;
use crate::session::effects;

/// A list to choose from for each of `fields`.
pub fn fields(fields: &[Field], values: &Params, onchange: &Callback<Params>) -> Html {
    let lists = fields.iter().map(|field| select(field, values, onchange));
    html! { <div class="fields">{ for lists }</div> }
}

/// The options that `fields` show for `values`.
pub fn chosen(fields: &[Field], values: &Params) -> Params {
    let given = fields.iter().filter(|field| !field.value(values).is_empty());
    given.fold(Params::new(), |options, field| options.with(field.name, field.value(values)))
}

/// Chooses the size and the other options of the next game.
#[component]
pub fn NewGame(props: &PanelProps) -> Html {
    let view = props.session.view;
    let values = use_state_eq(|| props.session.round.options.clone());
    let offered = (view.fields)(&values);
    let options = chosen(&offered, &values);
    let refusal = view.game.deal(&options, "").err().map(|refusal| refusal.to_string());

    let (setter, shown) = (values.setter(), options.clone());
    let onchange = Callback::from(move |change: Params| setter.set(shown.clone().and(&change)));
    let (act, close) = (props.stage.act.clone(), props.close());
    let start = Callback::from(move |_| {
        close.emit(());
        act.emit(effects::new_game(Some(options.clone())));
    });
    html! {
        <Dialog title="New game" onclose={props.close()}>
            { fields(&offered, &values, &onchange) }
            { alert(refusal.as_deref().unwrap_or_default()) }
            <footer>{ button("", "Start", "primary", refusal.is_none().then_some(start)) }</footer>
        </Dialog>
    }
}
