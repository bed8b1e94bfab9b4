//! All that an instructor chooses, and how each edit changes it.

use std::rc::Rc;

use ninefold_app::view::{Games, Marking};
use ninefold_core::{Link, LinkStudent, ProblemSet};
use yew::Reducible;

use super::assignment::{to_exercise, to_problem_set};
use super::assignment_link::AssignmentLink;
use super::exercise_form::{ExerciseEdit, ExerciseForm};
use super::form_error::FormError;
use super::import::ImportedAssignment;
use super::link::TeachLink;
use super::puzzle_form::{BoardSource, PuzzleEdit, PuzzleForm, SetEntry};
use super::versions::{Original, renewed_seeds};

#[derive(Clone, PartialEq)]
pub struct AssignmentForm {
    /// There is always one at least.
    pub puzzles: Vec<PuzzleForm>,
    /// The place of the puzzle that is being edited.
    pub chosen: usize,
    /// Whether it makes a problem set. One stays a set when only one puzzle is left.
    pub is_set: bool,
    /// The puzzles that were removed, each with the place that it had. The latest is last.
    pub removed: Vec<(usize, PuzzleForm)>,
    /// Whether it makes the exercise, and not the puzzles. The choices for the other are kept.
    pub is_exercise: bool,
    pub exercise: ExerciseForm,
    /// Whether the student's id goes into their record, and keeps their work apart.
    pub asks_id: bool,
    pub title: String,
    pub note: String,
    /// The tag of the language that puzzles are shown in. If it is empty, each student has their own.
    pub language: String,
    /// Where students find Ninefold.
    pub site: String,
    /// Keeps this assignment's saves apart from those of any other.
    pub id: String,
    pub original: Option<Original>,
    /// Whether it is still as the page made it, with no choice of the instructor's in it.
    pub is_untouched: bool,
}

impl AssignmentForm {
    /// The choices to begin with. `fresh` is a seed that nobody has had.
    pub fn new(link: &TeachLink, fresh: &str, site: String) -> Self {
        let mut puzzle = PuzzleForm::new(link.view, &fresh[..6]);
        // A game that is marked by its share may be endless or half played, so it starts on a deal.
        if let (Some(board), Marking::Win) = (&link.board, link.view.profile().marking) {
            puzzle.carry(board, link.options.clone());
        }
        Self { id: fresh[6..12].into(), is_untouched: true, ..Self::around(vec![puzzle], site) }
    }

    /// The choices that make an assignment again. `here` stands in if that names no site.
    pub fn of(
        ImportedAssignment { link, site }: &ImportedAssignment,
        games: Games,
        here: String,
    ) -> Self {
        let site = if site.is_empty() { here } else { site.clone() };
        let form = match link {
            AssignmentLink::Puzzles(set) => Self::of_puzzles(set, games, site),
            AssignmentLink::Exercise(link) => {
                let exercise = ExerciseForm::of(&link.exercise);
                let puzzle = PuzzleForm::new(exercise.view(), &exercise.seed);
                let asks_id = link.student != LinkStudent::Anybody;
                Self { is_exercise: true, exercise, asks_id, ..Self::around(vec![puzzle], site) }
            }
        };
        let params = link.params();
        let [title, note, language, id] =
            ["title", "note", "lang", "id"].map(|it| params.get(it).unwrap_or_default().into());
        Self { title, note, language, id, ..form }
    }

    fn of_puzzles(set: &ProblemSet, games: Games, site: String) -> Self {
        let prefix = format!("set/{}/", set.params().get("id").unwrap_or_default());
        let is_set = set.single().is_none();
        let puzzle = |(link, &points): (&Link, &usize)| {
            let mut puzzle = PuzzleForm::of(games.of(link.game()).unwrap_or(games.first()), link);
            if is_set {
                let [title, note, id] =
                    ["title", "note", "id"].map(|it| link.get(it).unwrap_or_default());
                let id = id.strip_prefix(&prefix).unwrap_or_default();
                puzzle.set_entry =
                    SetEntry { points, title: title.into(), note: note.into(), id: id.into() };
            }
            puzzle
        };
        let puzzles = set.puzzles().iter().zip(set.points()).map(puzzle).collect();
        let names_student = |link: &Link| link.settings().student != LinkStudent::Anybody;
        let asks_id = set.puzzles().iter().any(names_student);
        Self { is_set, asks_id, ..Self::around(puzzles, site) }
    }

    fn around(puzzles: Vec<PuzzleForm>, site: String) -> Self {
        Self {
            is_exercise: false,
            exercise: ExerciseForm::new(&puzzles[0].seed),
            puzzles,
            chosen: 0,
            is_set: false,
            removed: Vec::new(),
            asks_id: true,
            title: String::new(),
            note: String::new(),
            language: String::new(),
            site,
            id: String::new(),
            original: None,
            is_untouched: false,
        }
    }

    /// This form as the copy or the correction of `original` that its id shows it to be.
    pub fn changed_from(self, mut original: Original) -> Self {
        if self.id == original.link.id() {
            original.is_correction = self.differs_from(&original);
        } else {
            original.copy_id.clone_from(&self.id);
        }
        Self { original: Some(original), ..self }
    }

    /// Whether it has become a copy of its original.
    pub fn is_copy(&self) -> bool {
        self.original.as_ref().is_some_and(|original| original.copy_id == self.id)
    }

    /// The link that it makes. Only one that is `for_a_file` names the instructor's own picture.
    pub fn link(&self, for_a_file: bool) -> Result<AssignmentLink, FormError> {
        match self.is_exercise {
            true => to_exercise(self).map(AssignmentLink::Exercise),
            false => to_problem_set(self, for_a_file).map(AssignmentLink::Puzzles),
        }
    }

