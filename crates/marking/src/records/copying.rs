//! Work that isn't the sender's own, or may not be.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;

use ninefold_core::text::excerpt;
use ninefold_core::{Record, sorter};

use super::Attempt;
use crate::class_list::{ClassList, Student};
use crate::identify::{Claim, Identity};
use crate::marks::Decision;
use crate::names::{id_key, listed};

/// A sliding solution is one of very many once it has this many moves more than it needs.
const DETOUR: usize = 4;

/// In the other games, this many moves can be made in very many orders.
const LONG: usize = 8;

/// Who hands in together: the students of a group, or one alone. Those who aren't known yet count
/// as someone else.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Party<'a> {
    Group(&'a str),
    Student(usize),
    Unknown { row: usize },
}

/// For each thing that was handed in, the parties who did, each with its first row.
struct Senders<'a, K>(HashMap<K, BTreeMap<Party<'a>, usize>>);

impl<'a, K: Eq + Hash> Senders<'a, K> {
    fn note(&mut self, key: K, party: Party<'a>, row: usize) {
        self.0.entry(key).or_default().entry(party).or_insert(row);
    }

    /// The rows of all but `party` who handed in `key`.
    fn others(&self, key: &K, party: Party<'a>) -> impl Iterator<Item = usize> {
        let all = self.0.get(key).into_iter().flatten();
        all.filter(move |(other, _)| **other != party).map(|(_, &row)| row)
    }
}

/// Disputes each attempt that is another student's or may be, and remarks on those that look alike.
pub(super) fn check(
    class: &ClassList,
    claims: &[Claim],
    identities: &[Identity],
    attempts: &mut [Vec<Attempt>],
) {
    let students = |row: usize| match &identities[row] {
        Identity::Certain(students) => &students[..],
        Identity::Unsure { .. } => &[],
    };
    let party = |row: usize| match (claims[row].sender.group.as_deref(), students(row)) {
        (Some(group), _) => Party::Group(group),
        (None, &[student, ..]) => Party::Student(student),
        (None, []) => Party::Unknown { row },
    };
    let name = |row: usize| match students(row) {
        &[student] => class.students()[student].label.as_str(),
        _ => {
            Some(claims[row].sender.label.as_str()).filter(|it| !it.is_empty()).unwrap_or("someone")
        }
    };

    let mut members: HashMap<Party, BTreeSet<usize>> = HashMap::new();
    let (mut of_id, mut of_moves, mut of_record) =
        (Senders(HashMap::new()), Senders(HashMap::new()), Senders(HashMap::new()));
    // An export alone may have no id of the kind that students type, and a blind worksheet has none.
    let has_ids = |it: &Student| it.ids.len() > usize::from(it.participant.is_some());
    let mut knows_ids = class.is_gradebook && class.students().iter().any(has_ids);
    for (row, own) in attempts.iter().enumerate() {
        members.entry(party(row)).or_default().extend(students(row));
        for it in
            own.iter().filter(|it| it.counts() && claims[row].decision != Some(Decision::Skip))
        {
            let typed = &it.checked.result.student;
            knows_ids |= class.owners(typed).iter().any(|owner| students(row).contains(owner));
            of_id.note(id_key(typed), party(row), row);
            if let Some(moves) = personal_moves(it) {
                of_moves.note(moves, party(row), row);
                of_record.note(it.record.clone(), party(row), row);
            }
        }
    }

    for (row, own) in attempts.iter_mut().enumerate() {
        let (party, is_vouched_for) = (party(row), claims[row].decision.is_some());
        let listed = |rows: &mut dyn Iterator<Item = usize>| listed(rows.map(name), "and");
        for it in own.iter_mut().filter(|it| it.counts() && !students(row).is_empty()) {
            let typed = &it.checked.result.student;
            let owners = class.owners(typed);
            let is_own = owners.iter().any(|owner| members[&party].contains(owner));
            let rivals = match typed.is_empty() {
                true => listed(&mut of_record.others(&it.record, party)),
                false => listed(&mut of_id.others(&id_key(typed), party)),
            };
            let dispute = match rivals {
                _ if is_own => None,
                _ if !owners.is_empty() => {
                    Some(format!("This record was dealt to {}.", class.names(owners, "or")))
                }
                Some(_) if is_vouched_for => None,
                Some(rivals) if typed.is_empty() => {
                    Some(format!("The very same record was handed in by {rivals}."))
                }
                Some(rivals) => {
                    Some(format!("The id “{}” was also handed in by {rivals}.", excerpt(typed)))
                }
                None => None,
            };
            let slip = (knows_ids && !is_own && !typed.is_empty()).then(|| {
                format!(
                    "The id “{}” is nobody's in the class: taken for a typing slip.",
                    excerpt(typed)
                )
            });
            let alike =
                personal_moves(it).and_then(|moves| listed(&mut of_moves.others(&moves, party)));
            let remarks = [slip, alike.map(|others| format!("The very same moves as {others}."))];
            let remarks = Vec::from_iter(remarks.into_iter().flatten()).join(" ");
            it.is_disputed = dispute.is_some();
            it.remark = dispute.or(Some(remarks).filter(|it| !it.is_empty()));
        }
    }
}

/// The board and the moves of a win that two students would hardly both come to.
fn personal_moves(it: &Attempt) -> Option<(String, String)> {
    let record = Record::parse(&it.record)
        .ok()
        .filter(|record| it.checked.result.solved && is_personal(record, it))?;
    Some((record.start.to_params().to_string(), record.moves))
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
