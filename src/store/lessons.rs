//! What the player has learned of each game: its rules, and which of its lessons.

use ninefold_core::{GAMES, Game, Params};

use super::key_value::{Store, Unsaved, named_values};
use super::settings::{self, Setting};
use super::{games, results};

/// The setting that lists the games whose rules the player has put away.
const RULES_SEEN: &str = "rules-seen";

/// The lessons that the player has finished, as `GAME:NUMBER` with spaces between them. The first
/// game's are bare numbers.
#[derive(Clone, PartialEq)]
pub struct LessonsDone(String);

impl LessonsDone {
    pub fn has(&self, game: &Game, lesson: usize) -> bool {
        self.numbers(game).any(|number| number == lesson)
    }

    pub fn count(&self, game: &Game) -> usize {
        self.numbers(game).count()
    }

    #[must_use]
    pub fn and(self, game: &Game, lesson: usize) -> Self {
        Self(union(&self.0, &format!("{}{lesson}", prefix(game))))
    }

    fn numbers(&self, game: &Game) -> impl Iterator<Item = usize> {
        let prefix = prefix(game);
        self.0.split(' ').filter_map(move |word| word.strip_prefix(&prefix)?.parse().ok())
    }
}

fn prefix(game: &Game) -> String {
    if game == GAMES[0] { String::new() } else { format!("{}:", game.name) }
}

impl Setting for LessonsDone {
    const NAME: &'static str = "lessons";

    fn read(text: &str) -> Self {
        Self(text.into())
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

/// Whether the player has put away the rules of `game`, or has played it or one of its lessons.
pub fn knows_rules(device: &dyn Store, game: &Game) -> bool {
    let all = named_values(device, settings::KEY);
    let is_begun = |key: &String| matches!(games::get(device, key), Some(Ok(stored)) if !stored.saved.is_blank());
    list(&all, RULES_SEEN).split(' ').any(|name| name == game.name)
        || LessonsDone::read(list(&all, LessonsDone::NAME)).count(game) > 0
        || device.keys(&[games::PREFIX, game.name].concat()).iter().any(is_begun)
        || results::all(device).iter().any(|result| result.game == game)
}

/// Notes that the player has put away the rules of `game`.
pub fn note_rules_seen(device: &dyn Store, game: &Game) -> Result<(), Unsaved> {
    add(device, RULES_SEEN, game.name).map(drop)
}

/// Adds what is learned in `other_settings`, and says how many of its lessons weren't on the device.
pub(super) fn merge(device: &dyn Store, other_settings: &Params) -> Result<usize, Unsaved> {
    add(device, RULES_SEEN, list(other_settings, RULES_SEEN))?;
    add(device, LessonsDone::NAME, list(other_settings, LessonsDone::NAME))
}

/// Adds `words` to the setting `name`, and says how many of them were new.
fn add(device: &dyn Store, name: &str, words: &str) -> Result<usize, Unsaved> {
    let all = named_values(device, settings::KEY);
    let merged = union(list(&all, name), words);
    let added = merged.split_whitespace().count() - list(&all, name).split_whitespace().count();
    if added > 0 {
        device.set(settings::KEY, &all.with(name, merged).to_string())?;
    }
    Ok(added)
}

fn list<'a>(settings: &'a Params, name: &str) -> &'a str {
    settings.get(name).unwrap_or_default()
}

/// The words of `own`, and then those of `others` that it hasn't.
fn union(own: &str, others: &str) -> String {
    let mut words: Vec<&str> = own.split_whitespace().collect();
    for word in others.split_whitespace() {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words.join(" ")
}
