use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use crate::commands::gradebook::GradebookArgs;
use crate::execution::{JobsArg, parse_seconds};
use crate::input::InputArgs;
use crate::output::autograder::ReportFormat;

#[derive(Args)]
pub struct GradeArgs {
    #[command(flatten)]
    pub input: InputArgs,
    /// How long the program may take for one board
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time: Duration,
    /// Print this document, at one point a board, and exit with 0 whatever the marks
    #[arg(long, value_name = "KIND", ignore_case = true, conflicts_with_all = ["json", "class"])]
    pub report: Option<ReportFormat>,
    /// Where Ninefold is hosted, for the links that replay answers
    #[arg(long, value_name = "URL")]
    pub site: Option<String>,
    /// Grade each submitter in this zip or folder, whose file or folder replaces {submission}
    #[arg(long, value_name = "EXPORT")]
    pub class: Option<PathBuf>,
    #[command(flatten)]
    pub gradebook: GradebookArgs,
    /// The program and its arguments. It gets the board on standard input, and in a file whose path
    /// replaces {}. It isn't run in a sandbox
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    pub program: Vec<String>,
    #[command(flatten)]
    pub jobs: JobsArg,
}
