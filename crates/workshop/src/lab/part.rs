use ninefold_app::components::Choice;
use ninefold_app::session::AnyOptions;
use ninefold_core::sliding::{self, Goal};
use ninefold_core::{Game, lightup, pieces};

/// One of the lab's parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Search,
    Sat,
    Backtracking,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Search, Self::Sat, Self::Backtracking];

    /// The game whose boards it works on.
    pub fn game(self) -> &'static Game {
        match self {
            Self::Search => &sliding::GAME,
            Self::Sat => &lightup::GAME,
            Self::Backtracking => &pieces::GAME,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Search => "Search",
            Self::Sat => "SAT",
            Self::Backtracking => "Backtracking",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Search => {
                "Step through five classic searches, look into their heuristics, and race them."
            }
            Self::Sat => {
                "See how the rules become clauses, and check a SAT solver's answer on the board."
            }
            Self::Backtracking => {
                "Watch the solver try pieces and take them back, and see where its work goes."
            }
        }
    }

    /// The board that it opens on when the link names none. Without one, it deals.
    pub fn example(self) -> Option<&'static str> {
        match self {
            Self::Search => Some("8 4 5/3 1 2/7 6 0"),
            Self::Sat => Some("5:i1g1a1c0B"),
            Self::Backtracking => None,
        }
    }

    /// What can be chosen for a board beside its text, with that of `options` selected.
    pub fn setup(self, options: &AnyOptions) -> Option<Choice<AnyOptions>> {
        if self != Self::Search {
            return None;
        }
        let goal: Goal = options.typed();
        let mut choice = Choice::new("goal", "Goal")
            .or("last", "Gap last", Goal::Last)
            .or("first", "Gap first", Goal::First)
            .or("snail", "Snail", Goal::Snail);
        if let Goal::Custom(board) = &goal {
            choice = choice.or(board.to_string(), "The link's own", goal.clone());
        }
        Some(choice.selecting(&goal).map(|goal| AnyOptions::new(&goal)))
    }
}
