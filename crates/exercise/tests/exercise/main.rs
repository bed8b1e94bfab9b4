//! Exercises from their links to their verdicts, with the harness in a real `python3`.

mod dealing;
mod examples;
mod harness;
mod links;
mod python;
mod rules;
mod verdicts;
