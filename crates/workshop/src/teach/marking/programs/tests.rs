use std::rc::Rc;

use ninefold_exercise::{Exercise, RunFailure, Test};
use ninefold_marking::programs::ProgramExport;
use ninefold_marking::{ClassList, Decision, Marks, zip};
use ninefold_solve::Job;

use super::marks::{TestedProgram, marks};
use super::result::{ProgramResult, TestResult};

const RIGHT: &str = r#"{"value": [3], "expansions": 0, "printed": "Ada's note"}"#;
const WRONG: &str = r#"{"value": [], "expansions": 0, "printed": ""}"#;
const TIMEOUT: Result<&str, RunFailure> = Err(RunFailure::Timeout);

fn test() -> Test {
    let mut dealer = Exercise::parse("#/code?game=sliding&boards=1+2/0+3").unwrap().deal();
    dealer.finish();
    dealer.finding().unwrap().unwrap().remove(0)
}

fn result(runs: &[Result<&str, RunFailure>], is_second_run: bool) -> ProgramResult {
    let judged = |run: &Result<&str, RunFailure>| {
        let mut judging = test().judge(run.clone());
        judging.finish();
        TestResult::new(test().title(), &judging.finding().unwrap(), is_second_run)
    };
    ProgramResult(runs.iter().map(judged).collect())
}

/// The marks of a class whose programs, among `files`, came to `results`.
fn marked(files: &[(&str, &str)], results: &[ProgramResult], decision: Option<Decision>) -> Marks {
    let export = ProgramExport::from_file("class.zip", zip::write(files).unwrap()).unwrap();
    let mut results = results.iter().cloned().map(Rc::new);
    let programs = export.programs(&ClassList::default(), "solve", 1000).all.into_iter();
    let tested = Vec::from_iter(programs.map(|program| TestedProgram {
        result: program.file.is_ok().then(|| results.next().unwrap()),
        program,
    }));
    marks(ClassList::default(), &tested, &vec![decision; tested.len()], "https://example.edu/")
}

fn shares(marks: &Marks) -> Vec<Option<f64>> {
    marks.students.iter().map(|it| it.share).collect()
}

#[test]
fn a_timeout_is_held_until_it_has_run_again_or_been_given_a_mark() {
    let (files, runs) = ([("s1.py", "")], [Ok(RIGHT), TIMEOUT]);
    let first = marked(&files, &[result(&runs, false)], None);
    assert_eq!(shares(&first), [None]);
    assert!(first.rows[0].held.as_ref().unwrap().contains("out of time in 1 of 2 tests"));
    assert_eq!(shares(&marked(&files, &[result(&runs, true)], None)), [Some(0.5)]);
    let given = Some(Decision::Mark { student: None, share: 0.75 });
    assert_eq!(shares(&marked(&files, &[result(&runs, false)], given)), [Some(0.75)]);
}

#[test]
fn a_zero_is_written_only_where_it_is_certain() {
    let (right, wrong) = (result(&[Ok(RIGHT)], false), result(&[Ok(WRONG)], false));
    let files = [
        ("s1.py", ""),
        ("s2.py", ""),
        ("s3.ipynb", ""),
        ("s4/solver.py", "import heap\ndef solve(board): pass"),
        ("s4/heap.py", ""),
    ];
    let marks = marked(&files, &[right, wrong.clone(), wrong.clone()], None);
    assert_eq!(shares(&marks), [Some(1.0), Some(0.0), None, None]);
    assert!(marks.rows[3].held.as_ref().unwrap().contains("imports heap.py"));
    assert_eq!(shares(&marked(&files[..2], &[wrong.clone(), wrong], None)), [None, None]);
}

#[test]
fn feedback_has_each_test_and_a_replay_of_what_went_wrong() {
    let feedback = result(&[Ok(RIGHT), Ok(WRONG)], false).feedback("https://example.edu/");
    let (first, second) = feedback.split_once("Test 2").unwrap();
    assert!(first.contains("Correct") && !first.contains("Replay"), "{first}");
    assert!(second.contains("Replay: https://example.edu/#/sliding?board="), "{second}");
}

#[test]
fn nothing_that_a_student_wrote_is_stored() {
    let failure = r#"{"kind": "exception", "name": "AdaError", "message": "Ada", "line": 1}"#;
    let replies = [
        RIGHT.to_string(),
        RIGHT.replace("[3]", r#"["Ada"]"#),
        RIGHT.replace("[3]", r#""Ada""#),
        RIGHT.replace("[3]", r#"{"python": "Ada()"}"#),
        format!(r#"{{"failure": {failure}, "expansions": 0, "printed": ""}}"#),
    ];
    for reply in &replies {
        let stored = result(&[Ok(reply)], false).to_stored();
        assert!(stored.is_none_or(|it| !it.contains("Ada")), "{reply}");
    }
    let plain = result(&[Ok(RIGHT), TIMEOUT], false);
    assert_eq!(ProgramResult::from_stored(&plain.to_stored().unwrap()), Some(plain));
}
