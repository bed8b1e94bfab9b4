//! The race: the methods that are ticked, with their counts side by side.

use ninefold_app::browser::clock::use_ticks;
use ninefold_app::browser::files;
use ninefold_app::controls::{Button, ButtonStyle, Checkbox, Icon};
use ninefold_app::games::quiz::messages::method as name_of;
use ninefold_core::play::Options;
use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::textbook::{Heuristic, Method, Strategy};
use ninefold_marking::csv_line;
use ninefold_solve::sliding::lab::SearchCounts;
use yew::prelude::*;

use super::problem::{SearchProblem, SearchProps};
use super::race_runner::{BUDGET, RaceEntry, RaceRunner};
use crate::lab::plot::plot;
use crate::lab::retained::{use_retained, use_retained_state};
use crate::lab::time_slicing::for_a_frame;
use crate::lab::widgets::{card, grouped, table};

const SERIES: [&str; 4] = ["Generated", "Expanded", "Peak frontier", "Moves"];

const CSV_COLUMNS: [&str; 10] = [
    "board",
    "goal",
    "algorithm",
    "heuristic",
    "generated",
    "expanded",
    "peak_frontier",
    "length",
    "outcome",
    "settings",
];

/// The algorithms and heuristics that are ticked, in the order of their `NAMED` lists.
#[derive(Clone)]
struct RaceSelection {
    algorithms: Vec<Strategy>,
    heuristics: Vec<Heuristic>,
}

impl RaceSelection {
    fn all(problem: &SearchProblem) -> Self {
        Self {
            algorithms: Strategy::NAMED.map(|(_, algorithm)| algorithm).into(),
            heuristics: problem.heuristics(),
        }
    }

    /// Each algorithm with each heuristic if it uses one, and all else as in `like`.
    fn methods(&self, like: Method) -> Vec<Method> {
        let (mut methods, unused) = (Vec::new(), [Heuristic::default()]);
        for &strategy in &self.algorithms {
            let heuristics = if strategy.is_informed() { &self.heuristics[..] } else { &unused };
            methods.extend(heuristics.iter().map(|&it| Method { strategy, heuristic: it, ..like }));
        }
        methods
    }
}

/// A checkbox for each of `all`. `onchange` gets those that are then ticked, in that order.
fn checkboxes<T: Copy + PartialEq + 'static>(
    all: &[T],
    ticked: &[T],
    title: fn(T) -> &'static str,
    onchange: Callback<Vec<T>>,
) -> Html {
    let checkbox = |&value: &T| {
        let (all, before) = (all.to_vec(), ticked.to_vec());
        let onchange = onchange.reform(move |is_on| {
            let is_ticked = |it: &T| if *it == value { is_on } else { before.contains(it) };
            all.iter().copied().filter(is_ticked).collect()
        });
        html! { <Checkbox label={title(value)} checked={ticked.contains(&value)} {onchange} /> }
    };
    all.iter().map(checkbox).collect()
}

/// What an entry has in each of the [`SERIES`].
fn values(entry: &RaceEntry) -> [Option<u64>; 4] {
    let SearchCounts { generated, expanded, peak_frontier, .. } = entry.counts;
    let length = entry.length.map(|length| length as u64);
    [Some(generated), Some(expanded), Some(peak_frontier as u64), length]
}

fn as_csv(runner: &RaceRunner, puzzle: &Sliding) -> String {
    let line = |entry @ RaceEntry { method, outcome, .. }: &RaceEntry| {
        let heuristic = method.guide().map_or("", Heuristic::name);
        let before = [
            puzzle.to_string(),
            puzzle.goal().to_string(),
            method.strategy.name().into(),
            heuristic.into(),
        ];
        let values = values(entry).map(|value| value.map(|it| it.to_string()).unwrap_or_default());
        let settings = method.to_params().without("algorithm").without("heuristic");
        csv_line(&[&before[..], &values, &[outcome.to_string(), settings.to_string()]].concat())
    };
    csv_line(&CSV_COLUMNS) + &runner.entries.iter().map(line).collect::<String>()
}

