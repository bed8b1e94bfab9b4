//! What a link to `#/code` asks for.

use std::fmt;

use ninefold_core::{
    Game, Link, Params, Position, Random, Refusal, lightup, puzzler, refuse, sliding,
};
use ninefold_protocol::PositionText;

use crate::deal::TestDealer;
use crate::games::PythonGame;
use crate::{Task, limits};

/// The page's name in an address.
const PAGE: &str = "code";

/// The parameters that only some tasks take.
const SETTINGS: [&str; 4] = ["within", "expansions", "count", "boards"];

/// The parameters that tell two students' saved files apart, beside the settings and the options.
const IDENTITY: [&str; 3] = ["seed", "starter", "id"];

/// The parameters that change neither the tests nor the saved file.
const PRESENTATION: [&str; 3] = ["title", "note", "embed"];

/// A task, its boards and how it is marked. It displays as its link's fragment, with the `#`.
#[derive(Clone, PartialEq)]
pub struct Exercise {
    game: &'static Game,
    task: Task,
    /// Those that an exercise knows, checked and in one order.
    params: Params,
    /// The instructor's own boards. Without any, boards are dealt.
    boards: Vec<PositionText>,
}

impl Exercise {
    /// Reads an address, or only its fragment with the `#`.
    pub fn parse(address: &str) -> Result<Self, Refusal> {
        match Link::split(address) {
            (PAGE, params) => Self::from_params(&params),
            _ => refuse!("This is no link to a Python exercise: those have “#/code” in them."),
        }
    }

    /// Reads a link's parameters. One that is empty counts as left out.
    pub fn from_params(given: &Params) -> Result<Self, Refusal> {
        let value = |name: &str| given.get(name).filter(|it| !it.trim().is_empty());
        let task = value("task").map(|name| Params::new().with("task", name)).unwrap_or_default();
        let task =
            task.choice("task", &Task::ALL.map(|it| (it.name(), it)))?.unwrap_or(Task::Solve);
        let usual_game = if task == Task::Encode { &lightup::GAME } else { &sliding::GAME };
        let game = value("game").map_or(Ok(usual_game), Game::named)?;
        PythonGame::of(game)?;
        if !Task::of(game).contains(&task) {
            let (task, other) = (task.name(), usual_game.name);
            refuse!("The task “{task}” is for the game “{other}”, and not for “{}”.", game.name);
        }

        let mut params = Params::new().with("game", game.name).with("task", task.name());
        let optional = || game.options.iter().chain(&SETTINGS);
        for name in optional().chain(&["time", "unseen"]).chain(&IDENTITY).chain(&PRESENTATION) {
            value(name).inspect(|value| params.set(name, value));
        }
        let is_idle = |name: &&&str| value(name).is_some() && !Self::takes(game, task, name);
        if let Some(name) = optional().find(is_idle) {
            refuse!("“{name}” has no use in the task “{}” of {}.", task.name(), game.title);
        }
        let mut exercise = Self { game, task, params, boards: Vec::new() };
        exercise.check_limits()?;
        match exercise.params.get("boards") {
            Some(boards) => exercise.boards = exercise.import(boards)?,
            None => drop(exercise.plan()?),
        }
        Ok(exercise)
    }

    /// Whether a setting, or one of the game's options, has a use in this task.
    pub fn takes(game: &Game, task: Task, name: &str) -> bool {
        match (task, name) {
            (Task::Heuristic, _) => ["rows", "cols", "goal"].contains(&name),
            (_, "within") => game.counts_moves,
            (_, "expansions") => *game == sliding::GAME || *game == puzzler::GAME,
            _ => SETTINGS.contains(&name) || game.options.contains(&name),
        }
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        let params = &self.params;
        // A game's link has the same rules for `within` and `embed`.
        Link::new(self.game, params.clone())?;
        params.number("expansions", limits::EXPANSIONS)?;
        params.number("time", limits::SECONDS)?;
        if params.number("count", limits::COUNT)?.is_some() && params.get("boards").is_some() {
            refuse!("Give a count of boards to deal, or your own boards, but not both.");
        }
        let length = params.get("starter").map_or(0, |code| code.chars().count());
        if length > limits::STARTER {
            refuse!("The starter code has {length} characters, and may have {}.", limits::STARTER);
        }
        Ok(())
    }

    /// Reads one board a line.
    fn import(&self, boards: &str) -> Result<Vec<PositionText>, Refusal> {
        let lines = Vec::from_iter(boards.lines().zip(1..).filter(|(it, _)| !it.trim().is_empty()));
        if lines.len() > *limits::COUNT.end() {
            refuse!("There are {} boards, and may be {}.", lines.len(), limits::COUNT.end());
        }
        let board = |(line, number): (&str, usize)| {
            let board = self.game.import(line, &self.options());
            board.and_then(|it| self.own_board(&*it.start)).or_else(|why| {
                refuse!("Line {number} of the boards can't be used. Give one board a line. {why}")
            })
        };
        lines.into_iter().map(board).collect()
    }

