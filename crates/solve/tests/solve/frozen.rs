//! Links, seeds, saves and records of earlier releases, which must keep their meaning for ever.

use ninefold_core::{GAMES, Link, Playthrough, Save};
use serde_json::{Value, json};

use crate::links::{check, open};

/// The lines of one file of `tests/frozen/`, in which every game must appear.
fn frozen(name: &str) -> Vec<Value> {
    let path = format!("{}/../../tests/frozen/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    for game in GAMES {
        assert!(text.contains(game.name), "{name}.jsonl has no line for {}", game.name);
    }
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Asserts that `line` has each field of `found`.
fn assert_has(line: &Value, found: &Value) {
    for (name, value) in found.as_object().unwrap() {
        assert_eq!(value, &line[name], "{name} of {line}");
    }
}

#[test]
fn links_and_seeds_lead_to_the_same_boards_and_saves() {
    for line in frozen("links").iter().chain(&frozen("seeds")) {
        let link = Link::parse(line["link"].as_str().unwrap()).unwrap();
        let position = open(&link).unwrap();
        let (board, options) = (position.to_string(), position.options().to_string());
        assert_has(line, &json!({ "slot": link.slot(), "board": board, "options": options }));
    }
}

#[test]
fn saves_open_with_their_history() {
    for line in frozen("saves") {
        let Save { current: round, previous } =
            Save::from_text(line["save"].as_str().unwrap()).unwrap();
        let after = |step: fn(&mut Playthrough) -> bool| {
            let mut play = round.play.clone();
            step(&mut play).then(|| play.current().to_string())
        };
        let previous = previous.map(|round| round.play.current().to_string());
        let found = json!({
            "game": round.play.game().name,
            "board": round.play.current().to_string(),
            "options": round.play.current().options().to_string(),
            "moves": round.play.moves(),
            "assisted": round.play.is_assisted(),
            "after_undo": previous.or(after(Playthrough::undo)),
            "after_redo": after(Playthrough::redo),
        });
        assert_has(&line, &found);
    }
}

#[test]
fn records_earn_the_same_marks() {
    for line in frozen("records") {
        let result = check(line["record"].as_str().unwrap(), line["assignment"].as_str()).unwrap();
        assert!(!result.is_fault(), "{line}: {}", result.message);
        let found = json!({
            "student": result.student,
            "moves": result.moves,
            "minimum": result.minimum,
            "assisted": result.assisted,
            "marks": result.marks,
        });
        assert_has(&line, &found);
    }
}
