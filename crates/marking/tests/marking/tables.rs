//! Who handed in the rows of a table, and the lines of a text.

use ninefold_marking::{Export, Skipped};

use crate::class::{BOOK, mark, mark_with, pasted, played, table, with_records, won};

#[track_caller]
fn check(text: &str, cells: &str) {
    assert_eq!(mark(&table(text), BOOK).cells, cells, "{text}");
}

#[test]
fn a_column_identifies_students_by_its_values() {
    check("Wer?,Was?\n#AOAK,{}\nbelm@example.edu,No\n", "10,0,");
    check("Matrikel,Antwort\n00101,{}\n102,No\n", "10,0,");
    check("Surname,First name,Answer\nOAK,Ann,{}\nAsh,Bo,{}\n", "10,,");
    check("Name,Answer\naoak,{}\nBo Elm,No\n", "10,0,");
    check("Nr,Answer\n101,No\n101,{}\n", "10,,");
    check("Login,Title,Answer\naoak,First Try,No\naoak,Second Try,{}\n", "10,,");
    check("aoak,{}\nbelm,No\n", "10,0,");
}

#[test]
fn a_value_that_isnt_the_students_own_is_no_key() {
    check("name,id,section_id,Record\nAnn Oak,101,102,No\nZed Yew,555,102,{}\n", "0,,");
    check("Name,Group number,Answer\nAnn Oak,1,{}\nBo Elm,2,No\n", "10,0,");
    check("ID,Email,Your id,Record\n1,anonymous,belm,{}\n2,anonymous,aoak,No\n", "0,10,");
    check("Name,Login,Record\nAnn Oak,aoak,No\nZed Yew,aoak,{}\n", "0,,");
    check("ID,Record\n1,{}\n2,{b}\n", ",10,");
    check("Login,Marker,Record\naoak,cash,{}\nbelm,cash,No\n", "10,0,");
    check("Login,Partner,Record\naoak,belm,{a}\nbelm,cash,{b}\n", "10,10,");
    check(
        "Name,Comment,Record\nAnn Oak,fun,{}\nBo Elm,It was hard,{}\nCy Ash,I asked belm,No\n",
        "10,10,0",
    );
}

#[test]
fn what_could_be_two_students_is_held() {
    check("Login,Partner,Record\naoak,belm,{}\n", ",,");
    check("Email,Record\naoak@example.edu,No\naoak@example.org,{}\n", ",,");
    check("Name,Record\nAnn Oak,No\nAnn Oak,{}\n", ",,");
    check("Name,Record\nZed Yew,{a}\n", ",,");
    check("Login,Record\nzed,{a}\n", ",,");
    // One id is one person, however often.
    check("Email,Record\naoak@example.edu,No\naoak@example.edu,{}\n", "10,,");
}

#[test]
fn two_kinds_of_number_are_kept_apart() {
    let book = "Student,ID,SIS User ID,HW\nAnn Oak,1111,2222,\nBo Elm,2222,3333,\n";
    let export = table("name,id,Record\nAnn Oak,1111,No\nBo Elm,2222,No\nZed Yew,3333,{}\n");
    assert_eq!(mark(&export, book).cells, "0,0");
}

#[test]
fn an_unclosed_quote_is_refused_with_its_row() {
    for text in
        ["Login,Answer\naoak,\"{a}\nbelm,{b}\n", "Login,Answer\naoak,\"{a}\nbelm,\"{b}\ncash,{c}"]
    {
        let fault = Export::from_file("class.csv", with_records(text).as_bytes()).err().unwrap();
        assert!(fault.to_string().starts_with("Row 2 opens a quote"), "{fault}");
    }
    check("Login,Answer\naoak,\"Said \"\"hi\"\"\n{a}\"\nbelm,5\" disk {b}\n", "10,10,");
}

#[test]
fn pasted_mail_names_only_people() {
    let marked = mark(
        &pasted("Dear all,\n\nHere is my record: {a}\nThanks\nBo Elm: {}\nZed: {c}\nRecord: {c}"),
        BOOK,
    );
    let labels = Vec::from_iter(marked.marks().rows.iter().map(|it| it.submitter.as_str()));
    assert_eq!((labels, marked.cells.as_str()), (vec!["", "Bo Elm", "Zed", ""], "10,10,10"));
    assert!(marked.held(2).contains("isn't in the gradebook"));
    assert_eq!(
        Skipped::notes(&marked.submissions.skipped),
        ["Skipped (lines without a record): pasted:1, 4"]
    );
}

#[test]
fn a_wrapped_sets_record_is_one_submission() {
    let set = "#/set?p1=sliding%3Fboard%3D1%2B2/0%2B3&p2=sliding%3Fboard%3D1%2B0/3%2B2";
    let second = |id| played("#/sliding?board=1+0/3+2", id, "2");
    for (label, id) in [("", "aoak"), ("Ann Oak: ", "")] {
        let text = format!("{label}{}\r\n> {}\r\n{}", won(id), second(id), second("belm"));
        let marked = mark_with(&pasted(&text), BOOK, set, &[]);
        assert_eq!((marked.marks().rows.len(), marked.cells.as_str()), (2, "10,5,"));
    }
}
