//! Which student each sender is. Nothing here chooses between two people.

use std::collections::{BTreeSet, HashMap};

use ninefold_core::text::excerpt;

use crate::class_list::{ClassList, Student};
use crate::marks::Decision;
use crate::sender::{Evidence, Sender};

/// One hand-in, with all that may say whose it is.
pub(crate) struct Claim<'a> {
    pub sender: &'a Sender,
    /// The id in its records, if they all have the same one.
    pub typed: Option<&'a str>,
    /// Whether the export lists the sender, but with nothing from them.
    pub is_empty: bool,
    pub decision: Option<Decision>,
}

/// Whose a hand-in is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Identity {
    /// One student's, or a whole group's.
    Certain(Vec<usize>),
    /// Nobody's yet. Something points to each of the `candidates`.
    Unsure { reason: String, candidates: Vec<usize> },
}

/// What one hand-in says by itself.
enum Finding {
    Settled(Identity),
    /// One student fits, which holds unless someone else's hand-in is theirs too.
    Fits(usize),
}

/// The identity of each of `claims`. A list without a gradebook takes in the senders.
pub(crate) fn identify(class: &mut ClassList, claims: &[Claim]) -> Vec<Identity> {
    if !class.is_gradebook {
        return enrol(class, claims);
    }
    let findings: Vec<Finding> = claims.iter().map(|claim| weigh(class, claim)).collect();

    // Without a platform's id, each hand-in may be another person's.
    let mut claimants: HashMap<usize, BTreeSet<Result<&str, usize>>> = HashMap::new();
    for (at, (claim, finding)) in claims.iter().zip(&findings).enumerate() {
        let students = match finding {
            _ if claim.is_empty || claim.decision == Some(Decision::Skip) => &[][..],
            Finding::Settled(Identity::Certain(students)) => students,
            Finding::Settled(Identity::Unsure { .. }) => &[],
            Finding::Fits(student) => std::slice::from_ref(student),
        };
        for &student in students {
            claimants.entry(student).or_default().insert(claim.sender.account.as_deref().ok_or(at));
        }
    }
    let conclude = |finding| match finding {
        Finding::Settled(identity) => identity,
        Finding::Fits(student) if claimants.get(&student).is_some_and(|all| all.len() > 1) => {
            let reason = "Another submission fits the same student, and no id says that one person sent both.";
            Identity::Unsure { reason: reason.into(), candidates: vec![student] }
        }
        Finding::Fits(student) => Identity::Certain(vec![student]),
    };
    findings.into_iter().map(conclude).collect()
}

fn weigh(class: &ClassList, &Claim { sender, typed, decision, .. }: &Claim) -> Finding {
    let certain = |students: Vec<usize>| Finding::Settled(Identity::Certain(students));
    if let Some(student) = decision.and_then(Decision::student) {
        return certain(vec![student]);
    } else if !sender.members.is_empty() {
        return certain(sender.members.clone());
    }
    let known: Vec<&[usize]> =
        sender.evidence.iter().filter(|it| it.is_known()).map(Evidence::students).collect();
    let pointed_to: BTreeSet<usize> = known.concat().into_iter().collect();
    let fits_all = |student: &usize| known.iter().all(|it| it.contains(student));
    let fitting: Vec<usize> = pointed_to.iter().copied().filter(fits_all).collect();
    let owners = typed.map(|id| class.owners(id)).unwrap_or_default();
    let unsure = |reason: String| {
        let candidates = pointed_to.iter().chain(&owners).copied().collect::<BTreeSet<_>>();
        Finding::Settled(Identity::Unsure { reason, candidates: candidates.into_iter().collect() })
    };

    let has_id = sender.evidence.iter().any(|it| matches!(it, Evidence::Id(_)));
    let label = excerpt(&sender.label);
    match (&fitting[..], &owners[..], typed) {
        (_, &[owner], _) if sender.evidence.is_empty() || fitting.contains(&owner) => {
            certain(vec![owner])
        }
        (&[only], ..) if has_id && known.len() == sender.evidence.len() => certain(vec![only]),
        (&[only], ..) if has_id || !sender.evidence.contains(&Evidence::UnknownId) => {
            Finding::Fits(only)
        }
        ([_], ..) => unsure(format!("“{label}” resembles a student, but no id confirms it.")),
        ([_, ..], ..) => unsure(format!("“{label}” fits more than one student.")),
        _ if !known.is_empty() => {
            unsure("Its names and ids are those of different students.".into())
        }
        _ if !sender.evidence.is_empty() => unsure(format!("“{label}” isn't in the gradebook.")),
        (.., Some(id)) => {
            unsure(format!("It has no name, and the id “{}” isn't one student's.", excerpt(id)))
        }
        (.., None) => unsure("It has neither a student's name nor one id.".into()),
    }
}

/// Makes the class list from the senders themselves.
fn enrol(class: &mut ClassList, claims: &[Claim]) -> Vec<Identity> {
    let mut accounts: HashMap<&str, usize> = HashMap::new();
    let mut places = Vec::new();
    for Claim { sender, decision, .. } in claims {
        let ids = sender.ids.iter().map(|id| (0, id.clone())).collect();
        let student = Student { label: sender.label.clone(), ids, ..Student::default() };
        places.push(decision.and_then(Decision::student).or_else(|| match &sender.account {
            Some(account) => Some(*accounts.entry(account).or_insert_with(|| class.add(student))),
            None => (!sender.label.is_empty()).then(|| class.add(student)),
        }));
    }
    // Work without a name comes last, when all the ids are known.
    let place = |(claim, place): (&Claim, Option<usize>)| {
        let nameless =
            || Student { label: "Someone with no name or id".into(), ..Student::default() };
        let place = place.or_else(|| class.find(claim.typed?));
        Identity::Certain(vec![place.unwrap_or_else(|| class.add(nameless()))])
    };
    claims.iter().zip(places).map(place).collect()
}
