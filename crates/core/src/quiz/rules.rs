use super::{Question, Topic, Walk, text};
use crate::play::{Play, sealed};
use crate::sliding::{Board, Sliding};
use crate::text::excerpt;
use crate::{Params, Refusal, Status, refuse};

/// The longest side of a board. Larger ones can't be read in a row of nodes.
const LONGEST_SIDE: usize = 4;

/// More than any answer is.
const HIGHEST: usize = 999;

/// An answer that was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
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
    walk: Option<Walk>,
    /// Of several wrong answers in a row, only the latest.
    tries: Vec<Try>,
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
        let target = Sliding::new(boards[0].clone(), question.goal.clone())?.target().clone();
        let walk = match question.topic {
            Topic::Next => Some(first_choice(&boards[0], &target, &question)?),
            Topic::Heuristic => {
                question.count = boards.len();
                None
            }
        };
        Ok(Self { question, boards, target, walk, tries: Vec::new() })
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
    pub fn walk(&self) -> Option<&Walk> {
        self.walk.as_ref()
    }

    /// The answers so far.
    pub fn tries(&self) -> &[Try] {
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
        match &self.walk {
            _ if done == self.question.count => None,
            Some(walk) => walk.next().map(|index| index + 1),
            None => Some(self.question.method.heuristic.by_hand(&self.boards[done], &self.target)),
        }
    }
}

/// The search after its first steps, which leave nothing to choose.
fn first_choice(start: &Board, target: &Board, question: &Question) -> Result<Walk, Refusal> {
    let mut walk = Walk::new(start.clone(), target.clone(), question.method);
    while let Some(next) = walk.next() {
        if walk.nodes().len() > 1 {
            return Ok(walk);
        }
        walk.take(next);
    }
    refuse!("This search ends before there is a node to choose.")
}

impl sealed::Sealed for Quiz {}

impl Play for Quiz {
    type Move = usize;
    type Options = Question;
    type Setup = Question;

    fn read_move(&self, word: &str) -> Result<usize, Refusal> {
        match word.parse() {
            Ok(answer @ ..=HIGHEST) => Ok(answer),
            _ => refuse!("“{}” isn't a whole number from 0 to {HIGHEST}.", excerpt(word)),
        }
    }

    fn write_move(&self, answer: usize) -> String {
        answer.to_string()
    }

    fn make(&mut self, answer: usize) -> Result<(), Refusal> {
        let Some(key) = self.key() else { refuse!("The question is finished.") };
        let index = answer.wrapping_sub(1);
        let is_right = match &mut self.walk {
            None => answer == key,
            Some(walk) if !walk.offers(index) => refuse!("Node {answer} isn't in the frontier."),
            Some(walk) if walk.allows(index) => {
                walk.take(index);
                true
            }
            Some(_) => false,
        };
        self.tries.pop_if(|last| !is_right && !last.is_right);
        self.tries.push(Try { answer, is_right });
        Ok(())
    }

    fn status(&self) -> Status {
        if self.key().is_some() { Status::Playing } else { Status::Won }
    }

    fn options(&self) -> Params {
        text::options(self)
    }

    /// The share of the answers that were right at the first try.
    fn marks(&self) -> usize {
        self.first_tries() * 100 / self.total()
    }

    fn may_return_to(&self, earlier: &Self) -> bool {
        self.missed() == earlier.missed()
    }
}
