//! The one to three stars that a win earns. They have no bearing on marks.
//!
//! What they depend on is noted in the round, so a game has the same stars after a reload.

use ninefold_core::GameState;

use crate::store::levels::MOST_STARS;

/// How many hints a game may have had and still earn two stars.
pub const FEW_HINTS: usize = 3;

/// The percentage of right answers that earns two stars.
pub const MOSTLY_RIGHT: usize = 75;

/// The note of how many hints a round has had. It is there only while they are all of its help, so
/// help that left no note costs the most.
const HINTS: &str = "hints";

/// The note of the shortest solution that the solver found, where it proved no minimum.
const SHORTEST: &str = "shortest";

/// What a game's stars are for, beside doing without help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarRule {
    /// Any win will do.
    Win,
    FewMoves,
    RightAnswers,
}

/// What the moves of a win are compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    /// Whether it is the minimum. If not, it is the shortest solution that is known.
    pub is_proved: bool,
}

impl Par {
    /// The most moves that earn three stars, and two.
    pub fn limits(self) -> [usize; 2] {
        [self.moves + self.moves / 4, self.moves * 3]
    }
}

/// The stars of `round`, which is won. They aren't known while they wait for a `par`.
pub(super) fn stars(rule: StarRule, round: &GameState, par: Option<Par>) -> Option<u8> {
    let play = &round.play;
    let for_help = grade(!play.is_assisted(), hints(round).is_some_and(|hints| hints <= FEW_HINTS));
    let for_play = match rule {
        _ if for_help == 1 => 1,
        StarRule::Win => MOST_STARS,
        StarRule::FewMoves => {
            let [three, two] = par?.limits();
            grade(play.moves() <= three, play.moves() <= two)
        }
        StarRule::RightAnswers => {
            let marks = play.current().marks();
            grade(marks == 100, marks >= MOSTLY_RIGHT)
        }
    };
    Some(for_help.min(for_play))
}

fn grade(earns_three: bool, earns_two: bool) -> u8 {
    match (earns_three, earns_two) {
        (true, _) => 3,
        (false, true) => 2,
        (false, false) => 1,
    }
}

fn number(round: &GameState, note: &str) -> Option<usize> {
    round.notes.get(note)?.parse().ok()
}

/// How many hints `round` has had, unless it has had other help.
pub(super) fn hints(round: &GameState) -> Option<usize> {
    if round.play.is_assisted() { number(round, HINTS) } else { Some(0) }
}

pub(super) fn note_hint(round: &mut GameState) {
    if let Some(hints) = hints(round) {
        round.notes.set(HINTS, hints.saturating_add(1));
    }
    round.play.assist();
}

pub(super) fn note_other_help(round: &mut GameState) {
    round.notes = round.notes.clone().without(HINTS);
    round.play.assist();
}

/// The par that `round` has noted, if any.
pub(super) fn par(round: &GameState) -> Option<Par> {
    let proved = round.minimum.map(|moves| Par { moves, is_proved: true });
    proved.or(number(round, SHORTEST).map(|moves| Par { moves, is_proved: false }))
}

pub(super) fn note_shortest(round: &mut GameState, moves: usize) {
    round.notes.set(SHORTEST, moves);
}
