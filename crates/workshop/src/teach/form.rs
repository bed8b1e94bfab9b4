//! All that an instructor chooses, and how each edit changes it.

use std::rc::Rc;

use ninefold_app::view::{Games, Marking};
use ninefold_core::{Link, LinkStudent, ProblemSet};
use yew::Reducible;

use super::link::TeachLink;
use super::puzzle::{Change, Part, Puzzle, Source};
use super::source::Found;

/// All that an instructor chooses.
#[derive(Clone, PartialEq)]
pub struct Form {
    /// There is always one at least.
    pub puzzles: Vec<Puzzle>,
    /// The place of the puzzle that is being edited.
    pub chosen: usize,
    /// Whether it makes a problem set. One stays a set when only one puzzle is left.
    pub is_set: bool,
    /// The puzzles that were removed, each with the place that it had. The latest is last.
    pub removed: Vec<(usize, Puzzle)>,
    /// Whether the student's id goes into their record.
    pub asks_id: bool,
    pub title: String,
    pub note: String,
    /// Where students find Ninefold.
    pub site: String,
    /// Keeps this assignment's saves apart from those of any other.
    pub id: String,
}

impl Form {
    /// The choices to begin with. `fresh` is a seed that nobody has had.
    pub fn new(link: &TeachLink, fresh: &str, site: String) -> Self {
        let mut puzzle = Puzzle::new(link.view, &fresh[..6]);
        // A game that is marked by its share may be endless or half played, so it starts on a deal.
        if let (Some(board), Marking::Win) = (&link.board, link.view.profile().marking) {
            puzzle.carry(board, link.options.clone());
        }
        Self { id: fresh[6..12].into(), ..Self::around(vec![puzzle], site) }
    }

    /// The choices that make an assignment again. `here` stands in if that names no site.
    pub fn of(Found { set, site, .. }: &Found, games: Games, here: String) -> Self {
        let text = |name| set.params().get(name).unwrap_or_default().to_string();
        let is_set = set.single().is_none();
        let puzzle = |(link, &points): (&Link, &usize)| {
            let mut puzzle = Puzzle::of(games.of(link.game()).unwrap_or(games.first()), link);
            if is_set {
                let [title, note, id] =
                    ["title", "note", "id"].map(|it| link.get(it).unwrap_or_default());
                let id = id.strip_prefix(&format!("set/{}/", text("id"))).unwrap_or_default();
                puzzle.part =
                    Part { points, title: title.into(), note: note.into(), id: id.into() };
            }
            puzzle
        };
        let puzzles = set.puzzles().iter().zip(set.points()).map(puzzle).collect();
        Self {
            is_set,
            asks_id: set
                .puzzles()
                .iter()
                .any(|link| link.settings().student != LinkStudent::Anybody),
            title: text("title"),
            note: text("note"),
            id: text("id"),
            ..Self::around(puzzles, if site.is_empty() { here } else { site.clone() })
        }
    }

    fn around(puzzles: Vec<Puzzle>, site: String) -> Self {
        let [title, note, id] = Default::default();
        let removed = Vec::new();
        Self { puzzles, chosen: 0, is_set: false, removed, asks_id: true, title, note, site, id }
    }

    /// The puzzle that is being edited.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.chosen]
    }

    /// Whether some puzzle is dealt from the student's id.
    pub fn needs_id(&self) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.source == Source::DealEach)
    }

    pub fn is_full(&self) -> bool {
        self.puzzles.len() == ProblemSet::MOST
    }

    fn insert(&mut self, at: usize, puzzle: Puzzle) {
        if !self.is_full() {
            (self.is_set, self.chosen) = (true, at.min(self.puzzles.len()));
            self.puzzles.insert(self.chosen, puzzle);
        }
    }
}

/// One change to the form.
#[derive(Clone, PartialEq)]
pub enum Edit {
    /// Another assignment altogether.
    All(Box<Form>),
    /// A change to the chosen puzzle.
    Puzzle(Change),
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
    Site(String),
}

impl Reducible for Form {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut form = Rc::unwrap_or_clone(self);
        let (chosen, last) = (form.chosen, form.puzzles.len() - 1);
        match edit {
            Edit::All(other) => form = *other,
            Edit::Puzzle(change) => form.puzzles[chosen].change(change),
            Edit::Choose(at) => form.chosen = at.min(last),
            Edit::Add(seed) => form.insert(last + 1, Puzzle::new(form.puzzle().view, &seed)),
            Edit::Copy(seed) => {
                let mut copy = form.puzzle().clone();
                // Two puzzles with one link would share their save.
                if copy.source == Source::Text {
                    copy.part.id.clone_from(&seed);
                }
                copy.seed = seed;
                form.insert(chosen + 1, copy);
            }
            Edit::MoveTo(at) => {
                form.chosen = at.min(last);
                form.puzzles.swap(chosen, form.chosen);
            }
            Edit::Remove if last == 0 => {}
            Edit::Remove => {
                form.removed.push((chosen, form.puzzles.remove(chosen)));
                form.chosen = chosen.min(last - 1);
            }
            Edit::PutBack if form.is_full() => {}
            Edit::PutBack => {
                if let Some((at, puzzle)) = form.removed.pop() {
                    form.insert(at, puzzle);
                }
            }
            Edit::AsksId(asks) => form.asks_id = asks,
            Edit::Title(title) => form.title = title,
            Edit::Note(note) => form.note = note,
            Edit::Site(site) => form.site = site,
        }
        Rc::new(form)
    }
}
