use ninefold_core::{Params, Reply, Status};
use yew::prelude::*;

use super::button;
use super::dialogs::Panel;
use crate::games::{Advice, count};
use crate::session::effects::new_game;
use crate::session::{Action, Help, SPEEDS, Session, Task};

/// The status line and the buttons beneath the board. `kind` is the deal's options in words.
///
/// Each button keeps its place in the list whatever the solver does, so that the focus stays on it.
pub fn toolbar(
    session: &Session,
    kind: &str,
    act: &Callback<Action>,
    show: &Callback<Panel>,
) -> Html {
    let doing = |action: Action| Some(act.reform(move |_| action.clone()));
    let is_open = session.play().status() != Status::Won;
    let offers = |help| !matches!(session.view.advice, Advice::None) && session.link.allows(help);
    let when = |is_ready: bool, action| doing(action).filter(|_| is_ready);

    let (status, controls) = match &session.help {
        Help::Asking { task: Task::Minimum, .. } | Help::None => {
            (session.message.to_string(), Vec::new())
        }
        Help::Asking { task, so_far, .. } => {
            let mut controls = vec![html! { <progress aria-label="The solver is working" /> }];
            controls.push(button("", "Cancel", "small", doing(Action::Stop)));
            if *task == Task::Solve && so_far.is_solved() {
                controls.push(button("play", "Play this one", "small", doing(Action::Accept)));
            }
            (progress(task, so_far), controls)
        }
        Help::Hint(hint) => {
            let step = (!hint.moves.is_empty()).then(|| {
                button("check", "Do it", "small", doing(Action::Play(hint.moves.clone())))
            });
            (session.message.to_string(), step.into_iter().collect())
        }
        Help::Showing(showing) => {
            let (icon, label) =
                if showing.is_paused { ("play", "Play") } else { ("pause", "Pause") };
            let controls = vec![
                button(icon, label, "small bare", doing(Action::Pause)),
                button("step", "Step", "small bare", doing(Action::Step)),
                button(
                    "",
                    &format!("Speed {}×", SPEEDS[showing.speed]),
                    "small",
                    doing(Action::Speed),
                ),
                button("stop", "Stop", "small bare", doing(Action::Stop)),
            ];
            (session.message.to_string(), controls)
        }
    };

    let undo = button("undo", "Undo", "", when(session.can_undo(), Action::Undo));
    let hint = offers("hints").then(|| button("hint", "Hint", "", when(is_open, Action::Hint)));
    let solve = offers("solve")
        .then(|| button("solve", "Solve", "", when(is_open, Action::Solve(Params::new()))));
    let start = button("", "Start a new game", "primary", Some(act.reform(|_| new_game(None))));
    let options = (!session.link.is_embedded()).then(|| {
        let label = format!("Size and options: {kind}");
        button("options", &label, "primary bare", Some(show.reform(|_| Panel::NewGame)))
    });
    html! {
        <div class="toolbar">
            <div class="buttons">
                { undo }{ hint }{ solve }
                <div class="new-game">{ start }{ options }</div>
            </div>
            <div class="status">
                <p role="status">{ status }</p>
                <div class="solver">{ for controls }</div>
            </div>
        </div>
    }
}

fn progress(task: &Task, so_far: &Reply) -> String {
    match task {
        Task::Solve if so_far.is_solved() => {
            let length = so_far.moves.split_ascii_whitespace().count();
            format!("Found {}; looking for better. {}", count(length, "move"), so_far.message)
        }
        Task::Deal(_) => "Dealing…".into(),
        _ => format!("Thinking… {}", so_far.message),
    }
}
