//! Records, replayed against assignments.

use ninefold_core::{Link, Playthrough, Record};
use ninefold_solve::Job;
use ninefold_solve::verify::{Row, Verifier, csv};

fn link(address: &str) -> Link {
    Link::parse(address).unwrap()
}

/// The game that `link` deals, with `detour` played and then the solver's way to win.
fn won(link: &Link, detour: &str) -> Playthrough {
    let game = link.game();
    let start = match link.seed() {
        Some(seed) => ninefold_solve::deal(game, &link.options(), &seed).unwrap(),
        None => game.restore(link.params()).unwrap(),
    };
    let mut play = Playthrough::new(game, start);
    play.play(detour).unwrap();
    let request = play.current().to_params().with("game", game.name).with("task", "solve");
    let mut job = ninefold_solve::start(&request).unwrap();
    job.finish();
    play.play(&job.reply().moves).unwrap();
    play
}

fn verify(record: &Record, assignment: Option<&str>) -> Row {
    verify_text(&record.to_string(), assignment)
}

fn verify_text(text: &str, assignment: Option<&str>) -> Row {
    let mut verifier = Verifier::new(assignment.map(link)).unwrap();
    verifier.begin(text);
    verifier.finish();
    verifier.row()
}

#[test]
fn each_student_must_solve_their_own_board() {
    let assignment = "#/sliding?seed=week2&difficulty=medium&student=ask";
    let own = link(assignment).for_student("Ada");
    let play = won(&own, "");
    let row = verify(&Record::new(&own, &play), Some(assignment));
    assert_eq!((row.student.as_str(), row.valid, row.solved, row.marks), ("Ada", true, true, 100));
    assert_eq!(row.minimum, Some(row.moves));

    let copied = Record::new(&link(assignment).for_student("s2"), &play);
    assert!(verify(&copied, None).valid);
    let row = verify(&copied, Some(assignment));
    assert_eq!((row.valid, row.marks), (false, 0));
    assert_eq!(row.message, "This isn't the assignment's board for s2.");
    assert!(
        verify(&Record::new(&link(assignment).for_student(" ADA "), &play), Some(assignment)).valid
    );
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
    let row = verify(&Record { moves: "7 1".into(), ..good.clone() }, None);
    assert_eq!(row.message, "Move 2 is against the rules. Tile 1 isn't beside the gap.");
    let row = verify(&Record { moves: "7".into(), ..good.clone() }, None);
    assert_eq!((row.valid, row.solved, row.cells()[8].as_str()), (true, false, "0"));
    let helped = Record { assisted: true, ..good.clone() };
    assert!(!verify(&helped, Some("#/sliding?board=123456078&hints=0&solve=0")).valid);
    assert!(verify(&helped, Some("#/sliding?board=123456078&solve=0")).valid);

    let row = verify_text(&helped.to_string().replace("help=1", "help=0"), None);
    assert_eq!((row.student.as_str(), row.valid), ("s1", false));
    assert!(row.message.contains("checksum"));
    assert!(verify_text("NF2~x", None).message.contains("newer version"));
    assert!(Verifier::new(Some(link("#/sliding?rows=4"))).is_err());
}

#[test]
fn records_are_found_in_a_platforms_export() {
    let board = link("#/sliding?board=1+2/0+3&student=a~b%26c");
    let record = Record::new(&board, &won(&board, "")).to_string();
    let export = format!("name,answer\r\ns1,\"<p>Mine is {record}.</p>\"\r\n\r\ns2,forgot\r\n");
    assert_eq!(Record::find_all(&export), [record.as_str(), "s2,forgot"]);
    assert_eq!(verify_text(&record, None).student, "a~b&c");
}

#[test]
fn csv_cells_stay_text() {
    assert_eq!(
        csv(&["=1+1", " @sum", "a,\"b\"", "x;=2", "plain"]),
        "'=1+1,' @sum,\"a,\"\"b\"\"\",\"x;=2\",plain\r\n"
    );
}

#[test]
fn bounded_marks_depend_on_neither_earlier_work_nor_the_size_of_the_steps() {
    let hard = link("#/sliding?rows=4&cols=5&seed=marks&within=0");
    let start = ninefold_solve::deal(hard.game(), &hard.options(), "marks").unwrap();
    let request = start.to_params().with("game", "sliding").with("task", "solve");
    let found = |budget| {
        let mut job = ninefold_solve::start(&request.clone().with("effort", 200)).unwrap();
        while job.step(budget) == ninefold_solve::Flow::Working {}
        job.reply()
    };
    // The first search builds the tables, and the others find them ready.
    let first = found(1000);
    assert_eq!([found(1000), found(u64::MAX)], [first.clone(), first.clone()]);
    // `tests/splice.spec.ts` expects the same of WebAssembly.
    assert_eq!(first.details.get("nodes"), Some("7422403"));

    let mut play = Playthrough::new(hard.game(), start);
    let tile = first.moves.split(' ').next().unwrap();
    play.play(&format!("{tile} {tile} {}", first.moves)).unwrap();
    let effort = std::time::Duration::from_millis(200);
    let mut verifier = Verifier::new(Some(hard.clone())).unwrap().bounded(effort);
    verifier.begin(&Record::new(&hard, &play).to_string());
    verifier.finish();
    let row = verifier.row();
    assert_eq!((row.marks, row.minimum), (50, None));
    assert!(row.message.ends_with("The minimum isn't proved."), "{}", row.message);
}
