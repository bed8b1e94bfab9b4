//! The session's dealings with the solver: hints, solutions, costly deals and the minimum.

use std::rc::Rc;

use ninefold_core::{Params, Playthrough, Position, Refusal, Reply, Status, Verdict, refuse};

use super::{Action, Session};
use crate::games::{Advice, count};
use crate::platform::solver::{Answer, Question};

/// The speeds at which a solution can be played.
pub const SPEEDS: [usize; 4] = [1, 2, 4, 16];

/// Why the solver was asked.
#[derive(Clone, PartialEq)]
pub enum Task {
    Hint,
    Solve,
    /// For a new game with these options.
    Deal(Params),
    /// For the fewest moves on a board that was just won.
    Minimum,
}

/// What the solver is doing for the player. Any move ends it.
#[derive(Clone, PartialEq)]
pub enum Help {
    None,
    Asking { task: Task, question: Question, so_far: Rc<Reply> },
    Hint(Rc<Reply>),
    Showing(Showing),
}

/// A solution that is being played.
#[derive(Clone, PartialEq)]
pub struct Showing {
    moves: Rc<[String]>,
    pub made: usize,
    pub is_paused: bool,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    summary: String,
}

impl Showing {
    pub fn length(&self) -> usize {
        self.moves.len()
    }

    /// How many milliseconds lie between ticks, and how many moves each makes. A long solution goes
    /// faster, so that none takes much over half a minute.
    pub fn pace(&self) -> (u32, usize) {
        const FRAME: usize = 32;
        let per_move = ((30_000 / self.length()).min(260) / SPEEDS[self.speed]).max(1);
        (per_move.max(FRAME) as u32, (FRAME / per_move).max(1))
    }
}

