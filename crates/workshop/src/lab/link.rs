//! What the lab's address says, read once and written back at each change.

use ninefold_app::session::AnyOptions;
use ninefold_core::{Game, Link, Params, Position, Refusal, Size};
use ninefold_solve::sliding::lab::{Algorithm, Heuristic};

use super::part::Part;

/// The parameters that ask for a deal in place of the example.
const DEALING: [&str; 6] = ["seed", "rows", "cols", "difficulty", "distance", "goal"];

/// The parameters that say nothing about the board.
const OF_THE_PAGE: [&str; 4] = ["game", "embed", "algorithm", "heuristic"];

/// Which board a part is about.
#[derive(Clone, Default, PartialEq)]
pub enum Subject {
    /// The part's own example.
    #[default]
    Example,
    /// A board as text, with what the text leaves out.
    Given { text: String, options: AnyOptions },
    /// The board that a seed deals.
    Dealt { seed: String, options: AnyOptions },
}

impl Subject {
    /// What a deal comes from if the link has no seed.
    pub const USUAL_SEED: &str = "lab";

    fn read(params: &Params) -> Self {
        let rest = OF_THE_PAGE.iter().fold(params.clone(), |rest, name| rest.without(name));
        let options = rest.without("board").without("seed").into();
        match params.get("board") {
            Some(text) => Self::Given { text: text.into(), options },
            None if DEALING.iter().all(|name| params.get(name).is_none()) => Self::Example,
            None => {
                Self::Dealt { seed: params.get("seed").unwrap_or(Self::USUAL_SEED).into(), options }
            }
        }
    }

    fn to_params(&self) -> Params {
        match self {
            Self::Example => Params::new(),
            Self::Given { text, options } => {
                Params::new().with("board", text).and(options.params())
            }
            Self::Dealt { seed, options } => options.params().clone().with("seed", seed),
        }
    }

    /// The subject that is exactly `position`.
    pub fn of(position: &dyn Position) -> Self {
        Self::Given { text: position.to_string(), options: position.options().into() }
    }

    /// The board's text, if it was given as one.
    pub fn text(&self) -> &str {
        if let Self::Given { text, .. } = self { text } else { "" }
    }

    pub fn options(&self) -> AnyOptions {
        match self {
            Self::Example => AnyOptions::default(),
            Self::Given { options, .. } | Self::Dealt { options, .. } => options.clone(),
        }
    }

    /// A deal from `seed` that is as hard as this one was asked to be, with `setup` and `size`.
    pub fn another(&self, setup: &AnyOptions, size: Option<Size>, seed: String) -> Self {
        let mut options = Params::new();
        for (name, value) in self.options().params().iter() {
            if matches!(name, "difficulty" | "distance") {
                options.set(name, value);
            }
        }
        let size = size.map(Size::to_options).unwrap_or_default();
        Self::Dealt { seed, options: options.and(setup.params()).and(&size).into() }
    }

    /// The fragment that plays this board.
    pub fn to_game(&self, game: &Game) -> String {
        format!("#/{}?{}", game.name, self.to_params())
    }
}

/// How the search part searches.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
}

impl Method {
    fn read(params: &Params) -> Result<Option<Self>, Refusal> {
        let algorithm = params.choice("algorithm", &Algorithm::NAMED)?;
        let heuristic = params.choice("heuristic", &Heuristic::NAMED)?;
        let method = Self {
            algorithm: algorithm.unwrap_or_default(),
            heuristic: heuristic.unwrap_or_default(),
        };
        Ok((algorithm.is_some() || heuristic.is_some()).then_some(method))
    }
}

/// What the lab shows. Each part keeps its own subject, so that a look at another loses no board.
#[derive(Clone, PartialEq)]
pub struct LabLink {
    /// The part that is open.
    pub part: Part,
    subjects: [Subject; 3],
    /// The method that was asked for if one was, or why it can't be read.
    pub method: Result<Option<Method>, Refusal>,
    /// Whether the link names a game that the lab has no part for.
    pub has_other_game: bool,
    pub is_embedded: bool,
}

impl LabLink {
    /// The part is that of the link's `game`, or else that of the game whose board it has.
    pub fn read(params: &Params) -> Self {
        let mut parts = Part::ALL.into_iter();
        let asked = match params.get("game") {
            Some(name) => parts.find(|part| part.game().name == name),
            None => parts.find(|part| part.game().restore(params).is_ok()).or(Some(Part::Search)),
        };
        let mut subjects: [Subject; 3] = Default::default();
        if let Some(part) = asked {
            subjects[part as usize] = Subject::read(params);
        }
        Self {
            part: asked.unwrap_or(Part::Search),
            subjects,
            method: if asked == Some(Part::Search) { Method::read(params) } else { Ok(None) },
            has_other_game: asked.is_none(),
            is_embedded: Link::embeds(params),
        }
    }

    /// The subject of the part that is open.
    pub fn subject(&self) -> &Subject {
        &self.subjects[self.part as usize]
    }

    pub fn set_subject(&mut self, subject: Subject) {
        self.subjects[self.part as usize] = subject;
    }

    /// The fragment that opens the same part on the same board.
    pub fn fragment(&self) -> String {
        let mut params = Params::new().with("game", self.part.game().name);
        params = params.and(&self.subject().to_params());
        if let (Part::Search, Ok(Some(method))) = (self.part, &self.method) {
            params.set("algorithm", method.algorithm.name());
            params.set("heuristic", method.heuristic.name());
        }
        if self.is_embedded {
            params.set("embed", 1);
        }
        format!("#/lab?{params}")
    }
}

#[test]
fn a_link_finds_its_part_and_is_written_back_whole() {
    for (asked, written) in [
        ("", "game=sliding"),
        ("board=3:i&marks=X0,0", "game=lightup&board=3%3Ai&marks=X0%2C0"),
        (
            "goal=snail&algorithm=bfs&embed=true",
            "game=sliding&goal=snail&seed=lab&algorithm=bfs&heuristic=manhattan&embed=1",
        ),
        ("game=pieces&seed=a&rows=2", "game=pieces&rows=2&seed=a"),
        ("game=puzzler&board=AAB", "game=sliding"),
    ] {
        assert_eq!(LabLink::read(&Params::parse(asked)).fragment(), format!("#/lab?{written}"));
    }
}
