use std::fmt;

use super::{ManualSearch, Question, Topic};
use crate::games::sliding::Board;
use crate::play::{Options, Play};
use crate::text::excerpt;
use crate::{Params, Position, Refusal, Status, refuse};

/// The longest side of a board. Larger ones can't be read in a row of nodes.
const LONGEST_SIDE: usize = 4;

/// The most that may be given as an answer. No right one is so high.
pub const HIGHEST_ANSWER: usize = 999;

/// What stands between two boards in a question's text.
pub(super) const BETWEEN: &str = " and ";

/// Why an answer can't be given. A wrong answer can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    /// Nothing more is asked.
    #[error("The question is finished.")]
    Finished,
    /// The node isn't one of those to choose from.
    #[error("Node {node} isn't in the frontier.")]
    NotInFrontier {
        /// Its number, from 1.
        node: usize,
    },
}

/// An answer that was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenAnswer {
    /// The number of a node, from 1, or a value of h.
    pub answer: usize,
    /// Whether it was right.
    pub is_right: bool,
}

/// A question and the answers so far. A move is an answer, and a wrong one is asked for again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    question: Question,
    boards: Vec<Board>,
    target: Board,
    search: Option<ManualSearch>,
    /// Of several wrong answers in a row, only the latest.
    tries: Vec<GivenAnswer>,
}

impl Quiz {
    /// The question on `boards`. A search has one.
    pub fn new(mut question: Question, boards: Vec<Board>) -> Result<Self, Refusal> {
        let most = if question.topic == Topic::Next { 1 } else { *Question::COUNTS.end() };
        if !(1..=most).contains(&boards.len()) {
            refuse!("This question has {} boards, but takes at most {most}.", boards.len());
        }
        let size = boards[0].size();
        if size.rows.max(size.cols) > LONGEST_SIDE || boards.iter().any(|it| it.size() != size) {
            refuse!("A question's boards must have one size, of up to 4×4.");
        }
        let target = question.goal.target(size)?;
        let search = match question.topic {
            Topic::Next => Some(first_choice(&boards[0], &target, &question)?),
            Topic::Heuristic => {
                question.count = boards.len();
                None
            }
        };
        Ok(Self { question, boards, target, search, tries: Vec::new() })
    }

    /// What is asked.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// The start of the search, or the boards whose values are asked for.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The goal's board.
    pub fn target(&self) -> &Board {
        &self.target
    }

    /// The search, if the question is on one.
    pub fn search(&self) -> Option<&ManualSearch> {
        self.search.as_ref()
    }

    /// The answers so far.
    pub fn tries(&self) -> &[GivenAnswer] {
        &self.tries
    }

    /// How many steps or boards have their right answer.
    pub fn done(&self) -> usize {
        self.tries.iter().filter(|it| it.is_right).count()
    }

    /// How many of those had it at the first try.
    pub fn first_tries(&self) -> usize {
        let is_open = self.tries.last().is_some_and(|it| !it.is_right);
        self.done() - (self.missed() - usize::from(is_open))
    }

    fn missed(&self) -> usize {
        self.tries.len() - self.done()
    }

    /// How many answers are marked. A search that ends early has fewer than were asked for.
    pub fn total(&self) -> usize {
        if self.key().is_some() { self.question.count } else { self.done() }
    }

    /// A right answer now, unless the question is finished.
    pub fn key(&self) -> Option<usize> {
        let done = self.done();
        match &self.search {
            _ if done == self.question.count => None,
            Some(search) => search.next().map(|index| index + 1),
            None => Some(self.question.method.heuristic.by_hand(&self.boards[done], &self.target)),
        }
    }
}

/// The search after its first steps, which leave nothing to choose.
fn first_choice(
    start: &Board,
    target: &Board,
    question: &Question,
) -> Result<ManualSearch, Refusal> {
    let mut search = ManualSearch::new(start.clone(), target.clone(), question.method);
    while let Some(next) = search.next() {
        if search.nodes().len() > 1 {
            return Ok(search);
        }
        search.take(next);
    }
    refuse!("This search ends before there is a node to choose.")
}

impl Play for Quiz {
    type Move = usize;
    type Error = AnswerError;
    type Options = Question;
    type Setup = Question;

    fn read_move(&self, word: &str) -> Result<usize, Refusal> {
        match word.parse() {
            Ok(answer @ ..=HIGHEST_ANSWER) => Ok(answer),
            _ => refuse!("“{}” isn't a whole number from 0 to {HIGHEST_ANSWER}.", excerpt(word)),
        }
    }

    fn write_move(&self, answer: usize) -> String {
        answer.to_string()
    }

    fn make(&mut self, answer: usize) -> Result<(), AnswerError> {
        let key = self.key().ok_or(AnswerError::Finished)?;
        let index = answer.wrapping_sub(1);
        let is_right = match &mut self.search {
            None => answer == key,
            Some(search) if !search.offers(index) => {
                return Err(AnswerError::NotInFrontier { node: answer });
            }
            Some(search) if search.allows(index) => {
                search.take(index);
                true
            }
            Some(_) => false,
        };
        self.tries.pop_if(|last| !is_right && !last.is_right);
        self.tries.push(GivenAnswer { answer, is_right });
        Ok(())
    }
}

impl Position for Quiz {
    fn status(&self) -> Status {
        if self.key().is_some() { Status::Playing } else { Status::Won }
    }

    fn options(&self) -> Params {
        let mut options = self.question().to_params();
        let tries: Vec<String> = self.tries().iter().map(|it| it.answer.to_string()).collect();
        if !tries.is_empty() {
            options.set("tries", tries.join("."));
        }
        options
    }

    /// The share of the answers that were right at the first try.
    fn marks(&self) -> usize {
        self.first_tries() * 100 / self.total()
    }

    fn counts_tries(&self) -> bool {
        true
    }

    fn may_return_to(&self, earlier: &dyn Position) -> bool {
        self.missed() == earlier.of::<Self>().missed()
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boards: Vec<String> = self.boards().iter().map(ToString::to_string).collect();
        f.write_str(&boards.join(BETWEEN))
    }
}
