//! Inputs as people type and save them and as programs print them, with the right results, from the reference data.

#[path = "command/ninefold.rs"]
#[expect(dead_code, reason = "only the other test binary uses all of it")]
mod ninefold;

use ninefold::{Finished, pipe, utf16};
use serde_json::Value;

ninefold_reference::main!(boards_are_read_or_refused, boards_are_solved, answers_are_checked);

/// The cases, of any game, that have one of `fields`.
fn cases_with(fields: &[&str]) -> Vec<Value> {
    let files = ["inputs", "printed", "printed-2"].map(|name| format!("../cases/{name}.jsonl"));
    let text = files.map(|file| ninefold_reference::text(&file)).concat();
    let mut cases: Vec<Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    cases.retain(|case| fields.iter().any(|field| !case[field].is_null()));
    assert!(!cases.is_empty());
    cases
}

fn boards_are_read_or_refused() {
    for case in &cases_with(&["reads_as", "refused"]) {
        let shown = run(case, "show");
        if case["or_refused"] == true && shown.status == 2 {
            assert!(!shown.err.is_empty(), "{case}");
        } else if let Some(board) = case["reads_as"].as_str() {
            assert_eq!((shown.status, shown.out.trim_end()), (0, board), "{case}: {}", shown.err);
            assert!(case["notice"].is_null() || !shown.err.is_empty(), "{case}");
        } else {
            let pattern = format!("(?i){}", case["must_match"].as_str().unwrap());
            let names_it = regex_lite::Regex::new(&pattern).unwrap().is_match(&shown.err);
            assert!(shown.status == 2 && names_it, "{case}: {shown:?}");
        }
    }
}

fn boards_are_solved() {
    for case in &cases_with(&["solve"]) {
        let solved = run(case, "solve --json");
        let mut fields = solved.json().remove(0);
        fields["length"] = fields["moves"].as_array().map(Vec::len).into();
        for (name, value) in case["solve"].as_object().unwrap() {
            assert_eq!(&fields[name], value, "{name} of {case}");
        }
        assert_eq!(solved.status, 0, "{case}");
    }
}

fn answers_are_checked() {
    for case in &cases_with(&["check"]) {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, case["answer"].as_str().unwrap()).unwrap();
        let checked = run(case, &format!("check --json --answer-file {}", file.path().display()));
        let fields = checked.json().remove(0);
        for (name, value) in case["check"].as_object().unwrap() {
            assert_eq!(&fields[name], value, "{name} of {case}: {fields}");
        }
    }
}

fn run(case: &Value, subcommand: &str) -> Finished {
    let text = case["input"].as_str().unwrap();
    let input = if case["encoding"] == "utf-16" { utf16(text) } else { text.into() };
    let options = case["options"].as_object().into_iter().flatten();
    let flags: String =
        options.map(|(name, value)| format!(" --{name} '{}'", value.as_str().unwrap())).collect();
    pipe(input, &format!("{} {subcommand} -{flags}", case["game"].as_str().unwrap()))
}
