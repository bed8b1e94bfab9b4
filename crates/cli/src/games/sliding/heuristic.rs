//! `ninefold sliding heuristic`: whether a student's heuristic is admissible, consistent and strong.

use std::time::Duration;

use clap::{Args, FromArgMatches};
use ninefold_core::play::Options;
use ninefold_core::sliding::DealOptions;
use ninefold_core::text::excerpt;
use ninefold_core::{Params, Random, Refusal, refuse};
use ninefold_solve::sliding::lab::{PositionSample, grouped};
use serde_json::{Value, json};

use crate::execution::parse_seconds;
use crate::execution::program::{self, Limits, ProgramRun};
use crate::games::descriptor::{FlagParser, Tool, ToolCommand};
use crate::output::autograder::{ReportFormat, TestResult};
use crate::output::{CommandResult, Exit, Output};

pub const COMMAND: ToolCommand = ToolCommand {
    name: "heuristic",
    about: "Test a program's heuristic: is it admissible, consistent and strong?",
    flags: FlagParser {
        add_to: Flags::augment_args,
        parse: |matches| Ok(Box::new(Flags::from_arg_matches(matches)?)),
    },
};

/// By how much a value with a fraction may be too high, through rounding alone.
const ROUNDING: f64 = 1e-9;

const TESTS: [&str; 3] = ["Admissible", "Consistent", "As strong as Manhattan distance"];

#[derive(Args)]
struct Flags {
    /// How long the program may take for all positions together
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    time: Duration,
    /// Print this document, and exit with 0 whatever the marks
    #[arg(long, value_name = "KIND", ignore_case = true, conflicts_with = "json")]
    report: Option<ReportFormat>,
    /// The program and its arguments. It reads a position a line, and prints a number for each
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<String>,
}

/// What was found, for scripts and for people.
struct Findings {
    object: Value,
    /// Whether each of [`TESTS`] was passed, and why.
    verdicts: [(bool, String); 3],
}

impl Tool for Flags {
    fn run(&self, options: &Params, json: bool, output: &Output) -> CommandResult {
        let (sample, findings) = test(self, options)?;
        let count = grouped(sample.positions.len() as u64);
        let scope = match sample.is_whole {
            true => format!("Tested on all {count} positions."),
            false => format!(
                "Tested on a sample of {count} positions. A sample proves nothing: it can only show a fault."
            ),
        };
        let Findings { object, verdicts } = findings;
        if let Some(format) = self.report {
            let test = |(name, (is_passed, message)): (&str, (bool, String))| TestResult {
                name: name.into(),
                is_passed,
                message: format!("{message}\n{scope}"),
                seconds: 0.0,
            };
            let tests = Vec::from_iter(TESTS.into_iter().zip(verdicts).map(test));
            return output.print(&format.document("heuristic", &tests));
        }
        output.raise(if verdicts[0].0 { Exit::Answered } else { Exit::Fault });
        if json {
            if !sample.is_whole {
                output.notice(&scope);
            }
            return output.print(&object.to_string());
        }
        let mut lines = Vec::from(verdicts.map(|(_, message)| message));
        lines.dedup();
        output.print(&format!("{}\n{scope}", lines.join("\n")))
    }
}

fn test(flags: &Flags, options: &Params) -> Result<(PositionSample, Findings), Refusal> {
    if options.get("difficulty").or(options.get("distance")).is_some() {
        refuse!("A heuristic is tested at every distance: leave out --difficulty and --distance.");
    }
    let DealOptions { size, goal, .. } = DealOptions::from_params(options)?;
    let sample = PositionSample::new(&goal.board(size)?)?;
    // In their own order, the positions would give their minimums away.
    let mut order: Vec<usize> = (0..sample.positions.len()).collect();
    Random::from_seed("heuristic").shuffle(&mut order);
    let input: String =
        order.iter().map(|&at| format!("{}\n", sample.positions[at].board)).collect();

    let limits = Limits { time: flags.time, megabytes: 16 };
    let run = program::run(&flags.program, &input, &limits)?;
    let values = run
        .failure(&limits, &[])
        .map_or_else(|| values(&run, &order).map_err(|why| ("wrong", why.to_string())), Err);
    let mut findings = match values {
        Ok(values) => findings(&sample, &values),
        Err((outcome, message)) => Findings {
            object: json!({
                "admissible": null, "consistent": null, "mean": null, "counterexample": null, "inconsistency": null,
                "outcome": outcome, "message": message, "stderr": run.errors,
            }),
            verdicts: TESTS.map(|_| (false, message.clone() + &run.quoted_errors())),
        },
    };
    findings.object["positions"] = sample.positions.len().into();
    findings.object["sample"] = (!sample.is_whole).into();
    findings.object["seconds"] = run.seconds.into();
    Ok((sample, findings))
}

/// The value of each position, which the program was given in this `order`.
fn values(run: &ProgramRun, order: &[usize]) -> Result<Vec<f64>, Refusal> {
    let lines: Vec<&str> = run.printed.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
    let mut values = vec![0.0; order.len()];
    for ((line, &at), number) in lines.iter().zip(order).zip(1..) {
        let Some(value) = line.parse().ok().filter(|value: &f64| value.is_finite()) else {
            refuse!("Line {number} of the output, “{}”, isn't a number.", excerpt(line));
        };
        values[at] = value;
    }
    if lines.len() != order.len() {
        refuse!("The program printed {} lines for {} positions.", lines.len(), order.len());
    }
    Ok(values)
}

fn findings(sample: &PositionSample, values: &[f64]) -> Findings {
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
    Findings { object, verdicts }
}
