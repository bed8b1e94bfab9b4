//! Step, run, pause and step back, for any search that does the same thing every time.
//!
//! No history is kept. To go back, the search is made anew and run to the step before.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Interval;
use ninefold_app::components::{Button, Choice, Icon, Kind, Select};
use ninefold_app::platform::clock;
use ninefold_app::platform::events::use_latest;
use ninefold_solve::Flow;
use yew::prelude::*;

/// How many milliseconds the page works before it draws and listens again.
const FRAME: f64 = 25.0;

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

/// Does `slice` until it is done or a frame has passed.
pub(super) fn for_a_frame(mut slice: impl FnMut() -> Flow) -> Flow {
    let began = clock::now();
    while slice() == Flow::Working {
        if clock::now() - began > FRAME {
            return Flow::Working;
        }
    }
    Flow::Done
}

/// Calls `tick` every `delay` milliseconds, while there is one.
#[hook]
pub(super) fn use_ticks(delay: Option<u32>, tick: Callback<()>) {
    let tick = use_latest(tick);
    use_effect_with(delay, move |delay| {
        let interval = delay.map(|delay| Interval::new(delay, move || tick.emit(())));
        move || drop(interval)
    });
}

/// A search that can be played.
pub(super) trait Machine: 'static {
    /// How many steps it has taken.
    fn steps(&self) -> u64;

    /// Works for about a millisecond, and is done at step `last` or at its end. If it `may_pause`,
    /// it is also done at a step that [is notable](Self::is_notable).
    fn work(&mut self, last: u64, may_pause: bool) -> Flow;

    fn has_ended(&self) -> bool;

    /// Whether the latest step is one to stop and look at.
    fn is_notable(&self) -> bool {
        self.has_ended()
    }
}

#[derive(Clone, Copy)]
enum Command {
    Restart,
    Back,
    Step,
    Run,
    Pause,
    Tick,
}

struct State<M> {
    machine: M,
    /// The step that it is on its way to.
    target: u64,
    is_running: bool,
    /// Whether it has yet to reach the target.
    is_behind: bool,
}

impl<M: Machine> State<M> {
    fn new(machine: M) -> Self {
        let mut state = Self { machine, target: 0, is_running: false, is_behind: true };
        state.catch_up();
        state
    }

    /// `stride` is the steps of one tick of a run.
    fn obey(&mut self, command: Command, stride: u64, make: &dyn Fn() -> M) {
        let (steps, was_running) = (self.machine.steps(), self.is_running);
        let from = if was_running { steps } else { self.target };
        self.is_running =
            matches!((command, was_running), (Command::Run, _) | (Command::Tick, true));
        self.target = match command {
            Command::Restart => 0,
            Command::Back => from.saturating_sub(1),
            Command::Step => from + 1,
            _ if self.is_running => steps.saturating_add(stride),
            _ => from,
        };
        if self.target < steps {
            self.machine = make();
        }
        self.catch_up();
        self.is_running &= self.is_behind || !self.machine.is_notable();
    }

    fn catch_up(&mut self) {
        let flow = for_a_frame(|| self.machine.work(self.target, self.is_running));
        self.is_behind = flow == Flow::Working;
        if !self.is_behind {
            self.target = self.machine.steps();
        }
    }
}

pub(super) struct Playback<M> {
    state: Rc<RefCell<State<M>>>,
    /// The buttons and the choice of speed.
    pub controls: Html,
}

impl<M> Playback<M> {
    pub fn machine(&self) -> Ref<'_, M> {
        Ref::map(self.state.borrow(), |state| &state.machine)
    }

    /// The status line: `sentence`, but kept from screen readers while it changes too fast to hear.
    pub fn status(&self, sentence: String) -> Html {
        let State { is_running, is_behind, .. } = *self.state.borrow();
        let is_busy = is_running || is_behind;
        html! {
            <div class="lab-status">
                <p role="status" class={classes!(is_busy.then_some("unseen"))}>
                    { if is_busy { "Running." } else { &sentence } }
                </p>
                if is_busy { <p>{ sentence.clone() }</p> }
            </div>
        }
    }
}

/// Plays what `make` makes, from its beginning whenever `subject` changes.
#[hook]
pub(super) fn use_playback<S, M, F>(subject: S, make: F) -> Playback<M>
where
    S: PartialEq + 'static,
    M: Machine,
    F: Fn() -> M + 'static,
{
    let state = use_memo(subject, |_| RefCell::new(State::new(make())));
    let speed = use_state_eq(|| Speed::USUAL);
    let Speed { delay, stride } = *speed;
    let (obeying, redraw) = (state.clone(), use_force_update());
    let obey = Callback::from(move |command| {
        obeying.borrow_mut().obey(command, stride, &make);
        redraw.force_update();
    });
    let (is_running, is_behind, has_begun, has_more) = {
        let State { machine, is_running, is_behind, target } = &*state.borrow();
        (*is_running, *is_behind, *target > 0, !machine.has_ended())
    };
    let delay = if is_behind { Some(0) } else { is_running.then_some(delay) };
    use_ticks(delay, obey.reform(|()| Command::Tick));

    let does = |command| obey.reform(move |()| command);
    let (icon, label, command) = match is_running {
        true => (Icon::Pause, "Pause", Command::Pause),
        false => (Icon::Play, "Run", Command::Run),
    };
    let choice = speed.choice();
    let controls = html! {
        <>
            <Select ..choice.calling(&Callback::from(move |picked| speed.set(picked))) />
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
                    kind={Kind::Primary}
                    disabled={!has_more}
                    onclick={does(command)}
                />
            </div>
        </>
    };
    Playback { state, controls }
}
