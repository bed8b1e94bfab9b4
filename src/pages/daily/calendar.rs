use ninefold_core::Day;
use ninefold_language::{DateStyle, MessageId, date, id, t};
use yew::prelude::*;

use crate::browser::pointer::REPEATS;
use crate::controls::{Button, Icon};
use crate::results::daily_text::{self, GameWin};
use crate::store::dailies::{Win, Wins};
use crate::view::AnyView;

/// The class of each kind of mark, and what it means.
const LEGEND: [(&str, MessageId); 4] = [
    ("pip won", id!("daily-legend-won")),
    ("pip won helped", id!("daily-legend-helped")),
    ("pip won late", id!("daily-legend-late")),
    ("pip", id!("daily-legend-not-won")),
];

/// The month of the `chosen` day, with a mark on each day for the game of each of `views`.
pub fn month(
    chosen: Day,
    today: Day,
    views: &[&'static dyn AnyView],
    wins: &Wins,
    choose: &Callback<Day>,
) -> Html {
    let first = chosen.month();
    let week = (0..7).map(|later| first.plus(later - first.weekday() as i32));
    let days = (0..31).map(|later| first.plus(later)).filter(|day| day.month() == first);
    let cell = |day: Day| {
        let pips = views.iter().map(|view| pip(wins.of(view.profile().game, day)));
        let tally = daily_text::tally(&won(day, views, wins));
        let label = t!("daily-day", date = daily_text::date(day, today), tally);
        html! {
            <label key={day.to_string()} class={classes!((day == today).then_some("today"))}>
                <input
                    type="radio"
                    name="day"
                    aria-label={label}
                    checked={day == chosen}
                    disabled={day > today}
                    onchange={choose.reform(move |_| day)}
                />
                <span aria-hidden="true">{ day.parts().2 }</span>
                <span class="pips">if day <= today { { for pips } }</span>
            </label>
        }
    };
    let turn = |label: &'static str, icon: Icon, to: Day| {
        let onclick = choose.reform(move |()| to);
        html! { <Button {label} {icon} icon_only=true class={REPEATS} disabled={to > today} {onclick} /> }
    };
    html! {
        <section class="calendar">
            <div class="top">
                { turn(t!("daily-previous-month"), Icon::Left, first.plus(-1)) }
                <h2 id="month" aria-live="polite">{ date(DateStyle::Month, first) }</h2>
                { turn(t!("daily-next-month"), Icon::Right, first.plus(31).month()) }
            </div>
            <p class="week" aria-hidden="true">
                for day in week { <span>{ date(DateStyle::Weekday, day) }</span> }
            </p>
            <div
                class="days"
                role="radiogroup"
                aria-labelledby="month"
                ~style={format!("--first:{}", first.weekday() + 1)}
            >
                { for days.map(cell) }
            </div>
            <p class="legend" aria-hidden="true">
                for (class, meaning) in LEGEND { <span><i {class} />{ meaning.text() }</span> }
            </p>
        </section>
    }
}

/// The wins of the puzzles of `day`, in the order of `views`.
pub fn won<'a>(day: Day, views: &[&'static dyn AnyView], wins: &'a Wins) -> Vec<GameWin<'a>> {
    views.iter().filter_map(|&view| Some((view, wins.of(view.profile().game, day)?))).collect()
}

/// The mark of one puzzle. Its shape says as much as its colour.
pub fn pip(win: Option<&Win>) -> Html {
    let is = |class, test: fn(&Win) -> bool| win.is_some_and(test).then_some(class);
    let (helped, late) = (is("helped", |win| win.is_assisted), is("late", |win| !win.is_in_time()));
    html! { <i class={classes!("pip", win.map(|_| "won"), helped, late)} /> }
}
