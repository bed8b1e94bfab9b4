//! The ways in which other programs name the two halves of a picture.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::pieces::Side;
use crate::import::table::characters;
use crate::text::excerpt;
use crate::{Refusal, refuse};

const TOPS: [&str; 8] = ["top", "head", "front", "upper", "up", "left", "face", "1"];
const BOTTOMS: [&str; 11] =
    ["bottom", "tail", "body", "back", "lower", "down", "right", "feet", "legs", "rear", "2"];

/// One side, as a text names it.
pub(super) struct Half {
    picture: String,
    /// The word, the sign or the letter case that says which half it is.
    mark: &'static str,
    is_top: bool,
}

/// The word of [`TOPS`] or [`BOTTOMS`] that `word` is, and whether it is a top.
pub(super) fn mark(word: &str) -> Option<(&'static str, bool)> {
    let marks = TOPS.map(|it| (it, true)).into_iter().chain(BOTTOMS.map(|it| (it, false)));
    marks.into_iter().find(|(mark, _)| word.eq_ignore_ascii_case(mark))
}

/// The sides that a cell stands for: one, or the four of `CCaC` or `+A-B+C-D`.
pub(super) fn read(cell: &str) -> Option<Vec<Half>> {
    let is_sign = |c| c == '+' || c == '-';
    let four = |parts: Vec<&str>| -> Option<Vec<Half>> {
        (parts.len() == 4).then(|| parts.into_iter().map(bare).collect())?
    };
    let signed = || match cell.starts_with(is_sign) {
        true => {
            four(cell.match_indices(is_sign).filter_map(|(at, _)| cell.get(at..at + 2)).collect())
        }
        false => four(cell.split_inclusive(is_sign).collect()),
    };
    let cased =
        || cell.bytes().all(|it| it.is_ascii_alphabetic()).then(|| four(characters(cell)))?;
    named(cell)
        .or_else(|| bare(cell))
        .map(|half| vec![half])
        .or_else(|| signed().filter(|_| cell.len() == 8))
        .or_else(cased)
}

/// `bee/top`, `top bee`, `BeeTop` or `B1`.
pub(super) fn named(cell: &str) -> Option<Half> {
    let is_joint = |c: char| " _-/:.".contains(c);
    let bytes = cell.as_bytes();
    let is_seam = |&at: &usize| {
        let (before, after) = (bytes[at - 1], bytes[at]);
        let is_capital = before.is_ascii_lowercase() && after.is_ascii_uppercase();
        is_joint(after.into())
            || is_capital
            || before.is_ascii_alphabetic() && after.is_ascii_digit()
    };
    let mut splits = (1..cell.len().min(40)).filter(is_seam).map(|at| cell.split_at(at));
    splits.find_map(|(first, last)| {
        let last = last.trim_start_matches(is_joint);
        let (picture, (mark, is_top)) =
            mark(last).map(|it| (first, it)).or(mark(first).map(|it| (last, it)))?;
        let is_name =
            !picture.is_empty() && picture.chars().all(|c| c.is_alphabetic() || is_joint(c));
        is_name.then(|| Half { picture: picture.to_lowercase(), mark, is_top })
    })
}

/// `+A`, `A-`, `-3`, `3`, or a letter whose case is its half.
fn bare(cell: &str) -> Option<Half> {
    let without = |sign| cell.strip_prefix(sign).or(cell.strip_suffix(sign));
    let (picture, mark, is_top) = match (without('+'), without('-'), cell.as_bytes()) {
        (Some(picture), ..) => (picture, "+", true),
        (_, Some(picture), _) => (picture, "-", false),
        (.., [b'A'..=b'Z']) => (cell, "+", true),
        (.., [b'a'..=b'z']) => (cell, "a small letter", false),
        (.., [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']) => (cell, "+", true),
        _ => return None,
    };
    let is_name = !picture.is_empty() && picture.chars().all(char::is_alphanumeric);
    is_name.then(|| Half { picture: picture.to_lowercase(), mark, is_top })
}

/// Ninefold's sides for `halves`, and a notice of which is which unless they were written so.
///
/// Names get their letters in the order of the alphabet, so an answer gets those of its puzzle.
pub(super) fn sides(halves: &[Half]) -> Result<(Vec<Side>, Option<String>), Refusal> {
    let mut marks: BTreeMap<&str, BTreeSet<(bool, &str)>> = BTreeMap::new();
    for half in halves {
        marks.entry(&half.picture).or_default().insert((half.is_top, half.mark));
    }
    for (picture, marks) in &marks {
        let marks = Vec::from_iter(marks);
        if let Some([(_, one), (_, other)]) = marks.windows(2).find(|it| it[0].0 == it[1].0) {
            refuse!(
                "“{}” has both “{one}” and “{other}”, which aren't two halves of a picture.",
                excerpt(picture)
            );
        }
    }
    if marks.len() > Side::COUNT / 2 {
        refuse!("A set has at most 26 pictures; this one has {}.", marks.len());
    }
    if halves.iter().all(|half| half.is_top && half.mark != "1") {
        refuse!("Nothing says which half of a picture each side shows.");
    }
    let tops = || (0..Side::COUNT).step_by(2).map(Side::from_index);
    let by_letter =
        |name: &&str| tops().find(|it| name.eq_ignore_ascii_case(&it.letter().to_string()));
    let own: Option<Vec<Side>> = marks.keys().map(by_letter).collect();
    let pictures: BTreeMap<&str, Side> =
        marks.keys().copied().zip(own.clone().unwrap_or_else(|| tops().collect())).collect();

    let side = |half: &Half| {
        if half.is_top { pictures[&*half.picture] } else { pictures[&*half.picture].mate() }
    };
    let named =
        pictures.iter().map(|(name, side)| format!("{} is {}", excerpt(name), side.letter()));
    let notice = match halves.iter().find(|half| !half.is_top).map(|half| half.mark) {
        _ if own.is_none() => {
            Some(format!("The pictures got letters: {}.", Vec::from_iter(named).join(", ")))
        }
        None | Some("2") => None,
        Some(mark) => Some(format!("Sides with {mark} were taken for bottom halves.")),
    };
    Ok((halves.iter().map(side).collect(), notice))
}
