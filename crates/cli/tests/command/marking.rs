//! From a platform's export to its gradebook.

use std::fs;

use ninefold_core::Link;
use serde_json::{Value, json};

use crate::homework::{all_won, canvas_page, won, zip};
use crate::ninefold::{Finished, command, pipe, utf16};

const ONE: &str = "#/sliding?rows=2&cols=3&seed=w2&student=ask";

const SET: &str = "#/set?p1=sliding%3Frows%3D2%26cols%3D3%26seed%3Da%26within%3D0\
                   &p2=lightup%3Frows%3D5%26cols%3D5%26seed%3Db&points=1+3&student=ask";

const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (7),Week 2 (8),Current Score\r\n\
                      \x20   Points Possible,,,,,5.00,10.00,(read only)\r\n\
                      \"Lovelace, Ada\",11,22,ada,A,5,,90\r\n\
                      \"Hopper, Grace\",22,11,grace,A,4,,80\r\n\
                      \"Turing, Alan\",33,44,alan,A,3,EX,70\r\n";

fn record(student: &str) -> String {
    all_won(ONE, student).remove(0)
}

/// Runs `verify` with `flags`, in which `{}` is a folder that has these files.
fn verify(files: &[(&str, &[u8])], flags: &str) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    for (path, content) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    pipe("", &format!("verify {}", flags.replace("{}", folder.path().to_str().unwrap())))
}

/// Each row's submitter, the end of its source, and its score.
fn rows(name: &str, content: &[u8]) -> Vec<String> {
    let run = verify(&[(name, content)], &format!("{{}}/{name} --json --assignment {ONE}"));
    let row = |row: &Value| {
        let source = row["source"].as_str().unwrap().rsplit('/').next().unwrap();
        format!("{}|{source}|{}", row["submitter"].as_str().unwrap(), row["score"])
    };
    run.json().iter().map(row).collect()
}

#[test]
fn a_record_is_found_however_it_was_written() {
    let record = record("ada");
    for text in [
        format!("Here is mine\n{record}\nThanks"),
        format!("**{record}**"),
        format!("_{record}_"),
        format!("{record}.Thanks"),
        record.replace('+', "&#43;"),
        format!("{}\r\n{}", &record[..72], &record[72..]),
        format!("<p>{}<wbr>{}</p>", &record[..30], &record[30..]),
    ] {
        let found = rows("a.txt", text.as_bytes());
        assert!(found.len() == 1 && found[0].ends_with("|1.0"), "{text}: {found:?}");
        let cell = format!("Name,Answer\nAda,\"{text}\"\n");
        assert_eq!(rows("a.csv", cell.as_bytes()), ["Ada|a.csv:2|1.0"], "{text}");
    }
}

#[test]
fn no_row_of_a_table_is_dropped() {
    let (ada, grace) = (record("ada"), record("grace"));
    let table = format!("#100,{}\n#101,{ada}\n\n#102,I forgot\n#103,{grace}", &ada[1..]);
    let expected = ["#100|a.csv:1|0.0", "#101|a.csv:2|1.0", "#102|a.csv:4|0.0", "#103|a.csv:5|1.0"];
    for text in
        [table.clone(), table.replace(',', ";"), table.replace(',', "\t").replace('\n', "\r\n")]
    {
        assert_eq!(rows("a.csv", text.as_bytes()), expected, "{text}");
        assert_eq!(rows("a.csv", &utf16(&text)), expected);
    }
    let titled = format!(
        "Week 2\n\nTimestamp,Email Address,Your record\n2027/01/15 9:00,Ada@example.edu,{ada}\n```\n"
    );
    assert_eq!(rows("a.csv", titled.as_bytes()), ["Ada@example.edu|a.csv:4|1.0"]);
}

