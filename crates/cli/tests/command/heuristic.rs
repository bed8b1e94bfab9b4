//! Testing students' heuristics, which here are awk programs.

#![cfg(unix)]

use serde_json::{Value, json};

use crate::ninefold::{Finished, run};

/// Tests the heuristic `h`, in which `m` is the Manhattan distance on a board that is `cols` wide.
fn test(cols: usize, flags: &str, h: &str) -> Finished {
    let program = format!(
        "function d(a) {{ return a < 0 ? -a : a }} {{ m = 0; for (i = 1; i <= NF; i++) if ($i) \
         m += d(int((i-1)/{cols}) - int(($i-1)/{cols})) + d((i-1)%{cols} - ($i-1)%{cols}); print {h} }}"
    );
    run(&format!("sliding heuristic --cols {cols} {flags} -- awk -F '[ /]' '{program}'"))
}

#[test]
fn manhattan_distance_passes_on_the_whole_8_puzzle() {
    let tested = test(3, "--json", "m");
    tested.assert_has(0, json!({ "positions": 181_440, "mean": 14.0 }));
    tested.assert_has(0, json!({ "admissible": true, "counterexample": null }));
    tested.assert_has(0, json!({ "consistent": true, "inconsistency": null }));
    let mean = |name| tested.json()[0]["means"][name].as_f64().unwrap();
    assert!(mean("manhattan") == 14.0 && mean("conflict") > 14.0);
    assert!((mean("minimum") - 21.97).abs() < 0.01);
}

#[test]
fn the_smallest_counterexample_is_given() {
    test(3, "--rows 2 --json", "m * 1.5").assert_has(
        1,
        json!({ "admissible": false, "counterexample": { "h": 1.5, "minimum": 1 } }),
    );

    let uneven = test(3, "--rows 2 --json", "m % 2 ? 0 : m");
    uneven.assert_has(0, json!({ "admissible": true, "consistent": false }));
    uneven.assert_has(0, json!({ "inconsistency": { "h": 2, "next_h": 0 } }));
}

#[test]
fn zero_is_admissible_but_doesnt_look_good() {
    assert!(test(3, "--rows 2", "0").out.contains("weaker than Manhattan distance"));
    let score = |h| {
        serde_json::from_str::<Value>(&test(3, "--rows 2 --report gradescope", h).out).unwrap()["score"].clone()
    };
    assert_eq!([score("m"), score("0"), score("9 * m")], [3, 2, 0]);
}

#[test]
fn a_larger_board_is_sampled_and_says_so() {
    let tested = test(4, "", "m");
    assert!(tested.status == 0 && tested.out.contains("A sample proves nothing"), "{tested:?}");
    // Only positions far from the goal show this fault.
    assert_eq!(test(4, "", "(m > 22 ? 2 * m : m)").status, 1);
}

#[test]
fn a_greeting_is_passed_over_and_the_format_can_be_chosen() {
    let program = r#"awk -F , 'BEGIN { print "Hello" } NF == 6 { print 0 }'"#;
    let tested =
        run(&format!("sliding heuristic --rows 2 --cols 3 --as commas --json -- {program}"));
    tested.assert_has(0, json!({ "admissible": true, "positions": 360 }));
}

#[test]
fn a_program_that_fails_is_told_why() {
    for (program, cause) in [
        ("echo 1", "1 lines for 360"),
        ("yes NaN", "more than 16 MB"),
        ("cat", "isn't a number"),
        ("true", "printed nothing"),
        ("false", "crashed"),
    ] {
        let tested = run(&format!("sliding heuristic --rows 2 --cols 3 -- {program}"));
        assert!(tested.status == 1 && tested.out.contains(cause), "{tested:?}");
    }
    assert_eq!(run("sliding heuristic --rows 2 -- ./no-such-program").status, 2);
}
