use yew::prelude::*;

use crate::components::{Alert, Button, Dialog, Kind, Selects, lists};
use crate::shell::panel::PanelProps;
use crate::view::Occasion;

/// Chooses the size and the other options of the next game.
#[component]
pub fn NewGame(props: &PanelProps) -> Html {
    let sitting = &props.sitting;
    let options = use_state_eq(|| sitting.view.offered(&sitting.session.options(), Occasion::Play));
    let choices = sitting.view.choices(&options, Occasion::Play);
    let problem = options.fault(sitting.session.game());
    let start = props.closing(sitting.dealing(Some((*options).clone())));
    html! {
        <Dialog title="New game" onclose={props.close()}>
            <Selects lists={lists(choices, &Callback::from(move |picked| options.set(picked)))} />
            <Alert problem={problem.clone()} />
            <footer>
                <Button
                    label="Start"
                    kind={Kind::Primary}
                    disabled={problem.is_some()}
                    onclick={start}
                />
            </footer>
        </Dialog>
    }
}
