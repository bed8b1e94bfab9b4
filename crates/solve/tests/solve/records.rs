//! Records, replayed against assignments.

use ninefold_core::{Link, Playthrough, ProblemSet, Record};
use ninefold_protocol::class::{CheckProgress, CheckRecords, RecordResult};
use ninefold_protocol::sliding::SlidingExplanation;
use ninefold_protocol::{Explanation, Problem, Solve};
use ninefold_solve::class::RecordChecker;
use ninefold_solve::{Flow, Job, SLICE};

use crate::helpers::ask;
use crate::helpers::sliding::solution;
use crate::links::{check, check_with, open};

fn link(address: &str) -> Link {
    Link::parse(address).unwrap()
}

/// The game that `link` deals, with `detour` played and then the solver's way to win.
fn won(link: &Link, detour: &str) -> Playthrough {
    let mut play = Playthrough::new(link.game(), open(link).unwrap());
    play.play(detour).unwrap();
    play.play(&solution(ask(&Solve(Problem::new(link.game(), &**play.current())))).moves).unwrap();
    play
}

fn verify(record: &Record, assignment: Option<&str>) -> RecordResult {
    check(&record.to_string(), assignment).unwrap()
}

#[test]
fn each_student_must_solve_their_own_board() {
    let assignment = "#/sliding?seed=week2&difficulty=medium&student=ask";
    let own = link(assignment).for_student("Ada");
    let play = won(&own, "");
    let result = verify(&Record::new(&own, &play), Some(assignment));
    assert_eq!((result.student.as_str(), result.is_fault(), result.marks), ("Ada", false, 100));
    assert_eq!(result.minimum, Some(result.moves));

    let copied = Record::new(&link(assignment).for_student("s2"), &play);
    assert!(verify(&copied, None).valid);
    let result = verify(&copied, Some(assignment));
    assert_eq!((result.valid, result.marks), (false, 0));
    assert_eq!(result.message, "This isn't the assignment's board for s2.");
    let retyped = Record::new(&link(assignment).for_student(" ADA "), &play);
    assert!(verify(&retyped, Some(assignment)).valid);
}

#[test]
fn full_marks_need_few_enough_moves_by_the_assignments_terms() {
    let lenient = link("#/sliding?board=1+2+3/4+5+6/0+7+8&within=9");
    let record = Record::new(&lenient, &won(&lenient, "4 4"));
    let marks =
        |spare| verify(&record, Some(&format!("#/sliding?board=123456078&within={spare}"))).marks;
    assert_eq!((marks(2), marks(1)), (100, 50));
    assert_eq!(verify(&record, None).cells()[5..9], ["4", "2", "false", "1"]);
}

#[test]
fn faults_are_named() {
    let board = link("#/sliding?board=1+2+3/4+5+6/0+7+8&student=s1");
    let good = Record::new(&board, &won(&board, ""));
    let result = verify(&Record { moves: "7 1".into(), ..good.clone() }, None);
    assert_eq!(result.message, "Move 2 is against the rules. Tile 1 isn't beside the gap.");
    let result = verify(&Record { moves: "7".into(), ..good.clone() }, None);
    assert_eq!((result.valid, result.solved, result.cells()[8].as_str()), (true, false, "0"));
    let helped = Record { assisted: true, ..good.clone() };
    assert!(!verify(&helped, Some("#/sliding?board=123456078&hints=0&solve=0")).valid);
    assert!(verify(&helped, Some("#/sliding?board=123456078&solve=0")).valid);

    let result = check(&helped.to_string().replace("help=1", "help=0"), None).unwrap();
    assert_eq!((result.student.as_str(), result.valid), ("s1", false));
    assert!(result.message.contains("checksum"));
    assert!(check("NF2~x", None).unwrap().message.contains("newer version"));
    assert!(check("", Some("#/sliding?rows=4")).is_err());
}

#[test]
fn records_are_found_in_a_platforms_export() {
    let board = link("#/sliding?board=1+2/0+3&student=a~b%26c");
    let record = Record::new(&board, &won(&board, "")).to_string();
    let export = format!("name,answer\r\ns1,\"<p>Mine is {record}.</p>\"\r\n\r\ns2,forgot\r\n");
    assert_eq!(Record::find_all(&export), [record.as_str(), "s2,forgot"]);
    assert_eq!(check(&record, None).unwrap().student, "a~b&c");
}

