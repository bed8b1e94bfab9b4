//! Several methods on one board, one after another, so that only one takes memory.

use std::rc::Rc;

use ninefold_app::components::{Button, Checkbox, Icon, Kind};
use ninefold_app::platform::files;
use ninefold_core::Verdict;
use ninefold_core::sliding::Sliding;
use ninefold_solve::sliding::lab::{Algorithm, Counts, Heuristic, Search};
use ninefold_solve::verify::csv;
use ninefold_solve::{Flow, Job, SLICE};
use yew::prelude::*;

use super::words;
use crate::lab::playback::{for_a_frame, use_ticks};
use crate::lab::plot::plot;
use crate::lab::widgets::{card, grouped, table};

/// How many nodes each method may generate.
const BUDGET: u64 = 3_000_000;

const SERIES: [&str; 4] = ["Generated", "Expanded", "Peak frontier", "Moves"];

const CSV_COLUMNS: [&str; 9] = [
    "board",
    "goal",
    "algorithm",
    "heuristic",
    "generated",
    "expanded",
    "peak_frontier",
    "length",
    "outcome",
];

/// The algorithms and heuristics that take part.
#[derive(Clone)]
struct Lineup {
    algorithms: Vec<(Algorithm, bool)>,
    heuristics: Vec<(Heuristic, bool)>,
}

impl Default for Lineup {
    fn default() -> Self {
        Self {
            algorithms: Algorithm::NAMED.map(|(_, algorithm)| (algorithm, true)).into(),
            heuristics: Heuristic::NAMED.map(|(_, heuristic)| (heuristic, true)).into(),
        }
    }
}

fn ticked<T: Copy>(boxes: &[(T, bool)]) -> Vec<T> {
    boxes.iter().filter(|(_, is_ticked)| *is_ticked).map(|&(value, _)| value).collect()
}

/// One method, and how it has done.
struct Entrant {
    algorithm: Algorithm,
    heuristic: Heuristic,
    counts: Counts,
    length: Option<usize>,
    outcome: &'static str,
}

impl Entrant {
    fn values(&self) -> [Option<u64>; 4] {
        let Counts { generated, expanded, peak_frontier, .. } = self.counts;
        let length = self.length.map(|length| length as u64);
        [Some(generated), Some(expanded), Some(peak_frontier as u64), length]
    }
}

#[derive(Default)]
struct Heat {
    entrants: Vec<Entrant>,
    /// How many have finished, and the search of the next.
    finished: usize,
    search: Option<Search>,
}

impl Heat {
    /// Each algorithm of `lineup` with each of its heuristics, if it uses one.
    fn new(lineup: &Lineup) -> Self {
        let mut entrants = Vec::new();
        for algorithm in ticked(&lineup.algorithms) {
            let heuristics = match algorithm.is_informed() {
                true => ticked(&lineup.heuristics),
                false => vec![Heuristic::default()],
            };
            entrants.extend(heuristics.into_iter().map(|heuristic| Entrant {
                algorithm,
                heuristic,
                counts: Counts::default(),
                length: None,
                outcome: "waiting",
            }));
        }
        Self { entrants, ..Self::default() }
    }

    fn is_running(&self) -> bool {
        self.finished < self.entrants.len()
    }

    fn work(&mut self, puzzle: &Sliding) -> Flow {
        let Some(entrant) = self.entrants.get_mut(self.finished) else { return Flow::Done };
        let start = || Search::new(puzzle, entrant.algorithm, entrant.heuristic).ok();
        let Some(mut search) = self.search.take().or_else(|| Some(start()?.with_budget(BUDGET)))
        else {
            entrant.outcome = "board too large";
            self.finished += 1;
            return Flow::Working;
        };
        let flow = search.step(SLICE);
        let reply = search.reply();
        entrant.counts = search.counts();
        entrant.length = reply.is_solved().then(|| reply.moves.split_ascii_whitespace().count());
        entrant.outcome = match reply.verdict {
            _ if flow == Flow::Working => "running",
            Verdict::Best => "minimal",
            Verdict::Solved => "solved",
            _ if entrant.counts.generated >= BUDGET => "out of nodes",
            _ => "out of memory",
        };
        if flow == Flow::Working {
            self.search = Some(search)
        } else {
            self.finished += 1
        }
        Flow::Working
    }

