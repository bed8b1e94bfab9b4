//! Finding the game that a link, or a text that the player brings, leads to.

use std::rc::Rc;

use ninefold_core::{
    BoardOrigin, Day, Game, GameState, ImportedBoard, KnownSolution, Link, Playthrough, Refusal,
    Save,
};
use ninefold_language::{DateStyle, Words, date, in_english, refusal};
use ninefold_protocol::{Deal, Dealt, Failure};

use super::facts::GameFacts;
use super::options::AnyOptions;

#[derive(Clone)]
pub struct Opened {
    pub save: Save,
    /// What the player should know about how its board was read. Often empty.
    pub notices: String,
    /// What went wrong on the way to it.
    pub alert: Option<Refusal>,
}

/// How far opening a link has come.
#[derive(Clone)]
pub enum Opening {
    Ready(Opened),
    /// The solver must deal the board first.
    Dealing(Deal),
    Refused(Refusal),
}

/// The `saved` game of `link`, or else a fresh one. A link with no seed is dealt from `any_seed`.
pub fn open(facts: &dyn GameFacts, link: &Link, saved: Option<Save>, any_seed: &str) -> Opening {
    match saved.filter(|save| save.current.play.game() == link.game()) {
        Some(save) => Opening::Ready(Opened { save, notices: String::new(), alert: None }),
        None => fresh(facts, link, any_seed).unwrap_or_else(Opening::Refused),
    }
}

/// Why `link` can't be opened `today`, if it is to a daily puzzle that isn't out. Tomorrow's is,
/// since tomorrow has begun somewhere.
pub fn too_early(link: &Link, today: Option<Day>) -> Option<Refusal> {
    let (day, today) = link.settings().daily.zip(today)?;
    let written = |day| date(DateStyle::Short, day);
    (day > today.plus(1))
        .then(|| refusal!("game-daily-too-early", day = written(day), today = written(today)))
}

/// The game that the solver has dealt for `link`.
pub fn dealt(link: &Link, found: Result<Option<Dealt>, Failure>) -> Result<Opening, Refusal> {
    let Some(Dealt { start, line, .. }) = found.map_err(|failure| failure.refusal())? else {
        return Err(refusal!("game-no-board-in-time"));
    };
    let mut round = first_round(link, Playthrough::new(link.game(), start.read()?));
    round.remember(&KnownSolution { moves: line, advised: false });
    Ok(ready_with(round, String::new()))
}

/// Reads a board of `game` that the player brings. It may be one of Ninefold's own links.
pub fn read(game: &Game, text: &str, setup: &AnyOptions) -> Result<ImportedBoard, Refusal> {
    if text.contains("#/")
        && let Ok(link) = Link::parse(text)
        && link.game() == game
        && let Some(board) = link.get("board")
    {
        return game.import(board, link.params());
    }
    game.import(text, setup.params())
}

fn fresh(facts: &dyn GameFacts, link: &Link, any_seed: &str) -> Result<Opening, Refusal> {
    let game = link.game();
    if let Some(board) = link.get("board") {
        let imported = game.import(board, link.params())?;
        let notices = in_english(&imported.notices.join(" "));
        let play = Playthrough::open(game, imported)?;
        return Ok(ready_with(first_round(link, play), notices));
    }
    let options = link.options();
    let seed = link.seed().unwrap_or_else(|| any_seed.into());
    let mut start = game.deal(&options, &seed)?;
    if start.is_none() && !link.is_fixed() && options.iter().next().is_none() {
        start = facts.ready(&seed);
    }
    Ok(match start {
        Some(start) => ready_with(first_round(link, Playthrough::new(game, start)), String::new()),
        None => Opening::Dealing(Deal::new(game, options, &seed)),
    })
}

fn first_round(link: &Link, play: Playthrough) -> GameState {
    let origin = if link.is_fixed() { BoardOrigin::Linked } else { BoardOrigin::Dealt };
    let options = match link.get("board") {
        Some(_) => link.game().sized_like(&link.options(), &**play.puzzle()),
        None => link.options(),
    };
    GameState::new(play, origin, options)
}

fn ready_with(round: GameState, notices: String) -> Opening {
    let save = Save { current: Rc::new(round), previous: None };
    Opening::Ready(Opened { save, notices, alert: None })
}
