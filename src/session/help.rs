//! Help for the player: hints, the coach, solutions, and the solver's other work.

use std::rc::Rc;

use ninefold_core::answers::AnswerMoves;
use ninefold_core::{
    BoardOrigin, GameState, KnownSolution, Playthrough, Position, Refusal, Status,
};
use ninefold_language::{Words, refusal, sentences, t};
use ninefold_protocol::{
    Aim, Answer, Dealt, Hint, Problem, Reply, Request, Solution, Solve, SolveResult, Unsolvable,
};

use super::announcement::Message;
use super::credit::hangs_on_minimum;
use super::facts::HintStyle;
use super::options::AnyOptions;
use super::playback::Playback;
use super::stars;
use super::timeline::{Timeline, is_same, is_untouched};

/// What the status line is to say, if anything, or else the error to show.
type Said = Result<Option<Message>, Refusal>;

/// What the help is busy with. Any other change of position ends it.
#[derive(Clone, Default)]
pub enum Activity {
    #[default]
    Idle,
    Asking(Query),
    Hint(Rc<Advice>),
    Playing(Playback),
}

/// A question that the solver is working on.
#[derive(Clone)]
pub struct Query {
    pub purpose: Purpose,
    pub request: Rc<Request>,
    pub so_far: Rc<SolveResult>,
}

/// Why the solver was asked.
#[derive(Clone, PartialEq)]
pub enum Purpose {
    Hint,
    Solve,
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
pub enum Advice {
    /// To make this move, which is the next of a way to win.
    NextMove(String),
    Coach,
    /// The solver's step with its reason, which the player may have made for them.
    Step(Solution),
    /// The solver's step, which has been made already.
    Made(Solution),
    /// There is no way to win from here.
    Hopeless(Unsolvable),
}

/// The help that the player is getting.
#[derive(Clone, Default)]
pub struct Help {
    pub activity: Activity,
    /// The revision of the position that the activity is about.
    revision: u32,
    pub is_coached: bool,
    /// The revision that the last hint was on. Asking again there counts as no further hint.
    hinted: Option<u32>,
    /// The board whose review the player saw last. A later try on it has had help, unless it is
    /// dealt again at random.
    pub(super) reviewed: Option<Rc<dyn Position>>,
}

impl Help {
    fn begin(&mut self, activity: Activity, timeline: &Timeline) {
        (self.activity, self.revision) = (activity, timeline.revision);
    }

    pub(super) fn ask(&mut self, timeline: &Timeline, purpose: Purpose, request: Request) {
        let request = Rc::new(request);
        self.begin(Activity::Asking(Query { purpose, request, so_far: Rc::default() }), timeline);
    }

    /// Asks for the fewest moves on the board that was just won.
    pub(super) fn ask_minimum(&mut self, timeline: &Timeline) {
        let mut problem = Problem::new(timeline.link.game(), &**timeline.play().puzzle());
        let words: Vec<&str> = timeline.play().words().collect();
        if words.len() == timeline.play().moves() {
            problem.known = words.join(" ");
        }
        self.ask(timeline, Purpose::Minimum, Request::Solve(Solve(problem)));
    }

    pub(super) fn ask_solution(&mut self, timeline: &Timeline, aim: Aim) {
        if !timeline.is_won() && timeline.link.settings().solve {
            self.ask(timeline, Purpose::Solve, Request::Solve(Solve(problem(timeline, aim))));
        }
    }

    pub(super) fn ask_hint(
        &mut self,
        timeline: &mut Timeline,
        style: HintStyle,
    ) -> Option<Message> {
        if timeline.is_won() || !timeline.link.settings().hints {
            return None;
        }
        // Keeping to one plan is what makes hints end in a win and never go back and forth.
        let plan = timeline.round.remaining_solution();
        match plan.filter(|plan| plan.advised && style == HintStyle::NextMove) {
            _ if self.is_coached => self.show(timeline, Advice::Coach),
            Some(plan) => self.show(timeline, first_move(&plan.moves)),
            None => {
                let request = Request::Hint(Hint(problem(timeline, Aim::Win)));
                self.ask(timeline, Purpose::Hint, request);
                None
            }
        }
    }

    fn show(&mut self, timeline: &mut Timeline, hint: Advice) -> Option<Message> {
        if hint == Advice::Coach {
            timeline.assist();
        } else if self.hinted.replace(timeline.revision) != Some(timeline.revision) {
            stars::note_hint(timeline.round_mut());
        }
        self.begin(Activity::Hint(Rc::new(hint)), timeline);
        Some(Message::Hint)
    }

