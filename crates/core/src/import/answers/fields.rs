//! Finding the moves among a program's labels, figures and remarks.

use crate::import::table::whole;
use crate::text::{has_word, words};

/// Words that announce moves.
const MOVES: &str = "move moves moved moving step steps path solution answer action actions plan \
    sequence result output direction directions dir tile tiles slide push swap click remove select \
    pick place put light lights bulb bulbs x y row col column";

/// Words that announce a figure.
const FIGURES: &str = "number count total cost length len size depth time elapsed nodes node states \
    expanded generated explored visited frontier fringe memory ram score points minimum min max \
    heuristic estimate";

/// Words that only hold a sentence together.
const GLUE: &str = "the a an to is are was then and with at in of on it piece group cell goes go";

/// What a number may count or measure.
const UNITS: &str =
    "moves steps nodes states points marbles blocks balls tiles lights seconds secs sec s ms";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|other| word.eq_ignore_ascii_case(other))
}

fn mentions(list: &str, label: &str) -> bool {
    label.split(|c: char| !c.is_alphabetic()).any(|word| is_among(list, word))
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok() && word.contains(|c: char| c.is_ascii_digit())
}

/// What a game's moves look like.
pub struct Grammar<'a> {
    /// Whether a word is a move, or a part of one.
    pub is_move: &'a dyn Fn(&str) -> bool,
    /// Whether a word that is no move says nothing, in this game.
    pub is_filler: &'a dyn Fn(&str) -> bool,
    /// Whether a comma between two digits is within a word.
    pub has_commas: bool,
}

/// What follows one label, or stands in a line without one.
struct Segment<'a> {
    words: Vec<&'a str>,
    kind: SegmentKind,
    /// Whether it is called a move or has a step's number, and so is no count.
    is_step: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SegmentKind {
    /// Moves with no label, or with one that announces moves.
    Moves,
    /// Moves under some other label.
    Labelled,
    /// One number under a label that isn't known.
    Number,
    Remark,
    Figure,
}

/// Each label in `line`, with what follows it. The first label may be empty.
pub fn labelled(line: &str) -> Vec<(&str, &str)> {
    let (mut pairs, mut label, mut from) = (Vec::new(), "", 0);
    let mut last_sign = 0;
    for (at, _) in line.match_indices([':', '=']) {
        let (before, after) = (&line[last_sign.max(from)..at], &line[at + 1..]);
        let start = match pairs.is_empty() {
            true => before.rfind(']').map_or(0, |at| at + 1),
            false => before
                .rfind([',', ';', ']', ')', '}', '|', '{', '('])
                .map_or_else(|| last_word(before), |at| at + 1),
        };
        let next = &before[start..];
        let is_index =
            pairs.is_empty() && next.trim().parse::<usize>().is_ok() && after.starts_with(' ');
        let is_name = has_word(next)
            || next.contains(char::is_alphabetic) && !next.contains(|c: char| c.is_ascii_digit());
        last_sign = at + 1;
        if (is_name || is_index) && !after.starts_with(['>', '=']) && !after.starts_with("//") {
            pairs.push((label, &line[from..at - next.len()]));
            (label, from) = (next, at + 1);
        }
    }
    pairs.push((label, &line[from..]));
    pairs.retain(|(label, value)| !label.is_empty() || words(value).next().is_some());
    pairs
}

fn last_word(text: &str) -> usize {
    text.trim_end().rfind(' ').map_or(0, |at| at + 1)
}

