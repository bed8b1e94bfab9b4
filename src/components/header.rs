use std::rc::Rc;

use gloo::timers::callback::Interval;
use ninefold_core::Params;
use yew::prelude::*;

use super::button;
use super::dialogs::Panel;
use crate::games::{Toggle, clock};
use crate::platform::page;
use crate::session::{Same, Session};

pub const TIMER: Toggle = Toggle { name: "timer", label: "Show the timer", default: true };

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub session: Same<Session>,
    pub settings: Rc<Params>,
    pub show: Callback<Panel>,
}

/// The game's name, its figures and the menu's button. It alone redraws as the clock runs.
#[component]
pub fn Header(HeaderProps { session, settings, show }: &HeaderProps) -> Html {
    let has_timer = TIMER.is_on(settings);
    let redraw = use_force_update();
    use_effect_with(has_timer && session.running_since.is_some(), move |&is_running| {
        let ticker = is_running.then(|| Interval::new(500, move || redraw.force_update()));
        move || drop(ticker)
    });

    let play = session.play();
    let running = session.running_since.map_or(0.0, |since| page::now() - since);
    let mut tallies = (session.view.tallies)(&**play.current());
    tallies.push(("Moves", play.moves().to_string()));
    tallies.extend(
        has_timer.then(|| ("Time", clock(session.round.elapsed.saturating_add(running as usize)))),
    );
    html! {
        <div class="heading">
            <h1>{ session.link.get("title").unwrap_or(session.view.game.title) }</h1>
            <dl class="tallies">
                for (label, value) in tallies {
                    <div><dt>{ label }</dt><dd>{ value }</dd></div>
                }
            </dl>
            { button("menu", "Menu", "bare", Some(show.reform(|_| Panel::Menu))) }
        </div>
    }
}
