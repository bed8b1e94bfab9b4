//! The moves from a position to a solution, a piece at a time.

use ninefold_core::pieces::{Board, Move, Pieces};
use ninefold_core::{Params, Reply};

/// What brings one piece home.
struct Placing {
    from: usize,
    to: usize,
    /// Quarter turns clockwise.
    quarters: usize,
    /// The pins that are in the way.
    pinned: Vec<usize>,
}

impl Placing {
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

fn words(moves: &[Move], board: &Board) -> String {
    moves.iter().map(|action| action.word(board.size())).collect::<Vec<_>>().join(" ")
}

const SOLVED: &str = "Every seam matches already.";

/// All the moves, with the board that they end on as `solution` in the details.
pub(super) fn whole(position: &Pieces, solution: &Board) -> Reply {
    let mut position = position.clone();
    let mut moves = Vec::new();
    while let Some(placing) = Placing::next(&position, solution) {
        for action in placing.moves() {
            // With identical pieces, another solution can turn up half-way.
            if !position.board().is_solved() {
                position.make(action).expect("the pins in the way are freed first");
                moves.push(action);
            }
        }
    }
    let message = match moves.len() {
        0 => SOLVED.into(),
        1 => "The nearest solution is 1 move away.".into(),
        count => format!("The nearest solution is {count} moves away."),
    };
    let details = Params::new().with("solution", position.board());
    Reply { moves: words(&moves, solution), message, details, ..Reply::default() }
}

/// The moves for one piece, with the cell where it ends and then the one that it came from.
pub(super) fn hint(position: &Pieces, solution: &Board) -> Reply {
    let Some(placing) = Placing::next(position, solution) else {
        return Reply { message: SOLVED.into(), ..Reply::default() };
    };
    let size = solution.size();
    let (from, to) = (size.place(placing.from), size.place(placing.to));
    let mut message = match (placing.from == placing.to, placing.quarters) {
        (true, 1) => {
            format!("The piece at {to} was in its place, but needed a quarter turn right.")
        }
        (true, 2) => format!("The piece at {to} was in its place, but needed a half turn."),
        (true, _) => format!("The piece at {to} was in its place, but needed a quarter turn left."),
        (false, 0) => format!("The piece from {from} belongs at {to}."),
        (false, 1) => format!("The piece from {from} belongs at {to}, with a quarter turn right."),
        (false, 2) => format!("The piece from {from} belongs at {to}, with a half turn."),
        (false, _) => format!("The piece from {from} belongs at {to}, with a quarter turn left."),
    };
    if !placing.pinned.is_empty() {
        message.insert_str(0, "No solution was found that keeps all your pins. ");
    }
    let mut cells = vec![placing.to, placing.from];
    cells.dedup();
    Reply { moves: words(&placing.moves(), solution), cells, message, ..Reply::default() }
}
