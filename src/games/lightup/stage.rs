use ninefold_core::Status;
use ninefold_core::lightup::{LightUp, Put};
use yew::prelude::*;

use super::hand::{Hand, Outcome};
use super::look::{faces, involved, picture};
use super::words;
use crate::components::{Board, Button, Face, Grid, Icon, Kind, use_settings};
use crate::session::Change;
use crate::store::settings::Toggle;
use crate::view::Stage;

pub const ERRORS: Toggle = Toggle {
    name: "lightup-errors",
    label: "Show clashing lights and broken clues at once",
    default: true,
};

/// The board, and the switch between lights and marks.
#[component]
pub fn LightUpStage(stage: &Stage<LightUp>) -> Html {
    let position = stage.position();
    let mode = use_state_eq(|| Put::Light);
    let hand = use_mut_ref(Hand::default);

    // Said here and not by `narrate`, which doesn't know whether the player wants to hear it.
    let wants_errors = use_settings().is_on(ERRORS);
    let tell = stage.callback(move |stage, ()| tell_errors(stage, wants_errors));
    use_effect_with(stage.revision(), move |_| tell.emit(()));

    let face = faces(position, wants_errors || words::why_not_solved(position).is_some());
    // A hint's cells begin with those that its moves are on.
    let hinted = stage.hinted_cells();
    let (targets, others) = hinted.split_at(stage.hinted_moves().len().min(hinted.len()));
    let grid = Grid::new(position.board().size(), |cell| match face(cell) {
        face if others.contains(&cell) => involved(face, "part of the hint"),
        face => Face { is_hinted: targets.contains(&cell), ..face },
    });

    let oninput = stage.callback({
        let (hand, mode) = (hand.clone(), *mode);
        move |stage, input| {
            // Borrowed only for as long as it takes to decide, since acting draws this again.
            let outcome = hand.borrow_mut().hear(stage.position(), mode, input);
            match outcome {
                Some(Outcome::Play(moves)) => stage.play(&moves),
                Some(Outcome::Extend(moves)) => stage.extend(&moves),
                Some(Outcome::Say(message)) => stage.say(message),
                None => {}
            }
        }
    });
    let look = stage.callback(move |stage, ()| {
        let cell = hand.borrow().cursor.min(stage.position().board().fields().len() - 1);
        stage.say(words::surroundings(stage.position(), cell));
    });
    let modes = [(Put::Light, "bulb", "Light"), (Put::Mark, "mark", "Mark")];
    let modes = modes.map(|(put, art, label)| {
        let setter = mode.setter();
        html! {
            <Button
                {label}
                kind={Kind::Small}
                pressed={put == *mode}
                onclick={move |()| setter.set(put)}
            >
                { picture(art) }
            </Button>
        }
    });
    let is_won = stage.round().play.status() == Status::Won;
    let class = classes!("lightup", is_won.then_some("won"));
    html! {
        <>
            <Board {grid} label="Light Up" {class} {oninput} has_alternate=true />
            if !is_won {
                <div class="stage-tools">
                    <div class="lightup-switch" role="group" aria-label="What a tap places">
                        { for modes }
                    </div>
                    <Button
                        label="Say what the cursor's cell sees"
                        icon={Icon::Eye}
                        icon_only=true
                        kind={Kind::Small}
                        onclick={look}
                    />
                </div>
            }
        </>
    }
}

/// Says why a board that is all lit isn't solved or, if the player `wants_errors`, what a move
/// broke.
fn tell_errors(stage: &Stage<LightUp>, wants_errors: bool) {
    let Some(before) = stage.before() else { return };
    let mut message = words::why_not_solved(stage.position());
    if message.is_none() && wants_errors && stage.change() == Change::Played {
        message = words::new_error(before, stage.position());
    }
    if let Some(message) = message {
        stage.say(message);
    }
}