    fn stop(&mut self) {
        self.entrants[self.finished..].iter_mut().for_each(|entrant| entrant.outcome = "stopped");
        (self.finished, self.search) = (self.entrants.len(), None);
    }

    fn csv(&self, puzzle: &Sliding) -> String {
        let line = |entrant: &Entrant| {
            let Entrant { algorithm, heuristic, outcome, .. } = entrant;
            let heuristic = if algorithm.is_informed() { heuristic.name() } else { "" };
            let values =
                entrant.values().map(|value| value.map(|it| it.to_string()).unwrap_or_default());
            let method = [
                puzzle.to_string(),
                puzzle.goal().to_string(),
                algorithm.name().into(),
                heuristic.into(),
            ];
            csv(&[&method[..], &values, &[outcome.to_string()]].concat())
        };
        csv(&CSV_COLUMNS) + &self.entrants.iter().map(line).collect::<String>()
    }

    fn results(&self) -> Html {
        let name = |entrant: &Entrant| words::method(entrant.algorithm, entrant.heuristic);
        let points = |it: &Entrant| (name(it), it.values().map(Option::unwrap_or_default).into());
        let columns = [&["Method"][..], &SERIES, &["Outcome"]].concat();
        let row = |it: &Entrant| {
            let values = it.values().map(|value| value.map_or("–".into(), grouped));
            [name(it)].into_iter().chain(values).chain([it.outcome.into()]).collect()
        };
        html! {
            <>
                { plot("The race", &SERIES, &self.entrants.iter().map(points).collect::<Vec<_>>()) }
                { table("Results", &columns, self.entrants.iter().map(row)) }
            </>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct RaceProps {
    pub puzzle: Rc<Sliding>,
}

#[component]
pub(super) fn Race(RaceProps { puzzle }: &RaceProps) -> Html {
    let (state, lineup) = (use_mut_ref(Heat::default), use_state(Lineup::default));
    let redraw = use_force_update();
    // A callback that changes the heat.
    let changing = |change: fn(&mut Heat, &Sliding, &Lineup)| {
        let (state, puzzle, lineup, redraw) =
            (state.clone(), puzzle.clone(), lineup.clone(), redraw.clone());
        Callback::from(move |()| {
            change(&mut state.borrow_mut(), &puzzle, &lineup);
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
            let onchange = move |is_ticked| {
                let mut changed = Lineup::clone(&lineup);
                *place(&mut changed) = is_ticked;
                lineup.set(changed);
            };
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
        false => {
            (Icon::Trophy, "Start the race", changing(|heat, _, lineup| *heat = Heat::new(lineup)))
        }
    };
    let can_act = is_running || Heat::new(&lineup).is_running();
    let save = changing(|heat, puzzle, _| {
        files::download("race.csv", "text/csv", heat.csv(puzzle).as_bytes())
    });
    let heat = state.borrow();
    let has_results = !heat.entrants.is_empty();
    let can_save = has_results && !is_running;
    let status = match (is_running, has_results) {
        (true, _) => "Racing…".into(),
        (false, true) => "The race is over.".into(),
        (false, false) => format!("Each method may generate {} nodes.", grouped(BUDGET)),
    };
    let content = html! {
        <>
            <fieldset class="row"><legend>{ "Algorithms" }</legend>{ for algorithms }</fieldset>
            <fieldset class="row"><legend>{ "Heuristics" }</legend>{ for heuristics }</fieldset>
            <div class="row">
                <Button {label} {icon} kind={Kind::Primary} disabled={!can_act} onclick={action} />
                <Button
                    label="Download CSV"
                    icon={Icon::Download}
                    disabled={!can_save}
                    onclick={save}
                />
                <p class="note" role="status">{ status }</p>
            </div>
            if has_results { { heat.results() } }
        </>
    };
    card("Race", "lab-race", content)
}