    fn own_board(&self, board: &dyn Position) -> Result<PositionText, Refusal> {
        if board.is_endless() {
            refuse!("An endless game has no last item.");
        }
        Ok(PositionText::new(self.game, board))
    }

    /// This exercise on any number of `boards` of its game, which its link doesn't hold.
    pub fn on_boards(&self, boards: &[Box<dyn Position>]) -> Result<Self, Refusal> {
        if !Self::takes(self.game, self.task, "boards") {
            refuse!("A heuristic is tested on all positions, so it takes no boards.");
        }
        let boards = boards.iter().map(|board| self.own_board(&**board));
        Ok(Self { boards: boards.collect::<Result<_, _>>()?, ..self.clone() })
    }

    /// This exercise on other boards of the same kinds, which only `secret` deals.
    #[must_use]
    pub fn for_marking(&self, secret: &str) -> Self {
        Self { params: self.params.clone().with("unseen", secret), ..self.clone() }
    }

    /// Starts to deal the tests.
    pub fn deal(&self) -> TestDealer {
        TestDealer::new(self)
    }

    /// The link's parameters.
    pub fn to_params(&self) -> Params {
        self.params.clone()
    }

    /// The link with only what decides the tests and their verdicts.
    pub(crate) fn bare_link(&self) -> String {
        let names = PRESENTATION.iter().chain(&["starter", "id"]);
        format!("#/{PAGE}?{}", names.fold(self.to_params(), |params, name| params.without(name)))
    }

    /// The name under which a student's code is saved. Nothing here may change.
    pub fn slot(&self) -> String {
        let identity = self.only(&[self.game.options, &SETTINGS, &IDENTITY].concat());
        let mut hash = Random::from_seed(&identity.to_string());
        format!("{}-{}-{:08x}{:08x}", self.game.name, self.task.name(), hash.bits(), hash.bits())
    }

    /// The game.
    pub fn game(&self) -> &'static Game {
        self.game
    }

    /// What the student writes.
    pub fn task(&self) -> Task {
        self.task
    }

    /// Its own title, or else the puzzle's name and the task's.
    pub fn title(&self) -> String {
        let usual = || format!("{}: {}", self.game.title_for(&self.sample()), self.task.title());
        self.params.get("title").map_or_else(usual, String::from)
    }

    /// The instructor's instructions.
    pub fn note(&self) -> Option<&str> {
        self.params.get("note")
    }

    /// Whether the site's navigation is left out.
    pub fn is_embedded(&self) -> bool {
        Link::embeds(&self.params)
    }

    /// How many moves beyond the minimum still earn full marks.
    pub fn within(&self) -> Option<usize> {
        self.number("within")
    }

    /// How many calls of `moves` for one board still earn full marks.
    pub fn expansions(&self) -> Option<u64> {
        self.number("expansions")
    }

    /// The time for one test, on a usual laptop.
    pub fn seconds(&self) -> u32 {
        self.number("time").unwrap_or(if self.task == Task::Heuristic { 60 } else { 10 })
    }

    /// The code that a student begins with: the instructor's, or ours.
    pub fn starter(&self) -> String {
        self.params.get("starter").unwrap_or(self.python().task(self.task).starter).into()
    }

    /// Whether the boards are the instructor's, so that marking has no unseen ones.
    pub fn has_own_boards(&self) -> bool {
        !self.boards.is_empty()
    }

    pub(crate) fn own_boards(&self) -> &[PositionText] {
        &self.boards
    }

    /// How many boards are dealt.
    pub(crate) fn count(&self) -> usize {
        self.number("count").unwrap_or(limits::USUAL_COUNT)
    }

    /// The seed of the boards that students see, and then that of the boards for marking, if any.
    pub(crate) fn seeds(&self) -> Vec<String> {
        let seed = self.params.get("seed").unwrap_or_default();
        let unseen = self.params.get("unseen").map(|secret| format!("{seed}/unseen/{secret}"));
        [seed.to_string()].into_iter().chain(unseen).collect()
    }

    /// The game's options.
    pub fn options(&self) -> Params {
        self.only(self.game.options)
    }

    /// The game's options, with the last of the instructor's boards and its own options, if any.
    pub(crate) fn sample(&self) -> Params {
        match self.boards.last() {
            Some(it) => it.options.clone().with("board", &it.board),
            None => self.options(),
        }
    }

    pub(crate) fn python(&self) -> &'static PythonGame {
        PythonGame::of(self.game).expect("the game was checked")
    }

    fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.params.get(name)?.trim().parse().ok()
    }

    fn only(&self, names: &[&str]) -> Params {
        let kept = self.params.iter().filter(|(name, _)| names.contains(name));
        kept.fold(Params::new(), |all, (name, value)| all.with(name, value))
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{PAGE}?{}", self.params)
    }
}
