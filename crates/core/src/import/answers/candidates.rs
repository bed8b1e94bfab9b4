//! Choosing among the parts of a text that may be its answer.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::fields::{is_among, letters, unprompted};
use super::{Answer, AnswerForm, AnswerLines, FoundAnswer, claim};
use crate::import::table::whole;
use crate::text::{CleanText, normalize};
use crate::{Position, Refusal, Status};

/// One line of a program's output, without the prompts that it begins with.
#[derive(Clone)]
pub struct Line {
    pub number: usize,
    /// What it says, without a comment or a list's number.
    pub text: String,
    /// The same with those, and with its outer space.
    pub raw: String,
    /// Whether it is an item of a numbered list.
    pub is_item: bool,
    pub(super) had_board: bool,
}

impl Line {
    /// Leaves only what stood `beside` a board. No label holds beyond it.
    pub fn take_board(&mut self, beside: &str) {
        (self.text, self.had_board) = (beside.into(), true);
    }
}

/// How sure it is, by its form, that a candidate is an answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Likely something else, such as the puzzle repeated. It counts only if it solves.
    Echo,
    /// One number. It counts only if it can be played.
    Number,
    /// Numbers under a label that isn't known. So do they.
    Doubtful,
    /// One move, which beside a longer answer is a remark on that.
    Step,
    Whole,
}

/// How far a reading gets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    pub solves: bool,
    pub legal_moves: usize,
}

/// Some words or lines, taken as an answer.
pub type Reading<T> = Result<(T, AnswerForm, Fit), Refusal>;

/// A part of a text that may be its answer.
pub struct Candidate<T> {
    pub reading: Reading<T>,
    pub rank: Rank,
    pub lines: RangeInclusive<usize>,
}

impl<T> Candidate<T> {
    pub fn solves(&self) -> bool {
        self.reading.as_ref().is_ok_and(|(.., fit)| fit.solves)
    }

    /// Whether it is sure enough to be judged.
    pub fn counts(&self) -> bool {
        let begins = self.reading.as_ref().is_ok_and(|(.., fit)| fit.legal_moves > 0);
        self.rank >= Rank::Step || self.solves() || begins && self.rank > Rank::Echo
    }
}

/// Reads `words` as the game's own moves.
pub fn as_moves(start: &dyn Position, words: &[&str], how: &'static str) -> Reading<Vec<String>> {
    let mut end = start.boxed();
    let legal_moves = words.iter().take_while(|word| end.play(word).is_ok()).count();
    let fit =
        Fit { solves: legal_moves == words.len() && end.status() == Status::Won, legal_moves };
    Ok((words.iter().map(|word| word.to_string()).collect(), AnswerForm::Own(how), fit))
}

/// The answer in `text`: the last of the surest `candidates`, or a claim that there is no solution.
pub fn find<T>(text: &str, candidates: impl Fn(&[Line]) -> Vec<Candidate<T>>) -> FoundAnswer<T> {
    let none = |why| FoundAnswer { answer: Answer::Unreadable(why), lines: None };
    let normal = match normalize(text) {
        Ok(normal) => normal,
        Err(why) => return none(why),
    };
    // Neither `1. 8. 3.` is an item of a list, nor `Move #1:` a comment.
    let text = CleanText::new(&normal, |word| whole(word.trim_matches(['#', ':'])).is_some());
    let lines = Vec::from_iter(text.all.iter().map(|it| Line {
        number: it.number,
        text: unprompted(it.text).trim().into(),
        raw: unprompted(it.raw).into(),
        is_item: !it.raw.trim_start().starts_with(it.text),
        had_board: false,
    }));
    let all = candidates(&lines).into_iter().filter(Candidate::counts);
    let best = all.max_by_key(|it| (it.rank, *it.lines.end()));
    let claim = text.lines().filter(|it| claim::is_claim(it.text)).last().map(|it| it.number);
    // These say as much only where there is no other answer.
    let signs = if text.lines().count() == 1 { "-1 none null no fail failure" } else { "-1" };
    let sign = lines.iter().rfind(|it| is_among(signs, &it.text));
    let outlasts = |it: &Candidate<T>| {
        let (end, is_right) = (Some(*it.lines.end()), it.solves() && it.rank > Rank::Echo);
        claim.is_none() || claim < end && it.rank >= Rank::Step || claim <= end && is_right
    };
    let (answer, range) = match (best.filter(outlasts), claim.or(sign.map(|it| it.number))) {
        (Some(Candidate { reading: Ok((answer, form, _)), lines, .. }), _) => {
            (Answer::Given(answer, form), lines)
        }
        (Some(Candidate { reading: Err(why), lines, .. }), _) => (Answer::Unreadable(why), lines),
        (None, Some(line)) => (Answer::Unsolvable, line..=line),
        (None, None) => return none(Refusal::new("No answer was found in the text.")),
    };
    let is_only_line = !normal.trim().contains('\n');
    FoundAnswer { answer, lines: Some(AnswerLines { range, is_only_line }) }
}

/// The words that lead up to each move or board of a text, and last those that follow them all.
pub struct Leads<'a>(Vec<BTreeSet<&'a str>>);

impl<'a> Leads<'a> {
    /// `ends` has the last line of each. A word that `is_move` is no part of a lead.
    pub fn new(lines: &'a [Line], ends: &[usize], is_move: &dyn Fn(&str) -> bool) -> Self {
        let mut leads = vec![BTreeSet::new(); ends.len() + 1];
        for line in lines {
            let words = letters(&line.text).filter(|it| it.len() > 1 && !is_move(it));
            leads[ends.partition_point(|&end| end < line.number)].extend(words);
        }
        Self(leads)
    }

    /// Whether a heading stands before the one `at`: a word that the two before it didn't have.
    /// The `second` of an answer is the first to follow what comes after each step.
    pub fn has_heading(&self, at: usize, is_second: bool) -> bool {
        let later = self.0[at + 1..].iter().take(if is_second { 2 } else { 0 });
        let near = self.0[at.saturating_sub(2)..at].iter().chain(later);
        self.0[at].iter().any(|word| !near.clone().any(|lead| lead.contains(word)))
    }
}
