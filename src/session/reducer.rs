//! From an action to the next state.

use std::rc::Rc;

use ninefold_core::{BoardOrigin, GameState, ImportedBoard, Link, Playthrough, Refusal, Status};
use ninefold_protocol::{Answer, Deal, Reply, Request, SolveResult};
use yew::Reducible;

use super::action::Action;
use super::announcement::{Cue, Message};
use super::credit::hangs_on_minimum;
use super::facts::GameFacts;
use super::help::{Activity, Purpose};
use super::opening::Opened;
use super::options::AnyOptions;
use super::ownership::Ownership;
use super::stars;
use super::state::{Ending, Session};
use super::timeline::{Change, Timeline, afresh};
use crate::store::notes;

impl Reducible for Session {
    /// What happened, and at what time.
    type Action = (Action, f64);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        let mut next = Self::clone(&self);
        // Leaving the round as it is spares drawing and saving it again.
        if !matches!(
            action,
            Action::Say(_) | Action::Refuse(_) | Action::Narrate { .. } | Action::Repeat
        ) {
            next.clock.record(&mut next.timeline, now);
        }
        let said = next.apply(action.clone(), now);
        let has_changed = next.timeline.revision != self.timeline.revision;
        if has_changed {
            next.follow_change(&self, &action, now);
        }
        // A solution is one step, so it can't go on playing across the start or the end of a trial.
        if next.timeline.trial_depth() != self.timeline.trial_depth() && next.help.is_playing() {
            next.help.stop();
        }
        let message = said.unwrap_or_else(|fault| {
            next.announcement.alert = Some(fault);
            has_changed.then_some(Message::None)
        });
        let ended = self.timeline.trial_depth().saturating_sub(next.timeline.trial_depth());
        let message = match action {
            Action::Restart | Action::TryAgain | Action::Rewind { .. } if ended > 0 => {
                message.map(|message| Message::TrialsEnded(Box::new(message), ended))
            }
            _ => message,
        };
        let has_moved = has_changed && next.timeline.change != Change::Loaded;
        let parting = (has_changed && !has_moved).then(|| next.help.spare_game(&next.timeline));
        let advice = next.follow_any_action().or(parting.flatten());

        let cue = match action {
            Action::Tick => None,
            _ if has_changed => Some(next.cue_of_change()),
            _ if matches!(message, Some(Message::IllegalMove(_) | Message::TrialRefused(_))) => {
                Some(Cue::Refusal)
            }
            // The player awaits a reply to these, even one that is the same as the last.
            Action::Say(_) => Some(Cue::Answer),
            Action::Refuse(_) => Some(Cue::Refusal),
            Action::Narrate { cue, .. } => Some(cue),
            Action::Repeat if next.announcement.cue == Cue::Answer => Some(Cue::Answer),
            Action::Repeat | Action::Hint | Action::Undo | Action::Try | Action::Deal { .. } => {
                Some(Cue::Other)
            }
            _ => None,
        };
        next.announcement.displaced = message.clone().filter(|_| has_moved && advice.is_some());
        next.announcement.say(advice.or(message), cue);
        Rc::new(next)
    }
}

/// How a session begins, beside its game.
#[derive(Clone, Copy, Default)]
pub struct StartOptions {
    pub has_gradebook: bool,
    pub is_coached: bool,
}

impl Session {
    pub fn new(
        facts: &'static dyn GameFacts,
        link: Rc<Link>,
        opened: Opened,
        start: StartOptions,
    ) -> Self {
        let timeline = Timeline::new(link, opened.save);
        let ownership = match start.has_gradebook {
            true => Ownership::before_a_gradebook(&timeline),
            false => Ownership::default(),
        };
        let (clock, help, credit, announcement, ending) = Default::default();
        let mut session =
            Self { facts, timeline, clock, help, credit, ownership, announcement, ending };
        session.assess_position();
        session.help.switch_coach(&session.timeline, start.is_coached);
        let answer =
            session.link().settings().answer.clone().filter(|_| session.timeline.is_replay());
        let said =
            answer.map_or(Ok(None), |it| session.help.play_answer(&mut session.timeline, &it));
        let first_words = match opened.notices.is_empty() && !session.play().can_undo() {
            true => Message::Aim,
            false => Message::Text(opened.notices),
        };
        let parting = session.help.spare_game(&session.timeline);
        let advice = session.follow_any_action().or(parting);
        let announcement = &mut session.announcement;
        announcement.alert = said.clone().err().or(opened.alert).or(announcement.alert.take());
        announcement.message = advice.or(said.ok().flatten()).unwrap_or(first_words);
        session
    }

