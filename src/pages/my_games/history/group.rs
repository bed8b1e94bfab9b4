use ninefold_language::t;

use std::collections::BTreeMap;

use crate::store::results::GameResult;
use crate::view::{AnyView, DealFor, Games};

/// Results that can be compared with each other.
pub struct ResultGroup {
    pub view: &'static dyn AnyView,
    /// What tells it from the other groups, in every language.
    pub key: String,
    /// The game and its options, in words.
    pub name: String,
    /// Oldest first.
    pub results: Vec<GameResult>,
}

impl ResultGroup {
    /// The groups of `results`, with the one that was played last first.
    pub fn all(results: &[GameResult], games: Games) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        // Finding the offered options takes far longer than comparing them.
        let mut offered = BTreeMap::new();
        for result in results {
            let Some(view) = games.of(result.game) else { continue };
            let options = offered
                .entry((result.game.name, result.options.to_string()))
                .or_insert_with(|| view.offered(&result.options.clone().into(), DealFor::Play));
            let key = format!("{} {} {}", result.game.name, options.params(), result.is_dealt);
            let mut group = match groups.iter().position(|group| group.key == key) {
                Some(index) => groups.remove(index),
                None => Self { view, key, name: name(result, view), results: Vec::new() },
            };
            group.results.push(result.clone());
            groups.insert(0, group);
        }
        groups
    }
}

fn name(result: &GameResult, view: &'static dyn AnyView) -> String {
    let deal = view.describe_with_title(&result.options.clone().into());
    if result.is_dealt { deal } else { t!("my-games-not-dealt", deal) }
}
