//! Learn to solve it: short lessons, each on a board that is stored nowhere.

mod syllabus;

use std::rc::Rc;

use ninefold_core::Link;
use ninefold_core::sliding::{GAME, Sliding};
use yew::prelude::*;

use super::VIEW;
use crate::browser::clock;
use crate::browser::dom::{self, use_title};
use crate::browser::pointer::REPEATS;
use crate::browser::storage::STORES;
use crate::controls::{Button, Icon, LinkButton, SettingsProvider, use_settings};
use crate::session::opening::{self, Opening};
use crate::session::{Action, Cue, Session, StartOptions};
use crate::store::lessons::LessonsDone;
use crate::store::settings::Preferences;
use crate::view::{
    AnyView, GameContext, TypedInput, keys, read_button, use_sounds, use_typed_lines,
};
use syllabus::{Exercise, LESSONS, Lesson};

/// The page of the lesson with this `number`, counted from 1, or else of the first that isn't done.
pub fn page(number: Option<usize>) -> Html {
    let preferences = Preferences::load(STORES.device);
    let done: LessonsDone = preferences.get();
    let numbers = || 1..=LESSONS.len();
    let next = numbers().find(|&number| !done.has(number));
    let number = number.filter(|number| numbers().contains(number)).or(next).unwrap_or(1);
    let first = preferences.under(&link(&LESSONS[number - 1]));
    html! { <SettingsProvider {first}><><LessonPage key={number} {number} /></></SettingsProvider> }
}

/// The link to the board of `lesson`, without the picture that the player may have chosen.
fn link(lesson: &Lesson) -> Link {
    let fragment = format!("#/{}?board={}&coach=1&picture=", GAME.name, lesson.board);
    Link::parse(&fragment).expect("a test opens each lesson")
}

fn begin(lesson: &Lesson) -> Session {
    let link = link(lesson);
    let Opening::Ready(opened) = opening::open(&VIEW, &link, None, "") else {
        unreachable!("a test opens each lesson")
    };
    let is_coached = matches!(lesson.task, Exercise::Finish(_));
    Session::new(&VIEW, Rc::new(link), opened, StartOptions { is_coached, has_gradebook: false })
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
    let puzzle: &Sliding = session.play().current().of();
    let is_done = lesson.task.is_done(puzzle, session.play().moves());

    let settings = use_settings();
    let done: LessonsDone = settings.get();
    let learn = settings.setter().reform({
        let done = done.clone();
        move |()| done.clone().and(number)
    });
    use_effect_with(is_done, move |&is_done| {
        if is_done {
            learn.emit(())
        }
    });
    use_effect_with((), |()| dom::focus(".lesson h1"));

    // A lesson has no dialogs, so the keys are said in the status line.
    let say_keys = act.reform(|_| {
        let lines: Vec<String> =
            keys(&VIEW.profile).iter().map(|(key, effect)| format!("{key}: {effect}.")).collect();
        Action::Say(lines.join(" "))
    });
    let context = GameContext::new(&VIEW, &session, act.clone(), say_keys);
    let hear = use_typed_lines(&context);
    use_sounds(&session.announcement);

    let said = match (is_done, lesson.task) {
        _ if matches!(session.announcement.cue, Cue::Answer | Cue::Refusal) => {
            context.status_text()
        }
        (true, Exercise::Finish(_)) => lesson.moral.into(),
        (false, Exercise::Finish(_)) => context.status_text(),
        (true, Exercise::Count(_)) => format!("{} {}", count(puzzle), lesson.moral),
        (false, Exercise::Count(_)) => count(puzzle),
    };
    let state = if is_done { context.stage.clone().without_hint() } else { context.stage.clone() };
    let (next_label, address) = match number < LESSONS.len() {
        true => ("Next lesson", href(number + 1)),
        false => ("Play", format!("#/{}", GAME.name)),
    };
    let is_counting = matches!(lesson.task, Exercise::Count(_));
    let disabled = !session.timeline.can_undo();
    html! {
        <main
            class={classes!("puzzle", "lesson", is_done.then_some("done"), is_counting.then_some("counting"))}
            ~style="--aspect:1"
            data-board={puzzle.to_string()}
        >
            <div class="heading">
                <h1 tabindex="-1">{ format!("{number}. {}", lesson.title) }</h1>
                { read_button(&hear) }
            </div>
            <p class="idea">{ lesson.idea }</p>
            <div class="stage">{ VIEW.stage(state) }</div>
            <div class="panel">
                <div class="messages" tabindex="0" role="group" aria-label="The coach">
                    <TypedInput view={context.view} {hear} has_ended={session.ending.is_shown} />
                    <div class="status advice"><p role="status">{ context.announced(said) }</p></div>
                </div>
                <div class="toolbar">
                    <Button label="Undo" icon={Icon::Undo} class={REPEATS} {disabled} onclick={act.reform(|()| Action::Undo)} />
                    <Button label="Restart" icon={Icon::Restart} {disabled} onclick={act.reform(|()| Action::Restart)} />
                    <LinkButton label={next_label} icon={Icon::Right} href={address} />
                </div>
                { contents(number, &done) }
            </div>
        </main>
    }
}

fn count(puzzle: &Sliding) -> String {
    let inversions = puzzle.board().inversions();
    format!("Inversions: {inversions}, which is {}.", ["even", "odd"][inversions % 2])
}

/// A link to each lesson.
fn contents(current: usize, done: &LessonsDone) -> Html {
    let link = |(Lesson { title, .. }, number): (&Lesson, usize)| {
        let is_done = done.has(number);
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
