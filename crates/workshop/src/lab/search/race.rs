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
use super::heat::{BUDGET, Entrant, Heat};
use crate::lab::keep::{use_kept, use_kept_state};
use crate::lab::plot::plot;
use crate::lab::slices::{for_a_frame, use_ticks};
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
struct Lineup {
    algorithms: Vec<(Strategy, bool)>,
    heuristics: Vec<(Heuristic, bool)>,
}

impl Default for Lineup {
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

impl Lineup {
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

fn start(heat: &mut Heat, _: &Sliding, methods: &[Method]) {
    *heat = Heat::default();
    methods.iter().for_each(|&method| heat.enter(method));
}

/// What an entrant has in each of the [`SERIES`].
fn values(entrant: &Entrant) -> [Option<u64>; 4] {
    let SearchCounts { generated, expanded, peak_frontier, .. } = entrant.counts;
    let length = entrant.length.map(|length| length as u64);
    [Some(generated), Some(expanded), Some(peak_frontier as u64), length]
}

fn as_csv(heat: &Heat, puzzle: &Sliding) -> String {
    let line = |entrant @ Entrant { method, outcome, .. }: &Entrant| {
        let heuristic = method.guide().map_or("", Heuristic::name);
        let before = [
            puzzle.to_string(),
            puzzle.goal().to_string(),
            method.strategy.name().into(),
            heuristic.into(),
        ];
        let values =
            values(entrant).map(|value| value.map(|it| it.to_string()).unwrap_or_default());
        let settings = method.to_params().without("algorithm").without("heuristic");
        csv_line(&[&before[..], &values, &[outcome.to_string(), settings.to_string()]].concat())
    };
    csv_line(&CSV_COLUMNS) + &heat.entrants.iter().map(line).collect::<String>()
}

fn results(heat: &Heat) -> Html {
    let points =
        |it: &Entrant| (name_of(&it.method), values(it).map(Option::unwrap_or_default).into());
    let columns = [&["Method"][..], &SERIES, &["Outcome"]].concat();
    let row = |it: &Entrant| {
        let values = values(it).map(|value| value.map_or("–".into(), grouped));
        [name_of(&it.method)].into_iter().chain(values).chain([it.outcome.into()]).collect()
    };
    html! {
        <>
            { plot("The race", &SERIES, &heat.entrants.iter().map(points).collect::<Vec<_>>()) }
            { table("Results", &columns, heat.entrants.iter().map(row)) }
        </>
    }
}

#[component]
pub(super) fn Race(SearchProps { puzzle, method }: &SearchProps) -> Html {
    let state = use_kept(puzzle.clone(), Heat::default);
    let (lineup, onlineup) = use_kept_state((), Lineup::default);
    let redraw = use_force_update();
    // A callback that changes the heat.
    let changing = |change: fn(&mut Heat, &Sliding, &[Method])| {
        let (state, puzzle, redraw) = (state.clone(), puzzle.clone(), redraw.clone());
        let methods = lineup.methods(*method);
        Callback::from(move |()| {
            change(&mut state.borrow_mut(), &puzzle, &methods);
            redraw.force_update();
        })
    };
    let is_running = state.borrow().is_running();
    use_ticks(
        is_running.then_some(0),
        changing(|heat, puzzle, _| _ = for_a_frame(|| heat.work(puzzle))),
    );

    let tick =
        |label: &'static str, checked: bool, place: Box<dyn Fn(&mut Lineup) -> &mut bool>| {
            let lineup = lineup.clone();
            let onchange = onlineup.reform(move |is_ticked| {
                let mut changed = lineup.clone();
                *place(&mut changed) = is_ticked;
                changed
            });
            html! { <Checkbox {label} {checked} {onchange} /> }
        };
    let algorithms = lineup.algorithms.iter().enumerate().map(|(index, &(algorithm, checked))| {
        tick(algorithm.title(), checked, Box::new(move |lineup| &mut lineup.algorithms[index].1))
    });
    let heuristics = lineup.heuristics.iter().enumerate().map(|(index, &(heuristic, checked))| {
        tick(heuristic.title(), checked, Box::new(move |lineup| &mut lineup.heuristics[index].1))
    });
    let (icon, label, action) = match is_running {
        true => (Icon::Stop, "Stop the race", changing(|heat, _, _| heat.stop())),
        false => (Icon::Trophy, "Start the race", changing(start)),
    };
    let can_act = is_running || !lineup.methods(*method).is_empty();
    let save = changing(|heat, puzzle, _| {
        files::download("race.csv", "text/csv", as_csv(heat, puzzle).as_bytes())
    });
    let heat = state.borrow();
    let has_results = !heat.entrants.is_empty();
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
            if has_results { { results(&heat) } }
        </>
    };
    card("Race", "lab-race", content)
}
