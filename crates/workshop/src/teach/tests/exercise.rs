//! Setting a Python exercise.

use std::rc::Rc;

use ninefold_app::games;
use ninefold_app::store::assignments::HandedOut;
use ninefold_core::GAMES;
use ninefold_exercise::Task;
use yew::Reducible;

use crate::teach::exercise_form::{BoardKind, ExerciseEdit};
use crate::teach::form::{AssignmentForm, FormEdit};
use crate::teach::handout::Handout;
use crate::teach::import::from_text;
use crate::teach::package;
use crate::teach::versions::{Original, describe};

const WEEK_1: &str = "https://example.edu/n/#/code?game=sliding&task=solve&seed=a&id=w1&embed=1";

fn form_of(text: &str) -> AssignmentForm {
    AssignmentForm::of(&from_text(text).unwrap(), games::ALL, String::new())
}

fn edited(form: AssignmentForm, edits: impl IntoIterator<Item = ExerciseEdit>) -> AssignmentForm {
    let edits = edits.into_iter().map(FormEdit::Exercise);
    Rc::unwrap_or_clone(edits.fold(Rc::new(form), AssignmentForm::reduce))
}

fn address(form: &AssignmentForm) -> String {
    Handout::new(form).unwrap().address()
}

#[test]
fn every_task_and_kind_of_board_loads_again_from_its_link_frame_and_element() {
    let starter = "def solve(board):\n\t# <\"ü\"> &amp; 1 + 1 %20\n\n    return None\n";
    for (game, &task) in
        GAMES.iter().flat_map(|&game| Task::of(game).iter().map(move |it| (game, it)))
    {
        for kind in [BoardKind::Usual, BoardKind::Chosen] {
            let form = edited(
                form_of(WEEK_1),
                [
                    ExerciseEdit::Task(game, task),
                    ExerciseEdit::Kind(kind),
                    ExerciseEdit::Count(4),
                    ExerciseEdit::Within(Some(2)),
                    ExerciseEdit::Expansions("500".into()),
                    ExerciseEdit::Time("3".into()),
                    ExerciseEdit::Starter(starter.into()),
                ],
            );
            let form = AssignmentForm { asks_id: true, note: "One\nTwo".into(), ..form };
            let made = Handout::new(&form).unwrap();
            assert_eq!(made.exercise().unwrap().starter(), starter);
            for text in [made.address(), package::iframe(&made), package::element(&made)] {
                assert_eq!(address(&form_of(&text)), made.address());
            }
        }
    }
}

#[test]
fn own_boards_are_checked_and_kept() {
    let with = |boards: &str| {
        let edits = [ExerciseEdit::Kind(BoardKind::Own), ExerciseEdit::Boards(boards.into())];
        edited(form_of(WEEK_1), edits)
    };
    let fault = |boards| Handout::new(&with(boards)).err().unwrap().to_string();
    assert_eq!(fault(" \n"), "Give at least one board.");
    assert!(fault("1 2 / 0 3\n1 1 / 0 3").starts_with("Line 2"));
    let made = Handout::new(&with("1 2 / 0 3\n2 1 / 0 3\n")).unwrap();
    assert_eq!(form_of(&package::element(&made)).exercise.boards, "1 2 / 0 3\n2 1 / 0 3");
}

#[test]
fn each_games_example_is_a_board_that_can_be_set() {
    for &game in GAMES {
        let edits = [ExerciseEdit::Task(game, Task::Solve), ExerciseEdit::Kind(BoardKind::Own)];
        let form = edited(form_of(WEEK_1), edits);
        let example = ExerciseEdit::Boards(form.exercise.example_board());
        assert_eq!(Handout::new(&edited(form, [example])).err(), None, "{}", game.name);
    }
}

#[test]
fn a_starter_belongs_to_its_task_and_outlasts_a_look_at_another() {
    let to = |task| ExerciseEdit::Task(GAMES[0], task);
    let form = edited(form_of(WEEK_1), [ExerciseEdit::Starter("mine".into()), to(Task::Heuristic)]);
    assert!(!address(&form).contains("starter"));
    assert!(address(&edited(form, [to(Task::Solve)])).contains("starter=mine"));
}

#[test]
fn a_change_to_what_was_handed_out_makes_a_copy_unless_it_is_a_correction() {
    let original = Original::new(WEEK_1, HandedOut::On(1), "copy1-");
    let form = AssignmentForm { original, ..form_of(WEEK_1) };
    let copy = edited(form, [ExerciseEdit::Starter("mine".into())]);
    assert_eq!((&*copy.id, &*copy.exercise.seed), ("copy1-", "copy1-1"));
    let said = |form: &AssignmentForm| describe(WEEK_1, &address(form)).unwrap();
    assert_eq!(said(&copy), "copy with new boards; changed: starter code");
    assert_eq!(said(&Rc::new(copy).reduce(FormEdit::Correct(true))), "corrected: starter code");
}
