//! Several methods on one board, one after another, so that only one takes memory.

use std::rc::Rc;

use ninefold_app::components::{button, checkbox};
use ninefold_app::platform::files;
use ninefold_core::sliding::Sliding;
use ninefold_core::{Params, Verdict};
use ninefold_solve::sliding::lab::{Algorithm, Counts, Heuristic, Search};
use ninefold_solve::{Flow, Job, SLICE};
use yew::prelude::*;

use super::words;
use crate::lab::playback::{for_a_frame, use_ticks};
use crate::lab::plot::plot;
use crate::lab::widgets::{card, grouped, table};

/// How many nodes each method may generate.
const BUDGET: u64 = 3_000_000;

const SERIES: [&str; 4] = ["Generated", "Expanded", "Peak frontier", "Moves"];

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
    /// Every algorithm with every heuristic, but for those that `choices` switch off.
    fn new(choices: &Params) -> Self {
        let is_on = |name| choices.get(name) != Some("0");
        let mut entrants = Vec::new();
        for (_, algorithm) in Algorithm::NAMED.into_iter().filter(|(name, _)| is_on(name)) {
            let heuristics = Heuristic::NAMED.into_iter().enumerate();
            let fits = |(index, (name, _)): &(usize, (&'static str, _))| {
                if algorithm.is_informed() { is_on(name) } else { *index == 0 }
            };
            entrants.extend(heuristics.filter(fits).map(|(_, (_, heuristic))| Entrant {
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
            let (goal, algorithm, values) = (puzzle.goal(), algorithm.name(), values.join(","));
            format!("{puzzle},{goal},{algorithm},{heuristic},{values},{outcome}\r\n")
        };
        let header =
            "board,goal,algorithm,heuristic,generated,expanded,peak_frontier,length,outcome\r\n";
        self.entrants.iter().map(line).fold(header.into(), |all, line| all + &line)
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
    let (state, choices) = (use_mut_ref(Heat::default), use_state(Params::new));
    let redraw = use_force_update();
    // A callback that changes the heat.
    let changing = |change: fn(&mut Heat, &Sliding, &Params)| {
        let (state, puzzle, choices, redraw) =
            (state.clone(), puzzle.clone(), choices.clone(), redraw.clone());
        Callback::from(move |()| {
            change(&mut state.borrow_mut(), &puzzle, &choices);
            redraw.force_update();
        })
    };
    let is_running = state.borrow().is_running();
    use_ticks(
        is_running.then_some(0),
        changing(|heat, puzzle, _| _ = for_a_frame(|| heat.work(puzzle))),
    );

    let before = choices.clone();
    let onchange = Callback::from(move |change| before.set((*before).clone().and(&change)));
    let boxes = |legend: &'static str, named: &[(&'static str, &str)]| {
        html! {
            <fieldset class="row">
                <legend>{ legend }</legend>
                for &(name, title) in named {
                    { checkbox(name, title, choices.get(name) != Some("0"), &onchange) }
                }
            </fieldset>
        }
    };
    let (picture, label, action) = match is_running {
        true => ("stop", "Stop the race", changing(|heat, _, _| heat.stop())),
        false => {
            ("trophy", "Start the race", changing(|heat, _, choices| *heat = Heat::new(choices)))
        }
    };
    let can_act = is_running || Heat::new(&choices).is_running();
    let save = changing(|heat, puzzle, _| {
        files::download("race.csv", "text/csv", heat.csv(puzzle).as_bytes())
    });
    let heat = state.borrow();
    let has_results = !heat.entrants.is_empty();
    let save = (has_results && !is_running).then(|| save.reform(drop));
    let status = match (is_running, has_results) {
        (true, _) => "Racing…".into(),
        (false, true) => "The race is over.".into(),
        (false, false) => format!("Each method may generate {} nodes.", grouped(BUDGET)),
    };
    let content = html! {
        <>
            { boxes("Algorithms", &Algorithm::NAMED.map(|(name, it)| (name, it.title()))) }
            { boxes("Heuristics", &Heuristic::NAMED.map(|(name, it)| (name, it.title()))) }
            <div class="row">
                { button(picture, label, "primary", can_act.then(|| action.reform(drop))) }
                { button("download", "Download CSV", "", save) }
                <p class="note" role="status">{ status }</p>
            </div>
            if has_results { { heat.results() } }
        </>
    };
    card("Race", "lab-race", content)
}
