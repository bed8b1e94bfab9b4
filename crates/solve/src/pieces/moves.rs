//! The moves from a position to a solution, a piece at a time.

use ninefold_core::pieces::{Board, Move, Pieces};
use ninefold_core::play::Play;
use ninefold_protocol::pieces::PiecesExplanation;
use ninefold_protocol::{Explanation, Place, Solution};

/// What brings one piece home.
struct PieceRoute {
    from: usize,
    to: usize,
    /// Quarter turns clockwise.
    quarters: usize,
    /// The pins that are in the way.
    pinned: Vec<usize>,
}

impl PieceRoute {
    /// The next piece to bring home, unless the board is solved. It disturbs none that is home.
    fn next(position: &Pieces, solution: &Board) -> Option<Self> {
        let (size, lying, wanted) = (solution.size(), position.board().pieces(), solution.pieces());
        if position.board().is_solved() {
            return None;
        }
        let is_home = |cell: usize| lying[cell] == wanted[cell];
        let belongs = |cell: usize| lying[cell].turns_to(wanted[cell]).is_some();
        // Building on what is right gives the player seams that match at once.
        let to = (0..size.area()).rev().filter(|&cell| !is_home(cell)).max_by_key(|&cell| {
            let support = size.neighbours(cell).filter(|&other| is_home(other)).count();
            (position.is_pinned(cell), support, belongs(cell))
        })?;
        let (from, quarters) = (0..size.area())
            .filter(|&cell| if belongs(to) { cell == to } else { !belongs(cell) })
            .filter_map(|cell| Some((cell, lying[cell].turns_to(wanted[to])?)))
            .min_by_key(|&(_, quarters)| quarters.min(4 - quarters))?;
        let mut pinned = vec![from, to];
        pinned.dedup();
        pinned.retain(|&cell| position.is_pinned(cell));
        Some(Self { from, to, quarters, pinned })
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.pinned.iter().map(|&cell| Move::Pin(cell)).collect();
        if self.from != self.to {
            moves.push(Move::Swap(self.from, self.to));
        }
        match self.quarters {
            3 => moves.push(Move::TurnLeft(self.to)),
            quarters => moves.extend(std::iter::repeat_n(Move::TurnRight(self.to), quarters)),
        }
        moves
    }
}

/// All the moves towards `solution`, and the solved board that they end on.
pub(super) fn to_solution(position: &Pieces, solution: &Board) -> (Vec<Move>, Board) {
    let mut position = position.clone();
    let mut moves = Vec::new();
    while let Some(route) = PieceRoute::next(&position, solution) {
        for action in route.moves() {
            // With identical pieces, another solution can turn up half-way.
            if !position.board().is_solved() {
                position.make(action).expect("the pins in the way are freed first");
                moves.push(action);
            }
        }
    }
    (moves, position.board().clone())
}

pub(super) fn whole(position: &Pieces, solution: &Board) -> Solution {
    let (moves, _) = to_solution(position, solution);
    explained(&moves, solution, PiecesExplanation::Distance(moves.len()))
}

/// The moves for one piece, with the cell where it ends and then the one that it came from.
pub(super) fn hint(position: &Pieces, solution: &Board) -> Solution {
    let Some(route) = PieceRoute::next(position, solution) else {
        return explained(&[], solution, PiecesExplanation::Distance(0));
    };
    let mut cells = vec![route.to, route.from];
    cells.dedup();
    let explanation = PiecesExplanation::BringHome {
        from: Place::new(solution.size(), route.from),
        to: Place::new(solution.size(), route.to),
        quarters: route.quarters,
        breaks_pin: !route.pinned.is_empty(),
    };
    Solution { cells, ..explained(&route.moves(), solution, explanation) }
}

fn explained(moves: &[Move], board: &Board, explanation: PiecesExplanation) -> Solution {
    let moves = Vec::from_iter(moves.iter().map(|action| action.word(board.size()))).join(" ");
    let explanation = Explanation::Pieces(explanation);
    Solution { moves, is_best: false, cells: Vec::new(), explanation }
}
