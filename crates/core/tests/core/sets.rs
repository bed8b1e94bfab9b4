//! Links to problem sets.

use ninefold_core::{Link, Params, ProblemSet};

fn set(puzzles: &[&str], more: &str) -> Result<ProblemSet, String> {
    let numbered = puzzles.iter().zip(1..);
    let params = numbered.fold(Params::parse(more), |all, (it, n)| all.with(&format!("p{n}"), it));
    ProblemSet::parse(&format!("#/set?{params}")).map_err(|fault| fault.to_string())
}

#[test]
fn a_student_gets_boards_of_their_own_except_those_that_are_shared() {
    let set = set(&["sliding?seed=a", "sliding?seed=a&shared=1"], "student=ask").unwrap();
    let seeds: Vec<_> = set.for_student("Ada").puzzles().iter().map(Link::seed).collect();
    assert_eq!(seeds, [Some("a/ada".into()), Some("a".into())]);
    assert!(set.asks_student() && set.points() == [1, 1] && set.single().is_none());
    assert!(ProblemSet::parse(&set.to_string()).unwrap() == set);
}

#[test]
fn a_puzzles_save_outlasts_a_new_order_and_is_its_sets_alone() {
    let slot = |puzzles, more, at: usize| set(puzzles, more).unwrap().puzzles()[at].slot();
    let (both, swapped) =
        (&["sliding?seed=a", "pieces?seed=b"], &["pieces?seed=b", "sliding?seed=a"]);
    assert_eq!(slot(both, "id=w1&title=One", 0), slot(swapped, "id=w1", 1));
    assert_ne!(slot(both, "id=w1", 0), slot(both, "id=w2", 0));
}

#[test]
fn a_refusal_names_the_puzzle_or_the_parameter() {
    let one = ["sliding?seed=a"];
    for (refused, cause) in [
        (set(&[], ""), "This has 0"),
        (set(&["sliding?seed=a"; 21], ""), "This has 21"),
        (set(&one, "p3=pieces"), "Puzzle 2: It is missing"),
        (set(&["sliding?seed=a", "chess?seed=a"], ""), "Puzzle 2"),
        (set(&["sliding"], ""), "names no board"),
        (set(&one, "points=1+2"), "“points” must be 1"),
        (set(&one, "points=0"), "not all 0"),
    ] {
        let fault = refused.err().unwrap();
        assert!(fault.contains(cause), "{fault}");
    }
}
