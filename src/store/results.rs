//! What stays of a casual game that was won.

use ninefold_core::{Game, Origin, Params};

use super::entry::Entry;
use super::headed::{self, Moment};
use super::key_value::{Store, Unsaved, entries, fingerprint};
use super::line::board_name;

pub(super) const PREFIX: &str = "result:";

/// How a game ended.
pub struct Outcome {
    /// The game.
    pub game: &'static Game,
    /// The options that it was dealt with.
    pub options: Params,
    /// How many moves it took.
    pub moves: usize,
    /// How long it took, in milliseconds.
    pub elapsed: usize,
    /// Whether it had help.
    pub is_assisted: bool,
    /// When it was won.
    pub date: Option<Moment>,
}

/// Stores the result of `entry`, unless these moves on this board have one already.
pub(super) fn note(device: &dyn Store, entry: &Entry) -> Result<(), Unsaved> {
    let round = entry.round();
    let play = &round.play;
    let moves = fingerprint(&play.words().collect::<Vec<_>>().join(" "));
    let key = format!("{PREFIX}{}:{moves}", board_name(play));
    if device.get(&key).is_some() {
        return Ok(());
    }
    let head = headed::head(entry.played)
        .with("game", play.game().name)
        .with("options", &round.options)
        .with("dealt", u8::from(round.origin == Origin::Dealt))
        .with("moves", play.moves())
        .with("elapsed", round.elapsed)
        .with("assisted", u8::from(play.is_assisted()));
    device.set(&key, &head.to_string())
}

/// Every result that can be read, latest first.
pub fn all(device: &dyn Store) -> Vec<Outcome> {
    let mut all: Vec<Outcome> = Vec::new();
    for outcome in entries(device, PREFIX).iter().filter_map(|(_, text)| read(text)) {
        all.insert(all.partition_point(|other| other.date > outcome.date), outcome);
    }
    all
}

fn read(text: &str) -> Option<Outcome> {
    let (head, _) = headed::split(text).ok()?;
    let number = |name| head.get(name)?.parse().ok();
    Some(Outcome {
        game: Game::named(head.get("game")?).ok()?,
        options: Params::parse(head.get("options")?),
        moves: number("moves")?,
        elapsed: number("elapsed")?,
        is_assisted: head.get("assisted") != Some("0"),
        date: headed::date(&head),
    })
}