#[test]
fn a_list_of_lines_names_those_that_it_passes_over() {
    let list = format!("{}\nAda: {}\nGrace forgot\n", &record("alan")[2..], record("ada"));
    assert_eq!(rows("a.txt", list.as_bytes()), ["|a.txt:1|0.0", "Ada|a.txt:2|1.0"]);
    assert!(pipe(list, "verify -").err.contains("(lines without a record): stdin:3"));
}

#[test]
fn a_workbook_reads_as_its_csv_does() {
    let cell =
        |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let sheet = format!(
        r#"<worksheet><sheetData><row r="1">{}{}{}</row><row r="3"><c r="A3"><v>1</v></c>{}{}</row></sheetData></worksheet>"#,
        cell("A1", "ID"),
        cell("B1", "Email"),
        cell("D1", "Record"),
        cell("B3", "ada@example.edu"),
        cell("D3", &record("ada")),
    );
    let relations = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let book = zip(&[
        ("_rels/.rels", relations("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="Form" sheetId="1" r:id="r1"/></sheets></workbook>"#
                .into(),
        ),
        ("xl/_rels/workbook.xml.rels", relations("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", sheet),
    ]);
    assert_eq!(rows("a.xlsx", &book), ["ada@example.edu|a.xlsx:3|1.0"]);
}

#[test]
fn a_files_path_says_whose_it_is() {
    let archive = zip(&[
        ("lovelaceada_LATE_11_text.html", canvas_page("Ada Lovelace", &record("ada"))),
        ("hoppergrace_22_901_photo.png", "\0\0\0".into()),
        ("./hoppergrace_22_902_my_record.txt", record("grace")),
        ("Alan Turing_33_assignsubmission_onlinetext/onlinetext.html", "<p>Sorry</p>".into()),
        ("__MACOSX/._x", "\0\0".into()),
    ]);
    let expected = [
        "Ada Lovelace (lovelaceada_11)|lovelaceada_LATE_11_text.html|1.0",
        "hoppergrace_22|hoppergrace_22_902_my_record.txt|1.0",
        "Alan Turing|onlinetext.html|0.0",
    ];
    assert_eq!(rows("a.zip", &archive), expected);

    let (ada, grace) = (record("ada"), record("grace"));
    let files = [("in/ada.txt", ada.as_bytes()), ("in/grace/record.md", grace.as_bytes())];
    assert_eq!(verify(&files, "{}/in --json").field("submitter"), json!(["ada", "grace"]));
}

#[test]
fn a_record_is_found_in_a_word_document() {
    let ada = record("ada");
    let (start, end) = ada.split_at(30);
    let runs = format!("<w:r><w:t>{start}</w:t></w:r><w:r><w:t>{end}</w:t></w:r>");
    let body = format!("<w:p>{runs}</w:p><w:p><w:r><w:t>Thanks</w:t></w:r></w:p>");
    let document = zip(&[("word/document.xml", body)]);
    assert_eq!(rows("ada_11_7_mine.docx", &document), ["ada_11|ada_11_7_mine.docx|1.0"]);
    assert_eq!(rows("ada.docx", &document), ["ada|ada.docx|1.0"]);
}

#[test]
fn canvas_gets_its_own_file_back_with_each_students_best_tries() {
    let (ada, grace) = (all_won(SET, "ADA"), all_won(SET, "grace"));
    let set = ninefold_core::ProblemSet::parse(SET).unwrap().for_student("grace");
    let first = zip(&[
        ("lovelaceada_11_text.html", canvas_page("Ada", &format!("{} {}", &ada[0][..60], ada[1]))),
        ("hoppergrace_22_text.html", canvas_page("Grace", &won(&set.puzzles()[0], 1))),
        ("nobody_99_text.html", canvas_page("Visitor", &all_won(SET, "visitor").join(" "))),
    ]);
    let late = format!("Login,Record\nGRACE,{}\n", grace[1]);
    let files = [("a.zip", &first[..]), ("b.csv", late.as_bytes()), ("g.csv", CANVAS.as_bytes())];
    let flags = format!("{{}}/a.zip {{}}/b.csv --assignment {SET} --gradebook {{}}/g.csv");
    let run = verify(&files, &format!("{flags} --column 'week 2'"));
    assert_eq!(run.out, CANVAS.replace("5,,90", "5,7.5,90").replace("4,,80", "4,8.75,80"));
    assert!(run.err.contains("“Visitor (nobody_99)” isn't in the gradebook"), "{run:?}");
    assert!(run.status == 1 && run.err.contains("Handed in nothing: Turing, Alan"));

    for (more, cause) in
        [("", "Give --column"), ("--column Week", "More than one"), ("--column Quiz", "No column")]
    {
        verify(&files, &format!("{flags} {more}")).assert_refused(cause);
    }
}

#[test]
fn moodles_worksheet_is_both_export_and_gradebook_in_any_language() {
    let sheet = format!(
        "\u{feff}ID;\"Vollständiger Name\";E-Mail-Adresse;Status;Bewertung;Bestwertung;Texteingabe\n\
         Teilnehmer/in5;\"Ada Lovelace\";ada@example.edu;Abgegeben;;10,00;\"<p>{}</p>\"\n\
         Teilnehmer/in6;\"Grace Hopper\";grace@example.edu;Keine Abgabe;;10,00;\n\
         Teilnehmer/in7;\"Alan Turing\";alan@example.edu;Abgegeben;3,00;10,00;<p>?</p>",
        all_won(SET, "ada")[1],
    );
    let flags = format!("{{}}/w.csv --assignment {SET} --gradebook {{}}/w.csv");
    let filled = sheet.replacen("Abgegeben;;", "Abgegeben;\"7,5\";", 1);
    let files = [("w.csv", sheet.as_bytes())];
    let run = verify(&files, &flags);
    assert!(run.out == filled && run.err.contains("already has 3,00"), "{run:?}");
    assert_eq!(verify(&files, &format!("{flags} --force")).out, filled.replace("3,00", "0"));
}

#[test]
fn a_name_matches_across_encodings_and_the_gradebook_keeps_its_own() {
    let (heading, row) = (&b"Name,Email,Mark\n"[..], &b"Zo\xeb M\xfcller,zm@example.edu,"[..]);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("g.csv"), [heading, row].concat()).unwrap();
    fs::write(folder.path().join("f.csv"), format!("Name,Record\nZoë Müller,{}\n", record("x")))
        .unwrap();
    let run = command(&format!("verify f.csv --gradebook g.csv --points 2 --assignment {ONE}"))
        .current_dir(&folder)
        .output();
    assert_eq!(run.unwrap().stdout, [heading, row, b"2"].concat());
}

#[test]
fn two_people_are_never_guessed_between() {
    let book = "Name,Email,Mark\nAda King,a1@example.edu\nAda King,a2@example.edu,\nAlan Turing,alan@example.edu,";
    let form = format!("Name,Record\nAda King,{}\nKing Ada,{}\n", record("ada"), record("A2"));
    let files = [("f.csv", form.as_bytes()), ("g.csv", book.as_bytes())];
    let run =
        verify(&files, &format!("{{}}/f.csv --assignment {ONE} --gradebook {{}}/g.csv --points 2"));
    assert_eq!(run.out, book.replace("a2@example.edu,", "a2@example.edu,2"));
    assert!(run.err.contains("“Ada King” fits more than one student"), "{run:?}");
    verify(&files, "{}/f.csv --gradebook {}/g.csv --points 2").assert_refused("needs --assignment");
    verify(&files, &format!("{{}}/f.csv --gradebook {{}}/g.csv --assignment {ONE}"))
        .assert_refused("Give --points");
}

#[test]
fn a_held_row_is_matched_and_the_files_are_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let book = "Name,Login,Mark\nAda Lovelace,ada,\n";
    fs::write(format!("{path}/g.csv"), book).unwrap();
    let mark = |more: &str| {
        let flags = format!(
            "--gradebook {path}/g.csv --points 2 --json --assignment https://example.edu/{ONE}"
        );
        pipe(
            format!("Name,Record\nAda King,{}\n", record("x")),
            &format!("verify - {flags} {more}"),
        )
    };
    let out = format!("--out {path}/g.csv");
    let held = "“Ada King” isn't in the gradebook. Likely: Ada Lovelace (ada).";
    mark(&out).assert_has(1, json!({ "source": "stdin:2", "held": held }));
    assert_eq!(fs::read_to_string(format!("{path}/g.csv")).unwrap(), book);

    mark("").assert_refused("Give --out");
    mark(&format!("{out} --match stdin:3=ada")).assert_refused("No submission");
    mark(&format!("{out} --match stdin:2=grace")).assert_refused("exactly one student");
    mark(&format!("{out} --match stdin:2=ADA --feedback {path}/back"))
        .assert_has(0, json!({ "held": null }));
    assert_eq!(fs::read_to_string(format!("{path}/g.csv")).unwrap(), book.replace("ada,", "ada,2"));
    let feedback =
        fs::read_to_string(format!("{path}/back/ada-lovelace-ada-feedback.txt")).unwrap();
    assert!(feedback.contains("Replay: https://example.edu/#/sliding?"), "{feedback}");
}

