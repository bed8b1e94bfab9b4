//! Telling the moves in a line from its prompts, labels, figures and remarks.

use crate::Size;
use crate::import::table::whole;
use crate::text::{has_word, words};

/// Words that announce moves.
const MOVES: &str = "move moves moved moving step steps path solution answer action actions plan \
    sequence result output direction directions dir tile tiles slide push swap click remove select \
    pick place put light lights bulb bulbs x y row col column";

/// Words that announce a figure.
pub(super) const FIGURES: &str = "number count total cost length len size depth time elapsed nodes node states \
    expanded generated explored visited frontier fringe memory ram score points minimum min max \
    heuristic estimate";

/// Words that announce the moves to choose from.
const CHOICES: &str = "available legal order options operators";

/// Words that ask for input.
const PROMPTS: &str = "enter input give type press please choice";

/// Words that only hold a sentence together.
const GLUE: &str =
    "the a an to is are was then and with from at in of on it piece group cell goes go";

/// What a number may count or measure.
const UNITS: &str =
    "moves steps nodes states points marbles blocks balls tiles lights seconds secs sec s ms";

pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|other| word.eq_ignore_ascii_case(other))
}

/// The runs of letters in `text`.
pub(super) fn letters(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

pub(super) fn mentions(list: &str, label: &str) -> bool {
    letters(label).any(|word| is_among(list, word))
}

/// Whether `line` speaks of moves or their figures, as the answer to a solved puzzle may.
pub(super) fn is_about_moves(line: &str) -> bool {
    [MOVES, FIGURES, "already solved"].iter().any(|list| mentions(list, line))
}

/// `line` without the prompts that it begins with. Piped input leaves no line end after one.
pub(super) fn unprompted(line: &str) -> &str {
    let parts = line.split_inclusive([':', '?', '>']);
    let prompts = parts.take_while(|part| match part.chars().last() {
        Some('?') => has_word(part),
        Some(':' | '>') => mentions(PROMPTS, part),
        // Without a colon, “Input” begins a statement as often as a request.
        _ => letters(part).next().is_some_and(|it| is_among(PROMPTS, it) && !is_among("input", it)),
    });
    let rest = &line[prompts.map(str::len).sum()..];
    rest.strip_prefix(' ').filter(|_| rest.len() < line.len()).unwrap_or(rest)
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
    /// How many moves some words make.
    pub count: fn(&[&str]) -> usize,
    /// The highest number that a move may have.
    pub highest: usize,
}

/// What follows one label, or stands in a line without one.
pub(super) struct Field<'a> {
    pub words: Vec<&'a str>,
    pub kind: FieldKind,
    /// Whether it is called a move or has a step's number, and so is no count.
    pub is_step: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FieldKind {
    /// Moves with no label or with one that announces moves, or that are spelled out.
    Moves,
    /// What may be moves, under some other label.
    Labelled,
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

impl<'a> Grammar<'a> {
    /// Moves that are one word each.
    pub fn of_words(is_move: &'a dyn Fn(&str) -> bool) -> Self {
        Self { is_move, is_filler: &|_| false, has_commas: true, count: |it| it.len(), highest: 0 }
    }

    /// Moves that are two numbers each, on a board of `size`.
    pub fn of_places(size: Size) -> Self {
        Self {
            is_move: &|word| word.parse::<i64>().is_ok(),
            is_filler: &|_| false,
            has_commas: false,
            count: |words| words.len() / 2,
            highest: size.rows.max(size.cols),
        }
    }

    /// A word that is no move stays among the moves where it stands like one.
    pub(super) fn field<'t>(&self, label: &'t str, value: &'t str) -> Field<'t> {
        let value = self.without_count(value);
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
                return Field { words, kind: FieldKind::Remark, is_step: false };
            }
        }
        // In “Step 3” and “step: 3” the number is that of the step.
        let is_heading = is_among("step", label.trim_matches([' ', '"']))
            || is_among("step", all.first().unwrap_or(&""));
        let is_figure = mentions(FIGURES, label) || is_heading && all.len() <= 2;
        let is_moves = mentions(MOVES, label) || !label.contains(char::is_alphabetic);
        let kind = match words[..] {
            [] => FieldKind::Figure,
            [word] if is_number(word) && is_figure && !label.trim_start().starts_with("1 move") => {
                FieldKind::Figure
            }
            _ if mentions(CHOICES, label) => FieldKind::Labelled,
            _ if is_moves => FieldKind::Moves,
            // `Lu` may be a name, and `L` anything.
            [word] if word.len() == 1 || (self.count)(&words) > 1 => FieldKind::Labelled,
            _ if !words.concat().contains(char::is_numeric) => FieldKind::Moves,
            _ => FieldKind::Labelled,
        };
        Field {
            words,
            kind,
            is_step: is_order || label.trim_end().ends_with(|c: char| c.is_ascii_digit()),
        }
    }

    /// The list in `3 [4, 7, 8]` or `4 7 8 (3)`, where a bracket parts it from its length and perhaps
    /// from other figures. Any other `text` stays as it is.
    fn without_count<'t>(&self, text: &'t str) -> &'t str {
        let parted = |(open, close): (usize, usize)| {
            let outside = [self.words(text.get(..open)?), self.words(text.get(close..)?)].concat();
            let list = text.get(open..close)?;
            let count = (self.count)(&self.words(list));
            let is_counted = outside.iter().any(|it| whole(it) == Some(count));
            (count > 1 && is_counted && outside.iter().all(|it| is_number(it))).then_some(list)
        };
        let in_brackets = text.find('[').zip(text.rfind(']').map(|at| at + 1));
        let before_brackets = text.rfind('(').filter(|&at| self.words(&text[at..]).len() == 1);
        in_brackets.and_then(parted).or_else(|| parted((0, before_brackets?))).unwrap_or(text)
    }

    fn words<'t>(&self, text: &'t str) -> Vec<&'t str> {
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
        let all = all.into_iter().map(|word| word.trim_end_matches(['.', '!', ':']));
        all.filter(|word| !word.chars().all(|c| "-=>*:".contains(c))).collect()
    }

    /// `all` without the words of a sentence, and without figures such as `3 moves` or `0.2`.
    fn without_asides<'t>(&self, all: &[&'t str]) -> Vec<&'t str> {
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
