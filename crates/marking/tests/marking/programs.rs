//! Finding each student's Python file.

use ninefold_marking::programs::{NoProgram, ProgramExport};
use ninefold_marking::{ClassList, Export, zip};

use crate::class::{archive, zipped};

const SOLVER: &str = "def solve(board): pass";

/// The path of each hand-in's file, or whether a person might yet find one.
fn found(export: &ProgramExport) -> Vec<Result<String, bool>> {
    let programs = export.programs(&ClassList::default(), "solve", 100).all;
    let doubt = |why: NoProgram| why.is_doubtful;
    programs
        .into_iter()
        .map(|it| it.file.map(|it| it.path.display().to_string()).map_err(doubt))
        .collect()
}

#[test]
fn the_file_with_the_function_is_found_however_it_was_handed_in() {
    let long = SOLVER.repeat(5);
    let cases: [(&[(&str, &str)], _); 11] = [
        (&[("Solver.PY", ""), ("report.pdf", "")], Ok("Solver.PY")),
        (&[("solver.py", SOLVER), ("solver-1.py", SOLVER)], Ok("solver-1.py")),
        (&[("a.py", SOLVER), ("main.py", "import a"), ("plot.py", "")], Ok("a.py")),
        (&[("a.py", "solve = print"), ("b.py", "def solve_all(): pass")], Ok("a.py")),
        (&[("a.py", "from puzzle import moves"), ("puzzle.py", "")], Ok("a.py")),
        (&[("bfs.py", SOLVER), ("astar.py", SOLVER)], Err(true)),
        (&[("hw-1.py", SOLVER), ("hw-2.py", SOLVER)], Err(true)),
        (&[("a.py", &long)], Err(true)),
        (&[("solver.ipynb", "")], Err(true)),
        (&[("solver.py.txt", SOLVER)], Err(true)),
        (&[("report.pdf", "")], Err(false)),
    ];
    for (files, expected) in cases {
        let named = files
            .iter()
            .zip(900..)
            .map(|((name, text), id)| (format!("oakann_101_{id}_{name}"), text));
        let export = ProgramExport::from_file("a.zip", zip::write(&Vec::from_iter(named)).unwrap());
        assert_eq!(found(&export.unwrap()), [expected.map(String::from)], "{files:?}");
    }
}

#[test]
fn files_that_are_chosen_one_by_one_are_a_class_and_a_students_zip_is_unpacked() {
    let project =
        zipped(&[("hw/a.py", SOLVER), ("hw/env/pyvenv.cfg", ""), ("hw/env/b.py", SOLVER)]);
    let mut export = ProgramExport::from_file("oakann_101_900_hw.zip", project).unwrap();
    let utf16 = [0xfeff].into_iter().chain(SOLVER.encode_utf16()).flat_map(u16::to_le_bytes);
    export.extend(ProgramExport::from_file("elmbo_102_901_b.py", utf16.collect()).unwrap());
    assert_eq!(found(&export), [Ok("hw/a.py".into()), Ok("b.py".into())]);
    let programs = export.programs(&ClassList::default(), "solve", 100).all;
    assert!(programs.iter().all(|it| &*it.file.as_ref().unwrap().code == SOLVER));
}

#[test]
fn python_files_in_place_of_records_get_a_hint_and_no_zeros() {
    let inner = zipped(&[("a.py", SOLVER)]);
    for (name, bytes) in [
        ("a.zip", zipped(&[("oakann_101_900_a.py", SOLVER), ("elmbo_102_901_b.py", SOLVER)])),
        ("a.zip", zipped(&[("aoak.py", SOLVER)])),
        ("a.zip", zip::write(&[("oakann_101_900_hw.zip", inner)]).unwrap()),
        ("aoak.py", SOLVER.into()),
    ] {
        let refusal = Export::from_file(name, &bytes).err().unwrap().to_string();
        assert!(refusal.contains("Python exercise"), "{refusal}");
    }
    let mixed = archive(&[("oakann_101_900_a.txt", "{a}"), ("elmbo_102_901_b.py", SOLVER)]);
    assert_eq!(crate::class::mark(&mixed, crate::class::BOOK).cells, "10,,");
}
