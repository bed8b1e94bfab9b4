//! Links, their slots and their days. `tests/frozen/seeds.jsonl` has the boards that they deal.

use ninefold_core::{Day, Link, Params, sliding};
use serde_json::{Value, json};

fn refusal(address: &str) -> String {
    Link::parse(address).err().unwrap().to_string()
}

#[test]
fn links_share_a_save_only_if_they_mean_the_same_puzzle() {
    let slot = |address| Link::parse(address).unwrap().slot();
    assert_eq!(slot(""), "sliding");
    assert_eq!(slot("#/sliding?seed=a&rows=4"), slot("x#/sliding/?rows=4&amp;seed=a&title=Hi"));
    assert_ne!(slot("#/sliding?seed=a"), slot("#/sliding?seed=a&id=2"));
    assert_ne!(slot("#/sliding?seed=a&student=1"), slot("#/sliding?seed=a&student=2"));
}

#[test]
fn a_bad_link_names_its_fault() {
    assert!(refusal("#/chess").starts_with("There is no game “chess”."));
    assert_eq!(
        refusal("#/sliding?hints=maybe"),
        "“hints” must be one of 1, 0, true, false, not “maybe”."
    );
    assert_eq!(refusal("#/puzzler?within=2"), "“within” is for the sliding puzzle only.");
    let newer = sliding::GAME.deal(&Params::new().with("deal", 2), "a").err().unwrap();
    assert!(newer.to_string().contains("newer version"));
}

/// A link's slot is where its game is stored, so it may never change.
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

#[test]
fn a_day_knows_its_week_its_month_and_its_neighbours() {
    let day: Day = "2028-02-29".parse().unwrap();
    assert_eq!(day.weekday(), 1);
    let others = [day.plus(1), day.month(), day.month().plus(-32)].map(|day| day.to_string());
    assert_eq!(others, ["2028-03-01", "2028-02-01", "2027-12-31"]);
}

#[test]
fn a_daily_link_is_written_as_it_was_given_and_deals_one_board_for_everybody() {
    let link = Link::parse("#/sliding?daily=2027-01-15&student=ann").unwrap();
    assert_eq!(link.to_string(), "#/sliding?daily=2027-01-15&student=ann");
    assert_eq!(link.seed().as_deref(), Some("daily/2027-01-15"));
    assert!(link.is_fixed() && !link.is_personal());
    assert!(Link::new(link.game(), link.params().clone()).unwrap() == link);
    assert_eq!(link.practice().to_string(), "#/sliding");
}

#[test]
fn a_date_has_one_slot_however_it_is_spelled() {
    let slot = |date| Link::parse(&format!("#/pieces?daily={date}")).unwrap().slot();
    assert_eq!(slot("2027-1-5"), slot("2027-01-05"));
    assert_ne!(slot("2027-01-12"), slot("2027-01-05"));
}

#[test]
fn a_bad_daily_link_is_refused_with_its_cause() {
    for date in ["2027-02-29", "15-01-2027", "27-01-15", "today", ""] {
        let expected = format!("“{date}” isn't a date like 2027-01-15.");
        assert_eq!(refusal(&format!("#/sliding?daily={date}")), expected);
    }
    assert_eq!(refusal("#/laundry?daily=2027-01-15"), "Laundry Sorter has no daily puzzle.");
    for other in ["seed=a", "rows=3", "board=123456078", "goal=snail"] {
        assert!(refusal(&format!("#/sliding?daily=2027-01-15&{other}")).contains("can't be given"));
    }
}

#[test]
fn a_level_is_written_as_it_was_given_and_leads_to_the_next() {
    let link = Link::parse("#/lightup?level=59&hints=0&student=s1").unwrap();
    assert_eq!(link.to_string(), "#/lightup?level=59&hints=0&student=s1");
    assert!(link.is_fixed() && !link.is_personal());
    assert!(Link::new(link.game(), link.params().clone()).unwrap() == link);
    let last = link.next_level().unwrap();
    assert_eq!(last.to_string(), "#/lightup?hints=0&level=60");
    assert!(last.next_level().is_none() && link.practice().next_level().is_none());
}

#[test]
fn a_bad_level_is_refused_with_its_cause() {
    for level in ["0", "61", "-1", "1.5", "one", ""] {
        let expected = format!("“level” must be a whole number from 1 to 60, not “{level}”.");
        assert_eq!(refusal(&format!("#/puzzler?level={level}")), expected);
    }
    assert_eq!(refusal("#/laundry?level=1"), "Laundry Sorter has no levels.");
    assert_eq!(refusal("#/pieces?level=1&daily=2027-01-15"), "Give “daily” or “level”, not both.");
    for name in ["seed", "rows", "board", "goal", "distance"] {
        let expected = format!("A level has its own board, so “{name}” can't be given with it.");
        assert_eq!(refusal(&format!("#/sliding?level=1&{name}=4")), expected);
    }
}
