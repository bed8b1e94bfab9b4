use std::collections::BTreeMap;

use crate::store::results::GameResult;
use crate::view::{AnyView, Games};

/// Results that can be compared with each other.
pub struct Group {
    pub view: &'static dyn AnyView,
    /// The game and its options, which tell it from the other groups.
    pub name: String,
    /// Oldest first.
    pub outcomes: Vec<GameResult>,
}

impl Group {
    /// The groups of `outcomes`, with the one that was played last first.
    pub fn all(outcomes: &[GameResult], games: Games) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        // Describing options takes far longer than comparing them.
        let mut descriptions = BTreeMap::new();
        for outcome in outcomes {
            let Some(view) = games.of(outcome.game) else { continue };
            let options = descriptions
                .entry((outcome.game.name, outcome.options.to_string()))
                .or_insert_with(|| view.describe(&outcome.options.clone().into()));
            let source = if outcome.is_dealt { "" } else { " (daily or chosen boards)" };
            let name = format!("{}, {options}{source}", outcome.game.title);
            let mut group = match groups.iter().position(|group| group.name == name) {
                Some(index) => groups.remove(index),
                None => Self { view, name, outcomes: Vec::new() },
            };
            group.outcomes.push(outcome.clone());
            groups.insert(0, group);
        }
        groups
    }
}
