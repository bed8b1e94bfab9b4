use super::*;
use crate::games::sliding::VIEW;
use crate::view::lessons::pupil::Pupil;

/// All that the coach says to somebody who follows it to the end of the lesson with this `number`.
fn transcript(number: usize) -> Vec<String> {
    let mut pupil = Pupil::new(&VIEW, number);
    let mut said = Vec::new();
    while pupil.verdict() != Verdict::Done {
        let hint = pupil.shown_hint();
        let [cell] = hint.cells[..] else { panic!("lesson {number}: {}", hint.message) };
        said.push(hint.message);
        pupil = pupil.after(&pupil.position::<Sliding>().board().tiles()[cell].to_string());
    }
    said
}

#[test]
fn each_coached_lesson_is_short_and_shows_what_it_speaks_of() {
    let shown = [
        ("in front of 1", 15),
        ("Line 3 up behind 2", 20),
        ("3 would be shut in", 25),
        ("to finish the column", 45),
        ("the last three tiles", 60),
        ("the last three tiles", 110),
    ];
    for (number, (words, most)) in (1..).zip(shown) {
        let said = transcript(number);
        assert!(said.iter().any(|it| it.contains(words)), "lesson {number}: {said:#?}");
        assert!(said.len() <= most, "lesson {number} takes {} moves", said.len());
    }
    assert!(!transcript(2).concat().contains("shut in"));
}

#[test]
fn the_last_lesson_has_no_solution_and_its_count_stays_odd() {
    let pupil = Pupil::new(&VIEW, 7);
    assert!(pupil.position::<Sliding>().why_unsolvable().is_some());
    assert_eq!(pupil.verdict(), Verdict::Remark("Inversions: 1, which is odd.".into()));
    assert_eq!(pupil.after("6").verdict(), Verdict::Remark("Inversions: 3, which is odd.".into()));
    assert_eq!(pupil.after("6 5 7 6 5 7 6 5").verdict(), Verdict::Done);
}
