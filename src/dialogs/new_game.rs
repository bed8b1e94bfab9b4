use yew::prelude::*;

use crate::controls::{Alert, Button, ButtonStyle, Dialog, Selects, lists};
use crate::view::{DealFor, GameContext};

/// Chooses the size and the other options of the next game.
#[component]
pub fn NewGame(context: &GameContext) -> Html {
    let options = use_state_eq(|| context.view.offered(&context.session.options(), DealFor::Play));
    let choices = context.view.choices(&options, DealFor::Play);
    let problem = options.fault(context.session.game());
    let start = context.closing(context.dealing((*options).clone()));
    html! {
        <Dialog title="New game" onclose={context.close()}>
            <Selects lists={lists(choices, &Callback::from(move |picked| options.set(picked)))} />
            <Alert problem={problem.clone()} />
            <footer>
                <Button
                    label="Start"
                    kind={ButtonStyle::Primary}
                    disabled={problem.is_some()}
                    onclick={start}
                />
            </footer>
        </Dialog>
    }
}
