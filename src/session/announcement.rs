//! What the player is told, as data. `view/messages.rs` has the sentences.

use ninefold_core::{MoveError, Position, Refusal};
use ninefold_protocol::Progress;

use crate::ptr_eq::PtrEq;

/// Something that the status line says.
#[derive(Clone, Default, PartialEq)]
pub enum Message {
    /// Nothing.
    #[default]
    None,
    /// The aim of the game.
    Aim,
    /// A sentence that a component has made.
    Text(String),

    /// A board was dealt.
    NewGame,
    /// A board was opened, with these notices of how it was read.
    Opened(Vec<String>),
    /// A game that was put aside is back.
    Resumed,
    /// Undo has brought back the game before this one.
    PreviousGame,
    /// The game is now as another tab or a backup has it.
    Followed,

    /// Moves were made.
    Moved {
        /// The position before them.
        before: PtrEq<dyn Position>,
        /// The moves, with spaces between them.
        moves: String,
    },
    /// The rules have refused a move.
    IllegalMove(MoveError),
    /// A step was taken back.
    Undone,
    /// It was made again.
    Redone,
    /// The board is as it was dealt.
    Restarted,
    /// The game is as it was before a restart.
    RestartUndone,
    /// The rules don't let the player go back.
    MistakeStands,
    /// No further trial can be opened.
    TrialRefused(Refusal),
    /// A trial has begun.
    TrialBegun,
    /// A trial of so many moves was kept.
    TrialKept(usize),
    /// A trial of so many moves was discarded.
    TrialDiscarded(usize),
    /// A trial without moves has ended.
    TrialEmpty,

    /// The hint that is shown.
    Hint,
    /// The solver's solution is being played.
    PlayingSolution {
        /// Its length.
        moves: usize,
        /// Whether it is proved that none is shorter.
        is_minimum: bool,
    },
    /// So many moves of somebody's answer are being played.
    PlayingAnswer(usize),
    /// The solver's time ran out, and this is how far it had come.
    OutOfTime(Progress),
    /// The player has stopped the solver or its solution.
    Stopped,
    /// The player has switched the coach off.
    CoachOff,
}

/// What kind of thing was announced. Most kinds have a sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cue {
    /// A move was made, or taken back.
    Move,
    /// A move brought something home.
    Gain,
    /// A move was refused, or was wrong.
    Refusal,
    /// A move won the game.
    Win,
    /// A question was answered.
    Answer,
    /// Anything else.
    #[default]
    Other,
}

/// What the player was told last.
#[derive(Clone, Default)]
pub struct Announcement {
    /// What the status line says.
    pub message: Message,
    /// What the last move did, if the coach's advice has taken the place of that.
    pub displaced: Option<Message>,
    /// Counts the announcements, so that the same message twice is heard twice.
    pub serial: u32,
    /// What kind of thing was announced.
    pub cue: Cue,
    /// The error that is shown.
    pub alert: Option<Refusal>,
}

impl Announcement {
    /// Shows `message`, if there is one. It is heard if it is new, or if it has a `cue`.
    pub(super) fn say(&mut self, message: Option<Message>, cue: Option<Cue>) {
        let new = message.filter(|message| *message != self.message);
        if let Some(cue) = cue.or(new.is_some().then_some(Cue::Other)) {
            (self.cue, self.serial) = (cue, self.serial + 1);
        }
        if let Some(new) = new {
            self.message = new;
        }
    }
}
