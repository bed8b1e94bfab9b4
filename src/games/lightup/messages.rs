//! What the status line says.

use ninefold_core::Direction;
use ninefold_core::lightup::{
    BrokenRule, CellContent, ClueState, Field, LightUp, Lighting, Placement,
};
use ninefold_language::{place, sentences, series, t};

use super::speech::newly_met;

/// What `moves` did.
pub fn narrate(before: &LightUp, after: &LightUp, moves: &[Placement]) -> String {
    let Some(first) = moves.first() else {
        return String::new();
    };
    let size = after.board().size();
    let met = newly_met(before, after).into_iter().take(4);
    let met = met.map(|(number, cell)| t!("lightup-met", number, place = place(size, cell)));
    let (cells, place) = (moves.len(), place(size, first.row * size.cols + first.col));
    let made = match first.put {
        CellContent::Light => t!("lightup-put-light", cells, place),
        CellContent::Mark => t!("lightup-put-mark", cells, place),
        CellContent::Nothing => t!("lightup-emptied", cells, place),
    };
    let dark = t!("lightup-still-dark", cells = Lighting::of(after.board()).dark_cells());
    sentences([made, sentences(met), dark])
}

/// What is wrong with a board that is all lit but not solved.
pub fn why_not_solved(position: &LightUp) -> Option<String> {
    let lighting = Lighting::of(position.board());
    let faults = if lighting.dark_cells() == 0 { lighting.faults() } else { Vec::new() };
    let (first, others) = faults.split_first()?;
    let at = |cell| place(position.board().size(), cell);
    let fault = match *first {
        BrokenRule::Clash(first, second) => {
            t!("lightup-fault-clash", first = at(first), second = at(second))
        }
        BrokenRule::Clue { cell, needs, has } if has > needs => {
            t!("lightup-fault-over", number = needs, place = at(cell), lights = has)
        }
        BrokenRule::Clue { cell, needs, has } => {
            t!("lightup-fault-under", number = needs, place = at(cell), lights = has)
        }
        // No cell is dark here, and only an answer from outside can put a light on a block.
        BrokenRule::Dark(_) | BrokenRule::OnBlock(_) => return None,
    };
    Some(t!("lightup-not-solved", fault, others = others.len()))
}

/// A clash or a broken clue that `after` has and `before` hadn't.
pub fn new_error(before: &LightUp, after: &LightUp) -> Option<String> {
    let (was, is) = (Lighting::of(before.board()), Lighting::of(after.board()));
    let size = after.board().size();
    if let Some(cell) = after.board().lights().find(|&cell| is.clashes(cell) && !was.clashes(cell))
    {
        return Some(t!("lightup-new-clash", place = place(size, cell)));
    }
    after.board().fields().iter().enumerate().find_map(|(cell, field)| {
        let Field::Clue(number) = field else { return None };
        match after.clue_state(&is, cell)? {
            state if Some(state) == before.clue_state(&was, cell) => None,
            ClueState::TooMany => Some(t!("lightup-new-over", number, place = place(size, cell))),
            ClueState::Starved => {
                Some(t!("lightup-new-starved", number, place = place(size, cell)))
            }
            ClueState::Wanting | ClueState::Met => None,
        }
    })
}

/// What `cell` sees in each direction.
pub fn surroundings(position: &LightUp, cell: usize) -> String {
    let lighting = Lighting::of(position.board());
    let [up, right, down, left] =
        Direction::ALL.map(|way| series(seen(position, &lighting, cell, way)));
    t!("lightup-sees", place = place(position.board().size(), cell), up, right, down, left)
}

/// What lies one `way` from `cell`, up to the first light, block or edge. A block sees only its
/// neighbour.
fn seen(position: &LightUp, lighting: &Lighting, cell: usize, way: Direction) -> Vec<String> {
    let board = position.board();
    let reach = if board.fields()[cell].is_block() { 1 } else { usize::MAX };
    let is_empty = |&other: &usize| board.fields()[other] == Field::Empty;
    let (mut empty, mut counts) = (0, [0; 4]);
    for other in board.sight(cell, way).take(reach).take_while(is_empty) {
        let is_marked = position.at(other) == Some(CellContent::Mark);
        empty += 1;
        counts[2 * usize::from(!lighting.is_dark(other)) + usize::from(is_marked)] += 1;
    }
    let kinds: [fn(usize) -> String; 4] = [
        |cells| t!("lightup-sees-dark", cells),
        |cells| t!("lightup-sees-marked-dark", cells),
        |cells| t!("lightup-sees-lit", cells),
        |cells| t!("lightup-sees-marked-lit", cells),
    ];
    let counted = counts.into_iter().zip(kinds).filter(|&(cells, _)| cells > 0);
    let mut seen: Vec<String> = counted.map(|(cells, kind)| kind(cells)).collect();
    if empty < reach {
        seen.push(match board.size().ray(cell, way).nth(empty).map(|end| board.fields()[end]) {
            None => t!("lightup-sees-edge").into(),
            Some(Field::Clue(number)) => t!("lightup-sees-clue", number),
            Some(Field::Block) => t!("lightup-sees-block").into(),
            Some(_) => t!("lightup-sees-light").into(),
        });
    }
    seen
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
    fn a_board_that_is_all_lit_tells_its_first_fault_and_counts_the_others() {
        let why = |board, moves| why_not_solved(&position(board, moves)).unwrap_or_default();
        assert_eq!(
            why("3x1:b1", "L0,0"),
            "All lit, but not solved. The 1 at row 1, column 3 has too few lights beside it: 0."
        );
        assert_eq!(
            why("3x1:b0", "L0,0 L0,1"),
            "All lit, but not solved. The lights at row 1, column 1 and row 1, column 2 shine on \
             each other. And 1 other fault."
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
