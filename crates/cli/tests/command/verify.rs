//! Replaying students' records.

use ninefold_core::{GAMES, Link};
use serde_json::json;

use crate::homework::record;
use crate::ninefold::{pipe, run, utf16};

const ASSIGNMENT: &str = "#/sliding?rows=2&seed=week2&student=ask";

fn easy(student: &str, moves: &str) -> String {
    record(&Link::parse("#/sliding?board=1+2/0+3").unwrap().for_student(student), moves)
}

#[test]
fn a_record_may_be_an_argument() {
    let verified = run(&format!("verify --json {}", easy("ada", "1 1 3")));
    let expected = json!({
        "student": "ada", "game": "sliding", "board": "1 2/0 3", "valid": true, "solved": true,
        "moves": 3, "minimum": 1, "assisted": false, "score": 1.0, "message": "",
        "submitter": "", "source": "argument 1", "held": null,
    });
    assert_eq!((verified.status, verified.json()), (0, vec![expected]));
}

#[test]
fn a_class_is_read_from_an_export_and_written_as_csv() {
    let cut = &easy("cy", "3")[..50];
    let export =
        format!("Name,Answer\r\nA,{}\r\nB,{}\r\nC,{cut}\r\n", easy("=1+1", "3"), easy("bo", "1"));
    let verified = pipe(utf16(&export), "verify - --csv");
    let lines: Vec<&str> = verified.out.split_terminator("\r\n").collect();
    assert_eq!(
        lines[0],
        "student,game,board,valid,solved,moves,minimum,assisted,score,message,submitter,source,held"
    );
    assert_eq!(lines[1], "'=1+1,sliding,1 2/0 3,true,true,1,1,false,1,,A,stdin:2,");
    assert!(lines[2].starts_with("bo,sliding,1 2/0 3,true,false,1,1,false,0,"));
    assert!(lines[3].starts_with("cy,,,false,false") && lines[3].contains("cut short"));
    assert_eq!((verified.status, lines.len()), (1, 4));
}

#[test]
fn an_assignment_tells_its_own_boards_from_others() {
    let own = record(&Link::parse(ASSIGNMENT).unwrap().for_student("ada"), "");
    let verified =
        run(&format!("verify --json --assignment {ASSIGNMENT} {own} {}", easy("bo", "3")));
    assert_eq!(verified.field("valid"), json!([true, false]));
}

#[test]
fn every_games_record_is_checked_against_its_assignment() {
    for game in GAMES {
        let assignment = format!("#/{}?seed=week2&student=ask", game.name);
        let own = record(&Link::parse(&assignment).unwrap().for_student("ada"), "");
        let other = Link::parse(&assignment.replace("week2", "week3")).unwrap();
        let other = record(&other.for_student("ada"), "");
        let rows = run(&format!("verify --json --assignment {assignment} {own} {other}")).json();
        let verdicts: Vec<_> = rows.iter().map(|row| json!([row["game"], row["valid"]])).collect();
        assert_eq!(verdicts, [json!([game.name, true]), json!([game.name, false])]);
    }
}

#[test]
fn a_round_scores_its_share() {
    let round = record(&Link::parse("#/grades?board=62/90/79/80").unwrap(), "D A@5,5 B B");
    assert_eq!(run(&format!("verify --json {round}")).json()[0]["score"], 0.75);
}

#[test]
fn the_table_keeps_a_students_id_from_the_terminal() {
    let table = run(&format!("verify {}", easy("a\u{1b}[2J\nb", "3"))).out;
    assert!(table.lines().nth(1).unwrap().starts_with("a [2J b  sliding"), "{table}");
    assert!(table.ends_with("not who found it.\n"));
}

#[test]
fn input_that_cannot_be_read_has_its_own_status() {
    assert_eq!(run("verify no-such-file.txt").status, 2);
    assert_eq!(run("verify -").status, 2);
    let record = easy("ada", "3");
    run(&format!("verify {record} --assignment '#/no-such-game'")).assert_refused("--assignment");
}
