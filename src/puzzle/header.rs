use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::browser::clock;
use crate::controls::{Button, Icon, use_settings};
use crate::format;
use crate::view::{Counter, DialogId, GameContext, TIMER};

/// The game's name, its counters and the menu's button. It alone is drawn again as the clock runs.
#[component]
pub fn Header(context: &GameContext) -> Html {
    let session = &context.session;
    let has_timer = use_settings().is_on(TIMER);
    let redraw = use_force_update();
    use_effect_with(has_timer && session.clock.is_running(), move |&is_running| {
        let ticker = is_running.then(|| Interval::new(500, move || redraw.force_update()));
        move || drop(ticker)
    });
    let open_menu = use_callback(context.show.clone(), |(), show| show.emit(Some(DialogId::Menu)));

    let play = session.play();
    let mut counters = context.view.counters(&**play.current());
    counters.push(Counter { label: "Moves", value: play.moves().to_string() });
    if has_timer {
        let is_final = session.timeline.is_won() && context.view.profile().is_for_speed;
        let write = if is_final { format::stopwatch } else { format::clock };
        let value = write(session.clock.elapsed(session.round(), clock::now()));
        counters.push(Counter { label: "Time", value });
    }
    html! {
        <div class="heading">
            <h1>{ context.title() }</h1>
            <dl class="tallies">
                for Counter { label, value } in counters {
                    <div><dt>{ label }</dt><dd>{ value }</dd></div>
                }
            </dl>
            <Button label="Menu" icon={Icon::Menu} icon_only=true onclick={open_menu} />
        </div>
    }
}
