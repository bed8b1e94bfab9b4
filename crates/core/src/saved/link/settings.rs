use crate::{Day, Game, Params, Refusal, refuse};

/// Whose game it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkStudent {
    /// The link is the same for everybody.
    Anybody,
    /// Each student gets a board of their own, and the id is still to be found.
    Ask,
    /// The student with this id.
    Id(String),
}

/// How a link's game is shown, played and marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkSettings {
    /// Whether hints may be used.
    pub hints: bool,
    /// Whether the solver may be used.
    pub solve: bool,
    /// How many moves beyond the minimum still earn full marks.
    pub within: Option<usize>,
    /// Whose game it is.
    pub student: LinkStudent,
    /// Whether the site's navigation is left out.
    pub is_embedded: bool,
    /// The heading, in place of the game's title.
    pub title: Option<String>,
    /// The instructor's instructions.
    pub note: Option<String>,
    /// Somebody's answer to play through. The game then earns nothing.
    pub answer: Option<String>,
    /// What keeps this game's save apart from those of links that are otherwise the same.
    pub id: Option<String>,
    /// Whether hints come from the coach, in a game that has one.
    pub is_coached: bool,
    /// The day whose puzzle it is.
    pub daily: Option<Day>,
    /// The level that it is, from 1.
    pub level: Option<usize>,
}

impl LinkSettings {
    /// The settings of a link that asks for nothing.
    pub(super) const FREE: Self = Self {
        hints: true,
        solve: true,
        within: None,
        student: LinkStudent::Anybody,
        is_embedded: false,
        title: None,
        note: None,
        answer: None,
        id: None,
        is_coached: false,
        daily: None,
        level: None,
    };

    pub(super) fn read(game: &Game, params: &Params) -> Result<Self, Refusal> {
        let text = |name| params.get(name).map(String::from);
        Ok(Self {
            is_embedded: flag(params, "embed")?.unwrap_or(false),
            hints: flag(params, "hints")?.unwrap_or(true),
            solve: flag(params, "solve")?.unwrap_or(true),
            within: match params.number("within", 0..=100_000)? {
                Some(_) if !game.counts_moves => {
                    refuse!("“within” is for the sliding puzzle only.")
                }
                within => within,
            },
            student: match params.get("student") {
                None => LinkStudent::Anybody,
                Some("ask") => LinkStudent::Ask,
                Some(id) if id.trim().is_empty() => refuse!("“student” must be an id, or “ask”."),
                Some(id) => LinkStudent::Id(id.trim().into()),
            },
            title: text("title"),
            note: text("note"),
            answer: text("answer"),
            id: text("id"),
            is_coached: flag(params, "coach")?.unwrap_or(false),
            daily: params.get("daily").map(str::parse).transpose()?,
            level: match game.level_count() {
                0 if params.get("level").is_some() => refuse!("{} has no levels.", game.title),
                count => params.number("level", 1..=count)?,
            },
        })
    }
}

/// The value of a parameter that is on or off.
pub fn flag(params: &Params, name: &str) -> Result<Option<bool>, Refusal> {
    params.choice(name, &[("1", true), ("0", false), ("true", true), ("false", false)])
}