    /// This session with its clock stopped `now`, as it is to be saved when the player leaves.
    #[must_use]
    pub fn stopped(&self, now: f64) -> Self {
        let mut session = self.clone();
        session.clock.record(&mut session.timeline, now);
        session.clock.stop();
        session
    }

    /// Has the part that `action` is for carry it out, and gives what there is to say of it.
    fn apply(&mut self, action: Action, now: f64) -> Result<Option<Message>, Refusal> {
        let is_casual_level = self.is_casual_level();
        let Self { facts, timeline, clock, help, credit, ownership, announcement, ending } = self;
        // The answer to these comes in the status line, whose place the result card has taken.
        ending.is_shown &= match action {
            Action::Deal { .. } => false,
            Action::Hint | Action::Solve(_) | Action::Assist => timeline.is_won(),
            _ => true,
        };
        let illegal = |fault| Some(Message::IllegalMove(fault));
        let revision = timeline.revision;
        match action {
            Action::Play(moves) => {
                return Ok(timeline.make(&moves, Playthrough::play).unwrap_or_else(illegal));
            }
            Action::Undo => return Ok(timeline.undo()),
            Action::Redo => return Ok(timeline.redo()),
            Action::TryAgain if is_casual_level => {
                help.reviewed = None;
                timeline.replace(afresh(&timeline.round));
                return Ok(Some(Message::Restarted));
            }
            Action::Restart | Action::TryAgain => return Ok(timeline.restart()),
            Action::Try => return Ok(timeline.begin_trial()),
            Action::Keep => return Ok(timeline.keep_trial()),
            Action::Discard => return Ok(timeline.discard_trial()),
            Action::Rewind { keep, line, text } => {
                return timeline.rewind(keep, line).map(|()| Some(Message::Text(text)));
            }
            Action::Deal { options, seed } => return self.deal(options, seed),
            Action::Open(imported) => return self.open(imported),
            Action::Resume(round) => {
                timeline.replace(round);
                return Ok(Some(Message::Resumed));
            }
            Action::Follow(save) if save.current.play.game() != timeline.link.game() => {}
            Action::Follow(save) => {
                timeline.load(save);
                ownership.doubt(timeline);
                return Ok(Some(Message::Followed));
            }

            Action::Restore(kept) => ownership.restore(timeline, &kept)?,
            Action::Claim(is_theirs) => ownership.claim(timeline, is_theirs),
            Action::MinimumNarrowed(bounds) => credit.narrow(timeline, bounds),
            Action::MinimumFound(reply) => credit.take_minimum(timeline, reply)?,

            Action::Hint => return Ok(help.ask_hint(timeline, facts.hint_style())),
            Action::Coach(is_on) => return Ok(help.switch_coach(timeline, is_on)),
            Action::Reviewed(board) => help.reviewed = Some(board),
            Action::Solve(aim) => help.ask_solution(timeline, aim),
            Action::Assist => timeline.assist(),
            Action::Answered(answer) => return help.hear(timeline, answer, facts.hint_style()),
            Action::Accept => {
                if let Some(solution) = help.solution_so_far().cloned() {
                    let finding = Reply::Solve(SolveResult::Solved(solution));
                    return self.apply(Action::Answered(Answer { finding, is_last: true }), now);
                }
            }
            Action::Stop => return Ok(help.stop()),
            Action::Pause => {
                help.playback().into_iter().for_each(|it| it.is_paused = !it.is_paused)
            }
            Action::Speed => help.playback().into_iter().for_each(|it| it.change_speed()),
            Action::Step => {
                help.playback().into_iter().for_each(|it| it.is_paused = true);
                return help.advance(timeline);
            }
            Action::Tick if help.playback().is_some_and(|it| it.is_paused) => {}
            Action::Tick => return help.advance(timeline),

            Action::Say(text) | Action::Refuse(text) => return Ok(Some(Message::Text(text))),
            Action::Narrate { heard, shown, .. } => {
                return Ok(Some(Message::Narration { heard, shown }));
            }
            Action::Repeat => {}
            Action::ClearAlert => announcement.alert = None,
            Action::Dismiss(seed) => {
                if std::mem::take(&mut ending.is_shown) && ending.deals_next {
                    return self.deal(None, seed);
                }
            }
            Action::Visible(true) if timeline.play().can_undo() && !timeline.is_won() => {
                clock.start(now)
            }
            Action::Visible(true) => {}
            Action::Visible(false) => clock.stop(),
        }
        // What was said of the old position no longer holds.
        Ok((self.timeline.revision != revision).then_some(Message::None))
    }

