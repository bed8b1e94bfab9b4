//! From an instructor's choices to the link that holds them.

use ninefold_app::games::sliding::{Crop, PictureChoice};
use ninefold_app::store::settings::Setting;
use ninefold_core::{Game, Link, Params, ProblemSet};

use super::form::AssignmentForm;
use super::form_error::FormError;
use super::puzzle_form::{BoardSource, PuzzleForm};
use super::site;
use crate::code::ExerciseLink;

/// A puzzle or a problem set, with its settings.
#[derive(Clone, PartialEq)]
pub struct CourseAssignment {
    pub set: ProblemSet,
    pub title: String,
    /// Where students find Ninefold. It ends in `/`.
    pub site: String,
    /// The id of the instructor's own picture, if it shows one. Only a file can hold that.
    pub own_picture: Option<String>,
}

impl CourseAssignment {
    pub fn new(form: &AssignmentForm) -> Result<Self, FormError> {
        let mut own_pictures = form.puzzles.iter().filter_map(|puzzle| match &puzzle.picture {
            PictureChoice::Own { id } => Some(id.clone()),
            PictureChoice::No | PictureChoice::BuiltIn(_) => None,
        });
        let own_picture = own_pictures.next();
        if own_pictures.any(|other| Some(other) != own_picture) {
            return Err(FormError::TwoPictures);
        }
        let set = to_problem_set(form, true)?;
        Ok(Self { title: title(&set), set, site: site::folder(&form.site)?, own_picture })
    }
}

/// The heading that students see.
pub fn title(set: &ProblemSet) -> String {
    set.single()
        .map_or_else(|| set.params().get("title").unwrap_or("Problem set").into(), Link::title)
}

/// The link of `form`. Only one that is `for_a_file` names the instructor's own picture.
pub fn to_problem_set(form: &AssignmentForm, for_a_file: bool) -> Result<ProblemSet, FormError> {
    let asks_id = form.asks_id || form.needs_id();
    let own = |puzzle: &PuzzleForm| {
        let mut params = board(puzzle)?;
        if asks_id && !form.is_set {
            params.set("student", "ask");
        }
        if asks_id && puzzle.source == BoardSource::Deal {
            params.set("shared", 1);
        }
        Ok((puzzle.view.profile().game.name, params.and(&settings(puzzle, for_a_file))))
    };
    let whole = whole(form);
    if !form.is_set {
        let (game, params) = own(form.puzzle())?;
        return Ok(ProblemSet::parse(&format!("#/{game}?{}", params.and(&whole)))?);
    }

    let mut params = Params::new();
    for (puzzle, number) in form.puzzles.iter().zip(1..) {
        let (game, own) =
            own(puzzle).map_err(|fault| FormError::Within(number, Box::new(fault)))?;
        let set_entry = &puzzle.set_entry;
        let words =
            texts([("title", &set_entry.title), ("note", &set_entry.note), ("id", &set_entry.id)]);
        params.set(&format!("p{number}"), format!("{game}?{}", own.and(&words)));
    }
    let points = || form.puzzles.iter().map(|puzzle| puzzle.set_entry.points);
    if points().all(|points| points == 0) {
        return Err(FormError::NoPoints);
    }
    if points().any(|points| points != 1) {
        params.set("points", points().map(|it| it.to_string()).collect::<Vec<_>>().join(" "));
    }
    if asks_id {
        params.set("student", "ask");
    }
    Ok(ProblemSet::parse(&format!("#/set?{}", params.and(&whole)))?)
}

/// The link of the exercise in `form`.
pub fn to_exercise(form: &AssignmentForm) -> Result<ExerciseLink, FormError> {
    let mut params = form.exercise.params()?.and(&whole(form));
    if form.asks_id {
        params.set("student", "ask");
    }
    Ok(ExerciseLink::read(&params)?)
}

/// The parameters that every kind of assignment ends with.
fn whole(form: &AssignmentForm) -> Params {
    let mut params = texts([("title", &form.title), ("note", &form.note), ("id", &form.id)]);
    // The Python page is only in English.
    if !form.is_exercise && !form.language.is_empty() {
        params.set("lang", &form.language);
    }
    params.with("embed", 1)
}

/// Those of the texts that aren't empty.
fn texts(named: [(&str, &String); 3]) -> Params {
    let given = named.into_iter().filter(|(_, text)| !text.trim().is_empty());
    given.fold(Params::new(), |all, (name, text)| all.with(name, text.trim()))
}

pub fn board(puzzle: &PuzzleForm) -> Result<Params, FormError> {
    if puzzle.source == BoardSource::Text {
        return puzzle.board.start.clone();
    }
    let (seed, options) = (puzzle.seed.trim(), puzzle.options.params());
    if seed.is_empty() {
        return Err(FormError::NoSeed);
    }
    puzzle.view.profile().game.deal(options, seed)?;
    Ok(options.clone().with("seed", seed).with("deal", Game::DEAL_VERSION))
}

/// The parameters that follow the board's.
fn settings(puzzle: &PuzzleForm, for_a_file: bool) -> Params {
    let mut params = Params::new();
    for (name, is_allowed) in [("hints", puzzle.allows_hints()), ("solve", puzzle.solve)] {
        if puzzle.view.profile().has_solver() && !is_allowed {
            params.set(name, 0);
        }
    }
    if let Some(within) = puzzle.within {
        params.set("within", within);
    }
    let is_own = matches!(puzzle.picture, PictureChoice::Own { .. });
    if puzzle.picture != PictureChoice::No && (for_a_file || !is_own) {
        params.set(PictureChoice::NAME, puzzle.picture.write());
    }
    if for_a_file && is_own && puzzle.crop != Crop::default() {
        params.set(Crop::NAME, puzzle.crop.write());
    }
    params
}
