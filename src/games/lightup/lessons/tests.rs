use ninefold_protocol::Explanation;
use ninefold_protocol::lightup::{Contradiction, LightUpExplanation as Reason};

use super::*;
use crate::games::lightup::VIEW;
use crate::view::lessons::pupil::Pupil;

/// The number of the lesson that teaches the deduction behind a hint. A new kind needs a lesson.
fn lesson_of(explanation: &Explanation) -> Option<usize> {
    let Explanation::LightUp(reason) = explanation else { return None };
    match reason {
        Reason::NeedsAll { .. } => Some(3),
        Reason::Satisfied { .. } => Some(4),
        Reason::OnlySource { .. } => Some(5),
        Reason::Starves { contradiction: Contradiction::Dark(_), .. } => Some(7),
        Reason::Starves { .. } => Some(6),
        Reason::PairForcesLights { .. } => Some(8),
        Reason::PairForbidsLights { .. } => Some(9),
        Reason::Refuted { .. } => Some(10),
        Reason::Solution { .. }
        | Reason::AlreadySolved
        | Reason::DeepSearch { .. }
        | Reason::Choice { .. }
        | Reason::Mistake { .. }
        | Reason::JointMistake { .. } => None,
    }
}

#[test]
fn the_first_hint_is_the_lessons_own_step_and_no_later_deduction_is_needed() {
    let steps =
        ["L0,2 L1,1 L2,2", "X0,1 X1,0", "L1,0", "X1,0", "X2,0", "L2,0", "X0,1 X1,2", "X2,0"];
    for (number, step) in (3..).zip(steps) {
        let mut pupil = Pupil::new(&VIEW, number);
        let first = pupil.ask_solver();
        let mut moves: Vec<&str> = first.moves.split(' ').collect();
        moves.sort_unstable();
        assert_eq!((lesson_of(&first.explanation), moves.join(" ")), (Some(number), step.into()));
        while pupil.verdict() != Verdict::Done {
            let hint = pupil.ask_solver();
            let is_taught = lesson_of(&hint.explanation).is_some_and(|lesson| lesson <= number);
            assert!(is_taught, "lesson {number}: {:?}", hint.explanation);
            pupil = pupil.after(&hint.moves);
        }
    }
}

#[test]
fn a_first_move_is_a_wrong_try_just_where_the_solver_calls_it_a_mistake() {
    for number in 1..=LESSONS.len() {
        let pupil = Pupil::new(&VIEW, number);
        let position: &LightUp = pupil.position();
        for cell in (0..position.board().size().area()).filter(|&at| position.at(at).is_some()) {
            for put in [CellContent::Light, CellContent::Mark] {
                let after = pupil.after(&put.moves(position.board().size(), &[cell]));
                let is_mistake = matches!(
                    after.ask_solver().explanation,
                    Explanation::LightUp(Reason::Mistake { .. } | Reason::JointMistake { .. })
                );
                let verdict = after.verdict();
                assert_eq!(matches!(verdict, Verdict::WrongTry(_)), is_mistake, "{number}, {cell}");
                let is_for_mark = is_mistake && put == CellContent::Mark;
                assert_eq!(verdict == Verdict::WrongTry(WRONG_MARK), is_for_mark);
            }
        }
    }
}

#[test]
fn one_light_does_the_first_lesson_and_a_block_parts_two_in_the_second() {
    assert_eq!(Pupil::new(&VIEW, 1).after("L1,1").verdict(), Verdict::Done);
    let second = Pupil::new(&VIEW, 2);
    assert_eq!(second.after("L1,0 L1,2").verdict(), Verdict::Open);
    assert_eq!(second.after("L0,0 L0,2").verdict(), Verdict::WrongTry(CLASH));
}

#[test]
fn a_broken_rule_is_named_before_the_lessons_own_reason() {
    assert_eq!(Pupil::new(&VIEW, 4).after("L0,1").verdict(), Verdict::WrongTry(TOO_MANY));
}
