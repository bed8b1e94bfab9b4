use super::*;
use crate::view::StageState;

fn puzzle(session: &Session) -> &Sliding {
    session.play().current().of()
}

/// All that the coach says to somebody who follows it to the end of `lesson`.
fn transcript(lesson: &Lesson) -> Vec<String> {
    let mut session = Rc::new(begin(lesson));
    let mut said = Vec::new();
    while !lesson.task.is_done(puzzle(&session), said.len()) {
        let state = StageState::of(&VIEW, &session, &Callback::noop());
        let hint = state.hint().expect(lesson.title);
        let [cell] = hint.cells[..] else { panic!("{}: {}", lesson.title, hint.message) };
        said.push(hint.message.clone());
        let tile = puzzle(&session).board().tiles()[cell];
        session = session.reduce((Action::Play(tile.to_string()), 0.0));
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
    for (lesson, (words, most)) in LESSONS.iter().zip(shown) {
        let said = transcript(lesson);
        assert!(said.iter().any(|it| it.contains(words)), "{}: {said:#?}", lesson.title);
        assert!(said.len() <= most, "{} takes {} moves", lesson.title, said.len());
    }
    assert!(!transcript(&LESSONS[1]).concat().contains("shut in"));
}

#[test]
fn the_last_lesson_has_one_inversion_and_no_solution() {
    let session = begin(&LESSONS[6]);
    assert_eq!(count(puzzle(&session)), "Inversions: 1, which is odd.");
    assert!(session.ending.is_unsolvable);
}
