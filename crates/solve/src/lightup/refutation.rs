//! The sentences that follow an assumption to its conflict. Each is written out whole.

use super::knowledge::Conflict::{self, Dark, TooFew, TooMany};

/// What an assumption led to. Cells are given by their places in words.
pub(super) struct Refutation {
    /// Where the assumption was made.
    pub place: String,
    /// The lights that it forced, in order.
    pub forced: Vec<String>,
    /// The number and the place of the first clue that it affected. If no light was forced, all
    /// that happened is that this clue was filled.
    pub first_clue: (u8, String),
    pub conflict: Conflict,
    /// The number, if there is one, and the place of the conflict's cell.
    pub conflict_clue: (u8, String),
}

impl Refutation {
    /// Why there can't be a light.
    pub fn against_a_light(&self) -> String {
        let Self {
            place, conflict_clue: (number, end), first_clue: (filled_number, filled), ..
        } = self;
        let count = self.forced.len();
        match (self.forced.as_slice(), self.conflict) {
            ([], TooMany(_)) => format!(
                "A light at {place} would fill the {filled_number} at {filled}, leaving the \
                 {number} at {end} with too many lights."
            ),
            ([], TooFew(_)) => format!(
                "A light at {place} would fill the {filled_number} at {filled}, leaving the \
                 {number} at {end} with too few free neighbours."
            ),
            ([], Dark(_)) => format!(
                "A light at {place} would fill the {filled_number} at {filled}, leaving no way to \
                 light the cell at {end}."
            ),
            ([only], TooMany(_)) => format!(
                "A light at {place} would force a light at {only}, leaving the {number} at {end} \
                 with too many lights."
            ),
            ([only], TooFew(_)) => format!(
                "A light at {place} would force a light at {only}, leaving the {number} at {end} \
                 with too few free neighbours."
            ),
            ([only], Dark(_)) => format!(
                "A light at {place} would force a light at {only}, leaving no way to light the \
                 cell at {end}."
            ),
            ([first, second], TooMany(_)) => format!(
                "A light at {place} would force lights at {first} and {second}, leaving the \
                 {number} at {end} with too many lights."
            ),
            ([first, second], TooFew(_)) => format!(
                "A light at {place} would force lights at {first} and {second}, leaving the \
                 {number} at {end} with too few free neighbours."
            ),
            ([first, second], Dark(_)) => format!(
                "A light at {place} would force lights at {first} and {second}, leaving no way to \
                 light the cell at {end}."
            ),
            ([first, ..], TooMany(_)) => format!(
                "A light at {place} would force {count} lights, the first at {first}, leaving the \
                 {number} at {end} with too many lights."
            ),
            ([first, ..], TooFew(_)) => format!(
                "A light at {place} would force {count} lights, the first at {first}, leaving the \
                 {number} at {end} with too few free neighbours."
            ),
            ([first, ..], Dark(_)) => format!(
                "A light at {place} would force {count} lights, the first at {first}, leaving no \
                 way to light the cell at {end}."
            ),
        }
    }

    /// Why there must be a light.
    pub fn against_no_light(&self) -> String {
        let Self {
            place, conflict_clue: (number, end), first_clue: (filled_number, filled), ..
        } = self;
        let count = self.forced.len();
        match (self.forced.as_slice(), self.conflict) {
            ([], TooMany(_)) => format!(
                "Having no light at {place} would fill the {filled_number} at {filled}, leaving \
                 the {number} at {end} with too many lights."
            ),
            ([], TooFew(_)) => format!(
                "Having no light at {place} would fill the {filled_number} at {filled}, leaving \
                 the {number} at {end} with too few free neighbours."
            ),
            ([], Dark(_)) => format!(
                "Having no light at {place} would fill the {filled_number} at {filled}, leaving \
                 no way to light the cell at {end}."
            ),
            ([only], TooMany(_)) => format!(
                "Having no light at {place} would force a light at {only}, leaving the {number} \
                 at {end} with too many lights."
            ),
            ([only], TooFew(_)) => format!(
                "Having no light at {place} would force a light at {only}, leaving the {number} \
                 at {end} with too few free neighbours."
            ),
            ([only], Dark(_)) => format!(
                "Having no light at {place} would force a light at {only}, leaving no way to \
                 light the cell at {end}."
            ),
            ([first, second], TooMany(_)) => format!(
                "Having no light at {place} would force lights at {first} and {second}, leaving \
                 the {number} at {end} with too many lights."
            ),
            ([first, second], TooFew(_)) => format!(
                "Having no light at {place} would force lights at {first} and {second}, leaving \
                 the {number} at {end} with too few free neighbours."
            ),
            ([first, second], Dark(_)) => format!(
                "Having no light at {place} would force lights at {first} and {second}, leaving \
                 no way to light the cell at {end}."
            ),
            ([first, ..], TooMany(_)) => format!(
                "Having no light at {place} would force {count} lights, the first at {first}, \
                 leaving the {number} at {end} with too many lights."
            ),
            ([first, ..], TooFew(_)) => format!(
                "Having no light at {place} would force {count} lights, the first at {first}, \
                 leaving the {number} at {end} with too few free neighbours."
            ),
            ([first, ..], Dark(_)) => format!(
                "Having no light at {place} would force {count} lights, the first at {first}, \
                 leaving no way to light the cell at {end}."
            ),
        }
    }
}
