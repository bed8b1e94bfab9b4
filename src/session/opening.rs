//! Finding the game that a link, or a text that the player brings, leads to.

use std::rc::Rc;

use ninefold_core::{
    Day, Game, Link, Origin, Plan, Playthrough, Position, Reading, Refusal, Reply, Round, Save,
};
use ninefold_protocol::{Dealt, Request};

use super::options::AnyOptions;

/// A game that is ready to be played.
#[derive(Clone)]
pub struct Opened {
    /// The game.
    pub save: Save,
    /// What the player should know about how its board was read. Often empty.
    pub notices: String,
    /// What went wrong on the way to it.
    pub alert: Option<Refusal>,
}

/// How far opening a link has come.
#[derive(Clone)]
pub enum Opening {
    /// The game is there.
    Ready(Opened),
    /// The solver must deal the board first.
    Dealing(Request),
    /// The link is at fault.
    Refused(Refusal),
}

/// Gives a board like the default deal without the solver, in a game that has some ready.
pub type Ready<'a> = &'a dyn Fn(&str) -> Option<Box<dyn Position>>;

/// The `saved` game of `link`, or else a fresh one. A link with no seed is dealt from `any_seed`.
pub fn open(link: &Link, saved: Option<Save>, any_seed: &str, ready: Ready) -> Opening {
    match saved.filter(|save| save.round.play.game() == link.game()) {
        Some(save) => Opening::Ready(Opened { save, notices: String::new(), alert: None }),
        None => fresh(link, any_seed, ready).unwrap_or_else(Opening::Refused),
    }
}

/// Why `link` can't be opened `today`, if it is to a daily puzzle that isn't out. Tomorrow's is,
/// since tomorrow has begun somewhere.
pub fn too_early(link: &Link, today: Option<Day>) -> Option<Refusal> {
    let (day, today) = link.terms().daily.zip(today)?;
    let fault = format!("The daily puzzle of {day} isn't out yet. Today is {today}.");
    (day > today.plus(1)).then(|| Refusal::new(fault))
}

/// The game that the solver has dealt for `link`.
pub fn dealt(link: &Link, reply: Reply) -> Opening {
    match Dealt::from_reply(link.game(), reply) {
        Ok(Dealt { start, line, .. }) => {
            let mut round = first_round(link, Playthrough::new(link.game(), start));
            round.remember(&Plan { moves: line, advised: false });
            ready_with(round, String::new())
        }
        Err(fault) => Opening::Refused(fault),
    }
}

/// Reads a board of `game` that the player brings. It may be one of Ninefold's own links.
pub fn read(game: &Game, text: &str, setup: &AnyOptions) -> Result<Reading, Refusal> {
    if text.contains("#/")
        && let Ok(link) = Link::parse(text)
        && link.game() == game
        && let Some(board) = link.get("board")
    {
        return game.read(board, link.params());
    }
    game.read(text, setup.params())
}

fn fresh(link: &Link, any_seed: &str, ready: Ready) -> Result<Opening, Refusal> {
    let game = link.game();
    if let Some(board) = link.get("board") {
        let reading = game.read(board, link.params())?;
        let notices = reading.notices.join(" ");
        let play = Playthrough::open(game, reading)?;
        return Ok(ready_with(first_round(link, play), notices));
    }
    let options = link.options();
    let seed = link.seed().unwrap_or_else(|| any_seed.into());
    let mut start = game.deal(&options, &seed)?;
    if start.is_none() && !link.is_fixed() && options.iter().next().is_none() {
        start = ready(&seed);
    }
    Ok(match start {
        Some(start) => ready_with(first_round(link, Playthrough::new(game, start)), String::new()),
        None => Opening::Dealing(Request::deal(game, options, &seed)),
    })
}

fn first_round(link: &Link, play: Playthrough) -> Round {
    let origin = if link.is_fixed() { Origin::Linked } else { Origin::Dealt };
    let options = match link.get("board") {
        Some(_) => link.game().sized_like(&link.options(), &**play.puzzle()),
        None => link.options(),
    };
    Round::new(play, origin, options)
}

fn ready_with(round: Round, notices: String) -> Opening {
    let save = Save { round: Rc::new(round), previous: None };
    Opening::Ready(Opened { save, notices, alert: None })
}
