use ninefold_core::{GameState, Status};
use ninefold_language::t;
use yew::prelude::*;

use crate::browser::storage::STORES;
use crate::controls::Dialog;
use crate::ptr_eq::PtrEq;
use crate::session::Action;
use crate::store::help;
use crate::view::{GameContext, Review};

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub context: GameContext,
    pub round: PtrEq<GameState>,
}

/// A look back at a game, from which the player can take it up again.
#[component]
pub fn ReviewDialog(ReviewProps { context, round }: &ReviewProps) -> Html {
    let (act, seen) = (context.act.clone(), round.clone());
    use_effect_with((), move |()| {
        // Where storage is blocked, the session still knows.
        let _ = help::note_for_board(STORES.device, &seen);
        act.emit(Action::Reviewed(seen.play.puzzle().clone()));
    });

    let is_left = context.session.play().status() == Status::Playing;
    let (act, close, PtrEq(ended)) = (context.act.clone(), context.close(), round.clone());
    let retry = Callback::from(move |(keep, line): (usize, String)| {
        close.emit(());
        if is_left {
            act.emit(Action::Resume(ended.clone()));
        }
        let text = t!("dialogs-review-back", number = keep + 1);
        act.emit(Action::Rewind { keep, line, text });
    });
    let draw = context.view.profile().review;
    html! {
        <Dialog title={t!("dialogs-review")} class="wide review" onclose={context.close()}>
            { draw.map(|draw| draw(Review { round: round.clone(), retry })) }
        </Dialog>
    }
}
