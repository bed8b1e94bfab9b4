//! The daily puzzles: those of one day, and a calendar of what is done.

mod calendar;

use gloo::timers::callback::Interval;
use ninefold_core::{Day, Link};
use ninefold_language::t;
use yew::prelude::*;

use super::game_icon::game_icon;
use super::manual_link::ManualLink;
use crate::browser::address::{self, use_part};
use crate::browser::clock;
use crate::browser::dom::{self, use_title};
use crate::browser::storage::use_stored;
use crate::controls::{Button, ButtonStyle, CopyBox, Note};
use crate::results::daily_text;
use crate::store::dailies::Wins;
use crate::view::{AnyView, GamesProps};

#[component]
pub fn Daily(GamesProps { games }: &GamesProps) -> Html {
    use_title(t!("daily-title"));
    let wins = use_stored(Wins::load);
    let (chosen, choose) = use_chosen_day();
    let Some(today) = use_today() else { return Html::default() };
    let day = chosen.map_or(today, |day| day.min(today));

    let links =
        games.iter().filter_map(|view| Some((view, Link::daily(view.profile().game, day)?)));
    let links: Vec<_> = links.collect();
    let views: Vec<_> = links.iter().map(|(view, _)| *view).collect();
    let won = calendar::won(day, &views, &wins);
    let line = daily_text::to_share(&won, wins.streak_on(day, today), &address::site());
    let (streak, longest) = (wins.streak(today), wins.longest_streak(today));
    // The button goes with the press.
    let back = choose.reform(move |()| {
        dom::focus(".puzzles a");
        today
    });
    html! {
        <main class="list-page daily">
            <div class="top">
                <h1>{ t!("daily-title") }</h1>
                <dl class="counters">
                    <div><dt>{ t!("daily-streak") }</dt><dd>{ t!("daily-days", days = streak) }</dd></div>
                    <div><dt>{ t!("daily-longest") }</dt><dd>{ t!("daily-days", days = longest) }</dd></div>
                </dl>
            </div>
            <section class="day">
                <div class="top">
                    <h2>{ daily_text::date(day, today) }</h2>
                    if day != today {
                        <Button label={t!("daily-to-today")} kind={ButtonStyle::Small} onclick={back} />
                    }
                </div>
                <ul class="puzzles">
                    for (view, link) in &links { <li>{ card(*view, link, &wins, day) }</li> }
                </ul>
                if !won.is_empty() {
                    <CopyBox label={t!("daily-share")} text={line} prose=true />
                }
                <Note text={t!("daily-note")} />
            </section>
            { calendar::month(day, today, &views, &wins, &choose) }
            <ManualLink label={t!("daily-manual")} to="learning.html#daily-puzzles" />
        </main>
    }
}

fn card(view: &'static dyn AnyView, link: &Link, wins: &Wins, day: Day) -> Html {
    let game = link.game();
    let win = wins.of(game, day);
    html! {
        <a href={link.to_string()}>
            { game_icon(game) }
            <span class="facts">
                <b>{ view.daily_title(day) }</b>
                <span>{ view.describe(&link.options().into()) }</span>
            </span>
            <span class="state">
                if let Some(win) = win {
                    { calendar::pip(Some(win)) }{ daily_text::won(win) }
                } else {
                    <b>{ t!("daily-play") }</b>
                }
            </span>
        </a>
    }
}

/// The player's own date, which changes at midnight.
#[hook]
fn use_today() -> Option<Day> {
    let redraw = use_force_update();
    use_memo((), move |()| Interval::new(30_000, move || redraw.force_update()));
    clock::day()
}

/// The day that was picked in the calendar. It is still picked after Back from one of its puzzles.
#[hook]
fn use_chosen_day() -> (Option<Day>, Callback<Day>) {
    let (digits, choose) = use_part();
    let day = digits
        .and_then(|it| Day::new((it / 10_000) as i32, (it / 100 % 100) as u8, (it % 100) as u8));
    let choose = choose.reform(|day: Day| {
        let (year, month, number) = day.parts();
        Some(year as usize * 10_000 + usize::from(month) * 100 + usize::from(number))
    });
    (day, choose)
}
