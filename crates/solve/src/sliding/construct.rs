//! The way a person solves the puzzle, a tile at a time. It is wasteful but can't fail.

use std::collections::VecDeque;

use ninefold_core::Size;

use super::puzzle::{MAX_AREA, Puzzle};

/// Moves that solve a solvable puzzle.
pub(super) fn solve(mut puzzle: Puzzle) -> Vec<u8> {
    let mut moves = Vec::new();
    while puzzle.shape.size.rows > 2 {
        top_row(&mut puzzle, &mut moves);
        puzzle = puzzle.without_top_row();
    }
    last_square(&mut puzzle, &mut moves);
    moves
}

/// Solves the top row of a puzzle that has at least three rows.
pub(super) fn top_row(puzzle: &mut Puzzle, moves: &mut Vec<u8>) {
    let cols = puzzle.shape.size.cols;
    let mut hand = Hand { size: puzzle.shape.size, puzzle, moves, locked: 0 };
    for tile in 0..cols - 1 {
        hand.bring(tile, |cell| cell == tile);
        hand.locked += 1;
    }
    if !hand.puzzle.is_solved_up_to(cols) {
        hand.turn_corner();
    }
}

/// Solves a 2×2, whose twelve positions form a ring, by going round the shorter way.
pub(super) fn last_square(puzzle: &mut Puzzle, moves: &mut Vec<u8>) {
    let round = |next: [u8; 4]| {
        let (mut puzzle, mut path) = (puzzle.clone(), Vec::new());
        while !puzzle.is_solved() && path.len() < 12 {
            path.push(next[puzzle.gap]);
            puzzle.follow(&[next[puzzle.gap]], &mut Vec::new());
        }
        path
    };
    let path = std::cmp::min_by_key(round([1, 3, 0, 2]), round([2, 0, 3, 1]), Vec::len);
    puzzle.follow(&path, moves);
}

struct Hand<'a> {
    size: Size,
    puzzle: &'a mut Puzzle,
    moves: &'a mut Vec<u8>,
    /// The cells before this one are solved and stay so.
    locked: usize,
}

impl Hand<'_> {
    /// Moves `tile` towards its home until it is on a cell that is `near_enough`.
    fn bring(&mut self, tile: usize, near_enough: impl Fn(usize) -> bool) {
        let size = self.size;
        let mut cell = self.puzzle.cell_of(tile);
        while !near_enough(cell) {
            let distance = size.distance(cell, tile);
            self.lead_gap(cell, |next| {
                size.distance(next, cell) == 1 && size.distance(next, tile) < distance
            });
            let next = self.puzzle.gap;
            self.puzzle.follow(&[cell as u8], self.moves);
            cell = next;
        }
    }

    /// Takes the gap to the nearest cell that is `wanted`, round the cell `spared`.
    fn lead_gap(&mut self, spared: usize, wanted: impl Fn(usize) -> bool) {
        let (size, locked) = (self.size, self.locked);
        let open = |cell| size.neighbours(cell).filter(move |&to| to >= locked && to != spared);
        let path: Vec<u8> = shortest(self.puzzle.gap as u8, |cell| open(cell.into()), wanted);
        self.puzzle.follow(&path, self.moves);
    }

    /// The last tile of a row can only go in if the one before makes way. Both are placed by a
    /// search of the six cells in that corner.
    fn turn_corner(&mut self) {
        let (size, last) = (self.size, self.size.cols - 1);
        let window = [0, 1, 2].map(|row| [0, 1].map(|col| row * size.cols + last - 1 + col));
        let window = window.as_flattened();
        self.bring(last, |cell| window.contains(&cell));
        let cell = self.puzzle.cell_of(last);
        self.lead_gap(cell, |cell| window.contains(&cell));

        // A state is where in the window the two tiles and the gap are, as three digits of base 6.
        let place = |cell| window.iter().position(|&other| other == cell).unwrap_or_default();
        let next = |state: u8| {
            let [first, second, gap] = [state / 36, state / 6 % 6, state % 6].map(usize::from);
            Size::new(3, 2).neighbours(gap).map(move |to| {
                let after = |place| if place == to { gap } else { place };
                after(first) * 36 + after(second) * 6 + to
            })
        };
        let start = place(cell) * 6 + place(self.puzzle.gap);
        let states = shortest(start as u8, next, |state| state / 6 == 1);
        let path: Vec<u8> =
            states.iter().map(|state| window[usize::from(state % 6)] as u8).collect();
        self.puzzle.follow(&path, self.moves);
    }
}

/// The states after `start` on a shortest way to one that is `wanted`.
fn shortest<Next: Iterator<Item = usize>>(
    start: u8,
    next: impl Fn(u8) -> Next,
    wanted: impl Fn(usize) -> bool,
) -> Vec<u8> {
    let mut before = [None; MAX_AREA];
    let mut queue = VecDeque::from([start]);
    loop {
        let state = queue.pop_front().expect("two free rows leave a way round any one tile");
        if wanted(state.into()) {
            let back = std::iter::successors(Some(state), |&state| before[usize::from(state)]);
            let mut path: Vec<u8> = back.take_while(|&state| state != start).collect();
            path.reverse();
            return path;
        }
        for to in next(state) {
            if before[to].is_none() {
                before[to] = Some(state);
                queue.push_back(to as u8);
            }
        }
    }
}
