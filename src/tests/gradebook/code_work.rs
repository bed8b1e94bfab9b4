//! Whose code an exercise shows in a frame, and what the host is told of it.

use crate::gradebook::{CodeWork, Handshake};
use crate::store::Stores;
use crate::store::code::{self, Author, Code};
use crate::store::fake::FakeStore;
use crate::tests::store::code::{STARTER, exercise};

/// One browser, with one tab that student after student uses.
#[derive(Default)]
struct Computer {
    device: FakeStore,
    tab: FakeStore,
}

impl Computer {
    fn stores(&self) -> Stores<'_> {
        Stores { device: &self.device, tab: &self.tab }
    }

    fn visit(&self, author: Author) -> CodeWork {
        CodeWork::open(self.stores(), exercise("week-1"), author, true)
    }

    /// A visit in which `text` is typed before the host has answered.
    fn typing(&self, text: &str) -> CodeWork {
        let mut work = self.visit(Author::Anybody);
        work.edit(self.stores(), text.into(), 5);
        work
    }

    fn others(&self, work: &CodeWork) -> Vec<String> {
        work.file().others(&self.device).into_iter().map(|code| code.text).collect()
    }
}

fn save(text: &str) -> String {
    Code { text: text.into(), edited: 1 }.to_save()
}

fn answer(student: &str, code: Option<&str>) -> Handshake {
    Handshake {
        student: student.into(),
        save: code.map(save).unwrap_or_default(),
        ..Handshake::default()
    }
}

#[test]
fn a_named_students_code_never_meets_the_next_one_even_if_it_was_typed_before_the_answer() {
    let computer = Computer::default();
    let mut first = computer.typing("first's");
    first.mark(100);
    first.hear(computer.stores(), &answer("s1", None));
    assert_eq!((first.file().text(), first.report().unwrap().marks), ("first's", Some(100)));

    for next in ["s2", ""] {
        let mut second = computer.visit(Author::Anybody);
        assert_eq!(second.file().text(), STARTER);
        second.hear(computer.stores(), &answer(next, None));
        assert_eq!((second.file().text(), second.report()), (STARTER, None));
        assert!(computer.others(&second).is_empty() && !second.has_question());
    }
    let mut again = computer.visit(Author::Anybody);
    again.hear(computer.stores(), &answer("s1", None));
    assert_eq!(again.file().text(), "first's");
}

#[test]
fn the_hosts_code_is_shown_and_all_other_is_kept() {
    for student in ["", "s1"] {
        let computer = Computer::default();
        let mut work = computer.typing("typed");
        let handshake = Handshake { older_save: save("older"), ..answer(student, Some("kept")) };
        work.hear(computer.stores(), &handshake);
        assert_eq!(work.report().unwrap().save, Some(handshake.save));
        assert_eq!(computer.others(&work), ["typed", "older"]);
        assert!(work.has_displaced());
    }
}

#[test]
fn code_from_an_earlier_visit_earns_nothing_until_it_is_claimed() {
    for is_theirs in [true, false] {
        let computer = Computer::default();
        computer.typing("found");
        let mut work = computer.visit(Author::Anybody);
        assert_eq!((work.file().text(), work.has_question()), ("found", false));
        work.mark(100);
        assert_eq!((work.report(), work.earned(), work.has_question()), (None, None, true));
        work.claim(computer.stores(), is_theirs, 9);
        assert_eq!(work.report().and_then(|it| it.marks), is_theirs.then_some(100));
        assert_eq!(work.file().text(), if is_theirs { "found" } else { STARTER });
        assert_eq!(code::all(&computer.device).len(), 1);
    }
}

#[test]
fn it_is_offered_only_where_the_host_knows_no_student_and_no_code() {
    for (student, kept, is_offered) in
        [("", None, true), ("s2", None, false), ("", Some("own"), false)]
    {
        let computer = Computer::default();
        computer.typing("found");
        let mut work = computer.visit(Author::Anybody);
        work.mark(100);
        work.hear(computer.stores(), &answer(student, kept));
        assert_eq!((work.file().text(), work.earned()), (kept.unwrap_or(STARTER), None));
        assert_eq!(work.has_question(), is_offered);
        work.edit(computer.stores(), "new".into(), 9);
        assert!(code::all(&computer.device).iter().any(|it| it.version.code.text == "found"));
    }
}

#[test]
fn work_under_a_typed_id_goes_only_to_the_same_student() {
    for (named, goes_along) in [("S1", true), ("s2", false)] {
        let computer = Computer::default();
        let mut work = computer.visit(Author::Typed("s1".into()));
        work.edit(computer.stores(), "typed".into(), 5);
        work.mark(100);
        work.hear(computer.stores(), &answer(named, None));
        assert_eq!(work.file().text(), if goes_along { "typed" } else { STARTER });
        assert_eq!(work.earned(), goes_along.then_some(100));
    }
}
