//! What is held, and what the instructor can do about it.

use ninefold_marking::{Decision, Export, Standing, feedback_files};

use crate::class::{BOOK, LINK, archive, mark, mark_with, played, table, with_records, won};

#[test]
fn what_cant_be_read_is_held_and_no_zero() {
    let foreign = played("#/sliding?board=1+0/3+2", "aoak", "2");
    for (name, text, cause) in [
        ("aoak.pdf", "%PDF-1.7", "aoak.pdf"),
        ("aoak.png", "PNG", "aoak.png"),
        ("aoak.zip", "PK\x03\x04", "damaged"),
        ("aoak.html", "<p><img src='shot.png'></p>", "picture"),
        ("aoak.txt", &won("aoak")[..50], "cut short"),
        ("aoak.txt", &foreign, "another assignment"),
        ("../aoak.txt", "{a}", "“..”"),
    ] {
        let (paths, texts) = ([name.into(), "belm.txt".into()], [text, "{b}"].map(with_records));
        let export = Export::from_folder("class", &paths, |at| Ok(texts[at].clone().into()));
        let marked = mark(&export.unwrap(), BOOK);
        assert!(
            marked.cells == ",10," && marked.held(0).contains(cause),
            "{name}: {}",
            marked.held(0)
        );
    }
    let beside = archive(&[("aoak/shot.png", "PNG"), ("aoak/record.txt", "{a}")]);
    assert_eq!(mark(&beside, BOOK).cells, "10,,");
}

#[test]
fn a_mark_waits_for_a_held_submission_that_could_raise_it() {
    let export = table("Who,Record\naoak,No\nAnnie Oak,{a}\nbelm,{b}\nBobby Elm,{b}\n");
    let marked = mark(&export, BOOK);
    assert_eq!(marked.cells, ",10,");
    assert_eq!(marked.held(0), "It waits for class.csv:3, which could raise this mark.");
    assert_eq!(mark_with(&export, BOOK, LINK, &[(1, Decision::Skip)]).cells, "0,10,");
    assert_eq!(mark_with(&export, BOOK, LINK, &[(1, Decision::Student(0))]).cells, "10,10,");
}

#[test]
fn a_record_that_two_hand_in_is_held_until_it_is_known_whose_it_is() {
    for record in [won("slip"), played(LINK, "", "1 1 1 1 3")] {
        let export = table(&format!("Login,Record\naoak,{record}\nbelm,{record}\ncash,{{}}\n"));
        let marked = mark(&export, BOOK);
        assert!(
            marked.cells == ",,10" && marked.held(0).contains("by Bo Elm"),
            "{}",
            marked.held(0)
        );
        assert_eq!(marked.marked.results[0].standing(marked.marks()), Standing::Copied);
        assert_eq!(mark_with(&export, BOOK, LINK, &[(1, Decision::Student(1))]).cells, ",10,10");
    }
    let known = table("Login,Record\naoak,{a}\nbelm,{a}\n");
    assert_eq!(mark(&known, BOOK).cells, "10,,");
    assert_eq!(mark_with(&known, BOOK, LINK, &[(1, Decision::Student(1))]).cells, "10,,");
}

#[test]
fn a_cell_loses_nothing_unless_the_instructor_gives_the_mark() {
    let book = "Login,HW\naoak,9\nbelm,EX\ncash,4\nd1,10.00\nd2,Needs Grading\n";
    let export = table("Login,Record\naoak,No\nbelm,{}\ncash,{}\nd1,{}\nd2,No\n");
    let marked = mark(&export, book);
    let filled = book.replace(",4", ",10").replace("Needs Grading", "0");
    assert_eq!(marked.file, filled.as_bytes());
    assert_eq!(marked.held(0), "It earns 0, but the gradebook already has 9.");
    let given = [(0, Decision::Mark { student: None, share: 0.25 })];
    assert_eq!(
        mark_with(&export, book, LINK, &given).file,
        filled.replace(",9", ",2.5").as_bytes()
    );
}

#[test]
fn feedback_says_what_was_right_and_names_no_classmate() {
    let half = played(LINK, "cash", "1");
    let marked =
        mark(&table(&format!("Login,Record\naoak,{{a}}\nbelm,{{a}}\ncash,{half}\n")), BOOK);
    let files = feedback_files(marked.marks());
    let text = "Ann Oak (aoak)\nMark: 100%.\n\n3-Puzzle: 100%. Solved. Moves: 1. The fewest possible: 1.\n   \
                Replay: https://example.edu/#/sliding?board=1+2%2F0+3&answer=3\n";
    assert_eq!(files[0], ("ann-oak-aoak-feedback.txt".into(), text.into()));
    assert!(files[1].1.contains("hasn't settled") && !files[1].1.to_lowercase().contains("oak"));
    assert!(files[2].1.contains("don't finish the game"));
    assert_eq!(marked.marked.results[2].standing(marked.marks()), Standing::PartlyDone);
}

#[test]
fn a_sets_row_says_each_note_once() {
    let set = "#/set?p1=sliding%3Fboard%3D1%2B2/0%2B3&p2=sliding%3Fseed%3Da&p3=sliding%3Fseed%3Db";
    let marked = mark_with(&table("Login,Record\naoak,{a}\n"), BOOK, set, &[]);
    assert_eq!(marked.marked.results[0].summary.message, "Puzzles 2, 3: no record.");
}
