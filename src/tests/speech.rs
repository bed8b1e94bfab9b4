//! What each game answers to a typed line, and what it says after a move.

use std::rc::Rc;

use yew::Reducible;

use super::session::said;
use crate::games;
use crate::session::{Action, Cue, Session};
use crate::speech::{Response, TypedLine, respond};

fn open(fragment: &str) -> Rc<Session> {
    super::session::open(&format!("#/{fragment}"))
}

/// The session after `text`, with the cursor on the first cell. A jump is said as `go CELL`.
fn told(session: Rc<Session>, text: &str) -> Rc<Session> {
    let (view, line) = (games::ALL.of(session.game()).unwrap(), TypedLine::read(text));
    let now = &**session.play().current();
    let action = match respond(&line, &view.description(now, now), view.profile().finds, 0) {
        Ok(Response::Say(answer)) => Ok(Action::Say(answer)),
        Ok(Response::Go(cell)) => Ok(Action::Say(format!("go {cell}"))),
        Ok(Response::Do(command)) => Ok(Action::Say(format!("{command:?}"))),
        Ok(Response::Move) => view.typed(now, &line).map(Action::Play),
        Err(fault) => Err(fault),
    };
    session.reduce((action.unwrap_or_else(|fault| Action::Refuse(fault.to_string())), 0.0))
}

/// Each line is typed on the board as it opens.
fn assert_answers(fragment: &str, answers: &[(&str, &str)]) {
    for (line, answer) in answers {
        assert_eq!(said(&told(open(fragment), line)), *answer, "{line}");
    }
}

#[test]
fn the_sliding_puzzle() {
    assert_answers(
        "sliding?board=1+2+3/0+4+6/7+5+8",
        &[
            ("board", "Row 1: 1, 2, 3. Row 2: gap, 4, 6. Row 3: 7, 5, 8."),
            ("column 2", "Column 2: 2, 4, 5."),
            ("row 4", "There is no row 4: the last is 3."),
            ("Where is five?", "5: row 3, column 2."),
            ("where", "Gap: row 2, column 1."),
            ("to do", "Not home: 4, 5, 8."),
            ("previous stray", "go 8"),
            ("4", "Slid 4 left. Home: 4. The gap is at row 2, column 2."),
            ("Slide 4 left.", "Slid 4 left. Home: 4. The gap is at row 2, column 2."),
            ("6", "Slid 4, 6 left. Home: 4. Left home: 6. The gap is at row 2, column 3."),
            ("down", "Slid 1 down. Left home: 1. The gap is at row 1, column 1."),
            ("4 up", "Tile 4 can only slide left."),
            ("4 2 9", "There is no tile 9."),
            ("8", "Tile 8 isn't in the gap's row or column."),
        ],
    );
}

#[test]
fn light_up() {
    assert_answers(
        "lightup?board=4x2:c1aBb",
        &[
            ("read", "Row 1: 3 dark, clue 1. Row 2: dark, block, 2 dark."),
            ("todo", "Dark cells: 6. Unmet clues: 1. Conflicts: 0."),
            ("where clues", "Unmet clues: clue 1 at row 1, column 4."),
            ("next conflict", "Conflicts: none."),
            ("next dark", "go 1"),
            (
                "light row 1 column 3",
                "Light on row 1, column 3. The 1 at row 1, column 4 is met. 2 cells dark.",
            ),
            ("light 1", "That takes 2 numbers: a row and a column for each place."),
            ("light 2 2", "There is a block at row 2, column 2."),
            ("mark 0 9", "There is no row 0, column 9 on this 2×4 board."),
        ],
    );
    let large = told(open("lightup?board=26x4:zzzz"), "board");
    assert!(said(&large).starts_with("4 rows of 26. Dark cells: 104."), "{}", said(&large));
}

#[test]
fn puzzler() {
    assert_answers(
        "puzzler?board=ABC/AAC/BBC",
        &[
            ("row 2", "Row 2: 2 red, yellow."),
            ("todo", "Left: 3 red, 3 blue, 3 yellow. Groups: 3."),
            (
                "where groups",
                "Groups: 3 red at row 1, column 1; 3 yellow at row 1, column 3; 2 blue at row 3, column 1.",
            ),
            ("where blue", "blue: row 1, column 2; row 3, column 1; row 3, column 2."),
            ("remove 3 1", "Removed 2 for 0 points. 4 fell in columns 1, 2. 7 left."),
        ],
    );
    assert_answers("puzzler?board=AAB", &[("remove 1 3", "A lone marble can't be removed.")]);
}

#[test]
fn nine_pieces_a_sorter_and_a_question() {
    let pieces = |line| said(&told(open("pieces?board=S2G2B1G2+S1O2B2O1/G1O2O2B2+S1O1G2G1"), line));
    assert!(pieces("where").starts_with("Wrong seams: east at row 1, column 1;"));
    assert!(pieces("swap 1 1 2 2").contains("The other piece is at row 1, column 1."));
    assert!(pieces("turn left 1 2").starts_with("Turned left."));
    assert_answers(
        "grades?board=62/90",
        &[
            ("board", "Score: 62. It goes into one of: A, B, C, D. 0 correct, 0 incorrect."),
            ("D", "Correct: 62 goes in D."),
        ],
    );
    assert_answers(
        "lab?quiz=next&board=845312760",
        &[("node 3", "Right. Node 3 is expanded. Its children: 4, 5.")],
    );
}

#[test]
fn the_same_words_twice_are_two_utterances_and_each_kind_has_its_cue() {
    let mut session = open("sliding?board=1+2+3/0+4+6/7+5+8");
    for (line, cue) in [
        ("8", Cue::Refusal),
        ("8", Cue::Refusal),
        ("row", Cue::Answer),
        ("1", Cue::Move),
        ("1 4", Cue::Gain),
        ("5 8", Cue::Win),
    ] {
        let before = session.announcement.serial;
        session = told(session, line);
        let said = &session.announcement;
        assert_eq!((said.serial - before, said.cue), (1, cue), "{line}");
    }
    let before = session.announcement.serial;
    assert_eq!(session.reduce((Action::Visible(false), 0.0)).announcement.serial, before);
}
