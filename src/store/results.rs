//! What stays of a casual game that was won.

use std::collections::BTreeSet;

use ninefold_core::{BoardOrigin, Game, GameState, Params};

use super::envelope::{self, Timestamp};
use super::key_value::{Store, Unsaved, entries, fingerprint};
use super::move_history::board_name;
use super::notes;
use super::saved_game::SavedGame;

pub(super) const PREFIX: &str = "result:";

/// How a game ended.
#[derive(Clone)]
pub struct GameResult {
    pub game: &'static Game,
    pub options: Params,
    pub moves: usize,
    /// How long it took, in milliseconds.
    pub elapsed: usize,
    pub is_assisted: bool,
    pub date: Option<Timestamp>,
    /// Whether the board was dealt at random. If not, a link named it.
    pub is_dealt: bool,
    /// Whether the player went back from an earlier win, or opened the same link again.
    pub is_repeat: bool,
    /// What it reached in the game's own metric, where that was noted.
    pub score: Option<i32>,
    /// The clock's milliseconds at which each row was finished.
    pub splits: Vec<usize>,
}

impl GameResult {
    /// Whether it goes into bests and averages.
    pub fn counts(&self) -> bool {
        !self.is_assisted && !self.is_repeat
    }
}

/// Whether the win of `round` goes into bests and averages, whether or not it is stored yet.
pub(super) fn counts(device: &dyn Store, round: &GameState) -> bool {
    let (key, board) = (key(round), board_prefix(round));
    let name = round_name(&board, round.origin == BoardOrigin::Dealt, &round.notes);
    // Another tab may have won this round in another way.
    let is_other_win = |(other, text): &(String, String)| {
        *other != key && read(other, text).is_some_and(|(round, _)| round == name)
    };
    let is_repeat = round.notes.get(notes::REPEAT).is_some()
        || entries(device, &board).iter().any(is_other_win);
    !round.play.is_assisted() && !is_repeat
}

fn board_prefix(round: &GameState) -> String {
    format!("{PREFIX}{}:", board_name(&round.play))
}

fn key(round: &GameState) -> String {
    // A small board may well be dealt twice, and solved the same way.
    let stamp = notes::stamp(round).filter(|_| round.origin == BoardOrigin::Dealt);
    let moves = fingerprint(&round.play.words().chain(stamp).collect::<Vec<_>>().join(" "));
    board_prefix(round) + &moves
}

/// What all wins of one round share. Each visit to a link's board is the same round.
fn round_name(board_prefix: &str, is_dealt: bool, round_notes: &Params) -> String {
    let stamp = if is_dealt { round_notes.get(notes::STAMP).unwrap_or_default() } else { "linked" };
    [board_prefix, stamp].concat()
}

/// Stores the result of `saved`, unless these moves in this round have one already.
pub(super) fn note(device: &dyn Store, saved: &SavedGame) -> Result<(), Unsaved> {
    let round = saved.round();
    let (play, key) = (&round.play, key(round));
    if device.get(&key).is_some() {
        return Ok(());
    }
    let head = envelope::head(saved.played)
        .with("game", play.game().name)
        .with("options", &round.options)
        .with("dealt", u8::from(round.origin == BoardOrigin::Dealt))
        .with("moves", play.moves())
        .with("elapsed", round.elapsed)
        .with("assisted", u8::from(play.is_assisted()))
        .and(&round.notes);
    device.set(&key, &head.to_string())
}

/// Whether any game has been won on this device.
pub fn any(device: &dyn Store) -> bool {
    !device.keys(PREFIX).is_empty()
}

/// Every result that can be read, oldest first.
pub fn all(device: &dyn Store) -> Vec<GameResult> {
    let mut all: Vec<_> =
        entries(device, PREFIX).iter().filter_map(|(key, text)| read(key, text)).collect();
    // The clock goes on when a player goes back from a win.
    all.sort_by_key(|(_, result)| (result.date, result.elapsed));
    let mut rounds = BTreeSet::new();
    let judged = |(round, result): (String, GameResult)| GameResult {
        is_repeat: !rounds.insert(round) || result.is_repeat,
        ..result
    };
    all.into_iter().map(judged).collect()
}

/// A result, with a name for the round that it is of.
fn read(key: &str, text: &str) -> Option<(String, GameResult)> {
    let (head, _) = envelope::split(text).ok()?;
    let number = |name| head.get(name)?.parse().ok();
    let is_dealt = head.get("dealt") == Some("1");
    let board_prefix = &key[..=key.rfind(':')?];
    let result = GameResult {
        game: Game::named(head.get("game")?).ok()?,
        options: Params::parse(head.get("options")?),
        moves: number("moves")?,
        elapsed: number("elapsed")?,
        is_assisted: head.get("assisted") != Some("0"),
        date: envelope::date(&head),
        is_dealt,
        is_repeat: head.get(notes::REPEAT).is_some(),
        score: head.get(notes::SCORE).and_then(|score| score.parse().ok()),
        splits: notes::read_splits(head.get(notes::SPLITS).unwrap_or_default()),
    };
    Some((round_name(board_prefix, is_dealt, &head), result))
}
