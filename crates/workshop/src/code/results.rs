//! Run tests and Stop, and what has come of the tests so far.

use ninefold_app::browser::address;
use ninefold_app::controls::{Alert, Button, ButtonStyle, Icon};
use ninefold_app::format;
use ninefold_app::ptr_eq::PtrEq;
use ninefold_app::view::AnyView;
use ninefold_exercise::{HeuristicTable, Outcome};
use yew::prelude::*;

use super::run::{Phase, Run, marks};
use super::runner::{Loading, Runner};
use super::test_row::{TestRow, standing};
use crate::lab::take_heuristic_to_lab;

const OUTDATED: &str = "Your code has changed since these tests ran. Run them again.";

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub view: &'static dyn AnyView,
    pub runner: Runner,
    /// Whether the code is still that which was run.
    pub is_current: bool,
    pub onrun: Callback<()>,
    /// Puts the editor's cursor on a line.
    pub onvisit: Callback<usize>,
}

#[component]
pub fn Results(props: &ResultsProps) -> Html {
    let ResultsProps { view, runner, is_current, onrun, onvisit } = props;
    let Runner { tests, python, run, stop, .. } = runner;
    // The board that the student has opened or closed, in the run with this number.
    let chosen = use_state_eq(|| None::<(u32, Option<usize>)>);
    let first_failure = run.verdicts.iter().position(|it| it.outcome != Outcome::Correct);
    let shown = match *chosen {
        Some((number, index)) if number == run.number => index,
        _ => first_failure.filter(|&index| run.verdicts[index].replay.is_some()),
    };
    let (number, setter) = (run.number, chosen.setter());
    let onshow = use_callback(number, move |index, &number| setter.set(Some((number, index))));

    let is_going = run.phase == Phase::Going;
    let is_outdated = !is_current && run.phase != Phase::Idle;
    let all = tests.as_ref().and_then(|tests| tests.as_deref().ok()).unwrap_or_default();
    let rows = all.iter().enumerate().map(|(index, test)| {
        let is_running =
            is_going && index == run.verdicts.len() && matches!(python, Loading::Ready(_));
        html! {
            <TestRow
                view={*view}
                {index}
                test={test.clone()}
                verdict={run.verdicts.get(index).cloned()}
                {is_running}
                shows_board={shown == Some(index)}
                onshow={&onshow}
                onvisit={is_current.then(|| onvisit.clone())}
            />
        }
    });
    let problem = match (tests, python) {
        (Some(Err(problem)), _) | (_, Loading::Failed(problem)) => Some(problem.clone()),
        _ => None,
    };
    let has_full_marks = *is_current && run.score() == Some(1.0);
    let class = classes!(
        "card",
        "code-results",
        is_outdated.then_some("outdated"),
        has_full_marks.then_some("full")
    );
    html! {
        <section {class} aria-labelledby="code-tests">
            <div class="code-controls">
                <h2 id="code-tests">{ "Tests" }</h2>
                <Button
                    label="Run tests"
                    icon={Icon::Play}
                    kind={ButtonStyle::Primary}
                    disabled={is_going && *is_current}
                    onclick={onrun}
                />
                <Button label="Stop" icon={Icon::Stop} disabled={!is_going} onclick={stop} />
                <p role="status">{ if is_outdated { OUTDATED.into() } else { summary(runner, all.len()) } }</p>
                if let Loading::Fetching(percent) = python {
                    <progress aria-label="Loading Python" max="100" value={percent.to_string()} />
                } else {
                    { tally(run, all.len()) }
                }
            </div>
            <Alert {problem} />
            if let Some(table) = run.table.clone().filter(|_| *is_current) {
                <LabButton {table} />
            }
            <ol class="code-tests">{ for rows }</ol>
        </section>
    }
}

/// How the run of so many `tests` stands. A screen reader says it, so it doesn't count along.
fn summary(Runner { python, run, .. }: &Runner, tests: usize) -> String {
    let (passed, judged) = (run.passed(), run.verdicts.len());
    match (run.phase, python, run.score().map(marks)) {
        (Phase::Idle, Loading::Failed(_), _) => "The tests can't run without Python.".into(),
        (Phase::Idle, Loading::Fetching(_), _) => {
            "Python is loading. You can write meanwhile.".into()
        }
        (Phase::Going, Loading::Fetching(_), _) => {
            "The tests will run once Python has loaded.".into()
        }
        (Phase::Idle | Phase::Going, ..) if tests == 0 => "The boards are being dealt.".into(),
        (Phase::Idle, ..) => format!("Ready to run {}.", format::count(tests, "test", "tests")),
        (Phase::Going, ..) => "The tests are running…".into(),
        (Phase::Stopped, ..) => {
            format!("Stopped, with {judged} of {tests} done. That earns no marks.")
        }
        (Phase::Broken, ..) => {
            "Python couldn't start, through no fault of yours. Try again.".into()
        }
        (Phase::Done, _, Some(marks)) => format!("Passed: {passed} of {tests}. Marks: {marks}%."),
        (Phase::Done, _, None) => {
            format!("Passed: {passed} of {tests}. Not all could be judged, so there are no marks.")
        }
    }
}

/// A strip with a piece for each test, in the colour of its verdict.
fn tally(run: &Run, tests: usize) -> Html {
    let class = |index: usize| run.verdicts.get(index).map(|verdict| standing(verdict).0);
    html! {
        <div class="code-tally" aria-hidden="true">
            for index in 0..tests { <span class={class(index)} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LabButtonProps {
    table: PtrEq<HeuristicTable>,
}

#[component]
fn LabButton(LabButtonProps { table }: &LabButtonProps) -> Html {
    let problem = use_state_eq(|| None);
    let (table, report) = (table.clone(), problem.setter());
    let source = address::use_visit().fragment.clone();
    let onclick = move |()| match take_heuristic_to_lab(table.goal(), table.iter(), &source) {
        Ok(fragment) => address::go_to(&fragment),
        Err(why) => report.set(Some(why)),
    };
    html! {
        <>
            <div class="row"><Button label="Take it to the lab" icon={Icon::Lab} {onclick} /></div>
            <Alert problem={(*problem).clone()} />
        </>
    }
}
