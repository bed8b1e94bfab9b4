//! What all games' commands share.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::homework;
use crate::ninefold::{command, pipe, run, utf16};

const NEAR: &str = "--board '1 2 3/0 5 6/4 7 8'";

#[test]
fn a_count_deals_from_numbered_seeds() {
    let deal = |seed| run(&format!("sliding new --rows 4 --seed {seed}")).out;
    let all = run("sliding new --rows 4 --seed s --count 3");
    assert_eq!(all.out, [deal("s"), deal("s-2"), deal("s-3")].concat());
    assert_eq!((all.status, all.err.as_str()), (0, ""));
}

#[test]
fn a_random_deal_names_its_seed() {
    let first = run("sliding new --rows 5");
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(run(&format!("sliding new --rows 5 --seed {seed}")).out, first.out);
    assert_ne!(run("sliding new --rows 5").out, first.out);
}

#[test]
fn a_bad_option_is_named_once() {
    let refused = run("sliding new --rows 17 --seed s --count 5");
    assert_eq!((refused.status, refused.err.lines().count()), (2, 1));
    assert!(refused.err.contains("2 to 16"));
    assert_eq!(run(&format!("sliding solve {NEAR} --time -1")).status, 2);
    assert_eq!(run("sliding new --deal 2").status, 2);
}

#[test]
fn boards_are_shown_in_each_format() {
    let show = |format| run(&format!("sliding show --board 412503 --rows 2 --as {format}")).out;
    assert_eq!(show("ninefold"), "4 1 2/5 0 3\n");
    assert_eq!(show("console"), "[4][1][2]\n[5][0][3]\nNumber of moves is 0\n");
    assert_eq!(show("princeton"), "2 3\n4 1 2\n5 0 3\n");
    assert_eq!([show("rows"), show("commas")], ["4 1 2\n5 0 3\n", "4,1,2,5,0,3\n"]);
    assert_eq!(run("sliding show --board 1230 --as sized").out, "2 2\n1 2\n3 0\n");
    assert_eq!(show("tatham"), "3x2:4,1,2,5,0,3\n");
}

#[test]
fn one_bad_board_does_not_stop_a_batch() {
    let text = "Boards\r\n1 2/0 3\r\n\r\n# two\r\n1 1/0 3\r\n2 1/3 0";
    let unmarked = utf16(text)[2..].to_vec();
    let big_endian = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let old_mac = text.replace('\n', "").into();
    for input in [text.as_bytes().to_vec(), utf16(text), unmarked, big_endian, old_mac] {
        let batch = pipe(input, "sliding solve - --lines --json");
        assert_eq!(batch.field("status"), json!(["solved", "error", "unsolvable"]));
        assert_eq!(batch.status, 2);
        assert!(batch.err.contains("stdin:1: Skipped the title “Boards”."), "{}", batch.err);
        assert!(batch.err.contains("stdin:5: 1 appears twice"), "{}", batch.err);
    }
}

#[test]
fn files_are_answered_in_order_even_if_one_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    std::fs::write(path("a"), "1 2\n0 3\n").unwrap();
    std::fs::write(path("c"), utf16("0 2\r\n1 3\r\n")).unwrap();
    let files = ["a", "b", "c"].map(|name| format!("'{}'", path(name))).join(" ");
    let batch = run(&format!("sliding solve --json {files}"));
    assert_eq!(batch.field("moves"), json!([[3], null, [1, 3]]));
    assert!(batch.status == 2 && batch.err.contains(&path("b")));
}

#[test]
fn input_past_the_limit_is_refused_and_the_batch_goes_on() {
    let long = "1 ".repeat(1_500_000);
    assert!(pipe(&long, "sliding show -").err.contains("1 MB"));
    let batch = pipe(format!("{long}\n1 2/3 0\n"), "sliding show - --lines");
    assert_eq!((batch.status, batch.out.as_str()), (2, "1 2/3 0\n"));
    assert_eq!(batch.err, "error: stdin:1: The text is too long: the limit is 1 MB.\n");
}

#[test]
fn windows_1252_is_read_and_a_binary_file_is_not() {
    for line in ["sliding show -", "sliding show - --lines"] {
        let shown = pipe(b"\xdcbung 3\r\n\x931\xa02/3\xa00\x94\r\n", line);
        assert_eq!((shown.status, shown.out.as_str()), (0, "1 2/3 0\n"), "{shown:?}");
        pipe(b"PK\x03\x04\x14\0\0\0", line).assert_refused("isn't a text file");
    }
}

