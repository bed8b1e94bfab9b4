//! Inputs as people type and save them, with the right results, from the reference data.

mod common;

use common::{Run, pipe, utf16};
use serde_json::Value;

fn run_cases(game: &str) {
    let Some(cases) = ninefold_reference::text("../cases/inputs.jsonl") else {
        return;
    };
    let cases = cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<Value> = cases.filter(|case| case["game"] == game).collect();
    assert!(!cases.is_empty());
    for case in &cases {
        if let Some(expected) = case["solve"].as_object() {
            let solved = run(case, "solve --json");
            let mut fields = solved.json().remove(0);
            fields["length"] = fields["moves"].as_array().map(Vec::len).into();
            for (name, value) in expected {
                assert_eq!(&fields[name], value, "{name} of {case}");
            }
            assert_eq!(solved.status, 0, "{case}");
            continue;
        }
        let shown = run(case, "show");
        if let Some(board) = case["reads_as"].as_str() {
            assert_eq!((shown.status, shown.out.trim_end()), (0, board), "{case}: {}", shown.err);
            assert!(case["notice"].is_null() || !shown.err.is_empty(), "{case}");
        } else {
            let pattern = format!("(?i){}", case["must_match"].as_str().unwrap());
            let names_it = regex_lite::Regex::new(&pattern).unwrap().is_match(&shown.err);
            assert!(shown.status == 2 && names_it, "{case}: {shown:?}");
        }
    }
}

fn run(case: &Value, subcommand: &str) -> Run {
    let text = case["input"].as_str().unwrap();
    let input = if case["encoding"] == "utf-16" { utf16(text) } else { text.into() };
    let options = case["options"].as_object().into_iter().flatten();
    let flags: String =
        options.map(|(name, value)| format!(" --{name} '{}'", value.as_str().unwrap())).collect();
    pipe(input, &format!("{} {subcommand} -{flags}", case["game"].as_str().unwrap()))
}

#[test]
fn sliding() {
    run_cases("sliding");
}

#[test]
fn puzzler() {
    run_cases("puzzler");
}

#[test]
fn lightup() {
    run_cases("lightup");
}

#[test]
fn pieces() {
    run_cases("pieces");
}
