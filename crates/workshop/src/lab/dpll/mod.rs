//! The DPLL part: a SAT solver's run on the board, in which the student may make the decisions.

mod board;
mod trail;
mod words;

use std::cell::Cell;
use std::rc::Rc;

use ninefold_app::board::{Board, Input};
use ninefold_app::controls::{Alert, Button, ButtonStyle, Checkbox, Icon};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::lightup::{self, cnf};
use ninefold_solve::lightup::dpll::Dpll;
use ninefold_solve::{Flow, SLICE};
use yew::prelude::*;

use super::desk::Desk;
use super::keep::use_kept;
use super::link::{Change, Decisions};
use super::machine::Machine;
use super::playback::use_playback;
use super::widgets::card;
use super::{changing, use_shown};

/// Whether Run stops before each decision.
#[derive(Clone, Default)]
struct Pauses(Rc<Cell<bool>>);

struct Run {
    dpll: Dpll,
    decisions: Decisions,
    pauses: Pauses,
}

impl Machine for Run {
    fn steps(&self) -> u64 {
        self.dpll.counts().steps
    }

    fn work(&mut self, last: u64, may_pause: bool) -> Flow {
        // A decision looks at every clause.
        for _ in 0..(SLICE as usize / self.dpll.values().len()).max(1) {
            if self.steps() >= last || self.has_ended() {
                return Flow::Done;
            }
            self.dpll.advance(self.decisions.get(&(self.steps() + 1)).copied());
            if may_pause && self.is_notable() {
                return Flow::Done;
            }
        }
        Flow::Working
    }

    fn has_ended(&self) -> bool {
        self.dpll.has_ended()
    }

    fn is_notable(&self) -> bool {
        self.has_ended() || self.pauses.0.get() && self.dpll.awaits_decision()
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SolvingProps {
    pub puzzle: lightup::Board,
}

#[component]
pub(super) fn Solving(SolvingProps { puzzle }: &SolvingProps) -> Html {
    match &*use_memo((), |()| Dpll::new(puzzle).map(Rc::new)) {
        Ok(start) => html! { <Steps puzzle={puzzle.clone()} start={PtrEq(start.clone())} /> },
        Err(fault) => html! { <Alert problem={fault.clone()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct StepsProps {
    puzzle: lightup::Board,
    start: PtrEq<Dpll>,
}

#[component]
fn Steps(StepsProps { puzzle, start }: &StepsProps) -> Html {
    let (shown, redraw) = (use_shown(), use_force_update());
    let pauses = use_kept((), Pauses::default).borrow().clone();
    let playback = use_playback((puzzle.clone(), shown.decisions.clone()), {
        let (start, decisions, pauses) = (start.clone(), shown.decisions.clone(), pauses.clone());
        move || Run {
            dpll: Dpll::clone(&start),
            decisions: decisions.clone(),
            pauses: pauses.clone(),
        }
    });
    let run = playback.machine();
    let (dpll, counts) = (&run.dpll, run.dpll.counts());

    let picked = use_state_eq(|| None::<usize>);
    let is_open = |&cell: &usize| dpll.is_open(cnf::variable(cell));
    let candidate =
        picked.filter(is_open).filter(|_| dpll.awaits_decision() && !playback.is_busy());
    let oninput = move |input| {
        if let Input::Cursor(cell) | Input::Activate(cell) = input {
            picked.set(Some(cell));
        }
    };
    let deciding = |label: &'static str, icon: Icon, sign: i32| {
        let literal = sign * candidate.map_or(0, cnf::variable);
        let onclick = changing(&shown, move |()| Change::Decide(counts.steps + 1, literal));
        html! { <Button {label} {icon} kind={ButtonStyle::Small} disabled={candidate.is_none()} {onclick} /> }
    };
    let (grid, spotlight) = board::draw(puzzle, dpll, candidate);
    let drawn = html! {
        <>
            <div class="lab-board">
                <Board {grid} {spotlight} label="The solver's board" class="lightup" {oninput} />
            </div>
            <div class="row lab-decide">
                <p class="note">{ words::invitation(dpll, candidate) }</p>
                { deciding("Light", Icon::Hint, 1) }
                { deciding("No light", Icon::Close, -1) }
            </div>
        </>
    };
    let figures = vec![
        ("Step", counts.steps),
        ("Decisions", counts.decisions),
        ("Propagations", counts.propagations),
        ("Conflicts", counts.conflicts),
    ];
    let checked = pauses.0.get();
    let onchange = move |is_on| {
        pauses.0.set(is_on);
        redraw.force_update();
    };
    html! {
        <>
            <Desk
                title="DPLL"
                controls={playback.controls.clone()}
                {figures}
                status={words::last_step(puzzle, dpll)}
                is_busy={playback.is_busy()}
            >
                <div class="row lab-conventions">
                    <Checkbox label="Pause before each decision" {checked} {onchange} />
                    <Button
                        label="Forget my decisions"
                        kind={ButtonStyle::Small}
                        disabled={shown.decisions.is_empty()}
                        onclick={changing(&shown, |()| Change::ForgetDecisions)}
                    />
                </div>
            </Desk>
            <div class="lab-columns even">
                { card("Board", "lab-stage", drawn) }
                { card("Trail", "lab-trail", html! { <trail::Trail lines={trail::lines(dpll)} /> }) }
            </div>
        </>
    }
}