    pub(super) fn switch_coach(&mut self, timeline: &Timeline, is_on: bool) -> Option<Message> {
        self.is_coached = is_on && timeline.link.settings().hints;
        if matches!(self.activity, Activity::Hint(_)) {
            self.activity = Activity::Idle;
        }
        (!is_on).then_some(Message::CoachOff)
    }

    /// Switches the coach off at a game that has just come, if its advice would spoil that game.
    ///
    /// The coach stays for a game that has had help, for a new random board, and for a new board of
    /// a link that asks for the coach.
    pub(super) fn spare_game(&mut self, timeline: &Timeline) -> Option<Message> {
        let is_meant = match timeline.round.origin {
            BoardOrigin::Dealt => true,
            BoardOrigin::Linked => timeline.link.settings().is_coached,
            BoardOrigin::Opened => false,
        };
        let may_stay = timeline.play().is_assisted() || is_meant && is_untouched(&timeline.round);
        (self.is_coached && !may_stay).then(|| {
            self.is_coached = false;
            Message::CoachLeft
        })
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
        let is_this_try = |reviewed| match timeline.round.origin {
            BoardOrigin::Dealt => Rc::ptr_eq(reviewed, play.puzzle()),
            BoardOrigin::Linked | BoardOrigin::Opened => is_same(reviewed, play.puzzle()),
        };
        if !play.is_assisted() && self.reviewed.as_ref().is_some_and(is_this_try) {
            timeline.assist();
        }
        let is_due = self.is_coached && matches!(self.activity, Activity::Idle);
        if is_due { self.show(timeline, Advice::Coach) } else { None }
    }

    /// Takes the solver's news. What it proves depends on the clock, so a minimum that marks hang
    /// on isn't taken from it.
    pub(super) fn hear(
        &mut self,
        timeline: &mut Timeline,
        Answer { finding: reply, is_last }: Answer<Reply>,
        style: HintStyle,
    ) -> Said {
        let Activity::Asking(query) = &mut self.activity else { return Ok(None) };
        let found = match (reply, query.purpose.clone()) {
            (Reply::Solve(found) | Reply::Hint(found), _) if !is_last => {
                query.so_far = Rc::new(found);
                return Ok(None);
            }
            _ if !is_last => return Ok(None),
            other => other,
        };
        self.activity = Activity::Idle;
        match found {
            (Reply::Deal(dealt), Purpose::Deal(options)) => take_deal(timeline, &options, dealt),
            (Reply::Solve(found) | Reply::Hint(found), purpose) => {
                let is_from_start = purpose == Purpose::Minimum || timeline.play().moves() == 0;
                if let Some(solution) = found.solution().filter(|it| is_minimum(timeline, it))
                    && is_from_start
                    && !hangs_on_minimum(timeline)
                {
                    timeline.round_mut().minimum = Some(solution.length());
                }
                self.conclude(timeline, purpose, found, style)
            }
            (Reply::Failed(failure), purpose) if purpose != Purpose::Minimum => {
                Err(failure.refusal())
            }
            _ => Ok(None),
        }
    }

    fn conclude(
        &mut self,
        timeline: &mut Timeline,
        purpose: Purpose,
        found: SolveResult,
        style: HintStyle,
    ) -> Said {
        let solution = match found {
            SolveResult::Solved(solution) if purpose == Purpose::Minimum => {
                if timeline.round.minimum.is_none() {
                    stars::note_shortest(timeline.round_mut(), solution.length());
                }
                return Ok(None);
            }
            _ if purpose == Purpose::Minimum => return Ok(None),
            SolveResult::Searching(progress) => return Ok(Some(Message::OutOfTime(progress))),
            // That there is no way from here is help too.
            SolveResult::Unsolvable(reason) => {
                return Ok(self.show(timeline, Advice::Hopeless(reason)));
            }
            SolveResult::Solved(solution) => solution,
        };
        let advised = KnownSolution { moves: solution.moves.clone(), advised: true };
        Ok(match style {
            _ if solution.length() == 0 => self.show(timeline, Advice::Made(solution)),
            _ if purpose == Purpose::Solve => {
                timeline.assist();
                timeline.round_mut().remember(&advised);
                let is_minimum = is_minimum(timeline, &solution);
                let summary = Message::PlayingSolution { moves: solution.length(), is_minimum };
                self.play(timeline, Playback::new(&solution.moves, summary, None))
            }
            HintStyle::NextMove => {
                timeline.round_mut().remember(&advised);
                self.show(timeline, first_move(&solution.moves))
            }
            HintStyle::Play => {
                timeline.make(&solution.moves, Playthrough::play)?;
                self.show(timeline, Advice::Made(solution))
            }
            HintStyle::Explain | HintStyle::None => self.show(timeline, Advice::Step(solution)),
        })
    }

