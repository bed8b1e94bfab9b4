//! Step, run, pause and step back. The address keeps the step.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use ninefold_app::browser::events::{intercept, swallow, use_latest};
use ninefold_app::controls::{Button, ButtonStyle, Choice, Icon, Select};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::keep::{use_kept, use_kept_state};
use super::link::Change;
use super::machine::{Command, Machine, State};
use super::slices::use_ticks;
use super::{changing, use_shown};

/// How fast a run goes.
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

pub(super) struct Playback<M> {
    state: Rc<RefCell<State<M>>>,
    /// The choice of speed and the buttons.
    pub controls: Html,
}

impl<M> Clone for Playback<M> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), controls: self.controls.clone() }
    }
}

impl<M> Playback<M> {
    pub fn machine(&self) -> Ref<'_, M> {
        Ref::map(self.state.borrow(), |state| &state.machine)
    }

    /// Whether it moves on by itself.
    pub fn is_busy(&self) -> bool {
        self.state.borrow().is_running || self.state.borrow().is_behind
    }
}

/// Plays what `make` makes. Whenever `subject` changes, it starts anew and goes to the link's step.
#[hook]
pub(super) fn use_playback<S, M, F>(subject: S, make: F) -> Playback<M>
where
    S: PartialEq + 'static,
    M: Machine,
    F: Fn() -> M + 'static,
{
    let shown = use_shown();
    let state = use_kept(subject, || State::new(make(), shown.step()));
    let (speed, onspeed) = use_kept_state((), || Speed::USUAL);
    let (obeying, redraw) = (state.clone(), use_force_update());
    let obey = Callback::from(move |command| {
        obeying.borrow_mut().obey(command, speed.stride, &make);
        redraw.force_update();
    });
    let State { is_running, is_behind, target, .. } = *state.borrow();
    let (has_begun, has_more) = (target > 0, !state.borrow().machine.has_ended());
    let delay = if is_behind { Some(0) } else { is_running.then_some(speed.delay) };
    use_ticks(delay, obey.reform(|()| Command::Tick));
    use_clicker(shown.is_presenting, &obey);

    let resting = (!is_running && !is_behind && target != shown.step()).then_some(target);
    let onrest = changing(&shown, Change::Step);
    use_effect_with(resting, move |resting| resting.iter().for_each(|&step| onrest.emit(step)));

    let does = |command| obey.reform(move |()| command);
    let (icon, label, command) = match is_running {
        true => (Icon::Pause, "Pause", Command::Pause),
        false => (Icon::Play, "Run", Command::Run),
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
                    onclick={does(Command::Restart)}
                />
                <Button
                    label="Step back"
                    icon={Icon::Step}
                    icon_only=true
                    class="backwards"
                    disabled={!has_begun}
                    onclick={does(Command::Back)}
                />
                <Button
                    label="Step"
                    icon={Icon::Step}
                    disabled={!has_more}
                    onclick={does(Command::Step)}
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
    Playback { state, controls }
}

/// Steps on Page Down and back on Page Up, which a presenter's clicker sends.
#[hook]
fn use_clicker(is_on: bool, obey: &Callback<Command>) {
    let obey = obey.clone();
    let hear = move |event: Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|_| is_on) else { return };
        let command = match key.key().as_str() {
            _ if key.ctrl_key() || key.meta_key() || key.alt_key() => return,
            "PageDown" => Command::Step,
            "PageUp" => Command::Back,
            _ => return,
        };
        // Before a board or a list takes the key for its own.
        swallow(&event);
        obey.emit(command);
    };
    let hear = use_latest(hear.into());
    use_memo((), move |()| intercept("keydown", hear));
}
