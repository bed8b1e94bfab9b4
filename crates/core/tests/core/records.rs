//! Records, as they come back from Markdown and mail.

use ninefold_core::{Link, Playthrough, Record};

/// A record whose values end in the names of fields.
fn record() -> String {
    let link =
        Link::parse("#/sliding?seed=with&deal=1&student=a_help&within=2&goal=first").unwrap();
    let start = link.game().deal(&link.options(), "with").unwrap().unwrap();
    Record::new(&link, &Playthrough::new(link.game(), start)).to_string()
}

fn found(text: &str) -> Vec<Option<String>> {
    let read = |text| Record::parse(text).ok().map(|record| record.to_string());
    Record::find_all(text).into_iter().map(read).collect()
}

fn wrapped(text: &str, width: usize, joint: &str) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join(joint)
}

#[test]
fn a_record_survives_markdown() {
    let record = record();
    let mut tags = ["<del>", "</del>"].into_iter().cycle();
    let struck: String =
        record.split('~').flat_map(|field| [field, tags.next().unwrap()]).collect();
    for text in [record.replace('~', ""), record.replacen('~', "", 4), struck] {
        assert_eq!(found(&format!("<p>Mine: {text}</p>")), [Some(record.clone())], "{text}");
    }
    assert_eq!(Record::student_in(&record.replace('~', "")).as_deref(), Some("a_help"));
}

#[test]
fn a_record_survives_being_wrapped_anywhere() {
    let record = record();
    for width in 3..record.len() {
        for joint in ["\n", "\r\n", " \n> ", "\n>> "] {
            let mail = format!("Hello\n{0}\n{0}\n", wrapped(&record, width, joint));
            assert_eq!(found(&mail), [Some(record.clone()), Some(record.clone())], "{mail}");
        }
    }
}

#[test]
fn mending_passes_no_changed_record_and_a_cut_one_spares_the_next() {
    let bare = record().replace('~', "");
    for at in 0..bare.len() {
        let changed = format!("{}q{}", &bare[..at], &bare[at + 1..]);
        assert!(Record::parse(&changed).is_err(), "{changed}");
    }
    assert_eq!(found(&format!("{}\n{bare}", &bare[..40])), [None, Some(record())]);
}
