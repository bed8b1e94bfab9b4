//! What an instructor chooses for a Python exercise, and how each change works.

use ninefold_app::games;
use ninefold_app::session::AnyOptions;
use ninefold_app::view::{AnyView, DealFor};
use ninefold_core::{GAMES, Game, Params};
use ninefold_exercise::{Exercise, Task, limits};

use super::form_error::FormError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardKind {
    /// The task's own boards, from trivial to hard.
    Usual,
    /// Boards that are dealt with the instructor's options.
    Chosen,
    /// The instructor's own, as text.
    Own,
}

#[derive(Clone, PartialEq)]
pub struct ExerciseForm {
    pub game: &'static Game,
    pub task: Task,
    pub kind: BoardKind,
    pub options: AnyOptions,
    pub count: usize,
    /// The instructor's own boards, one a line.
    pub boards: String,
    pub seed: String,
    /// How many moves beyond the minimum earn full marks, if that matters.
    pub within: Option<usize>,
    /// The bound on the calls of `moves`, as it was typed.
    pub expansions: String,
    /// The seconds for one test, as they were typed.
    pub time: String,
    /// The instructor's starter code, for each task that they have written one for.
    starters: Vec<(&'static Game, Task, String)>,
}

#[derive(Clone, PartialEq)]
pub enum ExerciseEdit {
    Task(&'static Game, Task),
    Kind(BoardKind),
    Options(AnyOptions),
    Count(usize),
    Boards(String),
    Seed(String),
    Within(Option<usize>),
    Expansions(String),
    Time(String),
    Starter(String),
}

impl ExerciseForm {
    pub fn new(seed: &str) -> Self {
        Self {
            game: GAMES[0],
            task: Task::Solve,
            kind: BoardKind::Usual,
            options: AnyOptions::default(),
            count: limits::USUAL_COUNT,
            boards: String::new(),
            seed: seed.into(),
            within: None,
            expansions: String::new(),
            time: String::new(),
            starters: Vec::new(),
        }
    }

    /// The choices that make `exercise` again.
    pub fn of(exercise: &Exercise) -> Self {
        let (game, task, params) = (exercise.game(), exercise.task(), exercise.to_params());
        let text = |name| params.get(name).unwrap_or_default().to_string();
        let mut form = Self {
            game,
            task,
            options: params.clone().into(),
            count: text("count").trim().parse().unwrap_or(limits::USUAL_COUNT),
            boards: text("boards"),
            within: exercise.within(),
            expansions: text("expansions"),
            time: text("time"),
            starters: vec![(game, task, exercise.starter())],
            ..Self::new(&text("seed"))
        };
        form.options = form.game_options().into();
        if exercise.has_own_boards() {
            form.kind = BoardKind::Own;
        } else if form.options != AnyOptions::default() {
            form.kind = BoardKind::Chosen;
        }
        form
    }

    pub fn view(&self) -> &'static dyn AnyView {
        games::ALL.of(self.game).unwrap_or(games::ALL.first())
    }

    /// A board of the game, on one line.
    pub fn example_board(&self) -> String {
        self.view().profile().example.trim().replace('\n', " / ")
    }

    /// Whether the parameter called `name` has a use in this task.
    pub fn takes(&self, name: &str) -> bool {
        Exercise::takes(self.game, self.task, name)
    }

    /// The code that students begin with.
    pub fn starter(&self) -> String {
        let own = self.starters.iter().find(|it| (it.0, it.1) == (self.game, self.task));
        own.map_or_else(|| self.usual_starter(), |(.., code)| code.clone())
    }

    pub fn usual_starter(&self) -> String {
        Exercise::from_params(&self.task_params()).map(|it| it.starter()).unwrap_or_default()
    }

    /// The parameters of its link, but for those that every assignment has.
    pub fn params(&self) -> Result<Params, FormError> {
        if self.kind == BoardKind::Own && self.boards.trim().is_empty() {
            return Err(FormError::NoBoards);
        }
        let mut params =
            self.task_params().and(&self.game_options()).with("seed", self.seed.trim());
        let (is_own, has_count) = (self.kind == BoardKind::Own, self.count != limits::USUAL_COUNT);
        let settings = [
            ("boards", is_own.then(|| self.boards.trim_end().into())),
            ("count", (!is_own && has_count).then(|| self.count.to_string())),
            ("within", self.within.map(|moves| moves.to_string())),
            ("expansions", Some(self.expansions.trim().into())),
        ];
        for (name, value) in settings.into_iter().filter(|(name, _)| self.takes(name)) {
            params.set(name, value.unwrap_or_default());
        }
        if self.starter() != self.usual_starter() {
            params.set("starter", self.starter());
        }
        Ok(params.with("time", self.time.trim()))
    }

    pub fn change(&mut self, change: ExerciseEdit) {
        match change {
            ExerciseEdit::Task(game, task) => {
                (self.game, self.task) = (game, task);
                self.change(ExerciseEdit::Kind(BoardKind::Usual));
            }
            ExerciseEdit::Kind(kind) => {
                (self.kind, self.options) = (kind, AnyOptions::default());
                if kind == BoardKind::Chosen {
                    self.options = self.view().offered(&self.options, DealFor::Assignment);
                }
            }
            ExerciseEdit::Options(options) => self.options = options,
            ExerciseEdit::Count(count) => self.count = count,
            ExerciseEdit::Boards(boards) => self.boards = boards,
            ExerciseEdit::Seed(seed) => self.seed = seed,
            ExerciseEdit::Within(within) => self.within = within,
            ExerciseEdit::Expansions(bound) => self.expansions = bound,
            ExerciseEdit::Time(seconds) => self.time = seconds,
            ExerciseEdit::Starter(code) => {
                self.starters.retain(|it| (it.0, it.1) != (self.game, self.task));
                self.starters.push((self.game, self.task, code));
            }
        }
    }

    fn task_params(&self) -> Params {
        Params::new().with("game", self.game.name).with("task", self.task.name())
    }

    /// Those of the game's options that the task takes.
    fn game_options(&self) -> Params {
        let all = self.options.params().iter();
        let taken = all.filter(|(name, _)| self.game.options.contains(name) && self.takes(name));
        taken.fold(Params::new(), |params, (name, value)| params.with(name, value))
    }
}
