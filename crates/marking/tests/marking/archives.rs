//! Who handed in the files of a zip.

use ninefold_marking::{ClassList, Export, HandIns, zip};

use crate::class::{BOOK, archive, mark, zipped};

#[track_caller]
fn check(files: &[(&str, &str)], cells: &str) {
    assert_eq!(mark(&archive(files), BOOK).cells, cells, "{files:?}");
}

#[test]
fn names_that_only_look_like_a_platforms_are_peoples_own() {
    check(&[("aoak_2027_01_15.txt", "{}"), ("belm_2027_01_15.txt", "No")], "10,0,");
    check(&[("aoak_1_2_final.txt", "{}"), ("belm_1_3_final.txt", "No")], "10,0,");
    check(&[("aoak/hw_1_2_a.txt", "{}"), ("belm/hw_102_3_b.txt", "No")], "10,0,");
    check(&[("cs_1_2_hw/aoak/r.txt", "{}"), ("cs_1_2_hw/belm/r.txt", "No")], "10,0,");
    check(
        &[("2027-1 - CS - Week 2/aoak.txt", "{}"), ("2027-1 - CS - Week 2/belm.txt", "No")],
        "10,0,",
    );
    // Cy's id is 1, but “hw” is no name of Cy's.
    check(&[("hw_1_1_x.txt", "{}"), ("hw_1_2_y.txt", "No")], ",,");
}

#[test]
fn folders_and_zips_are_looked_through() {
    check(&[("a/b/c/d/aoak.txt", "{}"), ("a/b/c/d/belm/x/y.txt", "{}")], "10,10,");
    check(
        &[("monday/aoak.txt", "{}"), ("monday/belm.txt", "No"), ("friday/Cy Ash/r.txt", "{}")],
        "10,0,10",
    );
    check(&[("week/aoak/notes.txt", "Hello"), ("week/aoak/record.txt", "{}")], "10,,");
    check(&[("aoak.txt", "{}"), ("late/belm.txt", "{}")], "10,10,");
    check(&[("aoak/r.txt", "No"), ("zed/aoak.txt", "{}"), ("late/belm/r.txt", "{}")], "0,10,");
    check(&[("1/aoak.txt", "{}"), ("2/belm.txt", "{}")], "10,10,");
    check(&[("aoak/belm.txt", "{}"), ("cash/aoak.txt", "No")], "10,,0");

    let own = [
        ("aoak.zip", zipped(&[("hw/record.txt", "{}")])),
        ("belm.zip", zipped(&[("aoak.txt", "No")])),
    ];
    let sections = [
        ("own.zip", zip::write(&own).unwrap()),
        ("canvas.zip", zipped(&[("ashcy_1_text.html", "{}"), ("other_9_text.html", "No")])),
    ];
    for (files, cells) in [(&own, "10,0,"), (&sections, "10,0,10")] {
        let export = Export::from_file("class.zip", &zip::write(files).unwrap()).unwrap();
        assert_eq!(mark(&export, BOOK).cells, cells);
    }
}

#[test]
fn each_platforms_zip_is_read() {
    check(
        &[
            ("oakann_LATE_101_text.html", "{}"),
            ("elmbo_102_7_my_record.txt", "{}"),
            ("cash.txt", "No"),
        ],
        "10,10,0",
    );
    check(
        &[("oak_ann101_question_5_9_r.txt", "{}"), ("elm_bo102_question_5_10_r.txt", "No")],
        "10,0,",
    );
    check(
        &[
            ("Ann Oak_7_assignsubmission_file_r.txt", "{}"),
            ("Bo Elm_8_assignsubmission_onlinetext/onlinetext.html", ""),
        ],
        "10,,",
    );
    check(&[("index.html", "List"), ("7-5 - Bo Elm - Jan 5, 2027 900 AM - r.txt", "{}")], ",10,");
    let attempt =
        |login: &str, rest: &str| format!("HW_2_{login}_attempt_2027-01-05-10-11-12{rest}");
    let files = [
        (attempt("b_elm", ".txt"), "Receipt"),
        (attempt("b_elm", "_r.txt"), "{}"),
        (attempt("elm", ".txt"), "No"),
    ];
    let export = archive(&Vec::from_iter(files.iter().map(|(path, text)| (path.as_str(), *text))));
    assert_eq!(mark(&export, "Username,HW\nelm,\nb_elm,\n").cells, "0,10");
}

