use gloo::timers::callback::Timeout;
use ninefold_core::GameState;
use ninefold_language::{number, t};
use yew::prelude::*;

use crate::browser::clock::now;
use crate::controls::{Button, Glyph, Icon, use_settings};
use crate::format;
use crate::ptr_eq::PtrEq;
use crate::session::Clock;
use crate::view::{Counter, DialogId, GameContext, TIMER};

/// How many characters of a title fit on a phone at full size.
const SHORT_TITLE: usize = 10;

#[component]
pub fn Header(context: &GameContext) -> Html {
    let session = &context.session;
    let has_timer = use_settings().is_on(TIMER);
    let open_menu = use_callback(context.show.clone(), |(), show| show.emit(Some(DialogId::Menu)));

    let play = session.play();
    let mut counters = context.view.counters(&**play.current());
    counters.push(Counter { label: t!("label-moves"), value: number(play.moves()) });
    let is_final = session.timeline.is_won() && context.view.profile().is_for_speed;
    html! {
        <div class="heading">
            { title(context) }
            <dl class="counters">
                for Counter { label, value } in counters {
                    <div><dt>{ label }</dt><dd>{ value }</dd></div>
                }
                if has_timer { <Timer clock={session.clock} round={PtrEq(session.round().clone())} {is_final} /> }
            </dl>
            <Button label={t!("game-menu")} icon={Icon::Menu} icon_only=true onclick={open_menu} />
        </div>
    }
}

/// The game's title under the site's name. All of it is a button that opens New game.
fn title(context: &GameContext) -> Html {
    let title = context.title();
    let class = classes!("game-title", (title.chars().count() > SHORT_TITLE).then_some("long"));
    let dir = context.link_settings().title.is_some().then_some("auto");
    if context.link_settings().is_embedded {
        return html! { <div {class}><h1 {dir}>{ title }</h1></div> };
    }
    let deal = context.view.describe_with_title(&context.session.options());
    let label = AttrValue::from(t!("game-options-button", deal));
    let onclick = context.opening(DialogId::NewGame).reform(drop);
    html! {
        <div {class}>
            <p class="site-name" translate="no">{ "Ninefold" }</p>
            <h1 {dir}>{ title }</h1>
            <button type="button" aria-label={&label} title={label} {onclick}>
                <Glyph icon={Icon::Chevron} />
            </button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TimerProps {
    clock: Clock,
    round: PtrEq<GameState>,
    /// Whether it shows a result, to the hundredth.
    is_final: bool,
}

/// The time. It alone is drawn again as the clock runs, once a second.
#[component]
fn Timer(TimerProps { clock, round, is_final }: &TimerProps) -> Html {
    let elapsed = clock.elapsed(round, now());
    let redraw = use_force_update();
    let wait = clock.is_running().then_some(1000 - (elapsed % 1000) as u32);
    use_effect(move || {
        let tick = wait.map(|wait| Timeout::new(wait, move || redraw.force_update()));
        move || drop(tick)
    });
    let time = if *is_final { format::stopwatch(elapsed) } else { format::clock(elapsed) };
    html! { <div><dt>{ t!("label-time") }</dt><dd>{ time }</dd></div> }
}
