use gloo::timers::callback::Interval;
use ninefold_core::Status;
use yew::prelude::*;

use super::panel::{Panel, PanelProps};
use super::sitting::TIMER;
use crate::components::{Button, Icon, use_settings};
use crate::platform::clock;
use crate::view::Tally;
use crate::words;

/// The game's name, its figures and the menu's button. It alone redraws as the clock runs.
#[component]
pub fn Header(props: &PanelProps) -> Html {
    let session = &props.sitting.session;
    let has_timer = use_settings().is_on(TIMER);
    let redraw = use_force_update();
    use_effect_with(has_timer && session.running_since.is_some(), move |&is_running| {
        let ticker = is_running.then(|| Interval::new(500, move || redraw.force_update()));
        move || drop(ticker)
    });

    let play = session.play();
    let mut tallies = props.sitting.view.tallies(&**play.current());
    tallies.push(Tally { label: "Moves", value: play.moves().to_string() });
    if has_timer {
        let running = session.running_since.map_or(0.0, |since| clock::now() - since);
        let elapsed = session.round.elapsed.saturating_add(running as usize);
        let is_final = play.status() == Status::Won && props.sitting.view.profile().is_for_speed;
        let write = if is_final { words::stopwatch } else { words::clock };
        tallies.push(Tally { label: "Time", value: write(elapsed) });
    }
    html! {
        <div class="heading">
            <h1>{ props.sitting.title() }</h1>
            <dl class="tallies">
                for Tally { label, value } in tallies {
                    <div><dt>{ label }</dt><dd>{ value }</dd></div>
                }
            </dl>
            <Button
                label="Menu"
                icon={Icon::Menu}
                icon_only=true
                onclick={props.opening(Panel::Menu)}
            />
        </div>
    }
}
