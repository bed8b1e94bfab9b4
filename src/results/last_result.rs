use ninefold_language::t;
use yew::prelude::*;

use super::{figures, stars, summary};
use crate::browser::host::use_host;
use crate::controls::{Button, Dialog, Icon, use_settings};
use crate::format;
use crate::view::{GameContext, ResultText, StageState, TIMER};

/// The whole result of the last game that was played out, with what its card has no room for.
#[component]
pub fn LastResult(context: &GameContext) -> Html {
    let (has_timer, is_part) = (use_settings().is_on(TIMER), use_host().is_part());
    let Some(ended) = context.session.last_result() else { return Html::default() };
    let (view, round, is_won) = (context.view, ended.round(), ended.timeline.is_won());
    let ResultText { title, body } =
        view.result_text(StageState::of(view, ended, &Callback::noop()));
    let is_for_speed = view.profile().is_for_speed;
    let write_time = if is_for_speed { format::stopwatch } else { format::clock };
    html! {
        <Dialog title={t!("results-last")} class="last-result" onclose={context.close()}>
            <div class="lead">
                if is_won { { stars::stars(ended) } }
                <h3>{ title }</h3>
            </div>
            <div>
                <p>{ figures::of(round, has_timer.then_some(write_time)) }</p>
                { body }
                { summary::verdict(ended) }
                if has_timer && is_for_speed { <p>{ figures::pace(round) }</p> }
                if is_won { <p class="note">{ stars::rule(ended) }</p> }
            </div>
            { summary::mistakes(view.mistakes(&**round.play.current())) }
            if !is_part { { summary::record(ended) } }
            <footer>
                if let Some(onclick) = summary::open_review(context, ended) {
                    <Button label={t!("results-review")} icon={Icon::Chart} {onclick} />
                }
            </footer>
        </Dialog>
    }
}
