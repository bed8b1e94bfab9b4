//! The parts in which people solve a board. They begin on the sides away from the gap's home.

use ninefold_core::sliding::{Board, Sliding};

/// How many rows in turn are finished. The last two are finished together, and never count.
pub fn finished(puzzle: &Sliding) -> usize {
    let (board, target) = (puzzle.board(), puzzle.target());
    let size = board.size();
    let rows = board.tiles().chunks(size.cols).zip(target.tiles().chunks(size.cols));
    let is_finished = |(row, goal): &(&[u8], &[u8])| row == goal;
    let count = match target.gap() < size.cols {
        true => rows.rev().take_while(is_finished).count(),
        false => rows.take_while(is_finished).count(),
    };
    count.min(size.rows - 2)
}

/// Which fringe of `target` has `cell`: 0 for its first row and column, 1 for the next, and so on.
pub fn fringe(target: &Board, cell: usize) -> usize {
    let size = target.size();
    let depth = |at: usize, gap: usize, length: usize| match gap {
        0 => length - 1 - at,
        _ if gap == length - 1 => at,
        _ => at.min(length - 1 - at),
    };
    let ((row, col), (gap_row, gap_col)) = (size.row_col(cell), size.row_col(target.gap()));
    depth(row, gap_row, size.rows).min(depth(col, gap_col, size.cols))
}

#[test]
fn fringes_begin_opposite_the_home_of_the_gap() {
    let size = ninefold_core::Size::new(3, 3);
    let fringes = |tiles: [usize; 9]| {
        let target = Board::new(size, &tiles).unwrap();
        (0..9).map(|cell| fringe(&target, cell)).collect::<Vec<_>>()
    };
    assert_eq!(fringes([1, 2, 3, 4, 5, 6, 7, 8, 0]), [0, 0, 0, 0, 1, 1, 0, 1, 2]);
    assert_eq!(fringes([0, 1, 2, 3, 4, 5, 6, 7, 8]), [2, 1, 0, 1, 1, 0, 0, 0, 0]);
    assert_eq!(fringes([1, 2, 3, 8, 0, 4, 7, 6, 5]), [0, 0, 0, 0, 1, 0, 0, 0, 0]);
}
