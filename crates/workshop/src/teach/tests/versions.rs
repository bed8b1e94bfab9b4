use std::rc::Rc;

use ninefold_app::games;
use ninefold_app::store::assignments::HandedOut;
use ninefold_core::{Link, Params};
use yew::Reducible;

use crate::teach::assignment::CourseAssignment;
use crate::teach::form::{AssignmentForm, FormEdit};
use crate::teach::handout::Handout;
use crate::teach::import::from_text;
use crate::teach::puzzle_form::PuzzleEdit;
use crate::teach::versions::{Original, describe, kept_boards, lost_work};

/// Two deals and a board of the instructor's own.
const SET: &str = "https://example.edu/n/#/set?p1=sliding%3Fseed%3Da%26deal%3D1&p2=lightup%3Fseed%3Db%26deal%3D1\
                   &p3=sliding%3Fboard%3D1%2B2%252F0%2B3&student=ask&title=Week+1&id=w1&embed=1";
const SINGLE: &str = "https://example.edu/n/#/sliding?seed=a&deal=1&student=ask&embed=1";

fn form_of(address: &str) -> AssignmentForm {
    AssignmentForm::of(&from_text(address).unwrap(), games::ALL, String::new())
}

fn original(address: &str, fresh: &str) -> Original {
    Original::new(address, HandedOut::On(1), fresh).unwrap()
}

fn handed_out(address: &str) -> AssignmentForm {
    AssignmentForm { original: Some(original(address, "copy1-")), ..form_of(address) }
}

fn edited<const N: usize>(form: AssignmentForm, edits: [FormEdit; N]) -> AssignmentForm {
    Rc::unwrap_or_clone(edits.into_iter().fold(Rc::new(form), AssignmentForm::reduce))
}

fn made(form: &AssignmentForm) -> CourseAssignment {
    CourseAssignment::new(form).unwrap()
}

fn seeds(form: &AssignmentForm) -> String {
    made(form).set.puzzles().iter().filter_map(Link::seed).collect::<Vec<_>>().join(" ")
}

fn retitle() -> FormEdit {
    FormEdit::Title("Week 2".into())
}

#[test]
fn any_change_to_what_was_handed_out_makes_a_copy_that_no_old_save_opens() {
    for address in [SET, SINGLE] {
        let old = made(&form_of(address)).set;
        for edit in [
            FormEdit::Renew,
            retitle(),
            FormEdit::Note("Mind the gap".into()),
            FormEdit::Add("c".into()),
            FormEdit::Puzzle(PuzzleEdit::Hints(false)),
            FormEdit::Puzzle(PuzzleEdit::Seed("other".into())),
        ] {
            let new = made(&edited(handed_out(address), [edit])).set;
            assert_eq!(lost_work(&old, &new).len(), new.puzzles().len(), "{new}");
            let own_boards = if address == SET { vec![3] } else { vec![] };
            assert_eq!(kept_boards(&old, &new), own_boards, "{new}");
        }
    }
}

#[test]
fn a_copy_is_dealt_once_and_keeps_a_seed_that_was_typed() {
    let seed = FormEdit::Puzzle(PuzzleEdit::Seed("mine".into()));
    assert_eq!(seeds(&edited(handed_out(SET), [seed, retitle(), FormEdit::Renew])), "mine copy1-2");
}

#[test]
fn looking_at_it_or_moving_it_to_another_site_changes_no_board() {
    let site = FormEdit::Site("https://example.org/".into());
    let form = edited(handed_out(SET), [FormEdit::Choose(1), site, FormEdit::Correct(false)]);
    assert_eq!(Handout::new(&form).unwrap().address(), SET.replace(".edu/n", ".org"));
}

#[test]
fn a_correction_keeps_the_boards_and_the_work_whenever_it_is_declared() {
    let corrected = SET.replace("Week+1", "Week+2");
    let (yes, no) = (|| FormEdit::Correct(true), || FormEdit::Correct(false));
    for edits in [[yes(), retitle()], [retitle(), yes()]] {
        assert_eq!(Handout::new(&edited(handed_out(SET), edits)).unwrap().address(), corrected);
    }
    assert_eq!(seeds(&edited(handed_out(SET), [yes(), retitle(), no()])), "copy1-1 copy1-2");
    let back = edited(handed_out(SET), [FormEdit::Remove, FormEdit::PutBack, yes()]);
    assert_eq!(Handout::new(&back).unwrap().address(), SET);

    let harder = [yes(), FormEdit::Choose(1), FormEdit::Puzzle(PuzzleEdit::Hints(false))];
    let new = made(&edited(handed_out(SET), harder)).set;
    assert_eq!(lost_work(&made(&form_of(SET)).set, &new), [2]);
}

#[test]
fn a_draft_is_still_a_copy_or_a_correction_when_it_is_opened_again() {
    let reopened = |address: &str| form_of(address).changed_from(original(SET, "copy2-"));
    let corrected = SET.replace("Week+1", "Week+2");
    let copy = Handout::new(&edited(handed_out(SET), [retitle()])).unwrap().address();
    assert_eq!(
        Handout::new(&edited(reopened(&copy), [FormEdit::Correct(true)])).unwrap().address(),
        corrected
    );
    assert_eq!(seeds(&edited(reopened(&copy), [FormEdit::Note("a".into())])), "copy1-1 copy1-2");
    assert_eq!(seeds(&edited(reopened(&corrected), [FormEdit::Note("a".into())])), "a b");
}

#[test]
fn a_change_to_a_correction_that_was_handed_out_makes_a_copy_again() {
    let form = edited(handed_out(SET), [FormEdit::Correct(true), retitle()]);
    let hand_out =
        FormEdit::HandOut(Box::new(original(&Handout::new(&form).unwrap().address(), "copy2-")));
    assert_eq!(seeds(&edited(form, [hand_out, FormEdit::Title("3".into())])), "copy2-1 copy2-2");
}

#[test]
fn versions_are_told_apart_by_what_changed() {
    let puzzle = FormEdit::Puzzle;
    let larger = || puzzle(PuzzleEdit::Options(Params::parse("rows=4&cols=4").into()));
    let correct = || FormEdit::Correct(true);
    for (address, edits, words) in [
        (SET, [FormEdit::Renew, FormEdit::Choose(0)], "copy with new boards"),
        (SET, [retitle(), larger()], "copy with new boards; changed: title, puzzle 1's board"),
        (SET, [correct(), FormEdit::MoveTo(1)], "corrected: order"),
        (SET, [correct(), FormEdit::Remove], "corrected: 1 puzzle removed"),
        (SET, [correct(), FormEdit::Add("c".into())], "corrected: puzzle 4 added"),
        (SET, [correct(), puzzle(PuzzleEdit::Points(5))], "corrected: points"),
        (SET, [correct(), FormEdit::Site("http://a.org".into())], "corrected: address"),
        (SINGLE, [correct(), puzzle(PuzzleEdit::Within(Some(0)))], "corrected: help, marking"),
        (SINGLE, [retitle(), FormEdit::Choose(0)], "copy with new boards; changed: title"),
    ] {
        let new = Handout::new(&edited(handed_out(address), edits)).unwrap().address();
        assert_eq!(describe(address, &new).as_deref(), Some(words));
    }
}
