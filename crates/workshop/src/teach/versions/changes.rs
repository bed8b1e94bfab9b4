//! How one version of an assignment differs from the one before.

use std::collections::BTreeSet;

use ninefold_app::format;
use ninefold_core::{Link, Params, ProblemSet};

use super::original::renewed_seeds;
use crate::teach::assignment_link::AssignmentLink;

/// What the parameters are called that aren't part of a puzzle's board.
const PARTS: [(&str, &[&str]); 9] = [
    ("title", &["title"]),
    ("instructions", &["note"]),
    ("language", &["lang"]),
    ("help", &["hints", "solve"]),
    ("marking", &["within", "expansions", "time"]),
    ("task", &["task"]),
    ("starter code", &["starter"]),
    ("picture", &["picture", "crop"]),
    ("use of ids", &["student", "shared"]),
];

/// How the assignment at `address` came from the one at `earlier`, in a few words.
pub fn describe(earlier: &str, address: &str) -> Option<String> {
    let (old, new) = (AssignmentLink::parse(earlier).ok()?, AssignmentLink::parse(address).ok()?);
    let seeds = if old.id() == new.id() { Vec::new() } else { renewed_seeds(&old, &new.id()) };
    let renewed = |params: Params| match seeds
        .iter()
        .find(|(it, _)| params.get("seed").unwrap_or_default() == it)
    {
        Some((_, seed)) => params.with("seed", seed),
        None => params,
    };
    let (mut changed, has_new_boards) = match (&old, &new) {
        (AssignmentLink::Puzzles(old), AssignmentLink::Puzzles(new)) => {
            (changed_parts(old, new, renewed), kept_boards(old, new).len() < new.puzzles().len())
        }
        (AssignmentLink::Exercise(old), AssignmentLink::Exercise(new)) => {
            let [before, now] = [renewed(old.params()), new.params()].map(|it| it.without("id"));
            let parts = differences(&before, &now).into_iter().map(String::from);
            (parts.collect(), !new.exercise.has_own_boards())
        }
        _ => (vec!["task".into()], true),
    };
    if earlier.split('#').next() != address.split('#').next() {
        changed.push("address".into());
    }
    let changed = changed.join(", ");
    let copy = if has_new_boards { "copy with new boards" } else { "copy" };
    match (old.id() == new.id(), changed.is_empty()) {
        (true, true) => None,
        (true, false) => Some(format!("corrected: {changed}")),
        (false, true) => Some(copy.into()),
        (false, false) => Some(format!("{copy}; changed: {changed}")),
    }
}

/// The puzzles of `new`, by number, for which a record of `old` still earns marks.
pub fn kept_boards(old: &ProblemSet, new: &ProblemSet) -> Vec<usize> {
    let board = |link: &Link| {
        let start = link.get("board").or(link.get("seed")).map(String::from);
        (link.game().name, start, link.options())
    };
    numbers(new, |link| old.puzzles().iter().any(|it| board(it) == board(link)))
}

/// The puzzles of `new`, by number, that don't open with what students saved in `old`.
pub fn lost_work(old: &ProblemSet, new: &ProblemSet) -> Vec<usize> {
    numbers(new, |link| old.puzzles().iter().all(|it| it.slot() != link.slot()))
}

fn numbers(set: &ProblemSet, is_wanted: impl Fn(&Link) -> bool) -> Vec<usize> {
    let numbered = set.puzzles().iter().zip(1..);
    numbered.filter(|(link, _)| is_wanted(link)).map(|(_, number)| number).collect()
}

/// `renewed` gives an old puzzle the seed that it would have in `new`, if nothing else had changed.
fn changed_parts(
    old: &ProblemSet,
    new: &ProblemSet,
    renewed: impl Fn(Params) -> Params,
) -> Vec<String> {
    let before: Vec<Params> = puzzles(old).into_iter().map(renewed).collect();
    let now = puzzles(new);
    if old.single().is_some() && new.single().is_some() {
        return differences(&before[0], &now[0]).into_iter().map(String::from).collect();
    }

    let own = |set: &ProblemSet| {
        let given = ["title", "note", "lang"]
            .into_iter()
            .filter_map(|it| Some((it, set.params().get(it)?)));
        given.fold(Params::new(), |all, (name, text)| all.with(name, text))
    };
    let mut parts: Vec<String> =
        differences(&own(old), &own(new)).into_iter().map(String::from).collect();
    let is_same = |one: &Params, other: &Params| differences(one, other).is_empty();
    let mut gone = before.iter().filter(|it| !now.iter().any(|other| is_same(it, other)));
    let mut places = Vec::new();
    for (puzzle, number) in now.iter().zip(1..) {
        if let Some(place) = before.iter().position(|it| is_same(it, puzzle)) {
            places.push((place, number - 1));
        } else if let Some(replaced) = gone.next() {
            parts
                .push(format!("puzzle {number}'s {}", differences(replaced, puzzle).join(" and ")));
        } else {
            parts.push(format!("puzzle {number} added"));
        }
    }
    if let count @ 1.. = gone.count() {
        parts.push(format!("{} removed", format::count(count, "puzzle", "puzzles")));
    }
    if !places.is_sorted() {
        parts.push("order".into());
    }
    let has_new_points = |&(was, is): &(usize, usize)| old.points()[was] != new.points()[is];
    if places.iter().any(has_new_points) {
        parts.push("points".into());
    }
    parts
}

/// All that each puzzle is, but for its id. A single puzzle's title counts as the whole's too.
fn puzzles(set: &ProblemSet) -> Vec<Params> {
    let params = |link: &Link| link.params().clone().without("id").with("game", link.game().name);
    set.puzzles().iter().map(params).collect()
}

/// The names of the parts in which two puzzles differ.
fn differences(one: &Params, other: &Params) -> Vec<&'static str> {
    let names = one.iter().chain(other.iter()).map(|(name, _)| name);
    let part =
        |name| PARTS.iter().find(|(_, names)| names.contains(&name)).map_or("board", |it| it.0);
    let parts: BTreeSet<_> = names.filter(|it| one.get(it) != other.get(it)).map(part).collect();
    parts.into_iter().collect()
}
