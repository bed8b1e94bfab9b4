//! An instructor's assignments.

use crate::store::assignments::{self, HandedOut, StoredAssignment};
use crate::store::fake::FakeStore;
use crate::store::{Store, Timestamp};

const FIRST: &str = "https://example.edu/#/sliding?seed=a&id=w&title=One";
const SECOND: &str = "https://example.edu/#/sliding?seed=a&id=w&title=Two";

fn draft(address: &str, date: Timestamp) -> StoredAssignment {
    StoredAssignment { address: address.into(), date, handed_out: None, earlier: None }
}

#[test]
fn when_it_was_handed_out_and_what_it_came_from_never_change() {
    let device = FakeStore::default();
    let (earlier, on) = (Some(FIRST.to_string()), |date| Some(HandedOut::On(date)));
    for stored in [
        StoredAssignment { earlier: earlier.clone(), ..draft(SECOND, 1) },
        StoredAssignment { handed_out: on(2), ..draft(SECOND, 2) },
        StoredAssignment { handed_out: on(3), ..draft(SECOND, 3) },
        StoredAssignment { earlier: Some("another".into()), ..draft(SECOND, 4) },
    ] {
        assignments::keep(&device, &stored).unwrap();
    }
    assignments::outdate(&device, SECOND);
    let expected = StoredAssignment { handed_out: on(2), earlier, ..draft(SECOND, 4) };
    assert_eq!(assignments::all(&device), [expected]);
}

#[test]
fn versions_that_were_stored_without_those_are_ordered_by_when_they_were_last_open() {
    let device = FakeStore::default();
    for (address, date) in [(FIRST, 10), (SECOND, 20)] {
        assignments::keep(&device, &draft(address, date)).unwrap();
    }
    for key in device.keys("") {
        device.set(&key, &device.get(&key).unwrap().replace("given=0", "given=1")).unwrap();
    }
    assignments::keep(&device, &draft(FIRST, 30)).unwrap();
    let all = assignments::all(&device);
    let facts: Vec<_> = all.iter().map(|it| (it.handed_out, it.earlier_in(&all))).collect();
    assert_eq!(facts, [(Some(HandedOut::By(10)), None), (Some(HandedOut::By(20)), Some(FIRST))]);
}
