//! A set's work, made again from its record.

use ninefold_core::{Link, MinimumBounds, ProblemSet, Refusal};
use ninefold_protocol::SolveResult;

use super::score_sheet::{pair, played, set_of};
use crate::games;
use crate::gradebook::{Report, ScoreSheet};
use crate::session::{GameFacts, Restoration};
use crate::store::Place;
use crate::store::fake::FakeStore;
use crate::tests::session::proved;

fn begin(set: &ProblemSet, text: &str) -> Result<Restoration, Refusal> {
    let assigned =
        |link: &Link| (games::ALL.of(link.game()).unwrap() as &dyn GameFacts, link.clone());
    Restoration::new(set.puzzles().iter().map(assigned).collect(), text)
}

fn restored(set: &ProblemSet, text: &str) -> Result<Vec<Option<Report>>, String> {
    begin(set, text).and_then(|it| it.outcome().unwrap()).map_err(|fault| fault.to_string())
}

#[test]
fn a_record_brings_back_wins_and_unfinished_games_in_any_order() {
    let set = pair("student=ask").for_student("s1");
    let [begun, won] = [(0, "4 1"), (1, "8")].map(|(at, moves)| played(&set, at, moves).record);
    let found = restored(&set, &format!("My homework:\r\n{won} {begun}\r\n")).unwrap();
    let found: Vec<_> = found.into_iter().flatten().map(|it| (it.marks, it.record)).collect();
    assert_eq!(found, [(None, begun), (Some(100), won)]);
}

#[test]
fn a_record_that_isnt_this_students_of_this_set_is_refused_with_the_cause() {
    let of = |id| pair("student=ask").for_student(id);
    let seeded = |options: &str| set_of(&[format!("sliding?seed=w2&{options}")], "");
    let record = played(&of("s1"), 1, "8").record;
    for (set, text, cause) in [
        (of("s2"), &record[..], "under the id “s1”"),
        (of("S1"), &record[..record.len() - 2], "cut short"),
        (of("s1"), "hello", "isn't a record"),
        (of("s1"), " ", "no record here"),
        (seeded("rows=3"), &record, "no moves on any board"),
    ] {
        assert!(restored(&set, text).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn marks_that_hang_on_the_minimum_wait_for_it() {
    let set = set_of(&["sliding?board=123456078&within=0".into()], "");
    let waiting = begin(&set, &played(&set, 0, "7 5 4 7 5 4 7 5 4 7 5 4 7 8").record).unwrap();
    assert!(waiting.outcome().is_none() && waiting.minimum_request().is_some());
    let so_far = |most| waiting.settled_by(MinimumBounds { least: 2, most });
    assert!(so_far(14).is_none());
    assert_eq!(
        so_far(12).unwrap().outcome().unwrap().unwrap()[0].as_ref().unwrap().marks,
        Some(50)
    );
    let found = waiting.marked(Ok(SolveResult::Solved(proved("7 8")))).outcome().unwrap().unwrap();
    assert_eq!(found[0].as_ref().unwrap().marks, Some(50));
}

#[test]
fn an_older_record_sets_nothing_back() {
    let (device, set) = (FakeStore::default(), pair(""));
    let mut sheet = ScoreSheet::new(&device, set.clone(), Place::default());
    let tries = ["4 1", "4", "4 1 2", "7 8", "4 1 2 5", "4 4 7 8"];
    let taken = tries.map(|moves| sheet.adopt(0, played(&set, 0, moves)));
    assert_eq!(taken, [true, false, true, true, false, false]);
    assert_eq!(sheet.whole_record(), played(&set, 0, "7 8").record);
}