impl Session {
    pub(super) fn apply_help(&mut self, action: Action) -> Result<(), Refusal> {
        let is_open = self.play().status() != Status::Won;
        match (action, &mut self.help) {
            (Action::Hint, _) if is_open && self.link.allows("hints") => self.hint(),
            (Action::Solve(more), _) if is_open && self.link.allows("solve") => {
                self.ask_about_position(Task::Solve, &more);
            }
            (Action::Answered(Answer { reply, is_last: false }), Help::Asking { so_far, .. }) => {
                *so_far = Rc::new(reply);
            }
            (Action::Answered(Answer { reply, .. }), Help::Asking { task, .. }) => {
                let task = task.clone();
                self.conclude(task, reply)?;
            }
            (Action::Accept, Help::Asking { task: Task::Solve, so_far, .. }) => {
                let reply = Reply::clone(so_far);
                self.conclude(Task::Solve, reply)?;
            }
            (Action::Stop, Help::Asking { .. } | Help::Showing(_)) => {
                (self.help, self.message) = (Help::None, "Stopped.".into());
            }
            (Action::Pause, Help::Showing(showing)) => showing.is_paused ^= true,
            (Action::Speed, Help::Showing(showing)) => {
                showing.speed = (showing.speed + 1) % SPEEDS.len()
            }
            (Action::Step, Help::Showing(showing)) => {
                showing.is_paused = true;
                let showing = showing.clone();
                self.show(showing, 1)?;
            }
            (Action::Tick, Help::Showing(showing)) if !showing.is_paused => {
                let (showing, (_, moves)) = (showing.clone(), showing.pace());
                self.show(showing, moves)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn hint(&mut self) {
        // Keeping to one plan is what makes hints end in a win and never go back and forth.
        match (&self.view.advice, self.round.plan()) {
            (Advice::Plan(describe), Some(plan)) if plan.advised => {
                self.hint_from(*describe, &plan.moves)
            }
            _ => self.ask_about_position(Task::Hint, &Params::new()),
        }
    }

    fn hint_from(&mut self, describe: fn(&dyn Position, &str) -> Reply, plan: &str) {
        let first = plan.split(' ').next().unwrap_or_default();
        self.give_hint(describe(&**self.play().current(), first));
    }

    fn give_hint(&mut self, hint: Reply) {
        self.round_mut().play.assist();
        self.message = hint.message.clone().into();
        self.help = Help::Hint(Rc::new(hint));
    }

    fn ask_about_position(&mut self, task: Task, more: &Params) {
        let mut request = self.play().current().to_params().and(more);
        if let Some(plan) = self.round.plan() {
            request.set("known", plan.moves);
        }
        self.ask(task, &request);
    }

    pub(super) fn ask_minimum(&mut self) {
        let mut request = self.play().puzzle().to_params();
        let words: Vec<&str> = self.play().words().collect();
        if words.len() == self.play().moves() {
            request.set("known", words.join(" "));
        }
        self.ask(Task::Minimum, &request);
    }

    pub(super) fn ask(&mut self, task: Task, request: &Params) {
        let (name, seconds) = match task {
            Task::Hint => ("hint", 5),
            Task::Solve => ("solve", 8),
            Task::Deal(_) => ("deal", 60),
            // A grade hangs on this one.
            Task::Minimum if self.link.within().is_some() => ("solve", 15),
            Task::Minimum => ("solve", 6),
        };
        let request = request.clone().with("game", self.view.game.name).with("task", name);
        let question = Question { request, milliseconds: seconds * 1000 };
        self.help = Help::Asking { task, question, so_far: Rc::default() };
    }

    fn conclude(&mut self, task: Task, reply: Reply) -> Result<(), Refusal> {
        self.help = Help::None;
        let length = reply.moves.split_ascii_whitespace().count();
        let is_minimum = reply.verdict == Verdict::Best && self.view.counts_moves;
        if is_minimum && (task == Task::Minimum || self.play().moves() == 0) {
            self.round_mut().minimum = Some(length);
        }
        match task {
            Task::Minimum if reply.is_solved() => self.shortest = Some(length),
            Task::Minimum if self.link.within().is_some() => {
                refuse!("The minimum, which full marks hang on, wasn't found. {}", reply.message)
            }
            Task::Minimum => {}
            _ if reply.verdict == Verdict::Refused => return Err(Refusal::new(reply.message)),
            Task::Deal(_) if !reply.is_solved() => {
                return Err(Refusal::new("No board was found in time. Try a smaller one."));
            }
            Task::Deal(options) => {
                self.begin(self.view.game.restore(&reply.details)?, options);
                self.round_mut().minimum = reply.details.number("minimum", 0..=100_000)?;
                self.remember(&reply.moves, false);
            }
            _ if reply.verdict == Verdict::Unknown && reply.moves.is_empty() => {
                self.message = format!("No way was found in time. {}", reply.message).into();
            }
            Task::Hint => match self.view.advice {
                Advice::Plan(describe) if reply.is_solved() && length > 0 => {
                    self.remember(&reply.moves, true);
                    self.hint_from(describe, &reply.moves);
                }
                Advice::Step if reply.is_solved() => {
                    self.make(&reply.moves, Playthrough::play)?;
                    self.give_hint(Reply { moves: String::new(), ..reply });
                }
                _ => self.give_hint(reply),
            },
            Task::Solve if reply.is_solved() && length > 0 => {
                self.round_mut().play.assist();
                self.remember(&reply.moves, true);
                let proved = if is_minimum { ", the minimum" } else { "" };
                let summary = format!("Playing a solution of {}{proved}.", count(length, "move"));
                self.message = summary.clone().into();
                let moves = reply.moves.split_ascii_whitespace().map(String::from).collect();
                self.help =
                    Help::Showing(Showing { moves, made: 0, is_paused: false, speed: 0, summary });
            }
            // That there is no way from here is help too.
            Task::Solve => self.give_hint(Reply { moves: String::new(), ..reply }),
        }
        Ok(())
    }

    /// Plays the next moves of a solution. All of it is one step, so that one undo takes it back.
    fn show(&mut self, showing: Showing, moves: usize) -> Result<(), Refusal> {
        let made = (showing.made + moves).min(showing.length());
        let how = if showing.made == 0 { Playthrough::play } else { Playthrough::extend };
        self.help = Help::None;
        self.make(&showing.moves[showing.made..made].join(" "), how)?;
        self.deals_next = false;
        if made < showing.length() && self.play().status() != Status::Won {
            // A screen reader couldn't keep up with each move, unless they are stepped through.
            if !showing.is_paused {
                self.message = showing.summary.clone().into();
            }
            self.help = Help::Showing(Showing { made, ..showing });
        }
        Ok(())
    }
}
