use std::cell::RefCell;

use ninefold_core::Status;
use ninefold_core::lightup::{CellContent, LightUp, Placement};
use ninefold_core::play::Play;
use ninefold_language::{id, t};
use yew::prelude::*;

use super::faces::{advised, faces, involved, picture};
use super::input::{self, Reaction};
use super::messages;
use super::stroke::Stroke;
use crate::board::{Board, Drags, Face, GUIDANCE, Grid, Input};
use crate::controls::{Button, ButtonStyle, Icon, use_settings};
use crate::session::Change;
use crate::store::settings::Toggle;
use crate::view::Stage;

pub const ERRORS: Toggle =
    Toggle { name: "lightup-errors", label: id!("lightup-show-errors"), default: true };

/// The board, and the switch between lights and marks.
#[component]
pub fn LightUpStage(stage: &Stage<LightUp>) -> Html {
    let mode = use_state_eq(|| CellContent::Light);
    let cursor = use_mut_ref(|| 0);
    // Any change of position ends a drag. It is no state, since its events outrun the renders.
    let stroke = use_memo(stage.revision(), |_| RefCell::new(Stroke::default()));
    let redraw = use_force_update();

    // Said here and not by `narrate`, which doesn't know whether the player wants to hear it.
    let wants_errors = use_settings().is_on(ERRORS);
    let tell = stage.callback(move |stage, ()| tell_errors(stage, wants_errors));
    use_effect_with(stage.revision(), move |_| tell.emit(()));

    let grid = grid(stage, &stroke.borrow(), wants_errors);
    let oninput = stage.callback({
        let (cursor, mode) = (cursor.clone(), *mode);
        move |stage, input| {
            if let Input::Cursor(cell) = input {
                cursor.replace(cell);
            }
            let before = stroke.borrow().clone();
            // Borrowed only for as long as it takes to decide, since acting draws this again.
            let outcome = input::hear(stage.position(), mode, &mut stroke.borrow_mut(), input);
            match outcome {
                Some(Reaction::Play(moves)) => stage.play(&moves),
                Some(Reaction::Say(message)) => stage.say(message),
                Some(Reaction::Narrate(message)) => stage.narrate(message, ""),
                None if before != *stroke.borrow() => redraw.force_update(),
                None => {}
            }
        }
    });
    let look = stage.callback(move |stage, ()| {
        stage.say(messages::surroundings(stage.position(), *cursor.borrow()));
    });
    let modes = [
        (CellContent::Light, "bulb", t!("lightup-mode-light")),
        (CellContent::Mark, "mark", t!("lightup-mode-mark")),
    ];
    let modes = modes.map(|(put, art, label)| {
        let setter = mode.setter();
        html! {
            <Button
                {label}
                kind={ButtonStyle::Small}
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
            <Board
                {grid}
                label={t!("game-lightup")}
                guidance={GUIDANCE.text()}
                {class}
                {oninput}
                drags={Drags::WithAlternate}
            />
            <div class="stage-tools">
                <div class="lightup-switch" role="group" aria-label={t!("lightup-modes")}>
                    { for modes }
                </div>
                <Button
                    label={t!("lightup-look")}
                    icon={Icon::Eye}
                    kind={ButtonStyle::Small}
                    class="sr-focusable"
                    onclick={look}
                />
            </div>
        </>
    }
}

/// The board as `stroke` would leave it, with the hint and the trials.
fn grid(stage: &Stage<LightUp>, stroke: &Stroke, wants_errors: bool) -> Grid {
    let mut position = stage.position().clone();
    for placement in input::painted(stage.position(), stroke) {
        let _ = position.make(placement);
    }
    let size = position.board().size();
    let face = faces(&position, wants_errors || messages::why_not_solved(&position).is_some());
    let (advice, trials) = (stage.hinted_moves(), stage.trials());
    Grid::new(size, |cell| {
        let trial = trials.level(|start| start.at(cell) != position.at(cell));
        let face = Face { trial, ..face(cell) };
        match advice.iter().find(|step| **step == Placement::at(step.put, size, cell)) {
            Some(step) => advised(face, step.put),
            None if stage.hinted_cells().contains(&cell) => involved(face),
            None => face,
        }
    })
}

/// Says why a board that is all lit isn't solved or, if the player `wants_errors`, what a move
/// broke.
fn tell_errors(stage: &Stage<LightUp>, wants_errors: bool) {
    let Some(before) = stage.before() else { return };
    let mut message = messages::why_not_solved(stage.position());
    if message.is_none() && wants_errors && stage.change() == Change::Played {
        message = messages::new_error(before, stage.position());
    }
    if let Some(message) = message {
        // It takes the place of the move's own message.
        let made = messages::narrate(before, stage.position(), stage.last_move().as_slice());
        stage.warn(message, &made);
    }
}
