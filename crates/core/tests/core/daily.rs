//! Days, and the links to their puzzles. `tests/frozen/seeds.jsonl` has the boards that they deal.

use ninefold_core::{Day, Link};

fn refusal(address: &str) -> String {
    Link::parse(address).err().unwrap().to_string()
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
