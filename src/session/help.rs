//! Help for the player: hints, the coach, solutions, and the solver's other work.

use std::rc::Rc;

use ninefold_core::{Origin, Plan, Playthrough, Position, Refusal, Reply, Round, Verdict, refuse};
use ninefold_protocol::{Aim, Answer, Dealt, Problem, Replay, Request, Task};

use super::announcement::Message;
use super::facts::HintStyle;
use super::options::AnyOptions;
use super::playback::Playback;
use super::timeline::{Timeline, is_same};

/// What the status line is to say, if anything, or else the error to show.
type Said = Result<Option<Message>, Refusal>;

/// What the help is busy with. Any other change of position ends it.
#[derive(Clone, Default)]
pub enum Activity {
    /// Nothing.
    #[default]
    Idle,
    /// The solver is at work.
    Asking(Query),
    /// A hint is shown.
    Hint(Rc<Hint>),
    /// A solution is being played.
    Playing(Playback),
}

/// A question that the solver is working on.
#[derive(Clone)]
pub struct Query {
    /// What the answer is for.
    pub purpose: Purpose,
    /// The question.
    pub request: Rc<Request>,
    /// The best answer so far.
    pub so_far: Rc<Reply>,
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

impl Purpose {
    /// After how many seconds the best answer so far has to do.
    pub fn seconds(&self) -> u32 {
        match self {
            Self::Hint => 5,
            Self::Solve => 8,
            Self::Deal(_) => 60,
            Self::Minimum => 6,
        }
    }
}

/// A piece of advice on the position now. The game's view words it and draws it.
#[derive(Clone, PartialEq)]
pub enum Hint {
    /// To make this move, which is the next of a way to win.
    NextMove(String),
    /// Whatever the coach says here.
    Coach,
    /// What the solver has found, with any moves that it offers to make.
    Solver(Reply),
}

/// The help that the player is getting.
#[derive(Clone, Default)]
pub struct Help {
    /// What it is busy with.
    pub activity: Activity,
    /// The revision of the position that the activity is about.
    revision: u32,
    /// Whether the coach is on.
    pub is_coached: bool,
    /// Whether the link has an answer that is yet to be played.
    pub(super) awaits_answer: bool,
    /// The board whose review the player saw last. Any later try on it has had help.
    pub(super) reviewed: Option<Rc<dyn Position>>,
}

impl Help {
    fn begin(&mut self, activity: Activity, timeline: &Timeline) {
        (self.activity, self.revision) = (activity, timeline.revision);
    }

    /// Sets the solver a task.
    pub(super) fn ask(&mut self, timeline: &Timeline, purpose: Purpose, task: Task) {
        let request = Rc::new(Request { game: timeline.link.game(), task });
        self.begin(Activity::Asking(Query { purpose, request, so_far: Rc::default() }), timeline);
    }

    /// Asks for the fewest moves on the board that was just won.
    pub(super) fn ask_minimum(&mut self, timeline: &Timeline) {
        let mut problem = Problem::new(timeline.play().puzzle().clone());
        let words: Vec<&str> = timeline.play().words().collect();
        if words.len() == timeline.play().moves() {
            problem.known = words.join(" ");
        }
        self.ask(timeline, Purpose::Minimum, Task::Solve(problem));
    }

    pub(super) fn ask_solution(&mut self, timeline: &Timeline, aim: Aim) {
        if !timeline.is_won() && timeline.link.terms().solve {
            self.ask(timeline, Purpose::Solve, Task::Solve(problem(timeline, aim)));
        }
    }

    pub(super) fn ask_hint(
        &mut self,
        timeline: &mut Timeline,
        style: HintStyle,
    ) -> Option<Message> {
        if timeline.is_won() || !timeline.link.terms().hints {
            return None;
        }
        // Keeping to one plan is what makes hints end in a win and never go back and forth.
        match timeline.round.plan().filter(|plan| plan.advised && style == HintStyle::NextMove) {
            _ if self.is_coached => self.show(timeline, Hint::Coach),
            Some(plan) => self.show(timeline, first_move(&plan.moves)),
            None => {
                self.ask(timeline, Purpose::Hint, Task::Hint(problem(timeline, Aim::Win)));
                None
            }
        }
    }

    fn show(&mut self, timeline: &mut Timeline, hint: Hint) -> Option<Message> {
        timeline.assist();
        self.begin(Activity::Hint(Rc::new(hint)), timeline);
        Some(Message::Hint)
    }

    pub(super) fn switch_coach(&mut self, timeline: &Timeline, is_on: bool) -> Option<Message> {
        self.is_coached = is_on && timeline.link.terms().hints;
        if matches!(self.activity, Activity::Hint(_)) {
            self.activity = Activity::Idle;
        }
        (!is_on).then_some(Message::CoachOff)
    }

    /// Follows up on any action, and gives the coach's advice if the solver has nothing to say.
    pub(super) fn follow(&mut self, timeline: &mut Timeline) -> Option<Message> {
        if self.revision != timeline.revision {
            self.activity = Activity::Idle;
        }
        if timeline.is_won() {
            return None;
        }
        let play = timeline.play();
        if !play.is_assisted()
            && self.reviewed.as_ref().is_some_and(|it| is_same(it, play.puzzle()))
        {
            timeline.assist();
        }
        let is_due = self.is_coached && matches!(self.activity, Activity::Idle);
        if is_due { self.show(timeline, Hint::Coach) } else { None }
    }

