use std::rc::Rc;

use ninefold_core::{Plan, Refusal, Reply, Round};
use yew::prelude::*;

use crate::components::button;
use crate::games::Stage;
use crate::platform::page;
use crate::platform::solver::{Answer, Question, use_solver};
use crate::session::Action;

/// A button that goes back to the last position that the solver can clear. That counts as help.
#[component]
pub fn Rewind(stage: &Stage) -> Html {
    let is_asking = use_state_eq(|| false);
    let play = &stage.round.play;
    let question = is_asking.then(|| {
        let request = play.start().to_params().with("game", "puzzler").with("task", "rewind");
        let played: Vec<&str> = play.words().collect();
        let request = request.with("played", played.join(" ")).with("known", stage.round.line());
        Question { request, milliseconds: 8000 }
    });

    let (now, asking) = (stage.clone(), is_asking.setter());
    let hear = move |Answer { reply, is_last }| {
        if is_last {
            asking.set(false);
            match rewound(&now.round, &reply) {
                Ok(round) => now.act.emit(Action::Rewind(Rc::new(round))),
                Err(_) => now.act.emit(Action::Assist),
            }
            now.say(reply.message);
            // This button is about to go.
            page::focus(".stage [tabindex='0']");
        }
    };
    use_solver(question, hear.into());

    let label = if *is_asking { "Looking back…" } else { "Last winnable position" };
    let ask = (!*is_asking).then(|| Callback::from(move |_| is_asking.set(true)));
    html! { if stage.link.allows("hints") { { button("", label, "small", ask) } } }
}

/// `round` with only the moves that `reply` keeps. Redo brings back the others.
fn rewound(round: &Round, reply: &Reply) -> Result<Round, Refusal> {
    let words: Vec<&str> = round.play.words().collect();
    let keep = reply.details.number("keep", 0..=words.len())?;
    let (kept, dropped) = words.split_at(keep.ok_or_else(|| Refusal::new(&*reply.message))?);
    let mut round = round.clone();
    round.play.assist();
    round.play.restart();
    for word in kept {
        round.play.play(word)?;
    }
    round.remember(&Plan { moves: reply.moves.clone(), advised: true });
    if !dropped.is_empty() {
        round.play.play(&dropped.join(" "))?;
        round.play.undo();
    }
    Ok(round)
}