/// The score and the message of each of these students, with the id that their record names.
fn handed_in(students: &[(&str, String)], assignment: &str) -> Vec<String> {
    let rows: String =
        students.iter().map(|(login, record)| format!("{login},{record}\n")).collect();
    let line = format!("verify - --json --assignment {assignment}");
    let verdict = |row: &Value| format!("{} {}", row["score"], row["message"].as_str().unwrap());
    pipe(format!("Login,Record\n{rows}"), &line).json().iter().map(verdict).collect()
}

#[test]
fn another_students_record_earns_nothing_and_a_slip_counts_once() {
    let students = [("ada", "ada"), ("grace", "ada"), ("alan", "alna"), ("s4", "x"), ("s5", "X")];
    let expected = [
        "1.0 ",
        "0.0 This record was dealt to ada.",
        "1.0 The id “alna” is nobody's in the class: taken for a typing slip.",
        "0.0 The id “x” was also handed in by s5.",
        "0.0 The id “X” was also handed in by s4.",
    ];
    assert_eq!(handed_in(&students.map(|(login, id)| (login, record(id))), ONE), expected);
}

#[test]
fn the_same_moves_are_flagged_only_where_chance_wouldnt_give_them() {
    let shared = format!("{ONE}&shared=1");
    let link = Link::parse(&shared).unwrap();
    let students = [("s1", 0), ("s2", 0), ("s3", 3), ("s4", 3)];
    let students = students.map(|(id, detours)| (id, won(&link.for_student(id), detours)));
    let expected =
        ["1.0 ", "1.0 ", "1.0 The very same moves as s4.", "1.0 The very same moves as s3."];
    assert_eq!(handed_in(&students, &shared), expected);
}

#[test]
fn what_is_no_export_is_refused_with_its_cause() {
    // Each file's entry in the zip's directory says that it has 90 MB.
    let mut bomb = zip(&["a", "b", "c", "d", "e", "f"].map(|name| (name, "")));
    for at in 0..bomb.len() {
        if bomb[at..].starts_with(b"PK\x01\x02") {
            bomb[at + 24..at + 28].copy_from_slice(&(90_u32 << 20).to_le_bytes());
        }
    }
    for (content, cause) in [
        (&b"%PDF-1.7\0\0\x01"[..], "no text, CSV, XLSX or zip"),
        (CANVAS.as_bytes(), "no record in it"),
        (b"PK\x03\x04", "damaged"),
        (&bomb, "500 MB unpacked"),
    ] {
        verify(&[("a", content)], "{}/a").assert_refused(cause);
    }
}
