//! The choice of a game and a task.

use ninefold_app::browser::{address, dom};
use ninefold_app::controls::{Choice, Selects, lists};
use ninefold_core::{GAMES, Game, Params};
use ninefold_exercise::{Exercise, Task};
use yew::prelude::*;

use super::link::ExerciseLink;

/// The choice of the game, and that of the task. Another game keeps the task if it has that.
pub fn exercise_choices(game: &'static Game, task: Task) -> [Choice<(&'static Game, Task)>; 2] {
    let with_task = |game| (game, if Task::of(game).contains(&task) { task } else { Task::Solve });
    let games = GAMES.iter().map(|&game| (game.name, game.title, with_task(game)));
    let tasks = Task::of(game).iter().map(|&task| (task.name(), task.title(), (game, task)));
    [Choice::new("game", "Game").or_any(games), Choice::new("task", "Task").or_any(tasks)]
        .map(|choice| choice.selecting(&(game, task)))
}

/// The lists that lead from `exercise` to the others.
///
/// The next exercise is drawn afresh, so the list that was used gets the focus back.
#[hook]
pub(super) fn use_chooser(exercise: Option<&Exercise>) -> Html {
    let used = use_mut_ref(|| None);
    let list = used.clone();
    use_effect_with(exercise.cloned(), move |_| {
        list.take().inspect(|id| dom::focus(&format!("select[id='{id}']")));
    });
    let Some(exercise) = exercise else { return Html::default() };
    let go = Callback::from(move |(game, task): (&Game, Task)| {
        used.replace(gloo::utils::document().active_element().map(|list| list.id()));
        let params = Params::new().with("game", game.name).with("task", task.name());
        address::go_to(&format!("#/{}?{params}", ExerciseLink::PAGE));
    });
    html! { <Selects lists={lists(exercise_choices(exercise.game(), exercise.task()), &go)} /> }
}
