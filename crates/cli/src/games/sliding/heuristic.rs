//! Whether a student's heuristic is admissible, consistent and strong.

use ninefold_core::play::Options;
use ninefold_core::sliding::{DealOptions, GAME, Sliding};
use ninefold_core::{Params, Random, Refusal, refuse};
use ninefold_solve::sliding::lab::PositionSample;
use serde_json::json;

use crate::games::descriptor::{HeuristicFindings, HeuristicTest};

/// By how much a value with a fraction may be too high, through rounding alone.
const ROUNDING: f64 = 1e-9;

struct ShuffledSample {
    sample: PositionSample,
    /// The positions' places in the sample, in the order of the input.
    order: Vec<usize>,
    input: String,
}

pub fn test(options: &Params, format: Option<&str>) -> Result<Box<dyn HeuristicTest>, Refusal> {
    if options.get("difficulty").or(options.get("distance")).is_some() {
        refuse!("A heuristic is tested at every distance: leave out --difficulty and --distance.");
    }
    let DealOptions { size, goal, .. } = DealOptions::from_params(options)?;
    let sample = PositionSample::new(&goal.board(size)?)?;
    // In their own order, the positions would give their minimums away.
    let mut order: Vec<usize> = (0..sample.positions.len()).collect();
    Random::from_seed("heuristic").shuffle(&mut order);
    let mut input = String::new();
    for board in order.iter().map(|&at| &sample.positions[at].board) {
        let written = match format {
            Some(format) => GAME.write(format, &Sliding::new(board.clone(), goal.clone())?),
            None => None,
        };
        input += &written.unwrap_or_else(|| board.to_string());
        input.push('\n');
    }
    Ok(Box::new(ShuffledSample { sample, order, input }))
}

impl HeuristicTest for ShuffledSample {
    fn input(&self) -> &str {
        &self.input
    }

    fn count(&self) -> usize {
        self.order.len()
    }

    fn is_sample(&self) -> bool {
        !self.sample.is_whole
    }

    fn judge(&self, values: &[f64]) -> HeuristicFindings {
        let mut in_order = vec![0.0; values.len()];
        self.order.iter().zip(values).for_each(|(&at, &value)| in_order[at] = value);
        findings(&self.sample, &in_order)
    }
}

fn findings(sample: &PositionSample, values: &[f64]) -> HeuristicFindings {
    let positions = &sample.positions;
    let over = (0..values.len()).find(|&at| values[at] > positions[at].minimum as f64 + ROUNDING);
    let mut moves = sample.moves.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    let jump = moves.find(|&(from, to)| values[from] > values[to] + 1.0 + ROUNDING);
    let average = |value: &dyn Fn(usize) -> f64| {
        (0..values.len()).map(value).sum::<f64>() / values.len() as f64
    };
    let mean = average(&|at| values[at]);
    let manhattan = average(&|at| positions[at].manhattan.into());
    let conflict = average(&|at| positions[at].conflict.into());
    let minimum = average(&|at| positions[at].minimum as f64);

    let board = |at: usize| positions[at].board.to_string();
    let h = |at: usize| {
        if values[at].fract() == 0.0 { json!(values[at] as i64) } else { json!(values[at]) }
    };
    let object = json!({
        "admissible": over.is_none(),
        "consistent": jump.is_none(),
        "mean": mean,
        "counterexample": over.map(|at| json!({ "board": board(at), "h": h(at), "minimum": positions[at].minimum })),
        "inconsistency": jump.map(|(at, to)| json!({ "board": board(at), "h": h(at), "next": board(to), "next_h": h(to) })),
        "means": { "manhattan": manhattan, "conflict": conflict, "minimum": minimum },
    });

    let scope = if sample.is_whole { "" } else { " on this sample" };
    let value = |at| format!("{} for {}", h(at), board(at));
    let admissible = match over.map(|at| (value(at), positions[at].minimum)) {
        None => format!("Admissible{scope}: h is never above the minimum."),
        Some((h, minimum)) => format!("Not admissible: h is {h}, whose minimum is {minimum}."),
    };
    let consistent = match jump.map(|(from, to)| (value(from), value(to))) {
        None => format!("Consistent{scope}: one move never lowers h by more than 1."),
        Some((from, to)) => format!("Not consistent: one move takes h from {from} to {to}."),
    };
    let is_strong = over.is_none() && mean + ROUNDING >= manhattan;
    let strength = match () {
        () if over.is_some() => "Its strength doesn't count, since it isn't admissible.",
        () if mean + ROUNDING >= conflict => "It is as strong as linear conflict, or stronger.",
        () if is_strong => {
            "It is as strong as Manhattan distance, but weaker than linear conflict."
        }
        () => "It is weaker than Manhattan distance.",
    };
    let means = format!(
        "Its mean is {mean:.2}. That of Manhattan distance is {manhattan:.2}, of linear conflict {conflict:.2}, and of the minimum {minimum:.2}."
    );
    let verdicts = [
        (over.is_none(), admissible),
        (jump.is_none(), consistent),
        (is_strong, format!("{strength} {means}")),
    ];
    HeuristicFindings { object, verdicts }
}