#[test]
fn no_input_is_an_error() {
    pipe("\n", "sliding solve -").assert_refused("empty");
    pipe("\n", "sliding solve - --lines").assert_refused("empty");
}

#[test]
fn a_batch_answers_each_line_before_the_next_arrives() {
    for (line, expected) in [
        ("sliding show --lines", ["1 2/3 0", "1 2/0 3"]),
        ("sliding solve --lines --jobs 3", ["0 moves (the minimum):", "1 move (the minimum): 3"]),
    ] {
        let mut child = command(line).spawn().unwrap();
        let mut boards = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (board, answer) in ["1230", "1203"].into_iter().zip(expected) {
            writeln!(boards, "{board}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        drop(boards);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = command("sliding new --seed s --count 1000000000 --jobs 3").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn check_names_the_first_wrong_step() {
    let check = |rest: &str| {
        let checked = run(&format!("sliding check {NEAR} --json --answer {rest}"));
        let line = checked.json().remove(0);
        assert_eq!(line["correct"], checked.status == 0);
        (checked.status, line["fault"]["step"].as_u64(), line["length"].as_u64())
    };
    assert_eq!(check("'4 7 8' --within 0"), (0, None, Some(3)));
    assert_eq!(check("'4 8 7'"), (1, Some(2), Some(3)));
    assert_eq!(check("'4 7'"), (1, None, Some(2)));
    assert_eq!(check("'4 4 4 7 8'"), (0, None, Some(5)));
    assert_eq!(check("'4 4 4 7 8' --within 1"), (1, None, Some(5)));
    assert_eq!(check("'4 4 4 7 8' --within 2"), (0, None, Some(5)));
    assert_eq!(check("banana"), (1, None, None));
}

#[test]
fn check_says_which_lines_it_read_or_that_it_found_no_answer() {
    for (board, answer) in [
        ("sliding check --board 123456078", "7\n8"),
        ("puzzler check --board AABBA", "0 2\n0 4"),
        ("lightup check --board 2:d", "L.\n.L"),
        ("pieces check --board 'B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1'", "0,0p\n1,1l"),
        ("grades check --board 95/62", "A\nD"),
    ] {
        let check = |text: &str, flag| pipe(text, &format!("{board} --answer-file - {flag}"));
        let text = format!("My solver \x08\n\n\x1b[1m{answer}\x1b[0m\nBye for now\n");
        assert!(check(&text, "").out.ends_with(". Lines 3 to 4 were read.\n"), "{board}");
        check(&text, "--json").assert_has(0, json!({ "read_lines": [3, 4] }));
        assert_eq!(check("Bye for now", "").out, "Wrong. No answer was found in the text.\n");
        let none = json!({ "fault": { "step": null }, "read_as": null, "read_lines": null });
        check("Bye for now", "--json").assert_has(1, none);
    }
}

#[test]
fn what_solve_prints_is_an_answer_file() {
    let boards = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&boards, run("sliding new --seed s --count 3").out + "1 2/3 0\n").unwrap();
    let input = format!("--lines '{}'", boards.path().display());
    let answers = run(&format!("sliding solve {input}")).out;
    let check = format!("sliding check {input} --answer-file - --within 0 --json");
    let checked = pipe(&answers, &check);
    assert_eq!(checked.field("correct"), json!([true, true, true, true]));

    let one_short = pipe(answers.trim_end().rsplit_once('\n').unwrap().0, &check);
    assert_eq!(one_short.field("correct"), json!([true, true, true, false]));
    assert_eq!(pipe(answers + "1 2\n", &check).status, 1);
}

#[test]
fn every_example_in_the_help_runs() {
    for game in ninefold_core::GAMES {
        let help = run(&format!("{} --help", game.name)).out;
        let examples: Vec<&str> =
            help.lines().filter_map(|line| line.strip_prefix("  ninefold ")).collect();
        assert!(!examples.is_empty(), "{} has no examples", game.name);
        let needs_file = |line: &str| {
            [".txt", ".sav", ".py", ".zip", " | ", " > "].iter().any(|x| line.contains(x))
        };
        assert!(!examples.iter().all(|line| needs_file(line)), "{} has none to run", game.name);
        for example in examples.into_iter().filter(|line| !needs_file(line)) {
            let done = run(example);
            assert!(done.status == 0 && !done.out.is_empty(), "{example}: {done:?}");
        }
    }
}

#[test]
fn what_solve_prints_passes_check() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().display();
    for (game, board, flags) in [
        ("sliding", "2 8 7/5 3 4/6 1 0", ""),
        ("sliding", "1 2 3/4 5 6/7 0 8", ""),
        ("sliding", "1 2/3 0", ""),
        ("sliding", "1 3 4/8 0 2/7 6 5", ""),
        ("sliding", "1 2 3/0 5 6/4 7 8", "--algorithm astar"),
        ("puzzler", "AABBA", ""),
        ("puzzler", "AAB", ""),
        ("puzzler --best-score", "AABBAC", ""),
        ("puzzler --best-score", "ABC", ""),
        ("lightup", "5:i1g1a1c0B", ""),
        ("lightup", "3:4h", ""),
        ("pieces", "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1", ""),
        ("pieces", "B1G1S1O1 B1O1G1G2/S2B1O1O1 G2O1S1B2", ""),
        ("pieces", "B1G1S1O1 B1O1G1G2/S2B1O1O1 B2G2O1S1", "--count-solutions"),
        ("pieces", "B1B1B1B1 B1B1B1B1/B1B1B1B1 B1B1B1B1", "--count-solutions"),
        ("laundry", "0,0,0/250,240,231/200,30,0", ""),
        ("grades", "95/62/90", ""),
    ] {
        let (game, both) = game.split_once(' ').unwrap_or((game, ""));
        for (input, form) in [("", ""), ("", "--json"), ("--lines", ""), ("--lines", "--json")] {
            let boards = format!("{board}\n").repeat(if input.is_empty() { 1 } else { 2 });
            let solved = pipe(&boards, &format!("{game} solve {input} {both} {flags} {form}"));
            std::fs::write(&file, &solved.out).unwrap();
            let check = format!("{game} check {input} {both} --json --answer-file {path}");
            let checked = pipe(&boards, &check);
            assert_eq!(checked.status, 0, "{solved:?} {checked:?}");
            for line in checked.json() {
                assert!(line["correct"] == true && line["read_as"].is_string(), "{line}");
            }
        }
    }
}

#[test]
fn a_wrong_claim_that_there_is_no_solution_is_a_fault() {
    for board in [
        "sliding check --board 123456708",
        "puzzler check --board AA",
        "lightup check --board 2:d",
        "grades check --board 62",
    ] {
        let checked = pipe("", &format!("{board} --answer 'No solution'"));
        assert!(checked.status == 1 && checked.out.starts_with("Wrong"), "{checked:?}");
    }
}

#[test]
fn a_line_that_is_a_board_is_no_comment_and_no_title() {
    let colors = pipe("#f0f0f0\n# a comment\n1,2,3", "laundry show --lines");
    assert_eq!(colors.out, "240,240,240\n1,2,3\n");
    assert_eq!(pipe("d4d\n2:d", "lightup show --lines").out, "3:d4d\n2:d\n");
}

#[test]
fn jobs_change_nothing_in_the_output() {
    let boards = run("sliding new --seed a --count 40").out + "1 1/2 0\n";
    let won = |id| homework::all_won("#/sliding?seed=w&student=ask", &format!("s{id}"));
    let records = Vec::from_iter((0..9).flat_map(won)).join("\n");
    for (input, line) in [
        ("", "lightup new --seed a --count 20"),
        (&*boards, "sliding solve --lines -"),
        (&*boards, "sliding check --lines - --answer 1"),
        (&*records, "verify - --csv"),
    ] {
        let [alone, together] = [1, 3].map(|jobs| pipe(input, &format!("{line} --jobs {jobs}")));
        assert!(alone.out.lines().count() > 9, "{alone:?}");
        assert_eq!(alone, together);
    }
}

/// Making completions builds every subcommand, which a debug build of clap checks for consistency.
#[test]
fn completions_know_the_commands_and_no_color_is_honoured() {
    assert!(run("completions bash").out.contains("heuristic"));
    let has_colors = |no_color| {
        let help = command("--help").env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).output();
        help.unwrap().stdout.contains(&0x1b)
    };
    assert_eq!([has_colors(""), has_colors("1")], [true, false]);
}