    fn deal(
        &mut self,
        options: Option<AnyOptions>,
        seed: String,
    ) -> Result<Option<Message>, Refusal> {
        let options = options.unwrap_or_else(|| self.options());
        let params = options.params().clone();
        let Some(start) = self.game().deal(&params, &seed)? else {
            let request = Request::Deal(Deal::new(self.game(), params, &seed));
            self.help.ask(&self.timeline, Purpose::Deal(options), request);
            return Ok(None);
        };
        let play = Playthrough::new(self.game(), start);
        self.timeline.replace(Rc::new(GameState::new(play, BoardOrigin::Dealt, params)));
        Ok(Some(Message::NewGame))
    }

    fn open(&mut self, imported: ImportedBoard) -> Result<Option<Message>, Refusal> {
        let notices = imported.notices.clone();
        let play = Playthrough::open(self.game(), imported)?;
        let options = self.game().sized_like(&self.round().options, &**play.puzzle());
        self.timeline.replace(Rc::new(GameState::new(play, BoardOrigin::Opened, options)));
        Ok(Some(Message::Opened(notices)))
    }

    /// Follows up on an `action` that changed the position, from how it was in `old`.
    fn follow_change(&mut self, old: &Self, action: &Action, now: f64) {
        self.assess_position();
        if let (Action::Step | Action::Tick, Activity::Playing(played)) =
            (action, &old.help.activity)
        {
            self.ending.deals_next = false;
            self.announcement.alert = played.fault.clone().filter(|_| !self.help.is_playing());
        }
        if self.timeline.change == Change::Loaded {
            self.clock.stop();
            // A game that gives way to a platform's or another tab's may not have been this player's.
            let was_left =
                !matches!(action, Action::Follow(_) | Action::Restore(_) | Action::Claim(_));
            if was_left && old.play().status() != Status::Playing {
                let mut ended = old.clone();
                (ended.ending, ended.help.activity) = (Ending::default(), Activity::Idle);
                self.ending.previous = Some(Rc::new(ended));
            }
            return;
        }
        let (play, is_won) = (self.play(), self.timeline.is_won());
        let rows = self.facts.rows_finished(&**play.current());
        let score = is_won.then(|| self.facts.measure(&**play.current(), play.moves())).flatten();
        notes::update(self.timeline.round_mut(), now, rows, score);
        if old.timeline.is_won() {
            notes::leave_win(self.timeline.round_mut());
        }
        if is_won { self.clock.stop() } else { self.clock.start(now) }
    }

    /// Works out whether the game has ended at the position that has just come, and what follows.
    fn assess_position(&mut self) {
        let (facts, timeline) = (self.facts, &self.timeline);
        let (play, is_loaded) = (timeline.play(), timeline.change == Change::Loaded);
        // Beside an assignment, more practice is never the next step.
        let is_aside = timeline.is_practice() && self.has_terms();
        let is_casual = timeline.round.origin == BoardOrigin::Dealt && !is_aside;
        self.ending.deals_next =
            timeline.is_won() && is_casual && !(is_loaded && play.is_assisted());
        self.ending.is_shown = play.status() != Status::Playing;
        self.announcement.alert = if is_loaded { facts.fault(&**play.current()) } else { None };
        if is_loaded {
            self.ending.is_unsolvable = facts.is_unsolvable(&**play.current());
        }
        let lacks_minimum = play.game().counts_moves && stars::par(&timeline.round).is_none();
        if timeline.is_won() && lacks_minimum && !hangs_on_minimum(timeline) {
            self.help.ask_minimum(timeline);
        }
    }

    /// Lets each part follow the others, and gives the coach's advice if it has some.
    fn follow_any_action(&mut self) -> Option<Message> {
        let advice = self.help.follow(&mut self.timeline);
        self.ownership.follow(&self.timeline);
        if self.ownership.is_unclaimed() {
            self.credit.best_win = None;
        } else {
            self.credit.note_win(&self.timeline);
        }
        advice
    }

    fn cue_of_change(&self) -> Cue {
        match (self.timeline.change, &self.timeline.before) {
            (Change::Played, _) if self.is_won_well() => Cue::Win,
            (Change::Played, Some(before)) => self.facts.cue(&**before, &**self.play().current()),
            (Change::Loaded, _) => Cue::Other,
            _ => Cue::Move,
        }
    }
}
