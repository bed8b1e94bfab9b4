use ninefold_core::Status;
use ninefold_core::lightup::{LightUp, Put};
use yew::prelude::*;

use super::hand::Hand;
use super::look::{faces, involved, picture};
use super::{ERRORS, words};
use crate::components::{Board, Face, Grid, button};
use crate::games::Stage;
use crate::session::Change;

/// The board, and the switch between lights and marks.
#[component]
pub fn LightUpStage(stage: &Stage) -> Html {
    let position: &LightUp = stage.position();
    let is_marking = use_state_eq(|| false);
    let hand = use_mut_ref(Hand::default);

    // Said here and not by `narrate`, which doesn't know whether the player wants to hear it.
    let wants_errors = ERRORS.is_on(&stage.settings);
    let now = stage.clone();
    use_effect_with(stage.revision, move |_| {
        let Some(before) = &now.before else { return };
        let is_news = wants_errors && now.change == Change::Played;
        let news = || is_news.then(|| words::new_error(before.of(), now.position()))?;
        if let Some(message) = words::why_not_solved(now.position()).or_else(news) {
            now.say(message);
        }
    });

    let face = faces(position, wants_errors || words::why_not_solved(position).is_some());
    let (targets, others) = stage.hint.as_ref().map_or((&[][..], &[][..]), |hint| {
        hint.cells.split_at(hint.moves.split_ascii_whitespace().count().min(hint.cells.len()))
    });
    let grid = Grid::new(position.board().size(), |cell| match face(cell) {
        face if others.contains(&cell) => involved(face, "part of the hint"),
        face => Face { is_hinted: targets.contains(&cell), ..face },
    });

    let mode = if *is_marking { Put::Mark } else { Put::Light };
    let (now, held) = (stage.clone(), hand.clone());
    let oninput = Callback::from(move |input| {
        // Borrowed only for as long as it takes to decide, since acting draws this again.
        let action = held.borrow_mut().hear(now.position(), mode, input);
        action.into_iter().for_each(|action| now.act.emit(action));
    });
    let now = stage.clone();
    let look = Callback::from(move |_| {
        let cell = hand.borrow().cursor.min(now.position::<LightUp>().board().fields().len() - 1);
        now.say(words::surroundings(now.position(), cell));
    });
    let modes = [(false, "bulb", "Light"), (true, "mark", "Mark")].map(|(marks, name, label)| {
        let setter = is_marking.setter();
        let onclick = Callback::from(move |_| setter.set(marks));
        choice(html! { <>{ picture(name) }{ label }</> }, marks == *is_marking, onclick)
    });
    let is_won = stage.round.play.status() == Status::Won;
    let class = classes!("lightup", is_won.then_some("won"));
    html! {
        <>
            <Board {grid} label="Light Up" {class} {oninput} has_alternate=true />
            if !is_won {
                <div class="stage-tools">
                    <div class="lightup-switch" role="group" aria-label="What a tap places">
                        { for modes }
                    </div>
                    { button("eye", "Say what the cursor's cell sees", "small bare", Some(look)) }
                </div>
            }
        </>
    }
}

/// One of a row of buttons of which one is pressed.
pub fn choice(content: Html, is_pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    let pressed = if is_pressed { "true" } else { "false" };
    html! {
        <button type="button" class="button small" aria-pressed={pressed} {onclick}>
            { content }
        </button>
    }
}
