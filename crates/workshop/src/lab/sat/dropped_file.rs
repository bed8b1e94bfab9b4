//! What a file that is dropped on the SAT part is for.

use ninefold_app::browser::events::spawning;
use ninefold_app::browser::files;
use ninefold_core::Refusal;
use web_sys::File;
use yew::Callback;

/// How large a formula or a solver's output may be.
const MEGABYTES: u32 = 20;

/// How a solver's output begins, after any comments.
const VERDICTS: [&str; 7] = ["s", "v", "SAT", "UNSAT", "SATISFIABLE", "UNSATISFIABLE", "INDET"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DroppedFile {
    Board,
    Formula,
    Output,
}

impl DroppedFile {
    /// What `file` is by its name or its beginning, and its text.
    pub async fn read(file: &File) -> (Self, Result<String, Refusal>) {
        let text = files::read_text(file, MEGABYTES).await;
        (Self::of(&file.name(), text.as_deref().unwrap_or_default()), text)
    }

    fn of(name: &str, text: &str) -> Self {
        let begins = |start: &str| text.lines().any(|line| line.trim_start().starts_with(start));
        let mut words = text.lines().filter_map(|line| line.split_whitespace().next());
        let first = words.find(|word| *word != "c").unwrap_or_default();
        if [".cnf", ".dimacs"].iter().any(|it| name.to_lowercase().ends_with(it)) || begins("p cnf")
        {
            Self::Formula
        } else if VERDICTS.iter().any(|verdict| verdict.eq_ignore_ascii_case(first)) {
            Self::Output
        } else {
            Self::Board
        }
    }
}

/// A callback that reads a file and passes on its name and text, if it is of the kind `only`.
/// Without that, any file is passed on.
pub fn on_file(
    only: Option<DroppedFile>,
    ontext: &Callback<(String, Result<String, Refusal>)>,
) -> Callback<File> {
    let ontext = ontext.clone();
    spawning(async move |file: File| {
        let (kind, text) = DroppedFile::read(&file).await;
        if only.is_none_or(|only| only == kind) {
            ontext.emit((file.name(), text));
        }
    })
}

#[test]
fn an_output_that_quotes_the_formulas_header_is_no_formula() {
    let texts = ["c found 'p cnf 4 8' header\ns SATISFIABLE\nv 1 0", "c mine\np cnf 4 8", "2:d"];
    let kinds = [DroppedFile::Output, DroppedFile::Formula, DroppedFile::Board];
    assert_eq!(texts.map(|text| DroppedFile::of("file.txt", text)), kinds);
}
