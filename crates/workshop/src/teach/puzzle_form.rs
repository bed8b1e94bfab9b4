//! What an instructor chooses for one puzzle, and how each change works.

use ninefold_app::controls::Choice;
use ninefold_app::games::sliding::{Crop, PictureChoice};
use ninefold_app::session::AnyOptions;
use ninefold_app::store::settings::Setting;
use ninefold_app::view::{AnyView, DealFor};
use ninefold_core::sliding::{self, DealOptions, Scramble};
use ninefold_core::{Difficulty, Link, Refusal, Size};

use super::custom_board::{BoardOptions, CustomBoard};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardSource {
    /// One deal for everyone.
    Deal,
    /// Another deal for each student.
    DealEach,
    Text,
}

#[derive(Clone, PartialEq)]
pub struct PuzzleForm {
    pub view: &'static dyn AnyView,
    pub source: BoardSource,
    pub options: AnyOptions,
    /// Whether the rows were picked, and whether the columns were.
    picked_sides: (bool, bool),
    pub seed: String,
    pub board: CustomBoard,
    /// Whether hints are allowed, if the instructor has said.
    hints: Option<bool>,
    pub solve: bool,
    /// How many moves beyond the minimum earn full marks, if that matters.
    pub within: Option<usize>,
    pub picture: PictureChoice,
    pub crop: Crop,
    /// Why the last picture wasn't taken.
    pub picture_fault: Option<Refusal>,
    pub set_entry: SetEntry,
}

/// What a puzzle has only as part of a set.
#[derive(Clone, Default, PartialEq)]
pub struct SetEntry {
    pub points: usize,
    pub title: String,
    pub note: String,
    /// The `id` that it was loaded with, which students' saves are found by.
    pub id: String,
}

#[derive(Clone, PartialEq)]
pub enum PuzzleEdit {
    Game(&'static dyn AnyView),
    Source(BoardSource),
    Options(AnyOptions),
    Board(String),
    Setup(AnyOptions),
    Seed(String),
    Hints(bool),
    Solve(bool),
    Within(Option<usize>),
    Picture(PictureChoice, Crop),
    PictureRefused(Refusal),
    Points(usize),
    Title(String),
    Note(String),
}

impl PuzzleForm {
    pub fn new(view: &'static dyn AnyView, seed: &str) -> Self {
        Self {
            view,
            source: BoardSource::Deal,
            options: view.offered(&AnyOptions::default(), DealFor::Assignment),
            picked_sides: (false, false),
            seed: seed.into(),
            board: CustomBoard::new(view, String::new(), BoardOptions::default()),
            hints: None,
            solve: false,
            within: None,
            picture: PictureChoice::No,
            crop: Crop::default(),
            picture_fault: None,
            set_entry: SetEntry { points: 1, ..SetEntry::default() },
        }
    }

    /// The choices that make the puzzle of `link` again.
    pub fn of(view: &'static dyn AnyView, link: &Link) -> Self {
        let (text, settings) = (|name| link.get(name).unwrap_or_default(), link.settings());
        let mut puzzle = Self {
            hints: Some(settings.hints).filter(|&it| it != settings.within.is_none()),
            solve: settings.solve,
            within: settings.within,
            picture: PictureChoice::read(text(PictureChoice::NAME)),
            crop: Crop::read(text(Crop::NAME)),
            ..Self::new(view, link.get("seed").unwrap_or("1"))
        };
        if let Some(board) = link.get("board") {
            puzzle.carry(board, link.params().clone().into());
            return puzzle;
        }
        puzzle.options = link.options().without("deal").into();
        puzzle.picked_sides = (true, true);
        if link.is_personal() {
            puzzle.source = BoardSource::DealEach;
        }
        puzzle
    }

    /// Hints lead along a shortest way, so they are off by default where the moves are counted.
    pub fn allows_hints(&self) -> bool {
        self.hints.unwrap_or(self.within.is_none())
    }

