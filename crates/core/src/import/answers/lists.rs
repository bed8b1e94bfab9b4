//! From the lines that have moves to the last list of them.

use super::fields::{FIGURES, Field, FieldKind, Grammar, is_about_moves, labelled, mentions};
use super::{Candidate, Leads, Line, Rank, Reading};
use crate::import::table::whole;
use crate::text::{has_word, words};

/// How many lists that turn out to be something else are passed over.
const TRIES: usize = 8;

/// The moves in one line.
struct Entry<'a> {
    line: usize,
    field: Field<'a>,
    /// Whether it has several moves.
    is_list: bool,
    /// Whether a label or a bracket shows that its list begins here.
    opens: bool,
    /// Its value, if it is one number, and so may be a figure.
    number: Option<usize>,
}

impl Grammar<'_> {
    /// The last of the surest lists of moves in `lines`, as `read` takes its words.
    pub fn last_list<T>(
        &self,
        lines: &[Line],
        read: impl Fn(&[&str]) -> Reading<T>,
    ) -> Option<Candidate<T>> {
        let (sure, labelled): (Vec<_>, Vec<_>) =
            self.entries(lines).into_iter().partition(|it| it.field.kind == FieldKind::Moves);
        let mut runs = Vec::new();
        for all in [&sure, &labelled] {
            runs.extend(self.runs(lines, all).into_iter().map(|run| (self.rank(run), run, all)));
        }
        runs.sort_by_key(|&(rank, run, _)| (rank, run[0].line));
        let mut candidates = runs.into_iter().rev().take(TRIES).filter_map(|(rank, run, all)| {
            let candidate = |part: &[Entry]| {
                let ends = if part.is_empty() { run } else { part };
                let lines = ends[0].line..=ends[ends.len() - 1].line;
                let rank = if ends.len() == 1 { self.rank(ends).min(rank) } else { rank };
                Candidate { reading: read(&joined(part)), rank, lines }
            };
            // A remark in the middle of the only answer looks like the heading of a second.
            let mut parts = [self.parts(run), self.parts(all)[..1].to_vec()].concat();
            parts.dedup_by_key(|part| part.as_ptr_range());
            let solving = parts.iter().map(|part| candidate(part)).find(Candidate::solves);
            solving.or_else(|| parts.into_iter().find(|part| !part.is_empty()).map(candidate))
        });
        candidates.find(Candidate::counts).or_else(|| {
            // A puzzle that is solved takes no moves.
            let line = lines.iter().rfind(|line| is_about_moves(&line.text));
            let is_silent = !lines.iter().any(|it| has_word(&it.text));
            let line = line.map(|it| it.number).or(is_silent.then_some(1))?;
            Some(Candidate { reading: read(&[]), rank: Rank::Echo, lines: line..=line })
        })
    }

    fn entries<'a>(&self, lines: &'a [Line]) -> Vec<Entry<'a>> {
        let (mut entries, mut inherited) = (Vec::<Entry>::new(), "");
        for line in lines {
            let pairs = labelled(&line.text);
            let mut fields = Vec::new();
            for &(own, value) in &pairs {
                let label = if own.is_empty() { inherited } else { own };
                let field = self.field(label, value);
                // A label holds for the lines below it, until its list is over.
                let goes_on = field.kind < FieldKind::Remark
                    && (own.is_empty() || field.words.len() > 1 && !mentions(FIGURES, own));
                inherited = if goes_on || words(value).next().is_none() { label } else { "" };
                fields.push(field);
            }
            if line.had_board {
                inherited = "";
            }
            let Some(kind) = fields.iter().map(|it| it.kind).min() else { continue };
            fields.retain(|it| it.kind == kind);
            let is_step = line.is_item || fields.iter().any(|it| it.is_step);
            let words = Vec::from_iter(fields.into_iter().flat_map(|it| it.words));
            let is_list = (self.count)(&words) > 1;
            entries.push(Entry {
                line: line.number,
                is_list,
                opens: is_list && (!pairs[0].0.is_empty() || line.text.starts_with(['[', '{'])),
                number: words.first().filter(|_| words.len() == 1).and_then(|it| whole(it)),
                field: Field { words, kind, is_step },
            });
        }
        // One odd word in a column of moves is a wrong move.
        for at in 2..entries.len() {
            let is_word = |it: &Entry| it.field.words.len() == 1 && it.number.is_none();
            let is_move = |it: &Entry| it.field.kind == FieldKind::Moves && !it.is_list;
            if let [above, odd, below] = &mut entries[at - 2..=at]
                && [&*above, below].into_iter().all(|it| is_word(it) && is_move(it))
                && (odd.field.kind, is_word(odd)) == (FieldKind::Remark, true)
            {
                odd.field.kind = FieldKind::Moves;
            }
        }
        entries.retain(|it| it.field.kind < FieldKind::Remark);
        entries
    }

    /// `all` divided wherever another answer begins.
    fn runs<'a, 'b>(&self, lines: &[Line], all: &'b [Entry<'a>]) -> Vec<&'b [Entry<'a>]> {
        let leads = Leads::new(lines, &Vec::from_iter(all.iter().map(|it| it.line)), self.is_move);
        let (mut runs, mut from) = (Vec::new(), 0);
        for at in 1..=all.len() {
            let above = &all[at - 1];
            let begins = |entry: &Entry| {
                entry.opens
                    || entry.is_list && !above.is_list && above.number.is_none()
                    || leads.has_heading(at, at == from + 1 && !above.is_list)
                        && !self.is_odd(entry)
            };
            if all.get(at).is_none_or(begins) {
                runs.push(&all[from..at]);
                from = at;
            }
        }
        runs
    }

    fn is_odd(&self, entry: &Entry) -> bool {
        !(self.is_move)(entry.field.words[0])
    }

    fn rank(&self, run: &[Entry]) -> Rank {
        let is_figure = |it: &Entry| it.number > Some(self.highest);
        let is_number = run.iter().all(|it| it.number.is_some())
            && run.iter().filter(|it| !is_figure(it)).count() < 2;
        match (run[0].field.kind == FieldKind::Moves, is_number) {
            (true, true) if !run[0].field.is_step || run.iter().all(is_figure) => Rank::Number,
            (true, _) if (self.count)(&joined(run)) > 1 => Rank::Whole,
            (true, _) => Rank::Step,
            (false, true) => Rank::Echo,
            (false, false) => Rank::Doubtful,
        }
    }

    /// The parts of `run` that may be its moves, the likeliest first. A number by itself at either
    /// end is a figure, unless the moves look the same; then it must be their count, or too high.
    fn parts<'a, 'b>(&self, run: &'b [Entry<'a>]) -> Vec<&'b [Entry<'a>]> {
        let is_alone = |it: &&Entry| it.number.is_some() && !it.field.is_step;
        let inner = run.iter().skip_while(is_alone).skip_while(|it| !is_alone(it));
        let is_column = run.iter().all(|it| is_alone(&it))
            || inner.skip_while(is_alone).any(|it| !is_alone(&it));
        let is_figure =
            |it: &&Entry| is_alone(it) && (!is_column || it.number > Some(self.highest));
        let to = run.len() - run.iter().rev().take_while(is_figure).count();
        let from = run[..to].iter().take_while(is_figure).count();
        let counts = |(it, rest): &(&Entry, &[Entry])| {
            is_alone(it) && it.number == Some((self.count)(&joined(rest)))
        };
        let [below, above] = [run[from..to].split_first(), run[from..to].split_last()]
            .map(|it| it.filter(counts).map(|(_, rest)| rest));
        let mut parts = Vec::from_iter(below.into_iter().chain([&run[from..to]]).chain(above));
        parts.extend([&run[..to], &run[from..], run]);
        // What is too high for a tile may be several without spaces.
        parts.extend(is_column.then_some(&run[to..]));
        // Lines of several moves are one list that was wrapped, or each a list of its own.
        if let Some(last) = run[..to].iter().rposition(|it| it.is_list || self.is_odd(it)) {
            parts.push(&run[last..to]);
            parts.extend(Some(&run[last + 1..to]).filter(|rest| rest.len() > 1));
        }
        parts
    }
}

fn joined<'a>(entries: &[Entry<'a>]) -> Vec<&'a str> {
    entries.iter().flat_map(|it| it.field.words.iter().copied()).collect()
}
