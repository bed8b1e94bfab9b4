use std::rc::Rc;

use ninefold_core::{GameState, ImportedBoard, MinimumBounds, Position, Save};
use ninefold_protocol::{Aim, Answer, Failure, Reply, SolveResult};

use super::announcement::Cue;
use super::options::AnyOptions;

/// Everything that can happen to a puzzle being played.
#[derive(Clone)]
pub enum Action {
    /// Makes moves as one step.
    Play(String),
    /// Takes back a step, a restart, or a trial or a new game that is still untouched.
    Undo,
    Redo,
    /// Goes back to the board as it was dealt.
    Restart,
    /// The same, except that a level begins anew: without the help and the time of the last try.
    TryAgain,
    /// Begins a trial, within any that is open.
    Try,
    /// Ends the innermost trial, and makes its moves one step.
    Keep,
    /// Ends the innermost trial, and goes back to where it began.
    Discard,
    /// Goes back to a position that the solver can win from, which counts as help.
    Rewind {
        /// How many moves stay. Redo brings back the others.
        keep: usize,
        /// The moves that win from there.
        line: String,
        /// What to say of it.
        text: String,
    },
    /// Starts a new game.
    Deal {
        /// The game's options, or `None` for those of the game before.
        options: Option<AnyOptions>,
        seed: String,
    },
    /// Starts on a board that the player brought or drew.
    Open(ImportedBoard),
    /// Goes on with a round that was put aside.
    Resume(Rc<GameState>),
    /// Goes on with the game as another tab or a backup has it.
    Follow(Save),
    /// The course platform has answered, with the save that it kept. That may be empty.
    Restore(String),
    /// The player says whether the game from the browser's storage is theirs.
    Claim(bool),
    /// The search for the minimum has come so far, and goes on.
    MinimumNarrowed(MinimumBounds),
    /// The solver has found what the moves are measured against.
    MinimumFound(Result<SolveResult, Failure>),

    Hint,
    Coach(bool),
    /// Notes that the player has seen the review of a game on this board. A win stays as it was,
    /// and any later try has had help.
    Reviewed(Rc<dyn Position>),
    /// Asks for a solution and plays it.
    Solve(Aim),
    /// Notes that the player had help of a game's own kind.
    Assist,
    /// The solver has news on what it was asked.
    Answered(Answer<Reply>),
    /// Plays the best solution so far, without waiting for a better.
    Accept,
    /// Stops whatever the solver is doing or showing.
    Stop,
    /// Pauses the solution that is playing, or lets it go on.
    Pause,
    /// Pauses, and plays one move of the solution.
    Step,
    Speed,
    /// It is time for the solution's next moves.
    Tick,

    Say(String),
    /// Says why a move isn't made.
    Refuse(String),
    /// Tells a screen reader what the eye has seen already.
    Narrate {
        heard: String,
        /// The part of it that is news to the eye too. It may be empty.
        shown: String,
        cue: Cue,
    },
    Repeat,
    ClearAlert,
    /// Closes the result card. The seed is for the new game, if one follows.
    Dismiss(String),
    /// The tab was hidden (`false`) or shown.
    Visible(bool),
}
