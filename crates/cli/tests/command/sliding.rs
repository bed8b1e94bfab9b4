//! The lab's searches, from the command.

use serde_json::json;

use crate::ninefold::run;

const SOLVE: &str = "sliding solve --board '8 4 5/3 1 2/7 6 0'";

#[test]
fn the_counts_are_those_in_the_labs_manual() {
    for (flags, generated, expanded, peak) in [
        ("--algorithm bfs", 87_810, 52_773, 17_289),
        ("--algorithm iddfs", 465_241, 265_952, 18),
        ("--heuristic misplaced", 3370, 1963, 1200),
        ("--algorithm AStar", 280, 164, 101),
        ("--algorithm ucs", 87_810, 52_773, 17_289),
        ("--algorithm wastar --weight 1 --order udlr --ties h --test taken", 280, 164, 101),
        ("--algorithm astar --heuristic conflict", 182, 110, 69),
        ("--algorithm astar --heuristic patterns", 68, 36, 33),
        ("--algorithm idastar --heuristic manhattan", 584, 346, 11),
    ] {
        let line = &run(&format!("{SOLVE} --json {flags}")).json()[0];
        let found = ["nodes", "expanded", "peak_frontier", "optimal"].map(|name| &line[name]);
        assert_eq!(json!(found), json!([generated, expanded, peak, true]), "{flags}");
        assert_eq!(line["moves"].as_array().unwrap().len(), 20);
    }
}

#[test]
fn a_greedy_answer_is_not_called_minimal() {
    let text = run(&format!("{SOLVE} --algorithm greedy")).out;
    assert!(text.starts_with("48 moves (perhaps not the minimum): 6 1 4"), "{text}");
    assert!(text.ends_with("Generated 588, expanded 333, peak frontier 229.\n"), "{text}");
    assert_eq!(run(&format!("{SOLVE} --algorithm greedy --json")).json()[0]["optimal"], false);
}

#[test]
fn depth_first_gives_the_whole_of_its_long_answer() {
    let line = &run(&format!("{SOLVE} --algorithm dfs --json")).json()[0];
    let found = ["generated", "expanded", "peak_frontier", "optimal"].map(|name| &line[name]);
    assert_eq!(json!(found), json!([201_652, 121_197, 42_913, false]));
    assert_eq!(line["moves"].as_array().unwrap().len(), 58_686);
}

#[test]
fn a_search_that_would_outgrow_memory_says_so() {
    let board = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1";
    let run = run(&format!("sliding solve --board '{board}' --algorithm bfs --time 300 --json"));
    let line = &run.json()[0];
    assert_eq!((run.status, &line["status"]), (0, &json!("stopped")));
    assert!(line["message"].as_str().unwrap().contains("1,000,000 nodes in memory"));
}

#[test]
fn a_method_that_does_not_apply_is_named() {
    run(&format!("{SOLVE} --algorithm dijkstra")).assert_refused("idastar");
    let unused = run(&format!("{SOLVE} --algorithm bfs --heuristic conflict"));
    assert!(unused.status == 0 && unused.err.contains("no heuristic"), "{unused:?}");
}
