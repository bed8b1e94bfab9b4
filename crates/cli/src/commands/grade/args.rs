use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use crate::commands::class::ClassArgs;
use crate::execution::program::{ConfinementArgs, parse_answer_file};
use crate::execution::{JobsArg, parse_seconds};
use crate::input::InputArgs;
use crate::output::autograder::ReportFormat;

#[derive(Args)]
pub struct GradeArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// How much CPU time the program may take for one board [default: 10, or the exercise's]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time: Option<Duration>,
    /// Print this document, at one point a board, and exit with 0 whatever the marks
    #[arg(long, value_name = "KIND", ignore_case = true, conflicts_with_all = ["json", "class"])]
    pub report: Option<ReportFormat>,
    /// Where Ninefold is hosted, for the links that replay answers
    #[arg(long, value_name = "URL")]
    pub site: Option<String>,
    /// The program's standard input, in which {board} is replaced and \n is a line end
    #[arg(long = "input", value_name = "TEXT", allow_hyphen_values = true)]
    pub stdin: Option<String>,
    /// The answer is in this file of the program's folder, and not in what it prints
    #[arg(long, value_name = "FILE", value_parser = parse_answer_file)]
    pub answer_from: Option<PathBuf>,
    /// In place of a program: call the function in this Python file, and judge what it returns
    #[arg(long, value_name = "FILE", conflicts_with_all = ["as", "stdin", "answer_from"])]
    pub python: Option<String>,
    /// With --python: take the task, the boards and the limits from this exercise's link
    #[arg(long, value_name = "LINK", requires = "python", conflicts_with = "program")]
    pub exercise: Option<String>,
    #[command(flatten)]
    pub confinement: ConfinementArgs,
    #[command(flatten)]
    pub class: ClassArgs,
    /// The program and its arguments. It gets the board on standard input. In the arguments, {board}
    /// is the board, {cells} is an argument for each cell, and {} is the path of a file with the board
    #[arg(last = true, required_unless_present = "python", value_name = "PROGRAM")]
    pub program: Vec<String>,
    #[command(flatten)]
    pub jobs: JobsArg,
}

impl GradeArgs {
    /// The address of a page, from its `fragment` and `--site`.
    pub fn address(&self, fragment: &str) -> String {
        let site = self.site.as_deref().and_then(|site| site.split('#').next());
        format!("{}{fragment}", site.unwrap_or_default())
    }
}
