//! A link's slot is where its game is stored, so it may never change.

use ninefold_core::Link;
use serde_json::{Value, json};

#[test]
fn each_kind_of_link_saves_under_its_frozen_slot() {
    for line in include_str!("../../../../tests/frozen/slots.jsonl").lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        let link = Link::parse(line["link"].as_str().unwrap()).unwrap();
        let found = json!({
            "link": line["link"],
            "slot": link.slot(),
            "practice": link.practice().slot(),
            "for_s1": link.for_student(" S1 ").slot(),
        });
        assert_eq!(found, line);
    }
}
