//! What each game answers to a typed line, and what it says after a move.

mod languages;

use std::rc::Rc;

use ninefold_core::KnownSolution;
use ninefold_language::Words;
use yew::Reducible;

use super::session::{board, context, said};
use crate::games;
use crate::session::{Action, Cue, Session};
use crate::view::{Effect, interpret};

fn open(fragment: &str) -> Rc<Session> {
    super::session::open(&format!("#/{fragment}"))
}

/// The session after `text`, with the cursor on the first cell. A jump is said as `go CELL`.
fn told(session: Rc<Session>, text: &str) -> Rc<Session> {
    let action = match interpret(&context(&session), text, |_| None) {
        Ok(Effect::Act(action)) => action,
        Ok(Effect::Go(_, cell)) => Action::Say(format!("go {cell}")),
        Ok(Effect::ShowHelp) => Action::Say("help".into()),
        Err(fault) => Action::Refuse(fault.words()),
    };
    session.reduce((action, 0.0))
}

/// The session after the `lines`, which have semicolons between them.
fn typing(fragment: &str, lines: &str) -> Rc<Session> {
    lines.split(';').fold(open(fragment), told)
}

const SLIDING: &str = "sliding?board=1+2+3/0+4+6/7+5+8";
const LIGHT_UP: &str = "lightup?board=4x2:c1aBb";
const PUZZLER: &str = "puzzler?board=ABC/AAC/BBC";
const PIECES: &str = "pieces?board=S2G2B1G2+S1O2B2O1/G1O2O2B2+S1O1G2G1";
const LAUNDRY: &str = "laundry?board=0,0,0/250,240,231";
const GRADES: &str = "grades?board=62/90";
const NEXT_NODE: &str = "lab?quiz=next&board=845312760";
const HEURISTIC: &str = "lab?quiz=heuristic&board=845312760";

/// For each game, lines that all make the same move.
const SAME_MOVES: [(&str, &[&str]); 13] = [
    (SLIDING, &["4", "left", "Slide tile four.", "move 4 to the left, please"]),
    (SLIDING, &["4 5", "4 left 5 up", "left up", "slide 4 and then slide 5", "left, then 5"]),
    (LIGHT_UP, &["light 1 3", "1-3", "light column 3 row 1", "col 3, row 1", "put a light on 1 3"]),
    (LIGHT_UP, &["mark 2 1", "x (2, 1)", "mark the cell 2 1", "mark column one row two"]),
    (PUZZLER, &["remove 3 1", "3 1", "remove the group at column 1, row 3"]),
    (PIECES, &["swap 1 2 2 1", "swap row 1 column 2 with column 1 row 2"]),
    (PIECES, &["left 1 2", "turn left 1 2", "turn the piece at 1 2 to the left"]),
    (PIECES, &["pin 1 2", "pin column 2 row 1"]),
    (LAUNDRY, &["darks", "D", "put it in the darks"]),
    (LAUNDRY, &["colors", "colour"]),
    (GRADES, &["A", "into bin a"]),
    (NEXT_NODE, &["3", "take node three"]),
    (HEURISTIC, &["3", "h = 3", "H is three."]),
];

/// Each row is typed on the board as it opens.
fn assert_answers(fragment: &str, answers: &[(&str, &str)]) {
    for (line, answer) in answers {
        assert_eq!(said(&typing(fragment, line)), *answer, "{line}");
    }
}

