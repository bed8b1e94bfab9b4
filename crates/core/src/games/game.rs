//! The descriptor through which shared code reaches a game.

use crate::answers::AnswerMoves;
use crate::play::{Play, typed};
use crate::{ImportedBoard, Params, Position, Refusal, Size, Status, refuse};

/// A board's text and its options, to what they stand for.
type Reader<T> = fn(text: &str, options: &Params) -> Result<T, Refusal>;

/// Checks a deal's options and deals, or gives `None` where that takes the solver.
type Deal = fn(options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal>;

/// What the shared code needs to know of a game.
pub struct Game {
    /// The name in links and on the command line.
    pub name: &'static str,
    /// The name for people.
    pub title: &'static str,
    /// The options of a deal or a board, by name.
    pub options: &'static [&'static str],
    /// Whether the aim is the fewest moves, so that a win is set beside the minimum.
    pub counts_moves: bool,
    /// The options of the daily puzzles from Monday on, if it has those. They may never change.
    pub(crate) week: Option<&'static [&'static str; 7]>,
    /// The options and the seed of each level, a line each from the easiest. They may never change.
    pub(crate) levels: &'static str,
    /// How many tiles a link's parameters give or deal, in a game that is named by that number.
    pub(super) tiles_in_title: fn(&Params) -> Option<usize>,
    pub(super) deal: Deal,
    pub(super) parse: Reader<Box<dyn Position>>,
    pub(super) import: Reader<ImportedBoard>,
    pub(super) is_title: fn(line: &str) -> bool,
    /// A [`Typed`] for the game's own position.
    pub(super) typed: &'static dyn AnyTyped,
}

/// The part of a [`Game`] that takes the game's own position, `G`.
pub(super) struct Typed<G: 'static> {
    /// The forms in which boards are written. The first is Ninefold's own.
    pub formats: &'static [Format<G>],
    /// Turns somebody's answer into moves. They needn't all be legal.
    pub answer_moves: fn(start: &G, answer: &str) -> AnswerMoves,
}

/// The name that `--as` takes, and the writer of that form.
type Format<G> = (&'static str, fn(&G) -> String);

/// A [`Typed`] of any game.
pub(super) trait AnyTyped: Sync {
    fn formats(&self) -> Vec<&'static str>;
    fn write(&self, format: &str, position: &dyn Position) -> Option<String>;
    fn answer_moves(&self, start: &dyn Position, answer: &str) -> Result<AnswerMoves, Refusal>;
}

impl<G: Play> AnyTyped for Typed<G> {
    fn formats(&self) -> Vec<&'static str> {
        self.formats.iter().map(|(name, _)| *name).collect()
    }

    fn write(&self, format: &str, position: &dyn Position) -> Option<String> {
        let (_, write) = self.formats.iter().find(|(name, _)| name.eq_ignore_ascii_case(format))?;
        typed(position).ok().map(write)
    }

    fn answer_moves(&self, start: &dyn Position, answer: &str) -> Result<AnswerMoves, Refusal> {
        Ok((self.answer_moves)(typed(start)?, answer))
    }
}

impl Game {
    /// Its name for the board that a link's `params` give or deal. A sliding puzzle's tells its size.
    pub fn title_for(&self, params: &Params) -> String {
        self.tiles_in_title(params).map_or(self.title.into(), |tiles| format!("{tiles}-Puzzle"))
    }

    /// The number in that name, if it has one.
    pub fn tiles_in_title(&self, params: &Params) -> Option<usize> {
        (self.tiles_in_title)(params)
    }

    /// How many levels it has. They are numbered from 1.
    pub fn level_count(&self) -> usize {
        self.levels.lines().count()
    }

    /// The version of the generators, which seeded links and records carry as `deal`.
    pub const DEAL_VERSION: usize = 1;

    /// Reads a position as Ninefold writes it: its text, and its [`options`](Position::options).
    /// Nothing is skipped or guessed.
    pub fn parse(&self, text: &str, options: &Params) -> Result<Box<dyn Position>, Refusal> {
        (self.parse)(text, options)
    }

    /// The position that a position's `to_params` wrote. It is as strict as [`parse`](Self::parse).
    pub fn restore(&self, params: &Params) -> Result<Box<dyn Position>, Refusal> {
        self.parse(params.get("board").unwrap_or_default(), params)
    }

    /// Reads a board that a person or another program wrote, in any form. It suits a file, pasted
    /// text, and a link's `board`.
    pub fn import(&self, text: &str, options: &Params) -> Result<ImportedBoard, Refusal> {
        (self.import)(text, options)
    }

    /// Whether a line, cleaned by [`plain`](crate::text::plain), can't be the beginning of a board.
    pub fn is_title(&self, line: &str) -> bool {
        (self.is_title)(line)
    }

    /// The names of the forms in which boards are written. The first is Ninefold's own.
    pub fn formats(&self) -> Vec<&'static str> {
        self.typed.formats()
    }

    /// `position` in the form called `format`, if this game has that form and that position.
    pub fn write(&self, format: &str, position: &dyn Position) -> Option<String> {
        self.typed.write(format, position)
    }

    /// The moves of somebody's answer in any form, for as long as they can be played from `start`.
    pub fn answer_moves(&self, start: &dyn Position, answer: &str) -> AnswerMoves {
        let read = self.typed.answer_moves(start, answer).unwrap_or_else(AnswerMoves::refused);
        let (mut now, mut moves) = (start.boxed(), Vec::new());
        let played = read.moves.into_iter().try_for_each(|word| {
            if now.status() == Status::Won {
                refuse!("The puzzle is solved, but the answer goes on.");
            }
            now.play(&word)?;
            moves.push(word);
            Ok(())
        });
        AnswerMoves { moves, fault: played.err().or(read.fault), ..read }
    }

    /// The board that `seed` deals, or `None` if the options are good but it takes the solver's
    /// `deal` task.
    pub fn deal(&self, options: &Params, seed: &str) -> Result<Option<Box<dyn Position>>, Refusal> {
        if options.number("deal", 1..=999)? > Some(Self::DEAL_VERSION) {
            refuse!("This deal needs a newer version of Ninefold.");
        }
        (self.deal)(options, seed)
    }

    /// `options` with the size of `position`, if such boards can be dealt.
    pub fn sized_like(&self, options: &Params, position: &dyn Position) -> Params {
        let sized = |size: Size| options.clone().and(&size.to_options());
        let sized = position.size().map(sized).filter(|sized| self.deal(sized, "").is_ok());
        sized.unwrap_or_else(|| options.clone())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
