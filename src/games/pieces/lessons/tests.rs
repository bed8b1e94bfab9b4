use super::*;
use crate::games::pieces::VIEW;
use crate::view::lessons::pupil::Pupil;

fn pupil(number: usize) -> Pupil {
    Pupil::new(&VIEW, number)
}

#[test]
fn each_board_has_one_solution_that_needs_what_its_lesson_speaks_of() {
    // How many pieces must move, and how many must turn.
    let needs = [(0, 1), (0, 1), (2, 0), (2, 2), (2, 1), (4, 3), (8, 4)];
    let found = (1..=LESSONS.len()).map(|number| {
        let pupil = pupil(number);
        let start = pupil.position::<Pieces>().board().pieces();
        let [goal] = &solutions(pupil.position())[..] else { panic!("lesson {number}") };
        let moved = start.iter().zip(goal).filter(|(from, to)| from.turns_to(**to).is_none());
        (moved.count(), goal.iter().filter(|piece| !start.contains(piece)).count())
    });
    assert_eq!(found.collect::<Vec<_>>(), needs);
}

#[test]
fn the_first_tasks_are_done_as_they_say() {
    assert_eq!(pupil(1).after("1,1r").verdict(), Verdict::Done);
    assert_eq!(pupil(3).after("0,0-1,1").verdict(), Verdict::Done);
}

#[test]
fn the_second_lesson_begins_with_like_halves_and_points_them_out() {
    assert!(meets_its_like(pupil(2).position::<Pieces>().board(), 3));
    assert_eq!(
        pupil(2).after("1,1r").after("1,1l").verdict(),
        Verdict::Remark(SAME_HALVES.to_string())
    );
}

#[test]
fn the_false_fit_matches_a_seam_and_must_still_move() {
    let pupil = pupil(5);
    let board = pupil.position::<Pieces>().board();
    assert_eq!(board.matches(2, Direction::Left), Some(true));
    assert!(board.pieces()[2].turns_to(solutions(pupil.position())[0][5]).is_some());
    assert!(!board.pieces()[5].0.contains(&board.pieces()[4].side(Direction::Right).mate()));
}

#[test]
fn only_one_piece_fits_each_corner_of_the_cross() {
    const CORNERS: [usize; 4] = [0, 2, 6, 8];
    let pupil = pupil(6);
    let board = pupil.position::<Pieces>().board();
    for corner in CORNERS {
        let fits = |piece: &Piece| {
            let tried =
                board.refilled(|cell| if cell == corner { *piece } else { board.pieces()[cell] });
            Direction::ALL.into_iter().all(|way| tried.matches(corner, way) != Some(false))
        };
        let turns = |from: usize| (0..4).map(move |quarters| board.pieces()[from].turned(quarters));
        assert_eq!(CORNERS.into_iter().flat_map(turns).filter(fits).count(), 1);
    }
}

#[test]
fn a_move_away_from_the_solution_is_a_wrong_try_unless_the_pins_are_out() {
    assert_eq!(pupil(6).after("0,0-0,2").verdict(), Verdict::Open);
    assert!(matches!(pupil(6).after("0,0-2,0").verdict(), Verdict::WrongTry(_)));
    assert_eq!(pupil(6).after("1,1p").after("0,0-2,0").verdict(), Verdict::Open);
    assert_eq!(
        pupil(5).after("0,2-1,2").after("0,2r").verdict(),
        Verdict::WrongTry(WAS_RIGHT.text())
    );
}
