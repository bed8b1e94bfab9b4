use ninefold_core::Status;
use yew::prelude::*;

use super::coach::use_offer;
use super::panel::{Panel, PanelProps};
use super::sitting::Sitting;
use crate::components::{Button, Icon, Kind};
use crate::platform::pointer::REPEATS;
use crate::session::{Action, Asking, Help, Purpose, Session};
use crate::view::utterance;
use crate::words;

/// What the game or the solver has to say, with the buttons that answer it.
#[component]
pub fn StatusLine(props: &PanelProps) -> Html {
    let sitting = &props.sitting;
    let session = &sitting.session;
    let is_between_games =
        session.play().status() != Status::Playing || session.play().moves() == 0;
    let offers_result = is_between_games && session.last_result().is_some();
    let lessons = use_offer(sitting);
    let class = classes!("status", matches!(session.help, Help::Hint(_)).then_some("advice"));
    html! {
        <div {class}>
            <p role="status">{ utterance(session, status(session)) }</p>
            <div class="answers">
                { for solver_controls(sitting) }
                if !session.finale {
                    { sitting.view.ways_out(sitting.scene()) }
                    if !offers_result && matches!(session.help, Help::None) { { lessons } }
                    if offers_result && matches!(session.help, Help::None) {
                        <Button
                            label="Last result"
                            icon={Icon::Trophy}
                            kind={Kind::Small}
                            onclick={props.opening(Panel::LastResult)}
                        />
                    }
                }
            </div>
        </div>
    }
}

fn status(session: &Session) -> String {
    let Help::Asking(Asking { purpose, so_far, .. }) = &session.help else {
        return session.message.to_string();
    };
    match purpose {
        Purpose::Minimum => session.message.to_string(),
        Purpose::Deal(_) => "Dealing…".into(),
        Purpose::Solve if so_far.is_solved() => {
            let moves = words::moves(so_far.moves.split_ascii_whitespace().count());
            format!("Found {moves}; looking for better. {}", so_far.message)
        }
        Purpose::Solve | Purpose::Hint => format!("Thinking… {}", so_far.message),
    }
}

/// The controls of what the solver is doing. They are one list, so that a button which takes
/// another's place in it takes its focus too.
fn solver_controls(sitting: &Sitting) -> Vec<Html> {
    let kind = Kind::Small;
    let does = |action| sitting.doing(action);
    match &sitting.session.help {
        Help::None | Help::Asking(Asking { purpose: Purpose::Minimum, .. }) => Vec::new(),
        Help::Asking(Asking { purpose, so_far, .. }) => {
            let mut controls = vec![
                html! { <progress aria-label="The solver is working" /> },
                html! { <Button label="Cancel" {kind} onclick={does(Action::Stop)} /> },
            ];
            if *purpose == Purpose::Solve && so_far.is_solved() {
                let onclick = does(Action::Accept);
                controls.push(
                    html! { <Button label="Play this one" icon={Icon::Play} {kind} {onclick} /> },
                );
            }
            controls
        }
        Help::Hint(hint) if hint.moves.is_empty() => Vec::new(),
        Help::Hint(hint) => {
            let onclick = does(Action::Play(hint.moves.clone()));
            vec![html! { <Button label="Do it" icon={Icon::Check} {kind} {onclick} /> }]
        }
        Help::Showing(showing) => {
            let tool = |label: &'static str, icon: Icon, action| {
                let class = classes!(matches!(action, Action::Step).then_some(REPEATS));
                let onclick = does(action);
                html! { <Button {label} {icon} icon_only=true {kind} {class} {onclick} /> }
            };
            let (speed, speed_up) = (format!("Speed {}×", showing.speed()), does(Action::Speed));
            vec![
                match showing.is_paused {
                    true => tool("Play", Icon::Play, Action::Pause),
                    false => tool("Pause", Icon::Pause, Action::Pause),
                },
                tool("Step", Icon::Step, Action::Step),
                html! { <Button label={speed} {kind} class={REPEATS} onclick={speed_up} /> },
                tool("Stop", Icon::Stop, Action::Stop),
            ]
        }
    }
}
