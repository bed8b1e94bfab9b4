//! All that the player has stored, to open or to delete.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use ninefold_core::Refusal;
use ninefold_language::t;
use yew::prelude::*;

use super::card::{Card, ItemChange};
use super::item::{Item, Section};
use super::storage_use::StorageUse;
use super::student_ids::{AskId, ShownStudent};
use super::{results, stored_items};
use crate::browser::dom::use_title;
use crate::browser::events::use_window_events;
use crate::browser::storage::{CHANGES, STORES};
use crate::controls::{Alert, Note};
use crate::ptr_eq::PtrEq;
use crate::store::{games, is_nearly_full, student, version_1};
use crate::view::{Games, GamesProps};

/// For how many milliseconds another tab must have stored nothing before the page looks again.
const PAUSE: u32 = 300;

/// What was stored when the page last looked.
struct Contents {
    items: Vec<Rc<Item>>,
    results: Html,
    is_tight: bool,
}

/// The saved games, puzzles and pictures. It follows what other tabs store.
#[component]
pub fn Saved(GamesProps { games }: &GamesProps) -> Html {
    use_title(t!("label-my-games"));
    let found = use_state(|| None::<Contents>);
    // Deleted items keep their places, so that no other slides under the finger.
    let deleted = use_mut_ref(Vec::<Rc<Item>>::new);
    let problem = use_state_eq(|| None::<Refusal>);
    // The id that has been typed, and the one that is being asked for.
    let shown_id = use_state_eq(|| None::<String>);
    let asked_id = use_state_eq(|| None::<String>);

    let look = Callback::from({
        let (games, found, deleted) = (*games, found.setter(), deleted.clone());
        let id = (*shown_id).clone();
        move |()| found.set(Some(look(games, &deleted.borrow(), id.as_deref())))
    });
    let look_again = look.clone();
    let pause = use_mut_ref(|| None);
    let hear = move |_| {
        let look = look_again.clone();
        let is_shown = !gloo::utils::document().hidden();
        pause.replace(is_shown.then(|| Timeout::new(PAUSE, move || look.emit(()))));
    };
    use_window_events(CHANGES, hear.into());
    let first_look = look.clone();
    use_effect_with((*shown_id).clone(), move |_| first_look.emit(()));

    let (shown, gone) = (shown_id.clone(), deleted.clone());
    let onfinish = Callback::from(move |()| {
        shown.iter().for_each(|id| student::remove_all(STORES, id));
        gone.borrow_mut().retain(|item| item.section != Section::Assignments);
        shown.set(None);
    });
    let ask = asked_id.setter();
    let ask = Callback::from(move |id| ask.set(id));
    let (onask, show, matched) = (ask.reform(Some), shown_id.setter(), (*asked_id).clone());
    let onmatch = ask.reform(move |()| {
        show.set(matched.clone());
        None
    });

    let report = problem.setter();
    let onchange = look.reform(move |(item, outcome): ItemChange| {
        report.set(outcome.as_ref().err().cloned());
        if let Ok(in_its_place) = outcome {
            deleted.borrow_mut().retain(|other| !Rc::ptr_eq(other, &item));
            deleted.borrow_mut().extend(in_its_place.map(Rc::new));
        }
    });

    let Some(Contents { items, results, is_tight }) = &*found else { return Html::default() };
    let section = |section: Section| {
        let cards = items.iter().filter(|item| item.section == section).map(|item| {
            html! { <Card item={PtrEq(item.clone())} onchange={&onchange} onask={&onask} /> }
        });
        let cards: Vec<Html> = cards.collect();
        let (title, remark) = heading(section);
        html! {
            if !cards.is_empty() {
                <section>
                    <h2>{ title }</h2>
                    <Note text={remark} />
                    if let (Section::Assignments, Some(id)) = (section, (*shown_id).clone()) {
                        <ShownStudent {id} onfinish={&onfinish} />
                    }
                    <ul class="cards">{ for cards }</ul>
                </section>
            }
        }
    };
    html! {
        <div class="saved-items">
            <StorageUse found={items.len()} is_tight={*is_tight} />
            <Alert problem={(*problem).clone()} />
            if items.is_empty() { <p class="nothing">{ t!("my-games-none") }</p> }
            { for Section::ALL.map(section) }
            { results.clone() }
            if let Some(id) = (*asked_id).clone() {
                <AskId
                    {id}
                    onmatch={&onmatch}
                    onclose={ask.reform(|()| None)}
                />
            }
        </div>
    }
}

fn look(games: Games, deleted: &[Rc<Item>], student: Option<&str>) -> Contents {
    // Where there is no room to upgrade, the games of version 1 still show.
    let upgraded = version_1::upgrade(STORES);
    let device = upgraded.as_ref().map_or(STORES.device, |staged| staged);
    let stored = stored_items::all(device, games, student).into_iter().map(Rc::new);
    let mut items: Vec<_> = stored.chain(deleted.iter().cloned()).collect();
    items.sort_by(|a, b| (a.date, &a.key).cmp(&(b.date, &b.key)));
    items.reverse();
    let is_tight = is_nearly_full(STORES.device, 0);
    Contents { items, results: results::table(device, games), is_tight }
}

fn heading(section: Section) -> (&'static str, String) {
    let stay = || t!("my-games-they-stay").into();
    match section {
        Section::InProgress => {
            (t!("my-games-in-progress"), t!("my-games-in-progress-note", games = games::RECENT))
        }
        Section::Assignments => {
            (t!("my-games-assignments"), t!("my-games-assignments-note").into())
        }
        Section::Code => (t!("my-games-code"), t!("my-games-code-note").into()),
        Section::OwnPuzzles => (t!("my-games-puzzles"), stay()),
        Section::Pictures => (t!("my-games-pictures"), stay()),
        Section::SetAside => (t!("my-games-set-aside"), stay()),
    }
}
