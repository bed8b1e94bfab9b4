//! Nine Pieces' lessons, and how they are judged. Pins leave each board only one solution.

mod syllabus;

use ninefold_core::Direction;
use ninefold_core::pieces::{Board, Piece, Pieces};
use ninefold_language::{MessageId, id};

pub use syllabus::LESSONS;

use crate::view::lessons::{Attempt, Verdict};

const WAS_RIGHT: MessageId = id!("pieces-lesson-was-right");
const SAME_HALVES: MessageId = id!("pieces-lesson-same-halves");

/// Done when every seam matches. If a swap brings no piece to its place, `why` says how to choose.
fn match_all(attempt: &Attempt, why: MessageId) -> Verdict {
    let (start, now): (&Pieces, &Pieces) = (attempt.start.of(), attempt.now.of());
    if now.board().is_solved() {
        return Verdict::Done;
    }
    let cells = || 0..now.board().size().area();
    // Without its pins the board has other solutions, which the player may be after.
    let has_pins = cells().all(|cell| now.is_pinned(cell) || !start.is_pinned(cell));
    let before = attempt.before.map(|before| before.of::<Pieces>().board());
    let (Some(before), true) = (before, has_pins) else { return Verdict::Open };
    let (goal, now) = (&solutions(start)[0], now.board());
    let placed = |board: &Board| {
        cells().filter(|&cell| board.pieces()[cell].turns_to(goal[cell]).is_some()).count()
    };
    let changed = cells().filter(|&cell| before.pieces()[cell] != now.pieces()[cell]);
    match changed.collect::<Vec<usize>>()[..] {
        [_, _] if placed(now) <= placed(before) => Verdict::WrongTry(why.text()),
        [cell] if before.pieces()[cell] == goal[cell] => Verdict::WrongTry(WAS_RIGHT.text()),
        [cell] if meets_its_like(now, cell) => Verdict::Remark(SAME_HALVES.to_string()),
        _ => Verdict::Open,
    }
}

/// Whether a side of the piece on `cell` meets the same half of the same picture.
fn meets_its_like(board: &Board, cell: usize) -> bool {
    Direction::ALL.into_iter().any(|way| {
        let facing = |other: usize| board.pieces()[other].side(way.opposite());
        board.size().step(cell, way).map(facing) == Some(board.pieces()[cell].side(way))
    })
}

/// Every solution that leaves the pinned pieces as they lie, as the piece on each cell.
fn solutions(position: &Pieces) -> Vec<Vec<Piece>> {
    let (size, pieces) = (position.board().size(), position.board().pieces());
    // Each way to fill the cells so far, with the cells that its pieces came from.
    let mut partial: Vec<Vec<(usize, Piece)>> = vec![Vec::new()];
    for cell in 0..size.area() {
        let is_free = |&from: &usize| !position.is_pinned(from);
        let turns = |from: usize| (0..4).map(move |quarters| (from, pieces[from].turned(quarters)));
        let candidates: Vec<(usize, Piece)> = match position.is_pinned(cell) {
            true => vec![(cell, pieces[cell])],
            false => (0..size.area()).filter(is_free).flat_map(turns).collect(),
        };
        let mut longer = Vec::new();
        for laid in &partial {
            for &(from, piece) in &candidates {
                let fits = |way: Direction| {
                    let facing = |other: usize| laid[other].1.side(way.opposite());
                    size.step(cell, way).is_none_or(|other| facing(other) == piece.side(way).mate())
                };
                let is_used = laid.iter().any(|&(used, _)| used == from);
                if !is_used && fits(Direction::Up) && fits(Direction::Left) {
                    longer.push([&laid[..], &[(from, piece)]].concat());
                }
            }
        }
        partial = longer;
    }
    partial.into_iter().map(|laid| laid.into_iter().map(|(_, piece)| piece).collect()).collect()
}

#[cfg(test)]
mod tests;
