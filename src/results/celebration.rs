use yew::prelude::*;

use crate::session::{Change, Session};

const PIECES: usize = 18;

/// What bursts from the board when a game has just been won well. Each game's style sheet gives the
/// pieces their look.
pub fn confetti(session: &Session) -> Html {
    html! {
        if session.is_won_well() && session.ending.is_shown && session.timeline.change != Change::Loaded {
            <div class="confetti" aria-hidden="true">
                for piece in 0..PIECES { <i ~style={format!("--piece:{piece}")} /> }
            </div>
        }
    }
}
