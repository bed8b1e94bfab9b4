//! What keeps the saves of one link apart.

use super::key_value::fingerprint;

/// What a slot has before the number of a turn.
pub(super) const TURN: char = '~';

/// Where a link is shown, and to whom. By default that is a page of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    /// How many frames before this one on the host's page have the very same address.
    pub twins_before: u32,
    /// The query of the page around an element that has no id.
    pub page_query: Option<String>,
    /// Which of the students it is who have done a set in this browser without an id, from 0.
    pub turn: u32,
}

impl Place {
    /// The slot that a link's own `slot` has here.
    pub fn slot(&self, slot: &str) -> String {
        let mut slot = self.among_twins(slot);
        if let Some(query) = &self.page_query {
            slot = format!("{slot}@{}", fingerprint(query));
        }
        if self.turn > 0 {
            slot = format!("{slot}{TURN}{}", self.turn);
        }
        slot
    }

    /// The slots to look in, in order. The second has what was stored before pages were told apart
    /// by their query.
    pub fn slots(&self, slot: &str) -> Vec<String> {
        let has_former = self.page_query.is_some() && self.turn == 0;
        [self.slot(slot)].into_iter().chain(has_former.then(|| self.among_twins(slot))).collect()
    }

    /// The part of the slot that is the same in every browser.
    pub fn among_twins(&self, slot: &str) -> String {
        match self.twins_before {
            0 => slot.into(),
            count => format!("{slot}-{count}"),
        }
    }

    /// This place in another student's turn.
    #[must_use]
    pub fn at_turn(&self, turn: u32) -> Self {
        Self { turn, ..self.clone() }
    }
}
