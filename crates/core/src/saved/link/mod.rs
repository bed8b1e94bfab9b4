mod implied;
mod settings;
mod slot;

use std::fmt;

pub use settings::{LinkSettings, LinkStudent};

use crate::{Day, GAMES, Game, Params, Refusal, quiz, refuse};
pub(super) use settings::flag;

/// The marks for a board that was solved, but in more moves than `within` allows.
const TOO_MANY_MOVES: usize = 50;

/// What a page's fragment asks for: a game, perhaps a board, and its settings.
///
/// ```
/// # use ninefold_core::Link;
/// let link = Link::parse("https://example.edu/ninefold/#/sliding?rows=4&seed=week2&hints=0")?;
/// assert_eq!(link.seed().as_deref(), Some("week2"));
/// assert!(!link.settings().hints && link.settings().solve);
/// # Ok::<(), ninefold_core::Refusal>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Link {
    game: &'static Game,
    /// The parameters as they were spelled, and those that `daily` or `level` stands for. The slot
    /// is made of them.
    params: Params,
    settings: LinkSettings,
}

impl Link {
    /// The page that an address names, and its parameters. No fragment is the sliding puzzle.
    pub fn split(address: &str) -> (&str, Params) {
        let fragment = address.split_once('#').map_or("", |(_, fragment)| fragment).trim();
        let (page, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let page = page.trim_matches('/');
        // An address that was copied out of an <iframe> snippet still has its entities.
        let params = Params::parse(&query.replace("&amp;", "&"));
        (if page.is_empty() { GAMES[0].name } else { page }, params)
    }

    /// `address` without its `lang`, and otherwise as it was spelled.
    ///
    /// ```
    /// # use ninefold_core::Link;
    /// assert_eq!(Link::without_language("#/pieces?lang=de&note=a+lang=b"), "#/pieces?note=a+lang=b");
    /// assert_eq!(Link::without_language("#/pieces?lang=de"), "#/pieces");
    /// ```
    pub fn without_language(address: &str) -> String {
        let Some((page, query)) = address.split_once('?') else { return address.into() };
        let is_kept = |pair: &&str| !pair.trim_start_matches("amp;").starts_with("lang=");
        match Vec::from_iter(query.split('&').filter(is_kept)).join("&") {
            rest if rest.is_empty() => page.into(),
            rest => format!("{page}?{}", rest.trim_start_matches("amp;")),
        }
    }

    /// Reads an address, or only its fragment with the `#`.
    pub fn parse(address: &str) -> Result<Self, Refusal> {
        let (page, params) = Self::split(address);
        if page == quiz::GAME.name && !Self::is_question(address) {
            refuse!("This leads to the lab, but to none of its questions: it has no “quiz”.");
        }
        Self::new(Game::named(page)?, params)
    }

    /// Whether an address leads to one of the lab's questions, and not to the lab itself.
    pub fn is_question(address: &str) -> bool {
        let (page, params) = Self::split(address);
        page == quiz::GAME.name && params.get("quiz").is_some()
    }

    /// The link to `game` with `params`. The board and the game's options are checked on dealing.
    pub fn new(game: &'static Game, params: Params) -> Result<Self, Refusal> {
        let settings = LinkSettings::read(game, &params)?;
        let params = implied::spelled_out(game, &settings, params)?;
        Ok(Self { game, params, settings })
    }

    /// The link to the puzzle of `day`, if `game` has daily puzzles.
    pub fn daily(game: &'static Game, day: Day) -> Option<Self> {
        Self::new(game, Params::new().with("daily", day)).ok()
    }

    /// The link to the level with this `number`, if `game` has it.
    pub fn level(game: &'static Game, number: usize) -> Option<Self> {
        Self::new(game, Params::new().with("level", number)).ok()
    }

    /// The link to the level after this link's, unless that is the last. It is embedded and forbids
    /// help as this one does.
    pub fn next_level(&self) -> Option<Self> {
        let number = self.settings.level? + 1;
        Self::new(self.game, self.practice().params.with("level", number)).ok()
    }

    /// The link to `game` with nothing else asked for.
    pub fn to(game: &'static Game) -> Self {
        let mut params = Params::new();
        if *game == quiz::GAME {
            params.set("quiz", "next");
        }
        Self { game, params, settings: LinkSettings::FREE }
    }

    /// The game.
    pub fn game(&self) -> &'static Game {
        self.game
    }

    /// Its own title, or else the game's name for its board.
    pub fn title(&self) -> String {
        self.settings.title.clone().unwrap_or_else(|| self.game.title_for(&self.params))
    }

