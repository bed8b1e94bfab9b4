//! A text with records in it, such as pasted mail. What stands before a record may be a name.

use std::ops::RangeInclusive;

use ninefold_core::Record;

use super::content::Content;
use super::{Skipped, Submission, Submissions, text};
use crate::class_list::ClassList;
use crate::hand_ins::{by_whole_label, name_after_file};
use crate::names::{looks_like_person, words};
use crate::sender::{Evidence, Sender};

/// A submission for each line on which a student's records begin.
#[derive(Default, PartialEq)]
pub(super) struct Lines {
    name: String,
    /// The number of each such line, and what stands before its first record.
    starts: Vec<(usize, String)>,
    pub contents: Vec<Content>,
    /// The lines that have words, but no record.
    bare: Vec<RangeInclusive<usize>>,
}

impl Lines {
    pub fn new(name: &str, text: &str) -> Self {
        let text = &text::plain(text);
        let mut records = text::records(text).into_iter().peekable();
        let mut lines = Self { name: name.into(), ..Self::default() };
        let (mut end, mut covered) = (0, 0);
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            let start = end;
            end += line.len();
            let own: Vec<_> =
                std::iter::from_fn(|| records.next_if(|(span, _)| span.start < end)).collect();
            let goes_on = covered > start;
            let first = own.first().map(|(span, _)| span.start);
            let gap = first.map(|first| &text[covered..first]);
            covered = own.last().map_or(covered, |(span, _)| span.end);
            let content = Content::of_records(own.into_iter().map(|(_, record)| record));
            // A set's record is one line, which a mail program may have wrapped.
            let is_wrapped = goes_on || gap.is_some_and(|gap| lines.is_continued(gap, &content));
            match (lines.contents.last_mut(), first) {
                (Some(last), _) if is_wrapped => last.add(&content),
                (_, Some(first)) => {
                    let is_mark = |c: char| c.is_whitespace() || ":,;|*_`>-\"".contains(c);
                    lines.starts.push((number, text[start..first].trim_matches(is_mark).into()));
                    lines.contents.push(content);
                }
                _ if line.contains(char::is_alphanumeric) => {
                    let before = lines.bare.pop_if(|run| run.end() + 1 == number);
                    lines.bare.push(before.map_or(number, |run| *run.start())..=number);
                }
                _ => {}
            }
        }
        lines
    }

    /// Whether `next`, after the text of `gap`, is more of the same student's set.
    fn is_continued(&self, gap: &str, next: &Content) -> bool {
        let Some(((_, label), last)) = self.starts.last().zip(self.contents.last()) else {
            return false;
        };
        let puzzle =
            |text: &String| Record::parse(text).ok().map(|it| (it.link, it.start.to_string()));
        gap.matches('\n').count() == 1
            && !gap.contains(char::is_alphanumeric)
            && last.ids == next.ids
            && (!last.ids.is_empty() || !label.is_empty())
            && last.records.len() < ninefold_core::ProblemSet::MOST
            && !last.records.iter().any(|it| puzzle(it) == puzzle(&next.records[0]))
    }

    /// All of it as one student's.
    pub fn all(&self) -> Content {
        let mut all = Content { is_filled: !self.bare.is_empty(), ..Content::default() };
        self.contents.iter().for_each(|content| all.add(content));
        all
    }

    pub fn add_to(&self, found: &mut Submissions, class: &ClassList) {
        let mut senders: Vec<Sender> =
            self.starts.iter().map(|(_, before)| sender(before, class)).collect();
        name_after_file(&mut senders, &self.name, class);
        for ((sender, (number, _)), content) in
            senders.into_iter().zip(&self.starts).zip(&self.contents)
        {
            let source = format!("{}:{number}", self.name);
            found.all.push(Submission { sender, source, content: content.clone() });
        }
        let run = |run: &RangeInclusive<usize>| match run.start() == run.end() {
            true => run.start().to_string(),
            false => format!("{}–{}", run.start(), run.end()),
        };
        if !self.bare.is_empty() {
            let source =
                format!("{}:{}", self.name, Vec::from_iter(self.bare.iter().map(run)).join(", "));
            found.skipped.push(Skipped { source, reason: "lines without a record" });
        }
    }
}

/// Who is named `before` a record. “Here is my record” is nobody.
fn sender(before: &str, class: &ClassList) -> Sender {
    let is_word = !before.is_empty() && !before.contains(' ');
    let could_be_name = (is_word || looks_like_person(before))
        && !words(before).iter().any(|it| it.starts_with("record"));
    let evidence: Option<Evidence> =
        by_whole_label(before, class).or(could_be_name.then(|| class.unknown(before)));
    let Some(evidence) = evidence else { return Sender::default() };
    let ids = Vec::from_iter(is_word.then(|| before.to_string()));
    Sender { label: before.into(), evidence: vec![evidence], ids, ..Sender::default() }
}
