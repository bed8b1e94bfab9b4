//! From an action to the next state.

use std::rc::Rc;

use ninefold_core::{Origin, Playthrough, Reading, Refusal, Round, Save, Status};
use ninefold_protocol::Task;
use yew::Reducible;

use super::action::Action;
use super::cue::Cue;
use super::help::Purpose;
use super::options::AnyOptions;
use super::state::{Change, Session};
use crate::store::notes;

impl Reducible for Session {
    /// What happened, and at what time.
    type Action = (Action, f64);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        let is_move = matches!(action, Action::Play(_) | Action::Try);
        let (message, revision) = (next.message.clone(), next.revision);
        // The player awaits a reply to these, even one that is the same as the last.
        let mut cue = match action {
            Action::Say(_) => Some(Cue::Answer),
            Action::Refuse(_) => Some(Cue::Refusal),
            Action::Hint | Action::Undo | Action::Try | Action::Deal { .. } => Some(Cue::Other),
            Action::Repeat if next.cue == Cue::Answer => Some(Cue::Answer),
            Action::Repeat => Some(Cue::Other),
            _ => None,
        };
        let is_silent = matches!(action, Action::Tick);
        match next.apply(action, now) {
            Ok(()) => {}
            // A move that the rules refuse is part of playing, not an error.
            Err(refusal) if is_move => {
                (next.message, cue) = (refusal.to_string().into(), Some(Cue::Refusal))
            }
            Err(refusal) => next.alert = Some(refusal),
        }
        let told = next.message.clone();
        next.go_on_helping();
        if !is_silent {
            next.before_advice =
                (next.has_moved_since(revision) && next.message != told).then_some(told);
        }
        next.review_claim();
        next.note_win();
        if next.revision != revision && !is_silent {
            cue = Some(next.cue_of_change());
        }
        if let Some(cue) = cue.or((next.message != message).then_some(Cue::Other)) {
            (next.cue, next.utterance) = (cue, next.utterance + 1);
        }
        Rc::new(next)
    }
}

impl Session {
    fn apply(&mut self, action: Action, now: f64) -> Result<(), Refusal> {
        self.bank_time(now);
        let revision = self.revision;
        let mut resumes_clock = false;
        // The answer to these comes in the status line, whose place the final dialog has taken.
        self.finale &= match action {
            Action::Deal { .. } => false,
            Action::Hint | Action::Solve(_) | Action::Assist => self.play().status() == Status::Won,
            _ => true,
        };
        match action {
            Action::Play(moves) => self.make(&moves, Playthrough::play)?,
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => self.restart(),
            Action::Try => self.begin_trial()?,
            Action::Keep => self.keep_trial(),
            Action::Discard => self.discard_trial(),
            Action::Rewind { keep, line } => self.rewind(keep, line)?,
            Action::Deal { options, seed } => self.deal(options, seed)?,
            Action::Open(reading) => self.open(reading)?,
            Action::Resume(round) => self.replace(round, "Back to an earlier game."),
            Action::Follow(save) => self.follow(save),
            Action::Restore(kept) => self.restore(&kept)?,
            Action::Claim(is_theirs) => self.claim(is_theirs),
            Action::Judged(reply) => self.take_par(&reply)?,
            Action::Replay(reply) => self.replay(reply),
            Action::Assist => self.round_mut().play.assist(),
            Action::Coach(coach) => self.switch_coach(coach),
            Action::Reviewed(board) => self.reviewed = Some(board),
            Action::Say(message) | Action::Refuse(message) => self.message = message.into(),
            Action::Repeat => {}
            Action::ClearAlert => self.alert = None,
            Action::Dismiss(seed) => {
                if std::mem::take(&mut self.finale) && self.deals_next {
                    self.deal(None, seed)?;
                }
            }
            Action::Visible(true) => resumes_clock = self.play().can_undo(),
            Action::Visible(false) => self.running_since = None,
            help => self.apply_help(help)?,
        }
        let has_moved = self.has_moved_since(revision);
        if has_moved {
            self.take_notes(now);
        }
        if self.play().status() == Status::Won {
            self.running_since = None;
        } else if resumes_clock || has_moved {
            self.running_since = Some(now);
        }
        Ok(())
    }

    fn has_moved_since(&self, revision: u32) -> bool {
        self.revision != revision && self.change != Change::Loaded
    }

    fn cue_of_change(&self) -> Cue {
        match (self.change, &self.before) {
            (Change::Played, _) if self.play().status() == Status::Won => Cue::Win,
            (Change::Played, Some(before)) => {
                self.commentary.cue(&**before, &**self.play().current())
            }
            (Change::Loaded, _) => Cue::Other,
            _ => Cue::Move,
        }
    }

    /// Adds the time that the clock has run to the round's.
    fn bank_time(&mut self, now: f64) {
        if let Some(since) = self.running_since {
            let whole = (now - since) as usize;
            self.round_mut().elapsed = self.round.elapsed.saturating_add(whole);
            self.running_since = Some(since + whole as f64);
        }
    }

    fn take_notes(&mut self, now: f64) {
        let (play, position) = (self.play(), &**self.play().current());
        let rows = self.commentary.rows_finished(position);
        let is_won = play.status() == Status::Won;
        let score = is_won.then(|| self.commentary.measure(position, play.moves())).flatten();
        notes::update(self.round_mut(), now, rows, score);
    }

    fn follow(&mut self, Save { round, previous }: Save) {
        if round.play.game() == self.game() {
            self.round = round;
            self.previous = previous;
            self.doubt();
            self.loaded("Going on from where this game was saved last.");
        }
    }

    fn deal(&mut self, options: Option<AnyOptions>, seed: String) -> Result<(), Refusal> {
        let options = options.unwrap_or_else(|| self.options());
        match self.game().deal(options.params(), &seed)? {
            Some(start) => self.begin(start, &options),
            None => {
                let task = Task::Deal { options: options.params().clone(), seed };
                self.ask(Purpose::Deal(options), task);
            }
        }
        Ok(())
    }

    fn open(&mut self, reading: Reading) -> Result<(), Refusal> {
        let notices = reading.notices.join(" ");
        let play = Playthrough::open(self.game(), reading)?;
        let options = self.game().sized_like(&self.round.options, &**play.puzzle());
        let round = Round::new(play, Origin::Opened, options);
        self.replace(Rc::new(round), &format!("Opened. {notices}"));
        Ok(())
    }
}
