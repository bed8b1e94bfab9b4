use ninefold_core::Size;
use ninefold_core::puzzler::Puzzler;
use yew::prelude::*;

use super::messages::group_of;
use super::palette::Palette;
use crate::view::Stage;

/// What the last move did to the marbles, for animation.
#[derive(Default)]
pub struct Motion {
    /// For each cell, where its marble came from.
    origins: Vec<Option<usize>>,
    /// The marbles that pop, to be drawn over the board.
    pub pops: Html,
}

impl Motion {
    /// Nothing moves unless exactly one move has just been made.
    pub fn of(stage: &Stage<Puzzler>, palette: &Palette) -> Option<Self> {
        let removal = stage.last_move()?;
        let before = stage.before()?;
        let (board, left) = (before.board(), stage.position().board().marbles());
        let gone = group_of(before, removal);
        if left + gone.len() != board.marbles() {
            return None;
        }
        let class = format!("spot marble {}", palette.color(board.cells()[*gone.first()?]));
        let pops = html! {
            <div key={stage.revision()} class="pops">
                for &cell in &gone {
                    <span class={class.clone()} ~style={spot(board.size(), cell)} />
                }
            </div>
        };
        Some(Self { origins: before.origins_without(&gone), pops })
    }

    /// Where the marble on `cell` was before.
    pub fn origin(&self, cell: usize) -> usize {
        self.origins.get(cell).copied().flatten().unwrap_or(cell)
    }
}

/// The style that puts an element of the class `spot` over `cell`.
pub fn spot(size: Size, cell: usize) -> String {
    let (row, col) = size.row_col(cell);
    format!("--row:{row};--col:{col}")
}