fn results(runner: &RaceRunner) -> Html {
    let points =
        |it: &RaceEntry| (name_of(&it.method), values(it).map(Option::unwrap_or_default).into());
    let columns = [&["Method"][..], &SERIES, &["Outcome"]].concat();
    let row = |it: &RaceEntry| {
        let values = values(it).map(|value| value.map_or("–".into(), grouped));
        [name_of(&it.method)].into_iter().chain(values).chain([it.outcome.into()]).collect()
    };
    html! {
        <>
            { plot("The race", &SERIES, &runner.entries.iter().map(points).collect::<Vec<_>>()) }
            { table("Results", &columns, runner.entries.iter().map(row)) }
        </>
    }
}

#[component]
pub(super) fn Race(SearchProps { problem, method }: &SearchProps) -> Html {
    // The results go with the settings that they came from.
    let Method { weight, limit, order, ties, test, .. } = *method;
    let state =
        use_retained((problem.clone(), weight, limit, order, ties, test), RaceRunner::default);
    let (selection, onselection) =
        use_retained_state(problem.heuristics(), || RaceSelection::all(problem));
    let redraw = use_force_update();
    // A callback that changes the runner.
    let changing = |change: fn(&mut RaceRunner, &SearchProblem, &[Method])| {
        let (state, problem, redraw) = (state.clone(), problem.clone(), redraw.clone());
        let methods = selection.methods(*method);
        Callback::from(move |()| {
            change(&mut state.borrow_mut(), &problem, &methods);
            redraw.force_update();
        })
    };
    let is_running = state.borrow().is_running();
    let work = changing(|runner, problem, _| _ = for_a_frame(|| runner.work(problem)));
    use_ticks(is_running.then_some(0), work);

    let (all, before) = (RaceSelection::all(problem), selection.clone());
    let onchange =
        onselection.reform(move |algorithms| RaceSelection { algorithms, ..before.clone() });
    let algorithms = checkboxes(&all.algorithms, &selection.algorithms, Strategy::title, onchange);
    let before = selection.clone();
    let onchange =
        onselection.reform(move |heuristics| RaceSelection { heuristics, ..before.clone() });
    let heuristics = checkboxes(&all.heuristics, &selection.heuristics, Heuristic::title, onchange);
    let start = changing(|runner, _, methods| *runner = RaceRunner::new(methods));
    let (icon, label, action) = match is_running {
        true => (Icon::Stop, "Stop the race", changing(|runner, _, _| runner.stop())),
        false => (Icon::Trophy, "Start the race", start),
    };
    let can_act = is_running || !selection.methods(*method).is_empty();
    let save = changing(|runner, problem, _| {
        files::download("race.csv", "text/csv", as_csv(runner, &problem.puzzle).as_bytes())
    });
    let runner = state.borrow();
    let has_results = !runner.entries.is_empty();
    let can_save = has_results && !is_running;
    let status = match (is_running, has_results) {
        (true, _) => "Racing…".into(),
        (false, true) => "The race is over.".into(),
        (false, false) => format!(
            "Each may generate {} nodes, with the weight, limit and conventions above.",
            grouped(BUDGET)
        ),
    };
    let content = html! {
        <>
            <fieldset class="row"><legend>{ "Algorithms" }</legend>{ algorithms }</fieldset>
            <fieldset class="row"><legend>{ "Heuristics" }</legend>{ heuristics }</fieldset>
            <div class="row">
                <Button {label} {icon} kind={ButtonStyle::Primary} disabled={!can_act} onclick={action} />
                <Button
                    label="Download CSV"
                    icon={Icon::Download}
                    disabled={!can_save}
                    onclick={save}
                />
                <p class="note" role="status">{ status }</p>
            </div>
            if has_results { { results(&runner) } }
        </>
    };
    card("Race", "lab-race", content)
}