    /// Makes it this `board`, which came with `options`.
    pub fn carry(&mut self, board: &str, options: AnyOptions) {
        self.source = BoardSource::Text;
        self.board = CustomBoard::new(self.view, board.into(), BoardOptions::Carried(options));
    }

    pub fn change(&mut self, change: PuzzleEdit) {
        match change {
            PuzzleEdit::Game(view) => {
                let (hints, solve, set_entry) = (self.hints, self.solve, self.set_entry.clone());
                *self = Self { hints, solve, set_entry, ..Self::new(view, &self.seed) };
            }
            PuzzleEdit::Source(source) => {
                self.source = source;
                self.equalize_distance();
            }
            PuzzleEdit::Options(options) => self.pick(options),
            PuzzleEdit::Board(text) => {
                let setup = match &self.board.setup {
                    BoardOptions::Carried(_) => BoardOptions::default(),
                    chosen => chosen.clone(),
                };
                self.board = CustomBoard::new(self.view, text, setup);
            }
            PuzzleEdit::Setup(options) => {
                let text = self.board.text.clone();
                self.board = CustomBoard::new(self.view, text, BoardOptions::Chosen(options));
            }
            PuzzleEdit::Seed(seed) => self.seed = seed,
            PuzzleEdit::Hints(hints) => self.hints = Some(hints),
            PuzzleEdit::Solve(solve) => self.solve = solve,
            PuzzleEdit::Within(within) => self.within = within,
            PuzzleEdit::Picture(picture, crop) => {
                (self.picture, self.crop, self.picture_fault) = (picture, crop, None);
            }
            PuzzleEdit::PictureRefused(fault) => self.picture_fault = Some(fault),
            PuzzleEdit::Points(points) => self.set_entry.points = points,
            PuzzleEdit::Title(title) => self.set_entry.title = title,
            PuzzleEdit::Note(note) => self.set_entry.note = note,
        }
    }

    /// The deal, if it gives each student a sliding board, and some a longer way than others.
    pub fn uneven_deal(&self) -> Option<DealOptions> {
        let is_sliding = self.view.profile().game == &sliding::GAME;
        let deal =
            (is_sliding && self.source == BoardSource::DealEach).then(|| self.options.typed());
        deal.filter(|deal: &DealOptions| !matches!(deal.scramble, Scramble::Exactly(_)))
    }

    /// Gives all students boards at one distance, where there are such deals.
    fn equalize_distance(&mut self) {
        let Some(deal) = self.uneven_deal() else { return };
        // Of each difficulty's distances, the one that has the most boards.
        let moves = match deal.scramble {
            Scramble::Band(Difficulty::Easy) => 12,
            Scramble::Band(Difficulty::Medium) => 20,
            Scramble::Band(Difficulty::Hard) => 24,
            _ => 22,
        };
        let exact = AnyOptions::new(&DealOptions { scramble: Scramble::Exactly(moves), ..deal });
        if exact.fault(&sliding::GAME).is_none() {
            self.options = exact;
        }
    }

    /// Takes the options that were picked. Until both sides were, one side stands for a square.
    fn pick(&mut self, options: AnyOptions) {
        let sizes = self.options.size().zip(options.size());
        self.options = options;
        let Some((old, new)) = sizes.filter(|(old, new)| old != new) else { return };
        self.picked_sides.0 |= new.rows != old.rows;
        self.picked_sides.1 |= new.cols != old.cols;
        let square = match self.picked_sides {
            (true, false) => Size::new(new.rows, new.rows),
            (false, true) => Size::new(new.cols, new.cols),
            _ => new,
        };
        if square != new {
            let choices = self.view.choices(&self.options, DealFor::Assignment);
            let mut offers = choices.into_iter().flat_map(Choice::into_values);
            if let Some(offer) = offers.find(|offer| offer.size() == Some(square)) {
                self.options = offer;
            }
        }
        self.equalize_distance();
    }
}