    /// How the game is shown, played and marked.
    pub fn settings(&self) -> &LinkSettings {
        &self.settings
    }

    /// The value of a parameter.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.params.get(name)
    }

    /// The game's options, and the generator's version.
    pub fn options(&self) -> Params {
        self.only(|name| name == "deal" || self.game.options.contains(&name))
    }

    /// All parameters, for [`Game::import`].
    pub fn params(&self) -> &Params {
        &self.params
    }

    /// Whether the link names one board, by its text or by a seed.
    pub fn is_fixed(&self) -> bool {
        self.get("board").or(self.get("seed")).is_some()
    }

    /// Whether `params` leave the site's navigation out of any page, game or not.
    pub fn embeds(params: &Params) -> bool {
        flag(params, "embed") == Ok(Some(true))
    }

    /// The parameters that forbid help. A link made from this one must keep them.
    pub fn bans(&self) -> Params {
        self.only(|name| {
            ["hints", "solve"].contains(&name) && flag(&self.params, name) == Ok(Some(false))
        })
    }

    /// Whether the student's id is still to be found.
    pub fn asks_student(&self) -> bool {
        self.settings.student == LinkStudent::Ask
    }

    /// The student's id.
    pub fn student(&self) -> Option<&str> {
        match &self.settings.student {
            LinkStudent::Id(id) => Some(id),
            LinkStudent::Anybody | LinkStudent::Ask => None,
        }
    }

    /// This link for the student `id`.
    #[must_use]
    pub fn for_student(&self, id: &str) -> Self {
        // Letter case doesn't matter to the deal, and so a student called "ask" isn't asked again.
        let id = if id.trim() == "ask" { "Ask" } else { id.trim() };
        let settings =
            LinkSettings { student: LinkStudent::Id(id.into()), ..self.settings.clone() };
        Self { game: self.game, params: self.params.clone().with("student", id), settings }
    }

    /// The seed to deal from. A student's id is part of it, whatever its case in ASCII, unless the
    /// deal is `shared`.
    pub fn seed(&self) -> Option<String> {
        let seed = self.get("seed")?;
        let is_shared = flag(&self.params, "shared") == Ok(Some(true));
        Some(match self.student().filter(|_| !is_shared) {
            Some(id) => format!("{seed}/{}", id.to_ascii_lowercase()),
            None => seed.into(),
        })
    }

    /// Whether each student is dealt a board of their own.
    pub fn is_personal(&self) -> bool {
        let is_shared = flag(&self.params, "shared") == Ok(Some(true));
        let is_dealt = self.get("board").is_none() && self.get("seed").is_some();
        is_dealt && !is_shared && self.settings.student != LinkStudent::Anybody
    }

    /// The link for further boards, once the player leaves the one that this link names.
    #[must_use]
    pub fn practice(&self) -> Self {
        let kept = |name: &str| ["embed", "id", "hints", "solve", "coach", "quiz"].contains(&name);
        let LinkSettings { hints, solve, is_embedded, is_coached, .. } = self.settings;
        let id = self.settings.id.clone();
        let settings =
            LinkSettings { hints, solve, is_embedded, is_coached, id, ..LinkSettings::FREE };
        Self { game: self.game, params: self.only(kept), settings }
    }

    /// The name under which this link's game is saved. Links that differ only in the order of their
    /// parameters or in their title share it.
    pub fn slot(&self) -> String {
        slot::slot(self.game, &self.params, self.student())
    }

    /// The marks, from 0 to 100, for a position that earns `marks` after `moves` moves, where the
    /// shortest solution known has `shortest`.
    pub fn grade(&self, marks: usize, moves: usize, shortest: Option<usize>) -> usize {
        match self.settings.within.zip(shortest) {
            Some((spare, shortest)) if moves.saturating_sub(spare) > shortest => {
                marks.min(TOO_MANY_MOVES)
            }
            _ => marks,
        }
    }

    fn only(&self, keep: impl Fn(&str) -> bool) -> Params {
        let mut kept = Params::new();
        for (name, value) in self.params.iter() {
            if keep(name) && kept.get(name).is_none() {
                kept.set(name, value);
            }
        }
        kept
    }
}

/// The fragment, with its `#`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let implied = implied::by(self.game, &self.settings).ok().flatten();
        let spelled = |params: Params, (name, _)| params.without(name);
        let params = implied.iter().flat_map(Params::iter).fold(self.params.clone(), spelled);
        let divider = if params == Params::new() { "" } else { "?" };
        write!(f, "#/{}{divider}{params}", self.game.name)
    }
}
