use serde::{Deserialize, Serialize};
use serde_with::As;
use serde_with::base64::Base64;

use crate::class::{CheckProgress, CheckRecords, CountBoards};
use crate::deal::{Deal, Dealt};
use crate::failure::Failure;
use crate::lightup::{CountLightUp, SolutionCount};
use crate::pieces::{CountPieces, SolutionCounts};
use crate::problem::{Hint, Problem, Solve};
use crate::puzzler::{FindLastWinnable, LastWinnable};
use crate::sliding::{GoalDistance, ReviewGame};
use crate::solution::SolveResult;

/// Asks for the text of a file's bytes, in whichever encoding it was saved.
///
/// The tables of the encodings would be a fifth of the players' binary, so the engine has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decode(#[serde(with = "As::<Base64>")] pub Vec<u8>);

/// All that the solvers can be asked.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant is named after its question")]
pub enum Request {
    Deal(Deal),
    Solve(Solve),
    Hint(Hint),
    ReviewGame(ReviewGame),
    FindLastWinnable(FindLastWinnable),
    CountLightUp(CountLightUp),
    CountPieces(CountPieces),
    CheckRecords(CheckRecords),
    CountBoards(CountBoards),
    Decode(Decode),
    /// A hard job asks for this helper. They trade [`News`](crate::News), and seats count from 1.
    Help {
        problem: Problem,
        seat: usize,
    },
}

/// What has been found so far, under the name of its [`Request`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant is named after its question")]
pub enum Reply {
    /// The board, once it is dealt.
    Deal(Option<Dealt>),
    Solve(SolveResult),
    Hint(SolveResult),
    /// The last positions of the game, up to the goal. The list grows towards the start.
    ReviewGame(Vec<GoalDistance>),
    FindLastWinnable(LastWinnable),
    CountLightUp(SolutionCount),
    CountPieces(SolutionCounts),
    CheckRecords(CheckProgress),
    /// The count, once every student has been dealt a board.
    CountBoards(Option<usize>),
    Decode(String),
    /// Any request may come to this.
    Failed(Failure),
}

/// Something that the solver can be asked, with the type of what it finds.
pub trait Question {
    /// What the solver finds.
    type Finding: 'static;

    /// The question as the solver takes it.
    fn request(&self) -> Request;

    /// What a reply to such a question says.
    fn finding(reply: Reply) -> Result<Self::Finding, Failure>;
}

/// Pairs each question with the variants of [`Request`] and [`Reply`] that have its name.
macro_rules! questions {
    ($($name:ident => $finding:ty,)*) => {$(
        impl Question for $name {
            type Finding = $finding;

            fn request(&self) -> Request {
                Request::$name(self.clone())
            }

            fn finding(reply: Reply) -> Result<$finding, Failure> {
                match Request::finding(reply)? {
                    Reply::$name(finding) => Ok(finding),
                    _ => Err(Failure::WrongReply),
                }
            }
        }
    )*};
}

questions! {
    Deal => Option<Dealt>,
    Solve => SolveResult,
    Hint => SolveResult,
    ReviewGame => Vec<GoalDistance>,
    FindLastWinnable => LastWinnable,
    CountLightUp => SolutionCount,
    CountPieces => SolutionCounts,
    CheckRecords => CheckProgress,
    CountBoards => Option<usize>,
    Decode => String,
}

/// For a caller that holds one of several questions.
impl Question for Request {
    type Finding = Reply;

    fn request(&self) -> Request {
        self.clone()
    }

    fn finding(reply: Reply) -> Result<Reply, Failure> {
        match reply {
            Reply::Failed(failure) => Err(failure),
            reply => Ok(reply),
        }
    }
}

/// The best that the solver has found so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer<T> {
    /// What it has found.
    pub finding: T,
    /// Whether nothing better will follow.
    pub is_last: bool,
}
