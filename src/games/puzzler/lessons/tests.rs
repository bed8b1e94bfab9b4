use super::*;
use crate::games::puzzler::VIEW;
use crate::view::lessons::pupil::Pupil;

fn pupil(number: usize) -> Pupil {
    Pupil::new(&VIEW, number)
}

/// How many orders of moves clear the board.
fn ways(position: &Puzzler) -> usize {
    if position.board().marbles() == 0 { 1 } else { successors(position).map(|it| ways(&it)).sum() }
}

#[test]
fn the_first_lesson_cant_go_wrong() {
    for moves in ["0,0 1,2", "1,2 1,2"] {
        assert_eq!(pupil(1).after(moves).verdict(), Verdict::Done);
    }
}

#[test]
fn lone_marbles_meet_by_falling_in_one_lesson_and_by_sliding_in_the_next() {
    for (number, after) in [(2, ".../BCD/BCD"), (3, ".BB/.CC/.DD")] {
        let boards: Vec<String> =
            successors(pupil(number).position()).map(|it| it.to_string()).collect();
        assert_eq!(boards, [after]);
    }
}

#[test]
fn each_wrong_try_in_the_lesson_on_lone_marbles_leaves_the_last_of_a_colour() {
    let pupil = pupil(4);
    let lost: Vec<Puzzler> = successors(pupil.position()).filter(|it| ways(it) == 0).collect();
    assert_eq!(lost.len(), 2);
    assert!(lost.iter().all(|it| it.board().census().iter().any(|&(_, count)| count == 1)));
    assert!(matches!(pupil.after("0,1").verdict(), Verdict::WrongTry(_)));
    assert_eq!(pupil.after("2,0").verdict(), Verdict::Open);
}

#[test]
fn only_the_highest_group_begins_the_lesson_on_working_from_the_top() {
    assert_eq!(pupil(5).after("0,2").verdict(), Verdict::Open);
    assert_eq!(ways(pupil(5).position()), 1);
}

#[test]
fn the_lesson_on_points_isnt_done_by_clearing_alone() {
    assert_eq!(pupil(6).after("0,2 0,2").verdict(), Verdict::Done);
    let cleared = pupil(6).after("0,0 0,2 0,4");
    assert_eq!(cleared.position::<Puzzler>().board().marbles(), 0);
    assert!(matches!(cleared.verdict(), Verdict::WrongTry(_)));
}

#[test]
fn only_one_order_clears_the_last_board() {
    assert_eq!(ways(pupil(7).position()), 1);
}
