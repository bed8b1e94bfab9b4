//! Comparing formulas with their puzzles.

use ninefold_core::lightup::{Board, cnf};
use ninefold_solve::Job;
use ninefold_solve::lightup::{Difference, FormulaComparison};
use proptest::prelude::*;

type Clauses = Vec<Vec<i32>>;

fn rules(puzzle: &Board) -> Clauses {
    let mut clauses = Vec::new();
    for cell in 0..puzzle.size().area() {
        cnf::visit_cell(puzzle, cell, &mut |_, literals| clauses.push(literals.to_vec()));
    }
    clauses
}

/// The same formula, with each clause split in two by a helper, from `first` on.
fn with_helpers(clauses: &Clauses, first: i32) -> Clauses {
    let split = |(clause, helper): (&Vec<i32>, i32)| {
        let (one, other) = clause.split_at(clause.len() / 2);
        [[one, &[helper]].concat(), [other, &[-helper]].concat()]
    };
    clauses.iter().zip(first..).flat_map(split).collect()
}

fn difference(puzzle: &Board, clauses: &Clauses) -> Option<Difference> {
    let line =
        |clause: &Vec<i32>| clause.iter().map(|it| format!("{it} ")).collect::<String>() + "0\n";
    let text = format!("c mine\r\np cnf 1 1\n{}", String::from_iter(clauses.iter().map(line)));
    let mut comparison = FormulaComparison::new(puzzle, &text).unwrap();
    comparison.finish();
    comparison.difference().cloned()
}

proptest! {
    #[test]
    fn a_difference_is_found_just_where_trying_all_lights_finds_one(
        board in "[aaaaB012]{6}",
        dropped in prop::collection::vec(any::<prop::sample::Index>(), 0..2),
        added in prop::collection::vec(prop::collection::vec((1..9_i32, any::<bool>()), 1..4), 0..4),
    ) {
        let puzzle: Board = format!("3x2:{board}").parse().unwrap();
        let mut clauses = rules(&puzzle);
        for at in dropped {
            clauses.remove(at.index(clauses.len()));
        }
        clauses.extend(added.iter().map(|it| it.iter().map(|&(n, sign)| if sign { n } else { -n }).collect()));
        let holds = |bits: usize| clauses.iter().all(|it| it.iter().any(|&n| (bits >> (n.abs() - 1) & 1 == 1) == (n > 0)));
        let differs = |bits: usize| {
            let lights = Vec::from_iter((0..6).filter(|cell| bits >> cell & 1 == 1));
            let is_accepted = (0..4).any(|helpers| holds(bits | helpers << 6));
            (is_accepted != puzzle.judge(&lights).1.is_empty()).then_some(Difference { is_accepted, lights })
        };
        let all: Vec<Difference> = (0..64).filter_map(differs).collect();
        for formula in [clauses.clone(), with_helpers(&clauses, 1_000_000)] {
            let found = difference(&puzzle, &formula);
            prop_assert!(found.as_ref().map_or(all.is_empty(), |it| all.contains(it)), "{found:?}");
        }
    }
}

#[test]
fn one_forbidden_solution_is_found_among_millions() {
    let puzzle: Board = "10:".parse().unwrap();
    let mut clauses = with_helpers(&rules(&puzzle), 101);
    assert_eq!(difference(&puzzle, &clauses), None);
    let lights: Vec<usize> = (0..10).map(|row| row * 10 + row * 3 % 10).collect();
    clauses.push(lights.iter().map(|&cell| -cnf::variable(cell)).collect());
    assert_eq!(difference(&puzzle, &clauses), Some(Difference { is_accepted: false, lights }));
}

#[test]
fn what_is_no_formula_is_refused_with_its_line() {
    let refusal =
        |text| FormulaComparison::new(&"2:d".parse().unwrap(), text).err().unwrap().to_string();
    assert!(refusal("p cnf 4 1\n1 x2 0").contains("“x2” on line 2"));
    assert!(refusal("c nothing").contains("no formula"));
}
