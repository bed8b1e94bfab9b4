use ninefold_core::Round;
use ninefold_core::play::Play;
use yew::prelude::*;

use super::stage::{own_type, read_moves};
use crate::components::{Button, Icon, Kind};
use crate::same::Same;

/// What a game's review gets.
#[derive(Clone, PartialEq, Properties)]
pub struct Review {
    /// The game, which has ended.
    pub round: Same<Round>,
    /// Goes on playing after so many of its moves. The text is a way to win from there, or empty.
    pub retry: Callback<(usize, String)>,
}

impl Review {
    /// Each position from the first to the last, and the moves between them.
    pub fn replay<G: Play>(&self) -> (Vec<G>, Vec<G::Move>) {
        let play = &self.round.play;
        let mut position = own_type::<G>(&**play.start()).clone();
        let moves = read_moves(&position, &play.words().collect::<Vec<_>>().join(" "));
        let mut positions = vec![position.clone()];
        for &step in &moves {
            // They have been made before.
            let _ = position.make(step);
            positions.push(position.clone());
        }
        (positions, moves)
    }

    /// The foot of a review that shows the position after `at` moves, from which `line` may win.
    pub fn footer(&self, at: usize, line: String) -> Html {
        html! {
            <footer>
                <p class="note">{ "Another try on this board counts as helped." }</p>
                <Button
                    label="Try again from here"
                    icon={Icon::Restart}
                    kind={Kind::Primary}
                    disabled={at >= self.round.play.moves()}
                    onclick={self.retry.reform(move |()| (at, line.clone()))}
                />
            </footer>
        }
    }
}
