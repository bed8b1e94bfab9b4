//! `Verifier` and its rows.

use ninefold_core::{Link, Playthrough, Record};
use ninefold_solve::Job;
use ninefold_solve::verify::{COLUMNS, Verifier, csv};

use crate::recorded::Transcript;

const ASSIGNMENTS: &[&str] = &[
    "#/sliding?board=123456078&within=1",
    "#/sliding?board=123456078&hints=0&solve=0",
    "#/sliding?board=123456078&goal=first",
    "#/sliding?distance=2&seed=a&student=ask",
    "#/sliding?seed=a&student=Bo",
    "#/lightup?board=3:Lc4d",
    "#/grades?board=62/90",
    "#/sliding?rows=4",
    "#/sliding?board=x",
    "#/sliding?seed=a&rows=99",
];

fn record(address: &str, moves: &str) -> Record {
    let link = Link::parse(address).unwrap();
    let start = match link.seed() {
        Some(seed) => ninefold_solve::deal(link.game(), &link.options(), &seed),
        None => link.game().restore(link.params()),
    };
    let play = Playthrough::new(link.game(), start.unwrap());
    Record { moves: moves.into(), ..Record::new(&link, &play) }
}

fn records() -> Vec<String> {
    let good = record("#/sliding?board=123456078&student=Ada", "7 8");
    vec![
        good.to_string(),
        Record { assisted: true, ..good.clone() }.to_string(),
        Record { folded: 3, ..good.clone() }.to_string(),
        record("#/sliding?board=123456078&within=0", "4 4 7 8").to_string(),
        record("#/sliding?board=123456078", "7 1").to_string(),
        record("#/sliding?distance=2&seed=a&student=Ada", "").to_string(),
        record("#/lightup?board=3:d4d", "L0,1 L1,0 L1,2 L2,1").to_string(),
        record("#/grades?board=62/90", "D B").to_string(),
        good.to_string()[..40].into(),
        "NF2~x".into(),
        "forgot".into(),
    ]
}

#[test]
fn records_are_judged_as_released() {
    let mut transcript = Transcript::default();
    let links = ASSIGNMENTS.iter().map(|address| Some(Link::parse(address).unwrap()));
    for assignment in [None].into_iter().chain(links) {
        let question = assignment.as_ref().map_or("no assignment".into(), Link::to_string);
        let verifier = Verifier::new(assignment);
        transcript.note_result(question, verifier.as_ref().map(|_| "").map_err(Clone::clone));
        let Ok(mut verifier) = verifier else { continue };
        for (record, number) in records().iter().zip(1..) {
            verifier.begin(record);
            let at_first = if verifier.may_stop() { "".into() } else { verifier.row().message };
            verifier.finish();
            let (row, reply) = (verifier.row(), verifier.reply());
            assert_eq!((reply.is_solved(), &reply.message), (!row.is_fault(), &row.message));
            transcript.note(format!("  {number} {at_first:?}"), row.cells().join("|"));
        }
    }
    transcript.assert_is("verify");
}

#[test]
fn csv_has_the_same_bytes() {
    let header = "student,game,board,valid,solved,moves,minimum,assisted,score,message\r\n";
    assert_eq!(csv(&COLUMNS), header);
    for (cells, line) in [
        (&[][..], "\r\n"),
        (&[""], "\r\n"),
        (&["", ""], ",\r\n"),
        (&["=1", "+1", "-1", " @a", "1-1", "'a"], "'=1,'+1,'-1,' @a,1-1,'a\r\n"),
        (&["\ta", "\rb", "\n=c"], "\"'\ta\",\"'\rb\",\"'\n=c\"\r\n"),
        (
            &["a,b", "a;b", "a\tb", "\"a\"", "a\nb"],
            "\"a,b\",\"a;b\",\"a\tb\",\"\"\"a\"\"\",\"a\nb\"\r\n",
        ),
        (&[" é ", "#", "\\", "1", "", "a;b"], " é ,#,\\,1,,\"a;b\"\r\n"),
    ] {
        assert_eq!(csv::<&str>(cells), line);
    }
}
