//! What the status line says.

use ninefold_core::Direction;
use ninefold_core::lightup::{CellContent, ClueState, Field, LightUp, Lighting, Placement};

use super::speech::newly_met;
use crate::format::count;

/// What `moves` did.
pub fn narrate(before: &LightUp, after: &LightUp, moves: &[Placement]) -> String {
    let Some(first) = moves.first() else {
        return String::new();
    };
    let size = after.board().size();
    let cells = match moves.len() {
        1 => size.place(first.row * size.cols + first.col),
        several => count(several, "cell", "cells"),
    };
    let dark = count(Lighting::of(after.board()).dark_cells(), "cell", "cells");
    let met = |(number, cell)| format!(" The {number} at {} is met.", size.place(cell));
    let met: String = newly_met(before, after).into_iter().take(4).map(met).collect();
    match first.put {
        CellContent::Light => format!("Light on {cells}.{met} {dark} dark."),
        CellContent::Mark => format!("Marked {cells}.{met} {dark} dark."),
        CellContent::Nothing => format!("Emptied {cells}.{met} {dark} dark."),
    }
}

/// What is wrong with a board that is all lit but not solved.
pub fn why_not_solved(position: &LightUp) -> Option<String> {
    let lighting = Lighting::of(position.board());
    let faults = if lighting.dark_cells() == 0 { lighting.faults() } else { Vec::new() };
    let first = faults.first()?.describe(position.board().size());
    Some(match faults.len() - 1 {
        0 => format!("All lit, but not solved. {first}"),
        1 => format!("All lit, but not solved. {first} And 1 other fault."),
        more => format!("All lit, but not solved. {first} And {more} other faults."),
    })
}

/// A clash or a broken clue that `after` has and `before` hadn't.
pub fn new_error(before: &LightUp, after: &LightUp) -> Option<String> {
    let (was, is) = (Lighting::of(before.board()), Lighting::of(after.board()));
    let size = after.board().size();
    if let Some(cell) = after.board().lights().find(|&cell| is.clashes(cell) && !was.clashes(cell))
    {
        return Some(format!("The light at {} and another shine on each other.", size.place(cell)));
    }
    after.board().fields().iter().enumerate().find_map(|(cell, field)| {
        let Field::Clue(number) = field else { return None };
        match after.clue_state(&is, cell)? {
            state if Some(state) == before.clue_state(&was, cell) => None,
            ClueState::TooMany => {
                Some(format!("The {number} at {} has too many lights.", size.place(cell)))
            }
            ClueState::Starved => {
                Some(format!("The {number} at {} can't get enough lights now.", size.place(cell)))
            }
            ClueState::Wanting | ClueState::Met => None,
        }
    })
}

/// What `cell` sees in each direction, up to the first light, block or edge. A block sees only its
/// neighbours.
pub fn surroundings(position: &LightUp, cell: usize) -> String {
    let (board, size) = (position.board(), position.board().size());
    let lighting = Lighting::of(board);
    let reach = if board.fields()[cell].is_block() { 1 } else { usize::MAX };
    let mut text = format!("From {}.", size.place(cell));
    for (way, name) in Direction::ALL.into_iter().zip(["Up", "Right", "Down", "Left"]) {
        let is_empty = |&other: &usize| board.fields()[other] == Field::Empty;
        let (mut empty, mut counts) = (0, [0; 4]);
        for other in board.sight(cell, way).take(reach).take_while(is_empty) {
            let is_marked = position.at(other) == Some(CellContent::Mark);
            empty += 1;
            counts[2 * usize::from(!lighting.is_dark(other)) + usize::from(is_marked)] += 1;
        }
        let mut seen = Vec::new();
        for (number, kind) in counts.into_iter().zip(["dark", "marked dark", "lit", "marked lit"]) {
            if number > 0 {
                seen.push(format!("{number} {kind}"));
            }
        }
        if empty < reach {
            seen.push(match size.ray(cell, way).nth(empty).map(|end| board.fields()[end]) {
                None => "edge".into(),
                Some(Field::Clue(number)) => format!("clue {number}"),
                Some(Field::Block) => "block".into(),
                Some(_) => "light".into(),
            });
        }
        text += &format!(" {name}: {}.", seen.join(", "));
    }
    text
}

#[cfg(test)]
mod tests {
    use ninefold_core::AnyPlay;

    use super::*;

    fn position(board: &str, moves: &str) -> LightUp {
        let mut position = LightUp::new(board.parse().unwrap());
        moves.split_whitespace().for_each(|word| position.play(word).unwrap());
        position
    }

    #[test]
    fn a_cell_sees_as_far_as_a_light_a_block_or_the_edge() {
        let position = position("4:cLd1f2", "X2,1 X0,2");
        assert_eq!(
            surroundings(&position, 10),
            "From row 3, column 3. Up: 1 dark, 1 marked lit, edge. Right: 1 lit, edge. \
             Down: 1 dark, edge. Left: 1 marked dark, clue 1."
        );
        assert_eq!(
            surroundings(&position, 8),
            "From row 3, column 1. Up: 1 dark. Right: 1 marked dark. Down: 1 dark. Left: edge."
        );
    }

    #[test]
    fn only_an_error_that_is_new_is_told() {
        let after = |moves| position("5x1:bBa0", moves);
        let told = |before, now| new_error(&after(before), &after(now)).unwrap_or_default();
        assert!(told("L0,0", "L0,0 L0,1").contains("shine on each other"));
        assert!(told("L0,0 L0,1", "L0,0 L0,1 L0,3").contains("The 0 at row 1, column 5"));
        assert_eq!(told("L0,3", "L0,3 L0,0"), "");
    }
}
