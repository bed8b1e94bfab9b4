//! Learn to solve it: short lessons, each on a board that is stored nowhere.

mod syllabus;

use std::rc::Rc;

use ninefold_core::Link;
use ninefold_core::sliding::{GAME, Sliding};
use yew::prelude::*;

use super::{VIEW, coach};
use crate::components::{Button, Icon, LinkButton, SettingsProvider, use_settings};
use crate::platform::clock;
use crate::platform::dom::{self, use_title};
use crate::platform::pointer::REPEATS;
use crate::platform::storage::STORES;
use crate::same::Same;
use crate::session::opening::{self, Opening};
use crate::session::{Action, Cue, Session};
use crate::store::lessons::Learned;
use crate::store::settings::Preferences;
use crate::view::{AnyView, Scene, Speaker, Speaking, keys, own_type, read_button, utterance};
use syllabus::{LESSONS, Lesson, Task};

/// The page of the lesson with this `number`, counted from 1, or else of the first that isn't done.
pub fn page(number: Option<usize>) -> Html {
    let preferences = Preferences::load(STORES.device);
    let learned: Learned = preferences.get();
    let numbers = || 1..=LESSONS.len();
    let next = numbers().find(|&number| !learned.has(number));
    let number = number.filter(|number| numbers().contains(number)).or(next).unwrap_or(1);
    let first = preferences.under(&link(&LESSONS[number - 1]));
    html! { <SettingsProvider {first}><><LessonPage key={number} {number} /></></SettingsProvider> }
}

/// The link to the board of `lesson`, without the picture that the player may have chosen.
fn link(lesson: &Lesson) -> Link {
    let fragment = format!("#/{}?board={}&picture=", GAME.name, lesson.board);
    Link::parse(&fragment).expect("a test opens each lesson")
}

fn begin(lesson: &Lesson) -> Session {
    let link = link(lesson);
    let Opening::Ready(opened) = opening::open(&link, None, "", &|_| None) else {
        unreachable!("a test opens each lesson")
    };
    let session = Rc::new(Session::new(&VIEW, Rc::new(link), opened));
    Rc::unwrap_or_clone(match lesson.task {
        Task::Finish(_) => session.reduce((Action::Coach(Some(coach::advice)), 0.0)),
        Task::Count(_) => session,
    })
}

fn href(number: usize) -> String {
    format!("#/learn?lesson={number}")
}

#[derive(PartialEq, Properties)]
struct LessonProps {
    number: usize,
}

#[component]
fn LessonPage(&LessonProps { number }: &LessonProps) -> Html {
    let lesson = &LESSONS[number - 1];
    use_title(&format!("Learn to solve it: {}", lesson.title));
    let session = use_reducer(|| begin(lesson));
    let dispatcher = session.dispatcher();
    let act = use_callback((), move |action, ()| dispatcher.dispatch((action, clock::now())));
    let puzzle: &Sliding = own_type(&**session.play().current());
    let is_done = lesson.task.is_done(puzzle, session.play().moves());

    let settings = use_settings();
    let learned: Learned = settings.get();
    let learn = settings.setter().reform({
        let learned = learned.clone();
        move |()| learned.clone().and(number)
    });
    use_effect_with(is_done, move |&is_done| {
        if is_done {
            learn.emit(())
        }
    });
    use_effect_with((), |()| dom::focus(".lesson h1"));

    let (scene, said) = match (is_done, lesson.task) {
        (true, Task::Finish(_)) => (Scene::of(&session, &act).without_hint(), lesson.moral.into()),
        (false, Task::Finish(_)) => (Scene::of(&session, &act), session.message.to_string()),
        (true, Task::Count(_)) => {
            (Scene::of(&session, &act), format!("{} {}", count(puzzle), lesson.moral))
        }
        (false, Task::Count(_)) => (Scene::of(&session, &act), count(puzzle)),
    };
    let said = if matches!(session.cue, Cue::Answer | Cue::Refusal) {
        session.message.to_string()
    } else {
        said
    };
    let help = act.reform(|()| {
        let lines: Vec<String> =
            keys(&VIEW.profile).iter().map(|(key, effect)| format!("{key}: {effect}.")).collect();
        Action::Say(lines.join(" "))
    });
    let speaker = Speaker {
        view: &VIEW,
        session: Same(Rc::new(Session::clone(&session))),
        act: act.clone(),
        help,
    };
    let (onward, address) = match number < LESSONS.len() {
        true => ("Next lesson", href(number + 1)),
        false => ("Play", format!("#/{}", GAME.name)),
    };
    let is_counting = matches!(lesson.task, Task::Count(_));
    let disabled = !session.can_undo();
    html! {
        <main
            class={classes!("puzzle", "lesson", is_done.then_some("done"), is_counting.then_some("counting"))}
            ~style="--aspect:1"
            data-board={puzzle.to_string()}
        >
            <div class="heading">
                <h1 tabindex="-1">{ format!("{number}. {}", lesson.title) }</h1>
                { read_button(&speaker) }
            </div>
            <p class="idea">{ lesson.idea }</p>
            <div class="stage">{ VIEW.stage(scene) }</div>
            <div class="panel">
                <div class="talk" tabindex="0" role="group" aria-label="The coach">
                    <Speaking speaker={speaker.clone()} />
                    <div class="status advice"><p role="status">{ utterance(&session, said) }</p></div>
                </div>
                <div class="toolbar">
                    <Button label="Undo" icon={Icon::Undo} class={REPEATS} {disabled} onclick={act.reform(|()| Action::Undo)} />
                    <Button label="Restart" icon={Icon::Restart} {disabled} onclick={act.reform(|()| Action::Restart)} />
                    <LinkButton label={onward} icon={Icon::Right} href={address} />
                </div>
                { contents(number, &learned) }
            </div>
        </main>
    }
}

fn count(puzzle: &Sliding) -> String {
    let inversions = puzzle.board().inversions();
    format!("Inversions: {inversions}, which is {}.", ["even", "odd"][inversions % 2])
}

/// A link to each lesson.
fn contents(current: usize, learned: &Learned) -> Html {
    let link = |(Lesson { title, .. }, number): (&Lesson, usize)| {
        let is_done = learned.has(number);
        html! {
            <a
                href={href(number)}
                class={classes!(is_done.then_some("learned"))}
                title={*title}
                aria-label={format!("{number}. {title}{}", if is_done { ", done" } else { "" })}
                aria-current={(number == current).then_some("page")}
            >
                { number }
            </a>
        }
    };
    html! { <nav class="lessons" aria-label="Lessons">{ for LESSONS.iter().zip(1..).map(link) }</nav> }
}

#[cfg(test)]
mod tests;
