//! The sentences of hints that rest on the solver: mistakes, deep searches and free choices.

/// The player's light or mark is wrong by itself.
pub(super) fn wrong(is_light: bool, place: &str) -> String {
    if is_light {
        format!("The light at {place} is wrong: no solution has one there.")
    } else {
        format!("The mark at {place} is wrong: a light must go there.")
    }
}

/// The player's light or mark is wrong only together with other moves.
pub(super) fn wrong_together(is_light: bool, place: &str) -> String {
    if is_light {
        format!(
            "No solution keeps the light at {place} together with your other highlighted moves, \
             so take it back."
        )
    } else {
        format!(
            "No solution keeps the mark at {place} together with your other highlighted moves, so \
             take it back."
        )
    }
}

/// A light or a mark is forced, but no step shows why.
pub(super) fn by_search(is_light: bool, place: &str) -> String {
    if is_light {
        format!(
            "No short reasoning helps here: only a deep search shows that a light goes at \
             {place}."
        )
    } else {
        format!(
            "No short reasoning helps here: only a deep search shows that no light goes at \
             {place}."
        )
    }
}

/// The search for a forced move was given up.
pub(super) fn none_found_forced(place: &str) -> String {
    format!("No forced move was found, but one solution has a light at {place}.")
}

/// It is proved that no move is forced.
pub(super) fn none_forced(place: &str) -> String {
    format!(
        "There are several solutions and no move is forced, but one solution has a light at \
         {place}."
    )
}