#[test]
fn bounded_marks_depend_on_neither_earlier_work_nor_the_size_of_the_steps() {
    let hard = link("#/sliding?rows=4&cols=5&seed=marks&within=0");
    let start = ninefold_solve::deal(hard.game(), &hard.options(), "marks").unwrap();
    let problem = Problem { effort: Some(200), ..Problem::new(hard.game(), &*start) };
    let found = |budget| {
        let mut job = ninefold_solve::start_solve(&problem).unwrap();
        while job.step(budget) == ninefold_solve::Flow::Working {}
        solution(job.finding())
    };
    // The first search builds the tables, and the others find them ready.
    let first = found(1000);
    assert_eq!([found(1000), found(u64::MAX)], [first.clone(), first.clone()]);
    // `tests/splice.spec.ts` expects the same of WebAssembly.
    let Explanation::Sliding(bounds) = &first.explanation else { panic!("{first:?}") };
    assert!(matches!(bounds, SlidingExplanation::Bounds { nodes: 7_424_258, .. }), "{bounds:?}");

    let mut play = Playthrough::new(hard.game(), start);
    let tile = first.moves.split(' ').next().unwrap();
    play.play(&format!("{tile} {tile} {}", first.moves)).unwrap();
    let record = Record::new(&hard, &play).to_string();
    let result = check_with(&record, Some(&hard.to_string()), 200).unwrap();
    assert_eq!((result.marks, result.minimum), (50, None));
    assert!(result.message.ends_with("The minimum isn't proved."), "{}", result.message);
}

/// The marks of `records` by `link`, and the number of steps that it took to find them.
fn marked(link: &Link, records: &[String], effort: u32) -> (Vec<usize>, u32) {
    let (set, records) = (Some(ProblemSet::from(link.clone())), records.to_vec());
    let mut checker = RecordChecker::new(CheckRecords { set, records, effort }).unwrap();
    let steps = (0..).find(|_| checker.step(SLICE) == Flow::Done).unwrap();
    let CheckProgress::Done(checked) = checker.finding() else { panic!("it is done") };
    (checked.iter().map(|it| it.result.marks).collect(), steps)
}

#[test]
fn a_search_ends_once_the_marks_are_settled_and_they_are_those_of_the_full_search() {
    const EFFORT: u32 = 600;
    let terms = |within| link(&format!("#/sliding?rows=5&difficulty=hard&seed=m&within={within}"));
    let (game, start) = (terms(0).game(), open(&terms(0)).unwrap());
    let search =
        |effort| ask(&Solve(Problem { effort: Some(effort), ..Problem::new(game, &*start) }));
    let full = search(EFFORT);
    let bounds = full.bounds();
    let records = [search(0), search(5), full].map(|found| {
        let mut play = Playthrough::new(game, start.clone());
        play.play(&solution(found).moves).unwrap();
        (Record::new(&terms(0), &play).to_string(), play.moves())
    });

    let (long, moves) = records[0].clone();
    for (within, marks) in [(0, 50), (moves - 70, 100)] {
        let (found, steps) = marked(&terms(within), std::slice::from_ref(&long), EFFORT);
        assert!(found == [marks] && steps < EFFORT / 4, "{found:?} in {steps} steps");
    }
    for within in [0, moves - bounds.most - 1, moves - bounds.most] {
        let grade = |(_, moves)| terms(within).grade(100, moves, Some(bounds.most));
        let found = marked(&terms(within), &records.clone().map(|it| it.0), EFFORT).0;
        assert_eq!(found, records.clone().map(grade), "within {within}");
    }
}

#[test]
fn a_minimum_that_the_deal_knows_takes_no_search() {
    let dealt = link("#/sliding?distance=20&seed=m&within=0");
    let record = Record::new(&dealt, &won(&dealt, "")).to_string();
    assert_eq!(check_with(&record, Some(&dealt.to_string()), 0).unwrap().minimum, Some(20));
}
