//! The DPLL part: a SAT solver's run on the board, in which the student may make the decisions.

mod board;
mod messages;
mod trail;

use std::cell::Cell;
use std::rc::Rc;

use ninefold_app::board::{Board, Input};
use ninefold_app::controls::{Button, ButtonStyle, Checkbox, Icon};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::lightup::{self, cnf};
use ninefold_solve::lightup::dpll::Dpll;
use ninefold_solve::{Flow, SLICE};
use yew::prelude::*;

use super::context::{dispatching, use_lab};
use super::control_panel::ControlPanel;
use super::link::{Decisions, LabAction};
use super::playback::use_playback;
use super::retained::use_retained;
use super::stepping::Steppable;
use super::unusable_board::UnusableBoard;
use super::widgets::{card, counted};

/// Whether Run stops before each decision.
#[derive(Clone, Default)]
struct PauseFlag(Rc<Cell<bool>>);

struct DpllRun {
    dpll: Dpll,
    decisions: Decisions,
    pauses: PauseFlag,
}

impl Steppable for DpllRun {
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
pub(super) struct DpllPartProps {
    pub puzzle: lightup::Board,
}

#[component]
pub(super) fn DpllPart(DpllPartProps { puzzle }: &DpllPartProps) -> Html {
    match &*use_memo((), |()| Dpll::new(puzzle).map(Rc::new)) {
        Ok(start) => html! { <DpllStepper puzzle={puzzle.clone()} start={PtrEq(start.clone())} /> },
        Err(fault) => html! { <UnusableBoard problem={fault.clone()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct DpllStepperProps {
    puzzle: lightup::Board,
    start: PtrEq<Dpll>,
}

#[component]
fn DpllStepper(DpllStepperProps { puzzle, start }: &DpllStepperProps) -> Html {
    let (lab, redraw) = (use_lab(), use_force_update());
    let pauses = use_retained((), PauseFlag::default).borrow().clone();
    let playback = use_playback((puzzle.clone(), lab.decisions.clone(), lab.decided), {
        let (start, decisions, pauses) = (start.clone(), lab.decisions.clone(), pauses.clone());
        move || DpllRun {
            dpll: Dpll::clone(&start),
            decisions: decisions.clone(),
            pauses: pauses.clone(),
        }
    });
    let run = playback.algorithm();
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
        let onclick = dispatching(&lab, move |()| LabAction::Decide(counts.steps + 1, literal));
        html! { <Button {label} {icon} kind={ButtonStyle::Small} disabled={candidate.is_none()} {onclick} /> }
    };
    let (grid, spotlight) = board::draw(puzzle, dpll, candidate);
    let drawn = html! {
        <>
            <div class="lab-board">
                <Board {grid} {spotlight} label="The solver's board" class="lightup" {oninput} />
            </div>
            <div class="row lab-decide">
                <p class="note">{ messages::decision_prompt(dpll, candidate) }</p>
                { deciding("Light", Icon::Hint, 1) }
                { deciding("No light", Icon::Close, -1) }
            </div>
        </>
    };
    let figures = [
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
    let choices = html! {
        <div class="row lab-options">
            <Checkbox label="Pause before each decision" {checked} {onchange} />
            <Button
                label="Forget my decisions"
                kind={ButtonStyle::Small}
                disabled={lab.decisions.is_empty()}
                onclick={dispatching(&lab, |()| LabAction::ForgetDecisions)}
            />
        </div>
    };
    html! {
        <>
            <ControlPanel
                title="DPLL"
                controls={playback.controls.clone()}
                figures={counted(figures)}
                status={messages::last_step(puzzle, dpll)}
                is_busy={playback.is_busy()}
                {choices}
            />
            <div class="lab-columns even">
                { card("Board", "lab-stage", drawn) }
                { card("Trail", "lab-trail", html! { <trail::Trail rows={trail::rows(dpll, lab.is_presenting)} /> }) }
            </div>
        </>
    }
}