    fn play(&mut self, timeline: &Timeline, playback: Playback) -> Option<Message> {
        let summary = playback.summary.clone();
        self.begin(Activity::Playing(playback), timeline);
        Some(summary)
    }

    /// The best solution so far, if the solver is looking for a better one.
    pub fn solution_so_far(&self) -> Option<&Solution> {
        match &self.activity {
            Activity::Asking(Query { purpose: Purpose::Solve, so_far, .. }) => so_far.solution(),
            _ => None,
        }
    }

    pub(super) fn stop(&mut self) -> Option<Message> {
        let is_busy = matches!(self.activity, Activity::Asking(_) | Activity::Playing(_));
        is_busy.then(|| {
            self.activity = Activity::Idle;
            Message::Stopped
        })
    }

    pub(super) fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Playing(_))
    }

    pub(super) fn playback(&mut self) -> Option<&mut Playback> {
        if let Activity::Playing(playback) = &mut self.activity { Some(playback) } else { None }
    }

    /// Plays the next moves of the solution.
    pub(super) fn advance(&mut self, timeline: &mut Timeline) -> Said {
        let Some(mut playback) = self.playback().cloned() else { return Ok(None) };
        self.activity = Activity::Idle;
        let moved = playback.advance(timeline)?;
        if playback.is_finished() || timeline.is_won() {
            return Ok(moved);
        }
        // A screen reader couldn't keep up with each move, unless they are stepped through.
        let message = if playback.is_paused { moved } else { Some(playback.summary.clone()) };
        self.begin(Activity::Playing(playback), timeline);
        Ok(message)
    }

    /// Plays somebody's `answer` through, up to its first wrong step.
    pub(super) fn play_answer(&mut self, timeline: &mut Timeline, answer: &str) -> Said {
        timeline.assist();
        let mut position = timeline.play().current().boxed();
        let AnswerMoves { moves, fault, has_steps, lines, .. } =
            timeline.link.game().answer_moves(&*position, answer);
        position.play_all(&moves.join(" "))?;
        let fault = match fault {
            Some(fault) if !has_steps => Some(fault.words()),
            Some(fault) => Some(t!("game-wrong-step", step = moves.len() + 1, detail = fault)),
            None if position.status() == Status::Won => None,
            None => Some(t!("game-answer-ends").into()),
        };
        let read = lines.as_ref().map(Words::words).unwrap_or_default();
        let fault = fault.map(|fault| Refusal::translated(sentences([fault, read])));
        if moves.is_empty() {
            return fault.map_or(Ok(None), Err);
        }
        let summary = Message::PlayingAnswer(moves.len(), lines);
        Ok(self.play(timeline, Playback::new(&moves.join(" "), summary, fault)))
    }
}

fn is_minimum(timeline: &Timeline, solution: &Solution) -> bool {
    solution.is_best && timeline.link.game().counts_moves
}

/// The position now, with what is left of the known way to win.
fn problem(timeline: &Timeline, aim: Aim) -> Problem {
    let known = timeline.round.remaining_solution().map(|plan| plan.moves).unwrap_or_default();
    Problem { known, aim, ..Problem::new(timeline.link.game(), &**timeline.play().current()) }
}

fn first_move(plan: &str) -> Advice {
    Advice::NextMove(plan.split(' ').next().unwrap_or_default().into())
}

fn take_deal(timeline: &mut Timeline, options: &AnyOptions, dealt: Option<Dealt>) -> Said {
    let Some(Dealt { start, minimum, line }) = dealt else {
        return Err(refusal!("game-no-board-in-time"));
    };
    let (game, start) = (timeline.link.game(), start.read()?);
    let mut round =
        GameState::new(Playthrough::new(game, start), BoardOrigin::Dealt, options.params().clone());
    round.minimum = minimum;
    round.remember(&KnownSolution { moves: line, advised: false });
    timeline.replace(Rc::new(round));
    Ok(Some(Message::NewGame))
}
