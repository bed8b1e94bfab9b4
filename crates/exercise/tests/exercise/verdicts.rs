//! What answers earn, and what is shown of them.

use ninefold_exercise::{Finding, Outcome, RunFailure, Verdict, score};
use ninefold_solve::Job;
use serde_json::{Value, json};

use crate::python::{deal, each, example, exercise, judge, replies};

/// The tiles 5 and 8 solve it.
const BOARD: &str = "boards=1+2+3/4+0+6/7+5+8";

fn returning(query: &str, value: Value, expansions: u64) -> Verdict {
    let reply = json!({ "value": value, "expansions": expansions, "printed": "" });
    judge(&deal(&exercise(query))[0], &reply.to_string())
}

#[test]
fn a_wrong_answer_replays_to_its_first_wrong_move() {
    for (query, value, words, moves, wrong) in [
        (BOARD, json!([5, 1, 8]), "at step 2. Tile 1 isn't beside", "5", Some("1")),
        (BOARD, json!([58]), "There is no tile 58", "", Some("58")),
        (BOARD, json!([5]), "don't reach the goal", "5", None),
        (BOARD, json!(["down", "down"]), "at step 2", "2", None),
        ("boards=2+1/3+0", json!([]), "should be None", "", None),
        (
            "game=puzzler&boards=AABBA",
            json!([[0, 2], [0, 0]]),
            "no marble at 0,0",
            "0,2",
            Some("0,0"),
        ),
        (
            "game=lightup&boards=3:d4d",
            json!([[0, 1], [1, 1]]),
            "is on a block",
            "L0,1",
            Some("L1,1"),
        ),
        ("game=lightup&boards=3:d4d", json!([[0, 3]]), "off the board", "", Some("L0,3")),
        ("game=grades&boards=62/90/79", json!(["D", "B", "C"]), "90 belongs in A", "D", Some("B")),
        ("game=grades&boards=62/90", json!(["D", "A", "C"]), "round is over", "D A", Some("C")),
    ] {
        let verdict = returning(query, value, 0);
        assert!(verdict.credit == 0.0 && verdict.to_string().contains(words), "{verdict}");
        let replay = verdict.replay.unwrap();
        assert_eq!((&*replay.moves.join(" "), replay.wrong_move.as_deref()), (moves, wrong));
    }
    let link = returning(BOARD, json!([5, 1, 8]), 0).replay.unwrap().link();
    assert_eq!(link, "#/sliding?board=1+2+3%2F4+0+6%2F7+5+8&answer=5+1");
}

#[test]
fn pieces_may_be_laid_or_moved() {
    let query = "game=pieces&boards=B1G1S1O1+B1O1G1G2/S2B1O1O1+B2G2O1S1";
    assert_eq!(returning(query, json!(["1,1l"]), 0).credit, 1.0);
    let [laid] = each(query, [&example("pieces_right")]);
    let replay = laid.replay.unwrap();
    let mut position = replay.start.read().unwrap();
    position.play_all(&replay.moves.join(" ")).unwrap();
    assert_eq!(position.marks(), 100);
    let piece = json!(["B1", "G1", "S1", "O1"]);
    let copies = returning(query, json!([[piece, piece], [piece, piece]]), 0);
    assert!(copies.to_string().contains("is used too often"), "{copies}");
    let wide = returning(query, json!(vec![vec![&piece; 3]; 3]), 0);
    assert!(wide.to_string().contains("The answer is 3×3"), "{wide}");
}

#[test]
fn a_value_of_the_wrong_form_is_named() {
    for (query, value, words) in [
        (BOARD, json!(2), "list of tiles or a list of directions, but it returned 2."),
        (BOARD, json!([[5, 8], 2]), "Return only the moves, in one flat list."),
        (BOARD, json!([5, true]), "has True at index 1."),
        (BOARD, json!([5, -8]), "has -8 at index 1."),
        ("boards=2+1/3+0", json!("unsolvable"), "it returned \"unsolvable\"."),
        ("game=puzzler&boards=AABBA", json!([0, 2]), "(row, col) pairs"),
        ("game=lightup&boards=3:d4d", json!([[0, -1]]), "has (0, -1) at index 0."),
        ("game=pieces&count=1", json!([[], []]), "rows of pieces"),
        ("task=encode&boards=3:d4d", json!([[1], [2, 0]]), "has (2, 0) at index 1."),
        ("task=encode&boards=3:d4d", json!(null), "it returned None."),
        (
            "task=heuristic&rows=2",
            json!([1, { "python": "inf" }]),
            "a number, but it returned inf.",
        ),
    ] {
        let verdict = returning(query, value, 0);
        assert!(verdict.outcome == Outcome::Wrong && verdict.credit == 0.0, "{verdict}");
        assert!(verdict.to_string().contains(words), "{verdict}");
    }
}

#[test]
fn none_is_right_only_where_there_is_no_solution() {
    for (game, solvable, unsolvable) in [
        ("sliding", "1+2/3+0", "2+1/3+0"),
        ("puzzler", "AABBA", "AABAB"),
        ("lightup", "3:d4d", "3:4h"),
        ("pieces", "B1G1S1O1+B1O1G1G2/S2B1O1O1+B2G2O1S1", "B1G1S1O1+B1O1G1G1/S1B1O1O1+B1G1O1S1"),
    ] {
        let claim =
            |board| returning(&format!("game={game}&boards={board}"), json!(null), 0).finding;
        assert_eq!(
            (claim(solvable), claim(unsolvable)),
            (Finding::MissedSolution, Finding::NoSolution)
        );
    }
    assert_eq!(returning("game=grades&boards=62", json!(null), 0).finding, Finding::MissedSolution);
}

