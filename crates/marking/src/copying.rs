//! Work that isn't the sender's own, or may not be.

use std::collections::{BTreeMap, BTreeSet};

use ninefold_core::{Record, sorter};

use crate::marks::Attempt;
use crate::roster::Roster;

/// A sliding solution is one of very many once it has this many moves more than it needs.
const DETOUR: usize = 4;

/// In the other games, this many moves can be made in very many orders.
const LONG: usize = 8;

/// How many other students a note names.
const NAMED: usize = 3;

/// Takes the marks from attempts under another student's id, and flags those under an unknown one.
pub(crate) fn check_ids(roster: &Roster, attempts: &mut [Attempt]) {
    let id = |it: &Attempt| it.checked.result.student.to_lowercase();
    let mut senders: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    for it in attempts.iter().filter(|it| it.checked.result.valid) {
        senders.entry(id(it)).or_default().insert(it.student);
    }
    // An export alone may have no id of the kind that students type.
    let is_known = |it: &Attempt| roster.owners(&it.checked.result.student).contains(&it.student);
    let knows_ids = roster.enrolled > 0 || attempts.iter().any(is_known);

    for it in attempts
        .iter_mut()
        .filter(|it| it.checked.result.valid && !it.checked.result.student.is_empty())
    {
        let (owners, typed) =
            (roster.owners(&it.checked.result.student), it.checked.result.student.clone());
        let is_outsider = roster.enrolled > 0 && it.student >= roster.enrolled;
        let others: BTreeSet<usize> = &senders[&id(it)] - &BTreeSet::from([it.student]);
        if owners.contains(&it.student) || is_outsider {
            continue;
        } else if !owners.is_empty() {
            it.reject(format!("This record was dealt to {}.", names(roster, &owners)));
        } else if !others.is_empty() {
            it.reject(format!(
                "The id “{typed}” was also handed in by {}.",
                names(roster, &others)
            ));
        } else if knows_ids {
            it.flag(&format!(
                "The id “{typed}” is nobody's in the class: taken for a typing slip."
            ));
        }
    }
}

/// Flags attempts that have the very same moves on one board, where chance wouldn't give them.
pub(crate) fn check_moves(roster: &Roster, attempts: &mut [Attempt]) {
    let mut alike: BTreeMap<(String, String), Vec<usize>> = BTreeMap::new();
    for (at, it) in attempts
        .iter()
        .enumerate()
        .filter(|(_, it)| it.checked.result.valid && it.checked.result.solved)
    {
        if let Some(record) =
            Record::parse(&it.record).ok().filter(|record| is_personal(record, it))
        {
            alike.entry((record.start.to_params().to_string(), record.moves)).or_default().push(at);
        }
    }
    for group in alike.values() {
        let students: BTreeSet<usize> = group.iter().map(|&at| attempts[at].student).collect();
        for &at in group.iter().filter(|_| students.len() > 1) {
            let others = students.iter().filter(|&&other| other != attempts[at].student);
            let others = others.take(NAMED + 1).copied().collect();
            attempts[at].flag(&format!("The very same moves as {}.", names(roster, &others)));
        }
    }
}

/// Whether two students would hardly make these moves by chance.
fn is_personal(record: &Record, it: &Attempt) -> bool {
    let (game, words) = (record.link.game(), record.moves.split(' ').collect::<Vec<_>>());
    match () {
        // The solver shows everyone the same way.
        () if record.assisted => false,
        () if game.counts_moves => words.len() >= it.checked.result.minimum.unwrap_or(0) + DETOUR,
        // A sorter has one right answer, and only a drag shows where it ended.
        () if [&sorter::LAUNDRY, &sorter::GRADES].contains(&game) => {
            record.moves.matches('@').count() > 2
        }
        // Anyone might work from the top to the bottom.
        () => words.len() >= LONG && !words.is_sorted_by_key(numbers),
    }
}

fn numbers(word: &&str) -> Vec<usize> {
    word.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn names(roster: &Roster, students: &BTreeSet<usize>) -> String {
    let named: Vec<&str> =
        students.iter().take(NAMED).map(|&at| roster.people[at].label.as_str()).collect();
    let more = if students.len() > NAMED { " and others" } else { "" };
    format!("{}{more}", named.join(" and "))
}
