//! How a sliding solution is printed.

use crate::output::BoardReport;

/// `quality` says whether the solution is the shortest.
pub fn solved(moves: &[u8], quality: &str) -> BoardReport {
    let tiles: String = moves.iter().map(|tile| format!(" {tile}")).collect();
    let length = moves_in_words(moves.len());
    BoardReport::solved(format!("{length} ({quality}):{tiles}")).with("moves", moves)
}

pub fn moves_in_words(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}
