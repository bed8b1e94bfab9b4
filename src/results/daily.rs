use ninefold_core::Day;
use yew::prelude::*;

use super::daily_text;
use crate::browser::storage::STORES;
use crate::browser::{address, clock};
use crate::controls::CopyBox;
use crate::ptr_eq::PtrEq;
use crate::route::DAILY;
use crate::session::{Change, Session};
use crate::store::Unsaved;
use crate::store::dailies::{self, Win, Wins};
use crate::view::AnyView;

#[derive(PartialEq, Properties)]
pub struct DailyResultProps {
    pub view: &'static dyn AnyView,
    /// It has won the puzzle of `day`.
    pub session: PtrEq<Session>,
    pub day: Day,
}

/// Puts a fresh win into the calendar, and says what the calendar has then.
#[component]
pub fn DailyResult(DailyResultProps { view, session, day }: &DailyResultProps) -> Html {
    let found = use_state(|| None::<(Result<Wins, Unsaved>, Day)>);
    let (setter, won, day) = (found.setter(), session.clone(), *day);
    use_effect_with((), move |()| {
        let Some(today) = clock::day() else { return };
        let noted = match won.timeline.change {
            Change::Loaded => Ok(false),
            _ => dailies::note(STORES.device, &Win::of(won.round(), day, today)),
        };
        setter.set(Some((noted.map(|_| Wins::load(STORES.device)), today)));
    });

    let (wins, today) = match &*found {
        Some((Ok(wins), today)) => (wins, *today),
        Some((Err(Unsaved), _)) => {
            return html! { <div role="alert">{ "This win couldn't be stored in the calendar." }</div> };
        }
        None => return Html::default(),
    };
    let Some(win) = wins.of(session.game(), day) else { return Html::default() };
    let said = match win.is_in_time() {
        true if day > today => "This win adds to your streak on the puzzle's own day. ".into(),
        true => format!("Streak: {}. ", daily_text::days(wins.streak(today))),
        false => "A win after the puzzle's own day adds to no streak. ".into(),
    };
    let text = daily_text::to_share(&[(*view, win)], wins.streak_on(day, today), &address::site());
    html! {
        if !session.link().settings().is_embedded {
            <div class="daily-result">
                <p><b>{ said }</b><a href={DAILY}>{ "More daily puzzles" }</a></p>
                <CopyBox label="Line to share" {text} />
            </div>
        }
    }
}
