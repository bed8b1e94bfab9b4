//! The race: the methods that are ticked, with their counts side by side.

use ninefold_app::browser::files;
use ninefold_app::controls::{Button, ButtonStyle, Checkbox, Icon};
use ninefold_app::games::quiz::messages::method as name_of;
use ninefold_core::play::Options;
use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::textbook::{Heuristic, Method, Strategy};
use ninefold_marking::csv_line;
use ninefold_solve::sliding::lab::SearchCounts;
use yew::prelude::*;

use super::SearchProps;
use super::race_runner::{BUDGET, RaceEntry, RaceRunner};
use crate::lab::plot::plot;
use crate::lab::retained::{use_retained, use_retained_state};
use crate::lab::time_slicing::{for_a_frame, use_ticks};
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

/// The algorithms and heuristics that take part.
#[derive(Clone)]
struct RaceSelection {
    algorithms: Vec<(Strategy, bool)>,
    heuristics: Vec<(Heuristic, bool)>,
}

impl Default for RaceSelection {
    fn default() -> Self {
        Self {
            algorithms: Strategy::NAMED.map(|(_, algorithm)| (algorithm, true)).into(),
            heuristics: Heuristic::NAMED.map(|(_, heuristic)| (heuristic, true)).into(),
        }
    }
}

fn ticked<T: Copy>(boxes: &[(T, bool)]) -> Vec<T> {
    boxes.iter().filter(|(_, is_ticked)| *is_ticked).map(|&(value, _)| value).collect()
}

impl RaceSelection {
    /// Each algorithm with each heuristic if it uses one, and all else as in `like`.
    fn methods(&self, like: Method) -> Vec<Method> {
        let mut methods = Vec::new();
        for strategy in ticked(&self.algorithms) {
            let heuristics = match strategy.is_informed() {
                true => ticked(&self.heuristics),
                false => vec![Heuristic::default()],
            };
            methods.extend(heuristics.into_iter().map(|heuristic| Method {
                strategy,
                heuristic,
                ..like
            }));
        }
        methods
    }
}

fn start(runner: &mut RaceRunner, _: &Sliding, methods: &[Method]) {
    *runner = RaceRunner::default();
    methods.iter().for_each(|&method| runner.enter(method));
}

/// What an entrant has in each of the [`SERIES`].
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
pub(super) fn Race(SearchProps { puzzle, method }: &SearchProps) -> Html {
    let state = use_retained(puzzle.clone(), RaceRunner::default);
    let (selection, onselection) = use_retained_state((), RaceSelection::default);
    let redraw = use_force_update();
    // A callback that changes the heat.
    let changing = |change: fn(&mut RaceRunner, &Sliding, &[Method])| {
        let (state, puzzle, redraw) = (state.clone(), puzzle.clone(), redraw.clone());
        let methods = selection.methods(*method);
        Callback::from(move |()| {
            change(&mut state.borrow_mut(), &puzzle, &methods);
            redraw.force_update();
        })
    };
    let is_running = state.borrow().is_running();
    use_ticks(
        is_running.then_some(0),
        changing(|runner, puzzle, _| _ = for_a_frame(|| runner.work(puzzle))),
    );

    let tick = |label: &'static str,
                checked: bool,
                place: Box<dyn Fn(&mut RaceSelection) -> &mut bool>| {
        let selection = selection.clone();
        let onchange = onselection.reform(move |is_ticked| {
            let mut changed = selection.clone();
            *place(&mut changed) = is_ticked;
            changed
        });
        html! { <Checkbox {label} {checked} {onchange} /> }
    };
    let algorithms =
        selection.algorithms.iter().enumerate().map(|(index, &(algorithm, checked))| {
            tick(
                algorithm.title(),
                checked,
                Box::new(move |selection| &mut selection.algorithms[index].1),
            )
        });
    let heuristics =
        selection.heuristics.iter().enumerate().map(|(index, &(heuristic, checked))| {
            tick(
                heuristic.title(),
                checked,
                Box::new(move |selection| &mut selection.heuristics[index].1),
            )
        });
    let (icon, label, action) = match is_running {
        true => (Icon::Stop, "Stop the race", changing(|runner, _, _| runner.stop())),
        false => (Icon::Trophy, "Start the race", changing(start)),
    };
    let can_act = is_running || !selection.methods(*method).is_empty();
    let save = changing(|runner, puzzle, _| {
        files::download("race.csv", "text/csv", as_csv(runner, puzzle).as_bytes())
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
            <fieldset class="row"><legend>{ "Algorithms" }</legend>{ for algorithms }</fieldset>
            <fieldset class="row"><legend>{ "Heuristics" }</legend>{ for heuristics }</fieldset>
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
