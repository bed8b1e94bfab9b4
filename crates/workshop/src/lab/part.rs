use ninefold_app::controls::Choice;
use ninefold_app::games::quiz::choices;
use ninefold_app::session::AnyOptions;
use ninefold_core::{Game, lightup, pieces, sliding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabPart {
    Search,
    Sat,
    Dpll,
    Backtracking,
}

impl LabPart {
    pub const ALL: [Self; 4] = [Self::Search, Self::Sat, Self::Dpll, Self::Backtracking];

    /// The game whose boards it works on.
    pub fn game(self) -> &'static Game {
        match self {
            Self::Search => &sliding::GAME,
            Self::Sat | Self::Dpll => &lightup::GAME,
            Self::Backtracking => &pieces::GAME,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Search => "Search",
            Self::Sat => "SAT",
            Self::Dpll => "DPLL",
            Self::Backtracking => "Backtracking",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Search => {
                "Step through nine classic searches, set two side by side, and race them all."
            }
            Self::Sat => {
                "See how the rules become clauses, and check a SAT solver's answer on the board."
            }
            Self::Dpll => {
                "Step through a SAT solver on those clauses, and make its decisions yourself."
            }
            Self::Backtracking => {
                "Watch the solver try pieces and take them back, and see where its work goes."
            }
        }
    }

    /// The address of its section of the manual.
    pub fn manual(self) -> &'static str {
        match self {
            Self::Search => "manual/lab.html",
            Self::Sat => "manual/lab.html#sat",
            Self::Dpll => "manual/lab.html#dpll",
            Self::Backtracking => "manual/lab.html#backtracking",
        }
    }

    /// The board that it opens on when the link names none. Without one, it deals.
    pub fn example(self) -> Option<&'static str> {
        match self {
            Self::Search => Some("8 4 5/3 1 2/7 6 0"),
            Self::Sat | Self::Dpll => Some("5:i1g1a1c0B"),
            Self::Backtracking => None,
        }
    }

    /// What can be chosen for a board beside its text, with that of `options` selected.
    pub fn setup(self, options: &AnyOptions) -> Option<Choice<AnyOptions>> {
        let goals = || choices::goals(&options.typed()).map(|goal| AnyOptions::new(&goal));
        (self == Self::Search).then(goals)
    }
}
