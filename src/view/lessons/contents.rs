//! The ways from one lesson to another.

use ninefold_language::t;
use yew::prelude::*;

use super::{Lesson, href};
use crate::controls::{Dialog, Icon, LinkButton};
use crate::store::lessons::LessonsDone;
use crate::view::{AnyView, Games};

pub(super) fn lessons_of(view: &dyn AnyView) -> &'static [Lesson] {
    view.profile().lessons.unwrap_or_default()
}

/// The number of the first lesson that isn't done, or else 1.
pub(super) fn next_lesson(view: &dyn AnyView, done: &LessonsDone) -> usize {
    (1..=lessons_of(view).len()).find(|&number| !done.has(view.profile().game, number)).unwrap_or(1)
}

/// A link to each lesson of one game.
pub(super) fn numbers(view: &dyn AnyView, current: usize, done: &LessonsDone) -> Html {
    let game = view.profile().game;
    let link = |(Lesson { title, .. }, number): (&Lesson, usize)| {
        let is_done = done.has(game, number);
        let label = match is_done {
            true => t!("lessons-numbered-done", number, title),
            false => t!("lessons-numbered", number, title),
        };
        html! {
            <a
                href={href(game, Some(number))}
                class={classes!(is_done.then_some("learned"))}
                title={title.text()}
                aria-label={label}
                aria-current={(number == current).then_some("page")}
            >
                { number }
            </a>
        }
    };
    let links = lessons_of(view).iter().zip(1..).map(link);
    html! { <nav class="lesson-numbers" aria-label={t!("label-lessons")}>{ for links }</nav> }
}

/// A dialog with a link to each game's lessons, and one to the `levels`.
pub(super) fn all_lessons(
    games: Games,
    done: &LessonsDone,
    levels: &AttrValue,
    close: Callback<()>,
) -> Html {
    let link = |view: &dyn AnyView| {
        let (game, all) = (view.profile().game, lessons_of(view).len());
        let finished = (1..=all).filter(|&number| done.has(game, number)).count();
        html! {
            <a class="button" href={href(game, Some(next_lesson(view, done)))} onclick={close.reform(drop)}>
                <svg aria-hidden="true"><use href={format!("#game-{}", game.name)} /></svg>
                { view.profile().tab.map(|tab| tab.text()) }
                <small>{ t!("lessons-progress", done = finished, all) }</small>
            </a>
        }
    };
    html! {
        <Dialog title={t!("lessons-all")} class="all-lessons" onclose={&close}>
            { for games.iter().filter(|view| view.profile().lessons.is_some()).map(link) }
            <footer><LinkButton label={t!("lessons-play-levels")} icon={Icon::Star} href={levels} /></footer>
        </Dialog>
    }
}
