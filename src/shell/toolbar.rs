use ninefold_core::Status;
use ninefold_protocol::Aim;
use yew::prelude::*;

use super::panel::{Panel, PanelProps};
use super::sitting::Sitting;
use crate::components::{Button, Icon, Kind};
use crate::session::{Action, Asking, Help, Purpose, Session};
use crate::words;

/// The buttons and the status line beneath the board.
#[component]
pub fn Toolbar(props: &PanelProps) -> Html {
    let sitting = &props.sitting;
    let (session, terms) = (&sitting.session, sitting.terms());
    let kind = use_memo(session.options(), |options| sitting.view.describe(options));
    let has_solver = sitting.view.profile().has_solver();
    let is_won = session.play().status() == Status::Won;
    html! {
        <div class="toolbar">
            <div class="buttons">
                <Button
                    label="Undo"
                    icon={Icon::Undo}
                    disabled={!session.can_undo()}
                    onclick={sitting.doing(Action::Undo)}
                />
                if has_solver && terms.hints {
                    <Button
                        label="Hint"
                        icon={Icon::Hint}
                        disabled={is_won}
                        onclick={sitting.doing(Action::Hint)}
                    />
                }
                if has_solver && terms.solve {
                    <Button
                        label="Solve"
                        icon={Icon::Solve}
                        disabled={is_won}
                        onclick={sitting.doing(Action::Solve(Aim::Win))}
                    />
                }
                <div class="new-game">
                    <Button
                        label="Start a new game"
                        kind={Kind::Primary}
                        onclick={sitting.dealing(None)}
                    />
                    if !terms.is_embedded {
                        <Button
                            label={format!("Size and options: {kind}")}
                            icon={Icon::Options}
                            icon_only=true
                            kind={Kind::Primary}
                            onclick={props.opening(Panel::NewGame)}
                        />
                    }
                </div>
            </div>
            <div class="status">
                <p role="status">{ status(session) }</p>
                <div class="solver">{ for solver_controls(sitting) }</div>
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
                html! { <Button {label} {icon} icon_only=true {kind} onclick={does(action)} /> }
            };
            let speed = format!("Speed {}×", showing.speed());
            vec![
                match showing.is_paused {
                    true => tool("Play", Icon::Play, Action::Pause),
                    false => tool("Pause", Icon::Pause, Action::Pause),
                },
                tool("Step", Icon::Step, Action::Step),
                html! { <Button label={speed} {kind} onclick={does(Action::Speed)} /> },
                tool("Stop", Icon::Stop, Action::Stop),
            ]
        }
    }
}
