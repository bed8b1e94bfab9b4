//! How a sliding solution is printed.

use ninefold_core::sliding::Sliding;
use ninefold_language::Words;
use ninefold_solve::sliding::SlidingSolver;

use super::tables::TableFlags;
use crate::execution::JobRunner;
use crate::output::BoardReport;

/// `quality` says whether the solution is the shortest.
pub fn solved(moves: &[u8], quality: &str) -> BoardReport {
    let tiles: String = moves.iter().map(|tile| format!(" {tile}")).collect();
    let length = moves_in_words(moves.len());
    BoardReport::solved(format!("{length} ({quality}):{tiles}")).with("moves", moves)
}

fn moves_in_words(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// The shortest solution that is found in time.
pub fn shortest(puzzle: &Sliding, tables: &TableFlags, runner: &mut JobRunner) -> BoardReport {
    let mut solver = SlidingSolver::new(puzzle);
    tables.run(puzzle, &mut solver, runner);
    let Some(moves) = solver.solution() else {
        return BoardReport::unsolvable(
            puzzle.why_unsolvable().map(|reason| reason.words()).unwrap_or_default(),
        );
    };
    let quality = match solver.minimum() {
        Some(_) => "the minimum".into(),
        None => format!("at least {} are needed", solver.bound()),
    };
    solved(moves, &quality)
        .with("optimal", solver.minimum().is_some())
        .with("nodes", solver.nodes())
}