#[test]
fn a_file_without_a_students_name_goes_by_its_record_or_is_held() {
    check(&[("scan 1.txt", "{a}"), ("scan 2.txt", "{b}"), ("1.txt", "{}")], "10,10,");
    check(&[("aoak.txt", "{a}"), ("ninefold-record (1).txt", "{b}")], "10,10,");
    check(&[("aoak.txt", "{a}"), ("zed.txt", "{b}")], "10,,");
    check(&[("anon_x7Q2a_text.html", "{a}"), ("anon_00102_5_r.txt", "{}")], "10,,");
    check(&[("aoak.csv", "{}"), ("belm.csv", "Puzzle,Record\n1,{}")], "10,10,");
    check(&[("Zed Yew.txt", "{b}")], ",,");
    check(&[("cash_flow.txt", "{}"), ("belm_answer.txt", "{b}")], ",10,");
    check(&[("aoak_answer.txt", "{}"), ("Bo Elm answer 2.txt", "{}")], "10,10,");
}

#[test]
fn a_name_matches_however_it_is_written_and_never_two_people() {
    let book = b"Name,Login,HW\nJan M\xf6ller,j1,\nJan M\xfcller,j2,\nBo O'Elm,b1,\nWei Li,w1,\nLi Wei,w2,\n";
    let mut bytes = zipped(&[
        ("Jan Mo\u{308}ller.txt", "{}"),
        ("Jan M?ller.txt", "No"),
        ("OElm, Bo.txt", "{}"),
        ("Wei Li.txt", "{}"),
    ]);
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"M?ller") {
            bytes[at + 1] = 0x81;
        }
    }
    let marked = mark(&Export::from_file("class.zip", &bytes).unwrap(), book);
    assert_eq!(marked.cells, "10,0,10,,");
    assert!(marked.held(3).ends_with("Likely: Wei Li (w1) or Li Wei (w2)."), "{}", marked.held(3));

    let twice = [
        ("Ann Oak_1_assignsubmission_file/a.txt", "{}"),
        ("Ann Oak_2_assignsubmission_file/a.txt", "No"),
    ];
    check(&twice, ",,");
    check(&[(twice[0].0, "{a}"), twice[1]], "10,,");
}

#[test]
fn a_groups_mark_goes_to_every_member() {
    let sheet = "Identifier,Full name,Email address,Status,Group,HW,Maximum Grade,Online text\n\
                 Participant 2,Ann Oak,aoak@example.edu,Submitted,Red,,10.00,{a}\n\
                 Participant 3,Bo Elm,belm@example.edu,Submitted,Red,,10.00,{a}\n\
                 Participant 1,Cy Ash,cash@example.edu,Submitted,Blue,,10.00,{a}\n";
    let book = crate::class::with_records(sheet);
    let zip = archive(&[("Red_1_assignsubmission_file/r.txt", "{b}")]);
    for export in [zip, crate::class::table(sheet)] {
        assert_eq!(mark(&export, &book).cells, "10,10,");
    }
}

#[test]
fn a_program_is_taken_from_the_latest_hand_in() {
    let latest = |dates_and_files: &[(&str, &str)]| {
        let paths =
            dates_and_files.iter().map(|(date, file)| format!("7-5 - Bo Elm - {date}/{file}"));
        let found = HandIns::of(&Vec::from_iter(paths), &ClassList::default());
        found.all[0].latest_files().map(|files| Vec::from_iter(files.iter().map(|it| it.at))).ok()
    };
    let files = [
        ("Dec 9, 2026 1159 PM", "a.py"),
        ("Jan 5, 2027 1230 AM", "a.py"),
        ("Jan 5, 2027 900 AM", "b.py"),
        ("Jan 5, 2027 100 PM", "report.pdf"),
    ];
    assert_eq!(latest(&files), Some(vec![3, 2]));
    assert_eq!(latest(&[("5 janv. 2027 0900", "a.py")]), Some(vec![0]));
    assert_eq!(latest(&[("5 janv. 2027 0900", "a.py"), ("6 janv. 2027 0900", "b.py")]), None);
}