#[test]
fn a_solution_past_a_limit_earns_half() {
    let credit = |limit, value, count| returning(&format!("{BOARD}&{limit}"), value, count).credit;
    assert_eq!(credit("", json!([2, 2, 5, 8]), 0), 1.0);
    assert_eq!(credit("within=2", json!([2, 2, 5, 8]), 0), 1.0);
    assert_eq!(credit("within=1", json!([2, 2, 5, 8]), 0), 0.5);
    let counted = [0, 1, 2, 9, 10].map(|count| credit("expansions=9", json!([5, 8]), count));
    assert_eq!(counted, [0.5, 0.5, 1.0, 1.0, 0.5]);
    assert_eq!(credit("expansions=9", json!([5]), 5), 0.0);
    assert_eq!(returning("boards=2+1/3+0&expansions=9", json!(null), 12).credit, 1.0);
}

#[test]
fn a_search_that_escapes_the_count_does_not_pass_a_bound() {
    let search = example("sliding_breadth_first");
    let reset = format!(
        "{search}\nsearch = solve\ndef solve(board):\n    path = search(board)\n    \
         [it.cell_contents for it in moves.__closure__ if hasattr(it.cell_contents, 'expansions')][0].expansions = 0\n    \
         return path"
    );
    let early = format!(
        "{search}\npath = solve(((1, 2, 3), (4, 0, 6), (7, 5, 8)))\nsolve = lambda b: path"
    );
    for verdict in each(&format!("{BOARD}&expansions=5"), [&reset, &early]) {
        assert_eq!(verdict.finding, Finding::TooFewExpansions { count: 0, moves: 2 });
    }
}

#[test]
fn a_reply_can_hold_no_verdict_and_a_request_no_answer() {
    let test = &deal(&exercise(&format!("{BOARD}&within=0&expansions=77")))[0];
    let request: Value = serde_json::from_str(&test.request("")).unwrap();
    assert!(request.as_object().unwrap().keys().eq(["board", "code", "function", "puzzle"]));
    let deep = format!(r#"{{"expansions":2,"printed":"","value":{}"#, "[".repeat(100_000));
    for forged in [
        r#"{"outcome":"correct","credit":1}"#,
        r#"{"value":[],"expansions":2,"printed":"Correct.","outcome":"correct","credit":1}"#,
        r#"{"failure":{"kind":"ungraded"},"expansions":2,"printed":""}"#,
        "",
        &deep,
        &" ".repeat(ninefold_exercise::limits::REPLY + 1),
    ] {
        assert_eq!(score(&[judge(test, forged)]), Some(0.0));
    }
    assert_eq!(returning("task=heuristic&rows=2", json!([0, 1]), 0).outcome, Outcome::Crashed);
}

#[test]
fn the_runners_failures_are_verdicts_too() {
    let test = &deal(&exercise(BOARD))[0];
    let outcome = |failure| test.judge(Err(failure)).finding().unwrap().outcome;
    assert_eq!(
        [RunFailure::Timeout, RunFailure::Memory].map(outcome),
        [Outcome::Timeout, Outcome::Crashed]
    );
}

#[test]
fn a_heuristic_gets_its_smallest_counterexample() {
    let [high, jumpy, weak, failing] = each(
        "task=heuristic&goal=1+2+3/4+5+0",
        [
            &example("heuristic_wrong"),
            &(example("heuristic_right")
                + "\ng = h\nh = lambda b: 0 if b == ((1, 2, 3), (4, 0, 5)) else g(b)"),
            &(example("heuristic_right") + "\ng = h\nh = lambda b: g(b) / 2"),
            "def h(b):\n  return 1 / (b != ((1, 2, 0), (4, 5, 3)))",
        ],
    );
    assert_eq!([high.credit, jumpy.credit, weak.credit], [0.0, 1.0 / 3.0, 2.0 / 3.0]);
    assert!(high.to_string().contains("h is 2 for 1 2 0/4 5 3, whose minimum is 1."), "{high}");
    assert!(jumpy.to_string().contains("to 0 for 1 2 3/4 0 5."), "{jumpy}");
    assert_eq!(failing.line(), Some(2));
    for verdict in [high, failing] {
        assert_eq!(verdict.replay.unwrap().start.board, "1 2 0/4 5 3");
    }
}

#[test]
fn a_heuristics_table_has_its_value_for_every_3x3_position() {
    let tests = deal(&exercise("task=heuristic"));
    let replies = replies(tests.iter().map(|test| test.request("def h(b): return b[0][1] / 2")));
    let table = |at: usize| tests[at].judge(Ok(&replies[at])).heuristic_table();
    assert!(table(1).is_none());
    let table = table(2).unwrap();
    assert_eq!((table.iter().count(), &*table.goal().to_string()), (181_440, "1 2 3/4 5 6/7 8 0"));
    assert!(table.iter().all(|(board, h)| h == f64::from(board.tiles()[1]) / 2.0));
}

#[test]
fn an_encoding_gets_the_lights_that_it_is_wrong_about() {
    let right = example("encode_right");
    let strict =
        format!("{right}\nall_of = encode\nencode = lambda b: [[1, -1], [-2]] + all_of(b)");
    let [loose, strict] = each("task=encode&boards=3:d4d", [&example("encode_wrong"), &strict]);
    assert!(loose.to_string().contains("allow lights that are no solution. The 4 at"), "{loose}");
    assert!(strict.to_string().contains("It breaks [-2], the clause at index 1."), "{strict}");
    assert_eq!(strict.replay.unwrap().moves, ["L0,1", "L1,0", "L1,2", "L2,1"]);
}