    fn differs_from(&self, original: &Original) -> bool {
        self.link(true).ok().as_ref() != Some(&original.link)
    }

    /// Gives it the id and the seeds of its original's copy, or else the original's own again.
    fn make_copy(&mut self, is_copy: bool) {
        let Some(original) = &self.original else { return };
        self.id = if is_copy { original.copy_id.clone() } else { original.link.id() };
        let mut seeds = renewed_seeds(&original.link, &original.copy_id);
        if !is_copy {
            seeds.iter_mut().for_each(|(old, new)| std::mem::swap(old, new));
        }
        let puzzles = self.puzzles.iter_mut().chain(self.removed.iter_mut().map(|it| &mut it.1));
        for own in puzzles.map(|puzzle| &mut puzzle.seed).chain([&mut self.exercise.seed]) {
            if let Some((_, seed)) = seeds.iter().find(|(seed, _)| seed == own.trim()) {
                own.clone_from(seed);
            }
        }
    }

    fn call_correction(&mut self, is_correction: bool) {
        if let Some(original) = &mut self.original {
            original.is_correction = is_correction;
        }
    }

    /// Whether it has changes that neither a copy nor a correction accounts for.
    fn needs_copy(&self) -> bool {
        let is_due = |it: &Original| !it.is_correction && self.differs_from(it);
        !self.is_copy() && self.original.as_ref().is_some_and(is_due)
    }

    /// The puzzle that is being edited.
    pub fn puzzle(&self) -> &PuzzleForm {
        &self.puzzles[self.chosen]
    }

    /// Whether some puzzle is dealt from the student's id.
    pub fn needs_id(&self) -> bool {
        !self.is_exercise
            && self.puzzles.iter().any(|puzzle| puzzle.source == BoardSource::DealEach)
    }

    pub fn is_full(&self) -> bool {
        self.puzzles.len() == ProblemSet::MOST
    }

    fn insert(&mut self, at: usize, puzzle: PuzzleForm) {
        if !self.is_full() {
            (self.is_set, self.chosen) = (true, at.min(self.puzzles.len()));
            self.puzzles.insert(self.chosen, puzzle);
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum FormEdit {
    /// Another assignment altogether.
    All(Box<AssignmentForm>),
    IsExercise(bool),
    Exercise(ExerciseEdit),
    Puzzle(PuzzleEdit),
    Choose(usize),
    /// A new puzzle at the end, with this seed.
    Add(String),
    /// The chosen puzzle once more, with this seed.
    Copy(String),
    /// The chosen puzzle changes places with the one here.
    MoveTo(usize),
    Remove,
    /// The puzzle that was removed last comes back.
    PutBack,
    AsksId(bool),
    Title(String),
    Note(String),
    Language(String),
    Site(String),
    /// What the form makes was handed out.
    HandOut(Box<Original>),
    /// It becomes a copy of what was handed out, with new boards.
    Renew,
    /// Whether the changes are a correction of what was handed out.
    Correct(bool),
}

impl Reducible for AssignmentForm {
    type Action = FormEdit;

    fn reduce(self: Rc<Self>, edit: FormEdit) -> Rc<Self> {
        let mut form = Rc::unwrap_or_clone(self);
        let (chosen, last) = (form.chosen, form.puzzles.len() - 1);
        form.is_untouched &= matches!(edit, FormEdit::Choose(_) | FormEdit::IsExercise(_));
        match edit {
            FormEdit::All(other) => return other.into(),
            FormEdit::IsExercise(is_exercise) => form.is_exercise = is_exercise,
            FormEdit::Exercise(change) => form.exercise.change(change),
            FormEdit::Puzzle(change) => form.puzzles[chosen].change(change),
            FormEdit::Choose(at) => form.chosen = at.min(last),
            FormEdit::Add(seed) => {
                form.insert(last + 1, PuzzleForm::new(form.puzzle().view, &seed))
            }
            FormEdit::Copy(seed) => {
                let mut copy = form.puzzle().clone();
                // Two puzzles with one link would share their save.
                if copy.source == BoardSource::Text {
                    copy.set_entry.id.clone_from(&seed);
                }
                copy.seed = seed;
                form.insert(chosen + 1, copy);
            }
            FormEdit::MoveTo(at) => {
                form.chosen = at.min(last);
                form.puzzles.swap(chosen, form.chosen);
            }
            FormEdit::Remove if last == 0 => {}
            FormEdit::Remove => {
                form.removed.push((chosen, form.puzzles.remove(chosen)));
                form.chosen = chosen.min(last - 1);
            }
            FormEdit::PutBack if form.is_full() => {}
            FormEdit::PutBack => {
                if let Some((at, puzzle)) = form.removed.pop() {
                    form.insert(at, puzzle);
                }
            }
            FormEdit::AsksId(asks) => form.asks_id = asks,
            FormEdit::Title(title) => form.title = title,
            FormEdit::Note(note) => form.note = note,
            FormEdit::Language(tag) => form.language = tag,
            FormEdit::Site(site) => form.site = site,
            FormEdit::HandOut(original) => {
                if form.original.as_ref().is_none_or(|it| it.address != original.address) {
                    form.original = Some(*original);
                }
            }
            FormEdit::Renew => {
                form.call_correction(false);
                form.make_copy(true);
            }
            FormEdit::Correct(is_correction) => {
                form.call_correction(is_correction);
                form.make_copy(false);
            }
        }
        if form.needs_copy() {
            form.make_copy(true);
        }
        Rc::new(form)
    }
}
