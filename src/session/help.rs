//! What the solver is doing for the player.

use std::rc::Rc;

use ninefold_core::{Refusal, Reply, Verdict};
use ninefold_protocol::Request;

use super::options::AnyOptions;

/// The speeds at which a solution can be played.
const SPEEDS: [usize; 4] = [1, 2, 4, 16];

/// What the solver is doing for the player. Any move ends it.
#[derive(Clone)]
pub enum Help {
    /// Nothing.
    None,
    /// It is at work.
    Asking(Asking),
    /// Its hint is shown.
    Hint(Rc<Hint>),
    /// Its solution is being played.
    Showing(Showing),
}

/// Why the solver was asked.
#[derive(Clone, PartialEq)]
pub enum Purpose {
    /// For a hint.
    Hint,
    /// For a solution to play.
    Solve,
    /// For a new game with these options.
    Deal(AnyOptions),
    /// For the fewest moves on a board that was just won.
    Minimum,
}

/// A question that the solver is working on.
#[derive(Clone)]
pub struct Asking {
    /// What the answer is for.
    pub purpose: Purpose,
    /// The question.
    pub request: Rc<Request>,
    /// After how many seconds the best answer so far has to do.
    pub seconds: u32,
    /// The best answer so far.
    pub so_far: Rc<Reply>,
}

/// A piece of advice on the position now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    /// What the status line says.
    pub message: String,
    /// The cells that it speaks of.
    pub cells: Vec<usize>,
    /// The moves that “Do it” makes, with spaces between them. If it is empty, that isn't offered.
    pub moves: String,
    /// Whether it says that the game can't be won from here.
    pub is_hopeless: bool,
    /// What the coach draws on the board.
    pub guide: Guide,
}

/// The coach's present aim, as cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    /// For each thing that is to move, the cells from where it is to where it goes.
    pub routes: Vec<Vec<usize>>,
    /// The cells that are finished.
    pub finished: Vec<usize>,
}

impl From<Reply> for Hint {
    fn from(Reply { verdict, moves, cells, message, .. }: Reply) -> Self {
        let is_hopeless = verdict == Verdict::Impossible;
        Self { message, cells, moves, is_hopeless, guide: Guide::default() }
    }
}

/// A solution that is being played.
#[derive(Clone)]
pub struct Showing {
    pub(super) moves: Rc<[String]>,
    /// How many of the moves were made.
    pub(super) made: usize,
    /// Whether it waits for the player.
    pub is_paused: bool,
    /// An index into [`SPEEDS`].
    pub(super) speed: usize,
    /// What the status line says meanwhile.
    pub(super) summary: String,
    /// In somebody's answer: what is wrong after the last of the moves.
    pub(super) fault: Option<Refusal>,
}

/// How fast a solution is played.
#[derive(Clone, Copy, PartialEq)]
pub struct Pace {
    /// The milliseconds between two ticks.
    pub pause: u32,
    /// How many moves each tick makes.
    pub moves: usize,
}

impl Showing {
    pub(super) fn new(moves: &str, summary: String) -> Self {
        let moves = moves.split_ascii_whitespace().map(String::from).collect();
        Self { moves, made: 0, is_paused: false, speed: 0, summary, fault: None }
    }

    /// How many times as fast as at first it plays.
    pub fn speed(&self) -> usize {
        SPEEDS[self.speed]
    }

    pub(super) fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// A long solution goes faster, so that none takes much over half a minute.
    pub fn pace(&self) -> Pace {
        const FRAME: usize = 32;
        let per_move = ((30_000 / self.moves.len()).min(260) / self.speed()).max(1);
        Pace { pause: per_move.max(FRAME) as u32, moves: (FRAME / per_move).max(1) }
    }
}
