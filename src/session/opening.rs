//! Finding the game that a link leads to.

use std::rc::Rc;

use ninefold_core::{Link, Origin, Params, Plan, Playthrough, Refusal, Reply, Round, Save};

use super::{Same, saves};
use crate::games::View;
use crate::platform::page;
use crate::platform::solver::Question;

/// How far opening a link has come.
pub enum Opening {
    /// The game, and what the player should know about how its board was read.
    Ready(Same<Save>, String),
    /// The solver must deal the board first.
    Dealing(Question),
    /// The link is at fault.
    Refused(Refusal),
}

/// The link's saved game or else a fresh one, and an error if a save couldn't be used.
pub fn open(link: &Link) -> (Opening, Option<String>) {
    let (saved, lost) = saves::load(&saves::slot(link));
    let opening = match saved.filter(|save| save.round.play.game() == link.game()) {
        Some(save) => Opening::Ready(Same(Rc::new(save)), String::new()),
        None => fresh(link).unwrap_or_else(Opening::Refused),
    };
    (opening, lost.map(|fault| format!("{fault} It has been set aside.")))
}

/// The game that the solver has dealt for `link`.
pub fn dealt(link: &Link, reply: Reply) -> Opening {
    if !reply.is_solved() {
        return Opening::Refused(Refusal::new(reply.message));
    }
    match link.game().restore(&reply.details) {
        Ok(start) => begin(link, Playthrough::new(link.game(), start), reply.moves, String::new()),
        Err(fault) => Opening::Refused(fault),
    }
}

fn fresh(link: &Link) -> Result<Opening, Refusal> {
    let (game, options) = (link.game(), link.options());
    if let Some(board) = link.get("board") {
        let reading = game.read(board, link.params())?;
        let notices = reading.notices.join(" ");
        return Ok(begin(link, Playthrough::open(game, reading)?, String::new(), notices));
    }
    let seed = link.seed().unwrap_or_else(page::fresh_seed);
    let is_default = !link.is_fixed() && options == Params::new();
    let ready = || (View::for_game(game).ready)(&seed).filter(|_| is_default);
    Ok(match game.deal(&options, &seed)?.or_else(ready) {
        Some(start) => begin(link, Playthrough::new(game, start), String::new(), String::new()),
        None => {
            let request = options.with("game", game.name).with("task", "deal").with("seed", seed);
            Opening::Dealing(Question { request, milliseconds: 120_000 })
        }
    })
}

/// A fresh game, with the `way` to win that came with its deal, if any did.
fn begin(link: &Link, play: Playthrough, way: String, notices: String) -> Opening {
    let origin = if link.is_fixed() { Origin::Linked } else { Origin::Dealt };
    let options = match link.get("board") {
        Some(_) => link.game().sized_like(&link.options(), &**play.puzzle()),
        None => link.options(),
    };
    let mut round = Round::new(play, origin, options);
    round.remember(&Plan { moves: way, advised: false });
    Opening::Ready(Same(Rc::new(Save { round: Rc::new(round), previous: None })), notices)
}
