use ninefold_core::Day;
use yew::prelude::*;

use super::words;
use crate::components::CopyBox;
use crate::platform::storage::STORES;
use crate::platform::{address, clock};
use crate::same::Same;
use crate::session::{Change, Session};
use crate::shell::route::DAILY;
use crate::store::Unsaved;
use crate::store::days::{self, Win, Wins};

#[derive(PartialEq, Properties)]
pub struct DailyResultProps {
    /// It has won the puzzle of `day`.
    pub session: Same<Session>,
    pub day: Day,
}

/// Puts a fresh win into the calendar, and says what the calendar has then.
#[component]
pub fn DailyResult(DailyResultProps { session, day }: &DailyResultProps) -> Html {
    let found = use_state(|| None::<(Result<Wins, Unsaved>, Day)>);
    let (setter, won, day) = (found.setter(), session.clone(), *day);
    use_effect_with((), move |()| {
        let Some(today) = clock::day() else { return };
        let noted = match won.change {
            Change::Loaded => Ok(false),
            _ => days::note(STORES.device, &Win::of(&won.round, day, today)),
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
    let streak = wins.streak(today);
    let said = match win.is_on_the_day() {
        true => format!("Streak: {}. ", words::days(streak)),
        false => "Only a win on the puzzle's own day adds to a streak. ".into(),
    };
    html! {
        if !session.link.is_embedded() {
            <div class="daily-result">
                <p><b>{ said }</b><a href={DAILY}>{ "More daily puzzles" }</a></p>
                <CopyBox label="Line to share" text={words::to_share(&[win], streak, &address::site())} />
            </div>
        }
    }
}