    /// Takes the solver's news. Only a search that marks don't hang on `may_note_minimum`, since
    /// what it proves depends on the clock.
    pub(super) fn hear(
        &mut self,
        timeline: &mut Timeline,
        Answer { finding: reply, is_last }: Answer<Reply>,
        style: HintStyle,
        may_note_minimum: bool,
    ) -> Said {
        let Activity::Asking(query) = &mut self.activity else { return Ok(None) };
        if !is_last {
            query.so_far = Rc::new(reply);
            return Ok(None);
        }
        let purpose = query.purpose.clone();
        self.activity = Activity::Idle;
        let moves = reply.moves.split_ascii_whitespace().count();
        let is_minimum = reply.verdict == Verdict::Best && timeline.link.game().counts_moves();
        let is_from_start = purpose == Purpose::Minimum || timeline.play().moves() == 0;
        if is_minimum && is_from_start && may_note_minimum && !matches!(purpose, Purpose::Deal(_)) {
            timeline.round_mut().minimum = Some(moves);
        }
        let has_way = reply.is_solved() && moves > 0;
        Ok(match purpose {
            Purpose::Minimum => None,
            _ if reply.verdict == Verdict::Refused => return Err(Refusal::new(reply.message)),
            Purpose::Deal(options) => Some(take_deal(timeline, &options, reply)?),
            _ if reply.verdict == Verdict::Unknown && moves == 0 => Some(Message::OutOfTime(reply)),
            Purpose::Solve if has_way => {
                timeline.assist();
                timeline.round_mut().remember(&Plan { moves: reply.moves.clone(), advised: true });
                let summary = Message::PlayingSolution { moves, is_minimum };
                self.begin(
                    Activity::Playing(Playback::new(&reply.moves, summary.clone(), None)),
                    timeline,
                );
                Some(summary)
            }
            // That there is no way from here is help too.
            Purpose::Solve => {
                self.show(timeline, Hint::Solver(Reply { moves: String::new(), ..reply }))
            }
            Purpose::Hint if has_way && style == HintStyle::NextMove => {
                timeline.round_mut().remember(&Plan { moves: reply.moves.clone(), advised: true });
                self.show(timeline, first_move(&reply.moves))
            }
            Purpose::Hint if has_way && style == HintStyle::Play => {
                timeline.make(&reply.moves, Playthrough::play)?;
                self.show(timeline, Hint::Solver(Reply { moves: String::new(), ..reply }))
            }
            Purpose::Hint => self.show(timeline, Hint::Solver(reply)),
        })
    }

    /// The best solution so far, if the solver is looking for a better one.
    pub fn solution_so_far(&self) -> Option<&Reply> {
        let Activity::Asking(Query { purpose: Purpose::Solve, so_far, .. }) = &self.activity else {
            return None;
        };
        so_far.is_solved().then_some(so_far)
    }

    pub(super) fn stop(&mut self) -> Option<Message> {
        let is_busy = matches!(self.activity, Activity::Asking(_) | Activity::Playing(_));
        is_busy.then(|| {
            self.activity = Activity::Idle;
            Message::Stopped
        })
    }

    /// The solution that is being played.
    pub(super) fn playback(&mut self) -> Option<&mut Playback> {
        if let Activity::Playing(playback) = &mut self.activity { Some(playback) } else { None }
    }

    /// Plays the next moves of the solution. An answer that ends in a fault gives that fault.
    pub(super) fn advance(&mut self, timeline: &mut Timeline) -> Said {
        let Some(mut playback) = self.playback().cloned() else { return Ok(None) };
        self.activity = Activity::Idle;
        let moved = playback.advance(timeline)?;
        if playback.is_finished() || timeline.is_won() {
            return playback.fault.map_or(Ok(moved), Err);
        }
        // A screen reader couldn't keep up with each move, unless they are stepped through.
        let message = if playback.is_paused { moved } else { Some(playback.summary.clone()) };
        self.begin(Activity::Playing(playback), timeline);
        Ok(message)
    }

    /// The question for the moves of the link's answer, until they have come or the player has moved.
    pub fn answer_request(&self, timeline: &Timeline) -> Option<Replay> {
        let answer = timeline.link.terms().answer.clone().filter(|_| self.awaits_answer)?;
        let position = timeline.play().current().clone();
        Some(Replay { game: timeline.link.game(), position, answer })
    }

    /// Plays the link's answer, as the solver has read it.
    pub(super) fn play_answer(
        &mut self,
        timeline: &Timeline,
        Reply { moves, message, .. }: Reply,
    ) -> Said {
        if !std::mem::take(&mut self.awaits_answer) {
            return Ok(None);
        }
        let fault = Some(message).filter(|it| !it.is_empty()).map(Refusal::new);
        let summary = match moves.split_ascii_whitespace().count() {
            0 => return fault.map_or(Ok(None), Err),
            count => Message::PlayingAnswer(count),
        };
        self.begin(Activity::Playing(Playback::new(&moves, summary.clone(), fault)), timeline);
        Ok(Some(summary))
    }
}

/// The position now, with what is left of the known way to win.
fn problem(timeline: &Timeline, aim: Aim) -> Problem {
    let known = timeline.round.plan().map(|plan| plan.moves).unwrap_or_default();
    Problem { position: timeline.play().current().clone(), known, aim, effort: None }
}

fn first_move(plan: &str) -> Hint {
    Hint::NextMove(plan.split(' ').next().unwrap_or_default().into())
}

fn take_deal(
    timeline: &mut Timeline,
    options: &AnyOptions,
    reply: Reply,
) -> Result<Message, Refusal> {
    if !reply.is_solved() {
        refuse!("No board was found in time. Try a smaller one.");
    }
    let game = timeline.link.game();
    let Dealt { start, minimum, line } = Dealt::from_reply(game, reply)?;
    let mut round =
        Round::new(Playthrough::new(game, start), Origin::Dealt, options.params().clone());
    round.minimum = minimum;
    round.remember(&Plan { moves: line, advised: false });
    timeline.replace(Rc::new(round));
    Ok(Message::NewGame)
}
