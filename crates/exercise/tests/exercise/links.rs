//! Reading and writing an exercise's link.

use ninefold_core::GAMES;
use ninefold_exercise::{Exercise, Task};

use crate::python::exercise;

#[test]
fn a_link_reads_as_it_was_written() {
    let read = exercise(
        "starter=def+solve(b):%0A++pass&note=Due+Friday&title=Week+2&embed=1&within=2\
         &expansions=500&time=3&rows=4&seed=w2&lang=de",
    );
    assert!(Exercise::parse(&format!("https://example.edu/n/{read}")).unwrap() == read);
    assert_eq!((read.within(), read.expansions(), read.seconds()), (Some(2), Some(500), 3));
    assert_eq!(
        (&*read.title(), read.note(), read.is_embedded()),
        ("Week 2", Some("Due Friday"), true)
    );
    assert_eq!(read.starter(), "def solve(b):\n  pass");
    assert_eq!(
        read.command("a.py"),
        "ninefold sliding grade --python a.py --exercise \
         \"#/code?game=sliding&task=solve&rows=4&within=2&expansions=500&time=3&seed=w2\""
    );
}

#[test]
fn what_is_left_out_or_empty_is_the_usual() {
    assert_eq!(exercise("within=&count=+&task=").to_string(), "#/code?game=sliding&task=solve");
    assert_eq!(exercise("task=encode").game().name, "lightup");
    assert_eq!(exercise("rows=4").title(), "15-Puzzle: Write a solver");
}

#[test]
fn every_task_of_every_game_has_its_words_and_its_kit() {
    for game in GAMES {
        for task in Task::of(game) {
            let exercise = exercise(&format!("game={}&task={}", game.name, task.name()));
            assert!(
                exercise.statement()[0].starts_with(&format!("Write `{}(board)`", task.function()))
            );
            assert!(exercise.statement().iter().all(|it| it.matches('`').count() % 2 == 0));
            assert!(exercise.starter().contains(&format!("def {}(board", task.function())));
            let names = Vec::from_iter(exercise.kit().into_iter().map(|(name, _)| name));
            assert_eq!(names, ["solver.py", "puzzle.py", "README.txt"]);
        }
    }
}

#[test]
fn the_statement_has_the_links_rules() {
    let statement = exercise("goal=1+0/2+3&within=0&expansions=1500").statement().join(" ");
    for words in ["The goal is `((1, 0), (2, 3))`.", "a shortest solution", "at most 1,500 times"] {
        assert!(statement.contains(words), "{statement}");
    }
}

#[test]
fn a_fault_is_refused_with_its_cause() {
    let (long, many) = ("x".repeat(20_001), "1+2/0+3%0A".repeat(51));
    for (query, cause) in [
        ("game=chess", "There is no game “chess”"),
        ("game=lab", "has no Python exercises"),
        ("task=prove", "one of solve, heuristic, encode"),
        ("game=puzzler&task=heuristic", "is for the game “sliding”"),
        ("game=sliding&task=encode", "is for the game “lightup”"),
        ("game=lightup&within=0", "“within” has no use"),
        ("game=laundry&expansions=9", "“expansions” has no use"),
        ("task=heuristic&difficulty=hard", "“difficulty” has no use"),
        ("task=heuristic&rows=1", "from 2 to 16"),
        ("rows=17", "from 2 to 16"),
        ("game=puzzler&rows=2&colors=5", "too small"),
        ("game=lightup&rows=2&difficulty=hard", "too small"),
        ("count=0", "from 1 to 50"),
        ("within=-1", "“within” must be"),
        ("expansions=1e3", "“expansions” must be"),
        ("time=601", "from 1 to 600"),
        ("count=3&boards=1+2/0+3", "not both"),
        ("boards=1+2/0+3%0D%0A%0D%0A1+1/0+3", "Line 3 of the boards"),
        ("game=grades&boards=endless:1", "no last item"),
        (&format!("starter={long}"), "may have 20000"),
        (&format!("boards={many}"), "There are 51 boards"),
    ] {
        let refusal = Exercise::parse(&format!("#/code?{query}")).err().expect(query).to_string();
        assert!(refusal.contains(cause), "{query}: {refusal}");
    }
    assert!(Exercise::parse("#/sliding?seed=a").is_err());
}

/// Students' saved code is found by the slot, so these never change.
#[test]
fn the_slot_stays() {
    let slot = |query| exercise(query).slot();
    assert_eq!(slot("seed=a&rows=4&within=0&id=w1"), "sliding-solve-30e2abd289eb0688");
    assert_eq!(
        slot("id=w1&within=0&rows=4&title=T&note=N&embed=1&time=5&seed=a"),
        "sliding-solve-30e2abd289eb0688"
    );
    for other in ["seed=b", "task=heuristic", "starter=x", "id=2", "count=3"] {
        assert_ne!(slot(other), slot(""));
    }
}