#[test]
fn the_sliding_puzzle() {
    assert_answers(
        SLIDING,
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
        LIGHT_UP,
        &[
            ("read", "Row 1: 3 dark, clue 1. Row 2: dark, block, 2 dark."),
            ("todo", "Dark cells: 6. Unmet clues: 1. Conflicts: 0."),
            ("where unmet clues", "Unmet clues: clue 1 at row 1, column 4."),
            ("next conflict", "Conflicts: none."),
            ("next dark", "go 1"),
            (
                "light row 1 column 3",
                "Light on row 1, column 3. The 1 at row 1, column 4 is met. 2 cells dark.",
            ),
            ("light 1", "That takes a row and a column for each place."),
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
        PUZZLER,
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
    let pieces = |line| said(&told(open(PIECES), line));
    assert!(pieces("where").starts_with("Wrong seams: east at row 1, column 1;"));
    assert!(pieces("swap 1 1 2 2").contains("The other piece is at row 1, column 1."));
    assert!(pieces("turn left 1 2").starts_with("Turned left."));
    assert_answers(
        GRADES,
        &[
            ("board", "Score: 62. It goes into one of: A, B, C, D. 0 correct, 0 incorrect."),
            ("D", "Correct: 62 goes in D."),
        ],
    );
    assert_answers(
        NEXT_NODE,
        &[("node 3", "Right. Node 3 is expanded. Its children: node 4, node 5.")],
    );
}

#[test]
fn a_move_can_be_said_in_several_ways() {
    assert_same_moves();
}

fn assert_same_moves() {
    for (game, lines) in SAME_MOVES {
        let moves = |line| typing(game, line).play().words().collect::<Vec<_>>().join(" ");
        assert_ne!(moves(lines[0]), "", "{}", lines[0]);
        for line in lines {
            assert_eq!(moves(line), moves(lines[0]), "{line}");
        }
    }
}

#[test]
fn a_strange_word_anywhere_in_a_line_refuses_it_by_name() {
    let shared = ["undo", "hint", "try", "do it", "to do", "board", "row 1", "cell 1 1", "where"];
    for (game, lines) in SAME_MOVES {
        let has_grid = open(game).play().current().size().is_some() && game != NEXT_NODE;
        let shared = shared.iter().filter(|line| has_grid || !line.contains('1'));
        for line in lines.iter().chain(shared) {
            let words: Vec<&str> = line.split(' ').collect();
            for at in 0..=words.len() {
                let line = [&words[..at], &["never"], &words[at..]].concat().join(" ");
                let after = typing(game, &line);
                assert_eq!(after.announcement.cue, Cue::Refusal, "{line}");
                assert_eq!(after.play().moves(), 0, "{line}");
                // Within a phrase, it is the phrase's first word that isn't understood.
                let is_named = said(&after).starts_with("“never”");
                assert!(is_named || 0 < at && at < words.len(), "{line}: {}", said(&after));
            }
        }
    }
}

#[test]
fn a_word_is_refused_where_it_doesnt_belong() {
    for (game, line, word) in [
        (SLIDING, "gap left", "gap"),
        (SLIDING, "left 2", "2"),
        (SLIDING, "4 to 5", "to"),
        (SLIDING, "tile 4 slide left", "slide"),
        (SLIDING, "8 twice", "twice"),
        (SLIDING, "4; undo two", "two"),
        (SLIDING, "row 1 2", "2"),
        (SLIDING, "where 4 5", "5"),
        (SLIDING, "where g", "g"),
        (LIGHT_UP, "light 1 2 off", "off"),
        (LIGHT_UP, "light 1 2 3", "3"),
        (LIGHT_UP, "light row 1 row 2", "row"),
        (LIGHT_UP, "light column 2 1", "1"),
        (LIGHT_UP, "light -1 2", "-1"),
        (LIGHT_UP, "Is the light on 1 2?", "is"),
        (LIGHT_UP, "don’t light 1 2", "don't"),
        (LIGHT_UP, "slide 1 2", "slide"),
        (LIGHT_UP, "where lamps", "lamps"),
        (LIGHT_UP, "where clue 7", "7"),
        (PUZZLER, "remove blue 1 1", "blue"),
        (PIECES, "left 1 1 right", "right"),
        (LAUNDRY, "not darks", "not"),
        (LAUNDRY, "whites darks", "darks"),
        (GRADES, "a b", "b"),
        (NEXT_NODE, "h 3", "h"),
        (NEXT_NODE, "new round", "new"),
        (HEURISTIC, "node 3", "node"),
        (HEURISTIC, "2.5", "5"),
        (HEURISTIC, "99999999999999999999999", "99999999999999999999999"),
    ] {
        let after = typing(game, line);
        assert!(said(&after).starts_with(&format!("“{word}” is")), "{line}: {}", said(&after));
        assert_eq!(after.play().moves(), line.matches(';').count(), "{line}");
    }
}

#[test]
fn a_line_that_changes_nothing_is_no_move() {
    let no_change = "That would change nothing, so no move was made.";
    let alike = "pieces?board=B1B1B1B1+B1B1B1B1/G1O2O2B2+S1O1G2G1";
    for (game, lines, answer) in [
        (PIECES, "unpin 1 1", "The piece at row 1, column 1 isn't pinned."),
        (PIECES, "pin 1 1; pin 1 1", "The piece at row 1, column 1 is pinned already."),
        (alike, "swap 1 1 1 2", no_change),
        (alike, "right 1 1", no_change),
        (LIGHT_UP, "light off 1 2", "There is no light at row 1, column 2."),
        (LIGHT_UP, "light 1 2; light 1 2", "There is a light at row 1, column 2 already."),
        (LIGHT_UP, "light 1 2; unmark 1 2", "There is no mark at row 1, column 2."),
        (LIGHT_UP, "mark 1 2; mark 1 2", "There is a mark at row 1, column 2 already."),
        (LIGHT_UP, "clear 1 2", "There is nothing to clear at row 1, column 2."),
        (SLIDING, "4 4", no_change),
        (SLIDING, " . ", "Type a move, a question, or help."),
        (SLIDING, "4 and", "Something is missing after “and”. Type help for a list."),
        (HEURISTIC, "1; 1", no_change),
    ] {
        let after = typing(game, lines);
        assert_eq!(said(&after), answer, "{lines}");
        assert_eq!(after.play().moves(), lines.matches(';').count(), "{lines}");
    }
}

#[test]
fn what_was_put_can_be_taken_away_by_name() {
    for (game, lines) in [
        (LIGHT_UP, "light 1 2; light off 1 2"),
        (LIGHT_UP, "mark 1 2; remove the mark at 1 2"),
        (PIECES, "pin 1 2; unpin 1 2"),
    ] {
        let after = typing(game, lines);
        assert_eq!(after.play().moves(), 2, "{lines}");
        assert_eq!(after.play().current().to_params(), after.play().start().to_params(), "{lines}");
    }
}

#[test]
fn all_that_is_on_a_board_can_be_found() {
    assert_answers(
        LIGHT_UP,
        &[
            ("where lights", "Lights: none."),
            ("light 1 1; where are the lights?", "Lights: row 1, column 1."),
            ("where blocks", "Blocks: clue 1 at row 1, column 4; block at row 2, column 2."),
            ("light 1 3; where clues", "Clues: clue 1 at row 1, column 4."),
            ("where clue one", "Clue 1: row 1, column 4."),
            ("where clue 4", "Clue 4: none."),
            ("mark 1 2; light 1 1; where marks", "Marks: row 1, column 2."),
            ("mark 1 2; light 1 1; cell 1 2", "row 1, column 2: marked lit."),
            ("mark 1 2; row", "Row 1: dark, marked dark, dark, clue 1."),
            ("mark 2 3; next mark", "go 6"),
        ],
    );
    assert_answers(
        PIECES,
        &[
            ("pin 2 1; where pins", "Pinned pieces: row 2, column 1."),
            (
                "where balloon",
                "balloon: south at row 1, column 1; south at row 1, column 2; west at row 2, column 1.",
            ),
            ("where balloon top", "balloon top: south at row 1, column 1."),
            ("where fish", "fish: none."),
        ],
    );
    assert_answers(PUZZLER, &[("where green marbles", "green: none.")]);
    assert_answers(HEURISTIC, &[("where", "Gap: row 3, column 3.")]);
}

#[test]
fn trials_and_hints_are_worked_by_their_buttons_names() {
    let start = board(&open(SLIDING));
    assert_eq!(board(&typing(SLIDING, "try; 4; 5; discard")), start);
    assert_answers(
        SLIDING,
        &[
            ("try; 4; 5; keep", "Kept 2 moves as one step."),
            ("keep", "No trial is open."),
            ("do it", "No hint has offered a move to make."),
        ],
    );
    assert_answers(GRADES, &[("try", "That can't be done now.")]);

    let mut planned = Session::clone(&open(SLIDING));
    let plan = KnownSolution { moves: "4 5 8".into(), advised: true };
    Rc::make_mut(&mut planned.timeline.round).remember(&plan);
    let after = ["hint", "row 2", "Do it!"].into_iter().fold(Rc::new(planned), told);
    assert_eq!(board(&after), "1 2 3/4 0 6/7 5 8");
}

#[test]
fn the_same_words_twice_are_two_utterances_and_each_kind_has_its_cue() {
    let mut session = open(SLIDING);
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
