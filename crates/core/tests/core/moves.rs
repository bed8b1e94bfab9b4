//! Refused moves, and answers that are turned into moves.

use std::error::Error;

use ninefold_core::answers::AnswerMoves;
use ninefold_core::{Game, MoveError, Params, Playthrough, Status};
use ninefold_core::{lightup, pieces, puzzler, quiz, sliding, sorter};

const SET: &str = "B1O1G1G2 B1G1S1O1/O1S2B1O1 B2G2O1S1";

fn start(game: &str, board: &str) -> Playthrough {
    let game = Game::named(game).unwrap();
    Playthrough::new(game, game.parse(board, &Params::new()).unwrap())
}

fn assert_refused<E: Error + PartialEq + 'static>(
    mut play: Playthrough,
    moves: &str,
    reason: E,
    sentence: &str,
) {
    let error = play.play(moves).unwrap_err();
    assert_eq!((error.reason(), error.to_string()), (Some(&reason), sentence.into()));
    assert!(matches!(play.play("?"), Err(MoveError::Unreadable(_))));
    assert_eq!(play.moves(), 0);
}

#[test]
fn a_refused_move_keeps_its_reason_in_every_game() {
    let far = sliding::SlideError::NotBesideGap { tile: 2 };
    assert_refused(start("sliding", "1 2/0 3"), "2", far, "Tile 2 isn't beside the gap.");

    let empty = puzzler::RemoveError::Empty(puzzler::Removal { row: 0, col: 0 });
    assert_refused(start("puzzler", "ABB/CDE"), "0,1 0,0", empty, "There is no marble at 0,0.");

    let block = lightup::BoardError::Holds(0, 0, lightup::Field::Block);
    assert_refused(start("lightup", "2:Bc"), "L0,0", block, "The cell 0,0 holds a plain block.");

    let pinned = pieces::ArrangeError::Pinned { row: 0, col: 1 };
    let sentence = "The piece at row 1, column 2 is pinned.";
    assert_refused(start("pieces", SET), "0,1p 0,1r", pinned, sentence);

    let over = sorter::SortError::RoundOver;
    assert_refused(start("grades", "95"), "A A", over, "The round is over.");

    let absent = quiz::AnswerError::NotInFrontier { node: 9 };
    assert_refused(start("lab", "2 8 7/5 3 4/6 1 0"), "9", absent, "Node 9 isn't in the frontier.");
}

#[test]
fn an_answer_gives_its_moves_up_to_the_first_wrong_step() {
    for (game, board, answer, moves, fault) in [
        ("sliding", "1 2/0 3", "Moves: left", "3", ""),
        ("sliding", "1 2/0 3", "1 3", "1", "Tile 3 isn't beside the gap."),
        ("sliding", "1 2/0 3", "3 3", "3", "The puzzle is solved, but the answer goes on."),
        ("sliding", "1 2/0 3", "unsolvable", "", "The answer says that there is no solution."),
        ("puzzler", "ABB/CDE", "(0, 1)", "0,1", ""),
        ("lightup", "2:d", "X0,1 L0,0", "X0,1 L0,0", ""),
        ("lightup", "2:d", "v 1 -2 -3 4 0", "L0,0 L1,1", ""),
        ("pieces", SET, "0,0r 0,1-1,1", "0,0r 0,1-1,1", ""),
        ("grades", "95/62", "95 A\n62 D", "A D", ""),
        ("lab", "2 8 7/5 3 4/6 1 0", "2", "", "A lab question has no answer to replay."),
    ] {
        let play = start(game, board);
        let read = play.game().answer_moves(&**play.start(), answer);
        assert_eq!(read.moves.join(" "), moves, "{answer}");
        assert_eq!(read.fault.map(|it| it.to_string()).unwrap_or_default(), fault);
    }
}

#[test]
fn a_finished_board_of_pieces_is_laid_piece_by_piece() {
    let mut play = start("pieces", SET);
    let solved = "B1G1S1O1 B1O1G1G2/S2B1O1O1 G2O1S1B2";
    let wrong = pieces::GAME.answer_moves(&**play.start(), &solved.replace("S2B1", "S2G1"));
    assert!(wrong.fault.unwrap().to_string().contains("isn't in the set"));
    let AnswerMoves { moves, fault, .. } = pieces::GAME.answer_moves(&**play.start(), solved);
    play.play(&moves.join(" ")).unwrap();
    assert_eq!((play.status(), fault), (Status::Won, None));
}
