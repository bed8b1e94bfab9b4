//! The session's dealings with the solver: hints, solutions, costly deals and the minimum.

use std::rc::Rc;

use ninefold_core::{Playthrough, Refusal, Reply, Status, Verdict, refuse};
use ninefold_protocol::{Aim, Answer, Dealt, Problem, Task};

use super::action::Action;
use super::commentary::Advice;
use super::help::{Asking, Help, Hint, Purpose, Showing};
use super::options::AnyOptions;
use super::state::Session;
use crate::words;

impl Session {
    pub(super) fn apply_help(&mut self, action: Action) -> Result<(), Refusal> {
        let is_open = self.play().status() != Status::Won;
        let terms = self.link.terms();
        match (action, &mut self.help) {
            (Action::Hint, _) if is_open && terms.hints => self.hint(),
            (Action::Solve(aim), _) if is_open && terms.solve => {
                self.ask(Purpose::Solve, Task::Solve(self.problem(aim)));
            }
            (Action::Answered(Answer { finding, is_last: false }), Help::Asking(asking)) => {
                asking.so_far = Rc::new(finding);
            }
            (Action::Answered(Answer { finding, .. }), Help::Asking(asking)) => {
                let purpose = asking.purpose.clone();
                self.conclude(purpose, finding)?;
            }
            (Action::Accept, Help::Asking(Asking { purpose: Purpose::Solve, so_far, .. })) => {
                let reply = Reply::clone(so_far);
                self.conclude(Purpose::Solve, reply)?;
            }
            (Action::Stop, Help::Asking(_) | Help::Showing(_)) => {
                self.help = Help::None;
                self.message = "Stopped.".into();
            }
            (Action::Pause, Help::Showing(showing)) => showing.is_paused = !showing.is_paused,
            (Action::Speed, Help::Showing(showing)) => showing.change_speed(),
            (Action::Step, Help::Showing(showing)) => {
                showing.is_paused = true;
                let showing = showing.clone();
                self.show(showing, 1)?;
            }
            (Action::Tick, Help::Showing(showing)) if !showing.is_paused => {
                let moves = showing.pace().moves;
                let showing = showing.clone();
                self.show(showing, moves)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The position now, with what is left of the known way to win.
    fn problem(&self, aim: Aim) -> Problem {
        let known = self.round.plan().map(|plan| plan.moves).unwrap_or_default();
        Problem { position: self.play().current().clone(), known, aim, effort: None }
    }

    fn hint(&mut self) {
        if self.is_coached() {
            // The coach then speaks again.
            self.help = Help::None;
            return;
        }
        // Keeping to one plan is what makes hints end in a win and never go back and forth.
        match (self.commentary.advice(), self.round.plan()) {
            (Advice::Plan, Some(plan)) if plan.advised => self.hint_from(&plan.moves),
            _ => self.ask(Purpose::Hint, Task::Hint(self.problem(Aim::Win))),
        }
    }

    fn hint_from(&mut self, plan: &str) {
        let next = plan.split(' ').next().unwrap_or_default();
        self.give_hint(self.commentary.hint(&**self.play().current(), next));
    }

    pub(super) fn give_hint(&mut self, hint: Hint) {
        self.round_mut().play.assist();
        self.message = hint.message.clone().into();
        self.help = Help::Hint(Rc::new(hint));
    }

    fn conclude(&mut self, purpose: Purpose, reply: Reply) -> Result<(), Refusal> {
        self.help = Help::None;
        let is_from_start = purpose == Purpose::Minimum || self.play().moves() == 0;
        // What this search proves depends on the clock, and marks must not.
        if is_from_start && self.is_minimum(&reply) && !self.is_measured() {
            self.round_mut().minimum = Some(length(&reply));
        }
        match purpose {
            Purpose::Minimum => Ok(()),
            _ if reply.verdict == Verdict::Refused => Err(Refusal::new(reply.message)),
            Purpose::Deal(options) => self.take_deal(&options, reply),
            _ if reply.verdict == Verdict::Unknown && reply.moves.is_empty() => {
                self.message = format!("No way was found in time. {}", reply.message).into();
                Ok(())
            }
            Purpose::Hint => self.take_hint(reply),
            Purpose::Solve => {
                self.take_solution(reply);
                Ok(())
            }
        }
    }

    fn is_minimum(&self, reply: &Reply) -> bool {
        reply.verdict == Verdict::Best && self.game().counts_moves()
    }

    fn take_deal(&mut self, options: &AnyOptions, reply: Reply) -> Result<(), Refusal> {
        if !reply.is_solved() {
            refuse!("No board was found in time. Try a smaller one.");
        }
        let Dealt { start, minimum, line } = Dealt::from_reply(self.game(), reply)?;
        self.begin(start, options);
        self.round_mut().minimum = minimum;
        self.remember(&line, false);
        Ok(())
    }

    fn take_hint(&mut self, reply: Reply) -> Result<(), Refusal> {
        match self.commentary.advice() {
            Advice::Plan if reply.is_solved() && length(&reply) > 0 => {
                self.remember(&reply.moves, true);
                self.hint_from(&reply.moves);
            }
            Advice::Step if reply.is_solved() => {
                self.make(&reply.moves, Playthrough::play)?;
                self.give_hint(Hint { moves: String::new(), ..reply.into() });
            }
            _ => self.give_hint(reply.into()),
        }
        Ok(())
    }

    fn take_solution(&mut self, reply: Reply) {
        if !reply.is_solved() || length(&reply) == 0 {
            // That there is no way from here is help too.
            return self.give_hint(Hint { moves: String::new(), ..reply.into() });
        }
        self.round_mut().play.assist();
        self.remember(&reply.moves, true);
        let moves = words::moves(length(&reply));
        let summary = if self.is_minimum(&reply) {
            format!("Playing a solution of {moves}, the minimum.")
        } else {
            format!("Playing a solution of {moves}.")
        };
        self.message = summary.clone().into();
        self.help = Help::Showing(Showing::new(&reply.moves, summary));
    }

    /// Plays the next moves of a solution. All of it is one step, so that one undo takes it back.
    fn show(&mut self, mut showing: Showing, moves: usize) -> Result<(), Refusal> {
        let made = (showing.made + moves).min(showing.moves.len());
        let how = if showing.made == 0 { Playthrough::play } else { Playthrough::extend };
        self.help = Help::None;
        self.make(&showing.moves[showing.made..made].join(" "), how)?;
        self.deals_next = false;
        if made < showing.moves.len() && self.play().status() != Status::Won {
            // A screen reader couldn't keep up with each move, unless they are stepped through.
            if !showing.is_paused {
                self.message = showing.summary.clone().into();
            }
            showing.made = made;
            self.help = Help::Showing(showing);
        } else {
            self.alert = showing.fault;
        }
        Ok(())
    }
}

fn length(reply: &Reply) -> usize {
    reply.moves.split_ascii_whitespace().count()
}
