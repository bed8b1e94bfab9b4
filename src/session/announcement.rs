//! What the player is told, as data. `view/messages.rs` has the sentences.

use ninefold_core::answers::AnswerLines;
use ninefold_core::{MoveError, Position, Refusal};
use ninefold_protocol::Progress;

use crate::ptr_eq::PtrEq;

#[derive(Clone, Default, PartialEq)]
pub enum Message {
    #[default]
    None,
    Aim,
    /// A sentence that a component has made.
    Text(String),
    /// The same for a screen reader, with the part of it that is shown too.
    Narration {
        heard: String,
        shown: String,
    },

    NewGame,
    /// A board was opened, with these notices of how it was read.
    Opened(Vec<String>),
    /// A game that was put aside is back.
    Resumed,
    /// Undo has brought back the game before this one.
    PreviousGame,
    /// The game is now as another tab or a backup has it.
    Followed,

    Moved {
        before: PtrEq<dyn Position>,
        /// The moves, with spaces between them.
        moves: String,
    },
    IllegalMove(MoveError),
    Undone,
    Redone,
    Restarted,
    RestartUndone,
    /// The rules don't let the player go back.
    MistakeStands,
    TooManyTrials,
    TrialBegun,
    /// A trial of so many moves was kept.
    TrialKept(usize),
    /// A trial of so many moves was discarded.
    TrialDiscarded(usize),
    TrialEmpty,

    Hint,
    PlayingSolution {
        moves: usize,
        /// Whether it is proved that none is shorter.
        is_minimum: bool,
    },
    /// So many moves of somebody's answer are being played.
    PlayingAnswer(usize, Option<AnswerLines>),
    /// The solver's time ran out, and this is how far it had come.
    OutOfTime(Progress),
    Stopped,
    CoachOff,
    /// The coach went off by itself, at a game that has had no help.
    CoachLeft,
    /// Going back has ended so many trials, which is said after the message.
    TrialsEnded(Box<Self>, usize),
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
    Win,
    /// A question was answered.
    Answer,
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
    pub cue: Cue,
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
