//! Step, run, pause and step back. The address keeps the step.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use ninefold_app::browser::clock::use_ticks;
use ninefold_app::browser::events::{intercept, swallow, use_latest};
use ninefold_app::controls::{Button, ButtonStyle, Choice, Icon, Select};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::context::{dispatching, use_lab};
use super::link::LabAction;
use super::retained::{use_retained, use_retained_state};
use super::stepping::{PlaybackCommand, PlaybackState, Steppable};

#[derive(Clone, Copy, PartialEq)]
struct Speed {
    /// The milliseconds between two ticks.
    delay: u32,
    /// The steps of one tick.
    stride: u64,
}

impl Speed {
    const USUAL: Self = Self { delay: 250, stride: 1 };

    fn choice(self) -> Choice<Self> {
        Choice::new("speed", "Speed")
            .or("1", "1 step a second", Self { delay: 1000, stride: 1 })
            .or("4", "4 a second", Self::USUAL)
            .or("20", "20 a second", Self { delay: 50, stride: 1 })
            .or("1000", "1,000 a second", Self { delay: 50, stride: 50 })
            .or("0", "Full speed", Self { delay: 0, stride: u64::MAX })
            .selecting(&self)
    }
}

pub(super) struct PlaybackHandle<A> {
    state: Rc<RefCell<PlaybackState<A>>>,
    /// The choice of speed and the buttons.
    pub controls: Html,
}

impl<A> Clone for PlaybackHandle<A> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), controls: self.controls.clone() }
    }
}

impl<A> PlaybackHandle<A> {
    pub fn algorithm(&self) -> Ref<'_, A> {
        Ref::map(self.state.borrow(), |state| &state.algorithm)
    }

    /// Whether it moves on by itself.
    pub fn is_busy(&self) -> bool {
        self.state.borrow().is_running || self.state.borrow().is_behind
    }
}

/// Plays what `make` makes. Whenever `key` changes, it starts anew and goes to the link's step.
#[hook]
pub(super) fn use_playback<S, A, F>(key: S, make: F) -> PlaybackHandle<A>
where
    S: PartialEq + 'static,
    A: Steppable,
    F: Fn() -> A + 'static,
{
    let lab = use_lab();
    let state = use_retained(key, || PlaybackState::new(make(), lab.step()));
    let (speed, onspeed) = use_retained_state((), || Speed::USUAL);
    let (applied_to, redraw) = (state.clone(), use_force_update());
    let apply = Callback::from(move |command| {
        applied_to.borrow_mut().apply(command, speed.stride, &make);
        redraw.force_update();
    });
    let PlaybackState { is_running, is_behind, target, .. } = *state.borrow();
    let (has_begun, has_more) = (target > 0, !state.borrow().algorithm.has_ended());
    let delay = if is_behind { Some(0) } else { is_running.then_some(speed.delay) };
    use_ticks(delay, apply.reform(|()| PlaybackCommand::Tick));
    use_clicker(lab.is_presenting, &apply);

    let resting = (!is_running && !is_behind && target != lab.step()).then_some(target);
    let onrest = dispatching(&lab, LabAction::Step);
    use_effect_with(resting, move |resting| resting.iter().for_each(|&step| onrest.emit(step)));

    let does = |command| apply.reform(move |()| command);
    let (icon, label, command) = match is_running {
        true => (Icon::Pause, "Pause", PlaybackCommand::Pause),
        false => (Icon::Play, "Run", PlaybackCommand::Run),
    };
    let controls = html! {
        <>
            <Select ..speed.choice().calling(&onspeed) />
            <div class="lab-transport">
                <Button
                    label="Restart"
                    icon={Icon::Restart}
                    icon_only=true
                    disabled={!has_begun}
                    onclick={does(PlaybackCommand::Restart)}
                />
                <Button
                    label="Step back"
                    icon={Icon::Step}
                    icon_only=true
                    class="backwards"
                    disabled={!has_begun}
                    onclick={does(PlaybackCommand::Back)}
                />
                <Button
                    label="Step"
                    icon={Icon::Step}
                    disabled={!has_more}
                    onclick={does(PlaybackCommand::Step)}
                />
                <Button
                    {label}
                    {icon}
                    kind={ButtonStyle::Primary}
                    disabled={!has_more}
                    onclick={does(command)}
                />
            </div>
        </>
    };
    PlaybackHandle { state, controls }
}

/// Steps on Page Down and back on Page Up, which a presenter's clicker sends.
#[hook]
fn use_clicker(is_on: bool, apply: &Callback<PlaybackCommand>) {
    let apply = apply.clone();
    let hear = move |event: Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|_| is_on) else { return };
        let command = match key.key().as_str() {
            _ if key.ctrl_key() || key.meta_key() || key.alt_key() => return,
            "PageDown" => PlaybackCommand::Step,
            "PageUp" => PlaybackCommand::Back,
            _ => return,
        };
        // Before a board or a list takes the key for its own.
        swallow(&event);
        apply.emit(command);
    };
    let hear = use_latest(hear.into());
    use_memo((), move |()| intercept("keydown", hear));
}
