use std::collections::BTreeMap;

use crate::store::results::GameResult;
use crate::view::{AnyView, Games};

/// Results that can be compared with each other.
pub struct ResultGroup {
    pub view: &'static dyn AnyView,
    /// The game and its options, which tell it from the other groups.
    pub name: String,
    /// Oldest first.
    pub results: Vec<GameResult>,
}

impl ResultGroup {
    /// The groups of `results`, with the one that was played last first.
    pub fn all(results: &[GameResult], games: Games) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        // Describing options takes far longer than comparing them.
        let mut descriptions = BTreeMap::new();
        for result in results {
            let Some(view) = games.of(result.game) else { continue };
            let deal = descriptions
                .entry((result.game.name, result.options.to_string()))
                .or_insert_with(|| view.describe_with_title(&result.options.clone().into()));
            let source = if result.is_dealt { "" } else { " (levels, daily or chosen boards)" };
            let name = format!("{deal}{source}");
            let mut group = match groups.iter().position(|group| group.name == name) {
                Some(index) => groups.remove(index),
                None => Self { view, name, results: Vec::new() },
            };
            group.results.push(result.clone());
            groups.insert(0, group);
        }
        groups
    }
}
