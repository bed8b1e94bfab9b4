use ninefold_core::{Round, Status};
use yew::prelude::*;

use crate::components::{Button, Dialog, Icon};
use crate::platform::storage::STORES;
use crate::same::Same;
use crate::session::{Action, Session};
use crate::shell::panel::{Panel, PanelProps};
use crate::store::help;
use crate::view::Review;

/// The button that opens the review of the game that has `ended`, if it may have one.
pub fn review_button(props: &PanelProps, ended: &Session, icon_only: bool) -> Html {
    let panel = Panel::Review(Same(ended.round.clone()));
    html! {
        if props.sitting.view.profile().review.is_some() && ended.can_be_reviewed() {
            <Button label="Review" icon={Icon::Chart} {icon_only} onclick={props.opening(panel)} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub panel: PanelProps,
    pub round: Same<Round>,
}

/// A look back at a game, from which the player can take it up again.
#[component]
pub fn ReviewDialog(ReviewProps { panel, round }: &ReviewProps) -> Html {
    let (act, seen) = (panel.sitting.act.clone(), round.clone());
    use_effect_with((), move |()| {
        // Where storage is blocked, the session still knows.
        let _ = help::note_for_board(STORES.device, &seen);
        act.emit(Action::Reviewed(seen.play.puzzle().clone()));
    });

    let is_left = panel.sitting.session.play().status() == Status::Playing;
    let (act, close, Same(ended)) = (panel.sitting.act.clone(), panel.close(), round.clone());
    let retry = Callback::from(move |(keep, line): (usize, String)| {
        close.emit(());
        if is_left {
            act.emit(Action::Resume(ended.clone()));
        }
        act.emit(Action::Rewind { keep, line });
        act.emit(Action::Say(format!("Back to before move {}. Try another way.", keep + 1)));
    });
    let draw = panel.sitting.view.profile().review;
    html! {
        <Dialog title="Review" class="wide review" onclose={panel.close()}>
            { draw.map(|draw| draw(Review { round: round.clone(), retry })) }
        </Dialog>
    }
}
