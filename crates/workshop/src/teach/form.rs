//! All that an instructor chooses, and how each edit changes it.

use std::rc::Rc;

use ninefold_app::components::Choice;
use ninefold_app::games::sliding::{Crop, Pictured};
use ninefold_app::session::AnyOptions;
use ninefold_app::store::settings::Setting;
use ninefold_app::view::{AnyView, Games, Marking, Occasion};
use ninefold_core::{Link, Refusal, Size, Student};
use yew::Reducible;

use super::link::TeachLink;
use super::source::Found;

/// Where the board comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// One deal for everyone.
    Deal,
    /// Another deal for each student.
    DealEach,
    /// The instructor's own text.
    Text,
}

/// What the text of a board leaves out, such as its goal.
#[derive(Clone, PartialEq)]
pub enum Setup {
    /// It came with the board from the game, and holds until the text is changed.
    Carried(AnyOptions),
    Chosen(AnyOptions),
}

impl Setup {
    pub fn options(&self) -> &AnyOptions {
        let (Self::Carried(options) | Self::Chosen(options)) = self;
        options
    }
}

/// The choices that belong to one game, and start anew with another.
#[derive(Clone, PartialEq)]
pub struct Puzzle {
    pub view: &'static dyn AnyView,
    pub source: Source,
    /// The options of a deal.
    pub options: AnyOptions,
    /// Whether the rows were picked, and whether the columns were.
    picked_sides: (bool, bool),
    pub board: String,
    pub setup: Setup,
    /// How many moves beyond the minimum earn full marks, if that matters.
    pub within: Option<usize>,
    pub picture: Pictured,
    pub crop: Crop,
    /// Why the last picture wasn't taken.
    pub picture_fault: Option<Refusal>,
}

impl Puzzle {
    fn new(view: &'static dyn AnyView) -> Self {
        Self {
            view,
            source: Source::Deal,
            options: view.offered(&AnyOptions::default(), Occasion::Assignment),
            picked_sides: (false, false),
            board: String::new(),
            setup: Setup::Chosen(AnyOptions::default()),
            within: None,
            picture: Pictured::No,
            crop: Crop::default(),
            picture_fault: None,
        }
    }

    fn of(view: &'static dyn AnyView, link: &Link) -> Self {
        let text = |name| link.get(name).unwrap_or_default();
        let mut puzzle = Self {
            within: link.terms().within,
            picture: Pictured::read(text(Pictured::NAME)),
            crop: Crop::read(text(Crop::NAME)),
            ..Self::new(view)
        };
        if let Some(board) = link.get("board") {
            (puzzle.source, puzzle.board) = (Source::Text, board.into());
            puzzle.setup = Setup::Carried(link.params().clone().into());
            return puzzle;
        }
        (puzzle.options, puzzle.picked_sides) =
            (link.options().without("deal").into(), (true, true));
        let is_personal = link.for_student("anyone").seed().as_deref() != link.get("seed");
        if is_personal && link.terms().student != Student::Anybody {
            puzzle.source = Source::DealEach;
        }
        puzzle
    }

    /// Takes the options that were picked. Until both sides were, one side stands for a square.
    fn pick(&mut self, options: AnyOptions) {
        let sizes = self.options.size().zip(options.size());
        self.options = options;
        let Some((old, new)) = sizes else { return };
        self.picked_sides.0 |= new.rows != old.rows;
        self.picked_sides.1 |= new.cols != old.cols;
        let side = match self.picked_sides {
            (true, false) => new.rows,
            (false, true) => new.cols,
            _ => return,
        };
        if new.rows != new.cols {
            let choices = self.view.choices(&self.options, Occasion::Assignment);
            let mut offers = choices.into_iter().flat_map(Choice::into_values);
            if let Some(square) = offers.find(|offer| offer.size() == Some(Size::new(side, side))) {
                self.options = square;
            }
        }
    }
}

/// All that an instructor chooses.
#[derive(Clone, PartialEq)]
pub struct Form {
    pub puzzle: Puzzle,
    pub seed: String,
    /// Whether the student's id goes into their record.
    pub asks_id: bool,
    pub hints: bool,
    pub solve: bool,
    pub title: String,
    /// Where students find Ninefold.
    pub site: String,
    /// Keeps this assignment's saves apart from those of any other.
    pub id: String,
}

impl Form {
    /// The choices to begin with. `fresh` is a seed that nobody has had.
    pub fn new(link: &TeachLink, fresh: &str, site: String) -> Self {
        let mut puzzle = Puzzle::new(link.view);
        // A game that is marked by its share may be endless or half played, so it starts on a deal.
        if let (Some(board), Marking::Win) = (&link.board, link.view.profile().marking) {
            puzzle.source = Source::Text;
            puzzle.board.clone_from(board);
            puzzle.setup = Setup::Carried(link.options.clone());
        }
        let (seed, id) = (fresh[..6].into(), fresh[6..12].into());
        let title = String::new();
        Self { puzzle, seed, asks_id: true, hints: true, solve: false, title, site, id }
    }

    /// The choices that make an assignment again. `here` stands in if that names no site.
    pub fn of(Found { link, site }: &Found, games: Games, here: String) -> Self {
        let terms = link.terms();
        Self {
            puzzle: Puzzle::of(games.of(link.game()).unwrap_or(games.first()), link),
            seed: link.get("seed").or(link.get("id")).unwrap_or("1").into(),
            asks_id: terms.student != Student::Anybody,
            hints: terms.hints,
            solve: terms.solve,
            title: terms.title.clone().unwrap_or_default(),
            site: if site.is_empty() { here } else { site.clone() },
            id: terms.id.clone().unwrap_or_default(),
        }
    }
}

/// One change to the form.
#[derive(Clone, PartialEq)]
pub enum Edit {
    /// Another assignment altogether.
    All(Box<Form>),
    Game(&'static dyn AnyView),
    Source(Source),
    Options(AnyOptions),
    Board(String),
    Setup(AnyOptions),
    Seed(String),
    AsksId(bool),
    Hints(bool),
    Solve(bool),
    Within(Option<usize>),
    Picture(Pictured, Crop),
    PictureRefused(Refusal),
    Title(String),
    Site(String),
}

impl Reducible for Form {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut form = Rc::unwrap_or_clone(self);
        let puzzle = &mut form.puzzle;
        match edit {
            Edit::All(other) => form = *other,
            Edit::Game(view) => *puzzle = Puzzle::new(view),
            Edit::Source(source) => puzzle.source = source,
            Edit::Options(options) => puzzle.pick(options),
            Edit::Board(text) => {
                puzzle.board = text;
                if let Setup::Carried(_) = puzzle.setup {
                    puzzle.setup = Setup::Chosen(AnyOptions::default());
                }
            }
            Edit::Setup(options) => puzzle.setup = Setup::Chosen(options),
            Edit::Within(within) => puzzle.within = within,
            Edit::Picture(picture, crop) => {
                puzzle.picture = picture;
                puzzle.crop = crop;
                puzzle.picture_fault = None;
            }
            Edit::PictureRefused(fault) => puzzle.picture_fault = Some(fault),
            Edit::Seed(seed) => form.seed = seed,
            Edit::AsksId(asks) => form.asks_id = asks,
            Edit::Hints(hints) => form.hints = hints,
            Edit::Solve(solve) => form.solve = solve,
            Edit::Title(title) => form.title = title,
            Edit::Site(site) => form.site = site,
        }
        Rc::new(form)
    }
}
