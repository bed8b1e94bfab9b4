//! Comparing formulas with their puzzles.

use ninefold_core::lightup::{Board, cnf};
use ninefold_solve::Job;
use ninefold_solve::lightup::{Difference, FormulaComparison, Numbering};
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

fn compared(puzzle: &Board, clauses: &Clauses) -> FormulaComparison {
    let line =
        |clause: &Vec<i32>| clause.iter().map(|it| format!("{it} ")).collect::<String>() + "0\n";
    let text = format!("c mine\r\np cnf 1 1\n{}", String::from_iter(clauses.iter().map(line)));
    let mut comparison = FormulaComparison::new(puzzle, &text).unwrap();
    comparison.finish();
    comparison
}

fn difference(puzzle: &Board, clauses: &Clauses) -> Option<Difference> {
    compared(puzzle, clauses).difference().cloned()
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
        let differences = |numbering| {
            let cells = Vec::from_iter((0..6).filter(|&it| numbering == Numbering::AllCells || !puzzle.fields()[it].is_block()));
            let differs = |bits: usize| {
                let lights = Vec::from_iter((0..cells.len()).filter(|at| bits >> at & 1 == 1).map(|at| cells[at]));
                let is_accepted = (0..256 >> cells.len()).any(|helpers| holds(bits | helpers << cells.len()));
                (is_accepted != puzzle.judge(&lights).1.is_empty()).then_some(Difference { is_accepted, lights })
            };
            Vec::from_iter((0..1 << cells.len()).filter_map(differs))
        };
        let is_right = [Numbering::AllCells, Numbering::OpenCells].into_iter().any(|it| differences(it).is_empty());
        for formula in [clauses.clone(), with_helpers(&clauses, 1_000_000)] {
            let compared = compared(&puzzle, &formula);
            let (found, all) = (compared.difference(), differences(compared.numbering()));
            prop_assert!(found.map_or(all.is_empty(), |it| all.contains(it) && !is_right), "{found:?}");
        }
    }
}

#[test]
fn the_numbering_is_recognised_even_in_a_wrong_formula() {
    let puzzle: Board = "5:i1g1a1c0B".parse().unwrap();
    let open = Vec::from_iter((0..25).filter(|&it| !puzzle.fields()[it].is_block()));
    let renumber =
        |&it: &i32| Some(it.signum() * (open.binary_search(&cnf::cell_of(it)).ok()? as i32 + 1));
    let open_only: Clauses =
        rules(&puzzle).iter().filter_map(|it| it.iter().map(renumber).collect()).collect();
    for (clauses, numbering) in
        [(rules(&puzzle), Numbering::AllCells), (open_only, Numbering::OpenCells)]
    {
        let lax: Clauses =
            clauses.iter().filter(|it| it.iter().all(|&it| it < 0)).cloned().collect();
        for (clauses, is_right) in
            [(with_helpers(&clauses, 26), true), (clauses, true), (lax, false)]
        {
            let compared = compared(&puzzle, &clauses);
            assert_eq!(
                (compared.difference().is_none(), compared.numbering()),
                (is_right, numbering)
            );
            assert!(compared.finding().ends_with(&format!("{numbering}.")));
        }
    }
}

#[test]
fn a_broken_clause_and_a_missing_0_are_named() {
    for (clauses, said) in [
        ("1 0\n2 0\n-2 -1 0\n", "breaks the clause “-1 -2 0” on line 4."),
        ("1 0\n2 0\n-7 -2 0\n-1 7 0\n", "“-1 7 0” on line 5, through"),
        ("1 0\n2 0\n0\n", "“0” on line 4."),
        ("1 0\n2", "solutions. Line 3 has no final 0"),
        ("1\n2\n", "Line 2 has no final 0, so"),
        ("1\n0 2 0\n", "solutions. It was read with variables for the open cells only."),
    ] {
        let (puzzle, text) = ("3x1:aBa".parse().unwrap(), format!("p cnf 2 2\n{clauses}"));
        let mut comparison = FormulaComparison::new(&puzzle, &text).unwrap();
        comparison.finish();
        assert!(comparison.finding().contains(said), "{}", comparison.finding());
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

#[test]
fn colours_and_old_line_ends_change_no_formula() {
    let puzzle: Board = "3x1:aBa".parse().unwrap();
    let plain = cnf::dimacs(&puzzle);
    for text in [plain.replace('\n', "\r"), format!("\x1b[32m{}", plain.replace(" 0", "\x1b[0m 0"))]
    {
        let mut comparison = FormulaComparison::new(&puzzle, &text).unwrap();
        comparison.finish();
        assert!(comparison.difference().is_none(), "{text:?}");
    }
}
