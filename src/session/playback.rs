use std::rc::Rc;

use ninefold_core::{MoveError, Playthrough, Refusal};

use super::announcement::Message;
use super::timeline::Timeline;

const SPEEDS: [usize; 4] = [1, 2, 4, 16];

/// The shortest pause between two ticks, in milliseconds.
const FRAME: usize = 32;

/// A solution that is being played. All of it is one step, so that one undo takes it back.
#[derive(Clone)]
pub struct Playback {
    moves: Rc<[String]>,
    /// How many of the moves were made.
    made: usize,
    pub is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// What the status line says meanwhile.
    pub(super) summary: Message,
    /// In somebody's answer: what is wrong after the last of the moves.
    pub(super) fault: Option<Refusal>,
}

impl Playback {
    pub(super) fn new(moves: &str, summary: Message, fault: Option<Refusal>) -> Self {
        let moves = moves.split_ascii_whitespace().map(String::from).collect();
        Self { moves, made: 0, is_paused: false, speed: 0, summary, fault }
    }

    /// How many times as fast as at first it plays.
    pub fn speed(&self) -> usize {
        SPEEDS[self.speed]
    }

    pub(super) fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// The milliseconds between two ticks, unless it is paused.
    pub fn tick_interval(&self) -> Option<u32> {
        (!self.is_paused).then(|| self.per_move().max(FRAME) as u32)
    }

    /// A long solution goes faster, so that none takes much over half a minute.
    fn per_move(&self) -> usize {
        ((30_000 / self.moves.len()).min(260) / self.speed()).max(1)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.made == self.moves.len()
    }

    /// Makes the moves of one tick, or one move if it is paused.
    pub(super) fn advance(
        &mut self,
        timeline: &mut Timeline,
    ) -> Result<Option<Message>, MoveError> {
        let count = if self.is_paused { 1 } else { (FRAME / self.per_move()).max(1) };
        let next = self.made..(self.made + count).min(self.moves.len());
        let how = if self.made == 0 { Playthrough::play } else { Playthrough::extend };
        self.made = next.end;
        timeline.make(&self.moves[next].join(" "), how)
    }
}