impl Grammar<'_> {
    /// The words of each list of moves in the cleaned `text`. A word that is no move stays among them
    /// where it stands like one, and so does a remark that is all there is.
    pub fn moves<'a>(&self, text: &'a str) -> Vec<Vec<&'a str>> {
        let (mut fields, mut inherited) = (Vec::new(), "");
        for (label, value) in text.lines().flat_map(labelled) {
            let is_bare = label.is_empty();
            let label = if is_bare { inherited } else { label };
            let field = self.field(label, value);
            // A label holds for the lines below it, until its list is over.
            let goes_on = field.kind < SegmentKind::Number && (is_bare || field.words.len() != 1);
            inherited = if goes_on || words(value).next().is_none() { label } else { "" };
            fields.push(field);
        }
        // One odd word in a column of moves is a wrong move.
        for at in 1..fields.len().saturating_sub(1) {
            let is_single =
                |at: usize, kind| fields[at].kind == kind && fields[at].words.len() == 1;
            if is_single(at - 1, SegmentKind::Moves)
                && is_single(at, SegmentKind::Remark)
                && is_single(at + 1, SegmentKind::Moves)
                && !is_number(fields[at - 1].words[0])
            {
                fields[at].kind = SegmentKind::Moves;
            }
        }
        let is_announced = fields.iter().any(|it| it.kind == SegmentKind::Moves);
        fields.retain(|it| !it.words.is_empty() && it.kind != SegmentKind::Figure);
        let best = fields
            .iter()
            .map(|it| it.kind)
            .min()
            .filter(|&kind| kind < SegmentKind::Number || !is_announced);
        fields.retain(|it| Some(it.kind) == best);
        let lists = fields.chunk_by(|one, next| one.is_step && next.is_step);
        lists.map(|list| list.iter().flat_map(|it| it.words.iter().copied()).collect()).collect()
    }

    fn field<'a>(&self, label: &'a str, value: &'a str) -> Segment<'a> {
        let all = self.words(value);
        let is_order = all.first().is_some_and(|word| is_among("move slide swap", word))
            && !mentions(FIGURES, value);
        let mut words = self.without_asides(&all);
        let moves = words.iter().filter(|word| (self.is_move)(word)).count();
        let prose = words.iter().take_while(|word| !(self.is_move)(word)).count();
        let mut label = label;
        if prose > 0
            && moves > 1
            && prose + moves == words.len()
            && words[..prose].iter().any(|it| has_word(it))
        {
            // A label without its colon.
            label = &value[..words[prose].as_ptr().addr() - value.as_ptr().addr()];
            words.drain(..prose);
        } else if moves < words.len() {
            let is_list =
                prose == 0 && 2 * moves >= words.len() && (moves > 1 || !is_number(words[0]));
            if !(is_list || is_order && moves > 0) {
                return Segment { words, kind: SegmentKind::Remark, is_step: false };
            }
        }
        let is_figure =
            mentions(FIGURES, label) || label.trim_matches([' ', '"']).eq_ignore_ascii_case("step");
        let is_moves = mentions(MOVES, label) || !label.contains(char::is_alphabetic);
        let kind = match words[..] {
            [] if is_figure && !is_moves || !all.is_empty() => SegmentKind::Figure,
            [word] if is_number(word) && is_figure && !label.trim_start().starts_with("1 move") => {
                SegmentKind::Figure
            }
            _ if is_moves => SegmentKind::Moves,
            [word] if is_number(word) => SegmentKind::Number,
            _ => SegmentKind::Labelled,
        };
        Segment {
            words,
            kind,
            is_step: is_order || label.trim_end().ends_with(|c: char| c.is_ascii_digit()),
        }
    }

    fn words<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut all: Vec<&str> = Vec::new();
        let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        for word in words(text) {
            match all.last_mut() {
                Some(last)
                    if self.has_commas
                        && &text[start(last) + last.len()..start(word)] == ","
                        && last.ends_with(|c: char| c.is_ascii_digit())
                        && word.starts_with(|c: char| c.is_ascii_digit()) =>
                {
                    *last = &text[start(last)..start(word) + word.len()];
                }
                _ => all.push(word),
            }
        }
        let all = all.into_iter().map(|word| word.trim_end_matches(['.', '!']));
        all.filter(|word| !word.chars().all(|c| "-=>*:".contains(c))).collect()
    }

    /// `all` without the words of a sentence, and without figures such as `3 moves` or `0.2`.
    fn without_asides<'a>(&self, all: &[&'a str]) -> Vec<&'a str> {
        let is_measure = |at: usize| {
            let is_unit = |unit: &&str| {
                is_among(UNITS, unit) && !(self.is_move)(unit)
                    || all[at] == "1" && *unit == "move" && at + 2 == all.len()
            };
            all.get(at).is_some_and(|it| is_number(it)) && all.get(at + 1).is_some_and(is_unit)
        };
        let is_aside = |at: usize| {
            let word = all[at];
            let figure = word.trim_end_matches(char::is_alphabetic);
            let is_figure = is_number(figure)
                && (is_among(UNITS, &word[figure.len()..])
                    || word.contains('.') && whole(word).is_none());
            let is_filler =
                || is_among(MOVES, word) || is_among(GLUE, word) || (self.is_filler)(word);
            is_measure(at)
                || at > 0 && is_measure(at - 1)
                || is_figure
                || !(self.is_move)(word) && is_filler()
        };
        (0..all.len()).filter(|&at| !is_aside(at)).map(|at| all[at]).collect()
    }
}

/// Takes a number that stands by itself off either end of `lists`, if it `is_count` of the rest.
pub fn drop_count(lists: &mut Vec<Vec<&str>>, is_count: impl Fn(usize, usize) -> bool) {
    let total: usize = lists.iter().map(Vec::len).sum();
    let counts = |list: Option<&Vec<&str>>| matches!(list.map(Vec::as_slice), Some([word]) if word.parse().is_ok_and(|it| is_count(it, total - 1)));
    if counts(lists.first()) {
        lists.remove(0);
    } else if lists.iter().any(|list| list.len() > 1) && counts(lists.last()) {
        lists.pop();
    }
}
