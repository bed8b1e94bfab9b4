//! Who is who. Nothing here guesses between two people.

use std::collections::{BTreeMap, BTreeSet};

use crate::person::{Person, PersonKey};

/// Everyone who is known: first the gradebook's students, and then senders who aren't among them.
#[derive(Default)]
pub(crate) struct Roster {
    pub people: Vec<Person>,
    /// How many of them are the gradebook's.
    pub enrolled: usize,
    by_key: BTreeMap<PersonKey, BTreeSet<usize>>,
    by_name: BTreeMap<String, BTreeSet<usize>>,
    /// By what a student might type as their id.
    by_typed: BTreeMap<String, BTreeSet<usize>>,
}

impl Roster {
    pub fn new(enrolled: &[Person]) -> Self {
        let mut roster = Self { enrolled: enrolled.len(), ..Self::default() };
        for person in enrolled {
            roster.add(person.clone());
        }
        roster
    }

    fn add(&mut self, person: Person) -> usize {
        let at = self.people.len();
        self.index(at, &person);
        self.people.push(person);
        at
    }

    fn index(&mut self, at: usize, person: &Person) {
        for key in &person.keys {
            self.by_key.entry(key.clone()).or_default().insert(at);
            let login = key.text().split_once('@').map(|(login, _)| login);
            for typed in [key.text()].into_iter().chain(login) {
                self.by_typed.entry(typed.into()).or_default().insert(at);
            }
        }
        if !person.name.is_empty() {
            self.by_name.entry(person.sorted_name()).or_default().insert(at);
        }
    }

    /// The people whose id, login or address is `typed`.
    pub fn owners(&self, typed: &str) -> BTreeSet<usize> {
        self.by_typed.get(&typed.trim().to_lowercase()).cloned().unwrap_or_default()
    }

    /// The place of `sender`, whose records name `typed`. Someone who matches nobody, or more than
    /// one person, gets a new place.
    pub fn place(&mut self, sender: &Person, typed: &str) -> usize {
        if sender.label.is_empty() {
            let only = only(self.owners(typed));
            return only.unwrap_or_else(|| self.add(Person::from_label(typed)));
        }
        let by_key = self.with_keys(sender);
        let found = match by_key.len() {
            0 => self.with_name(sender, typed),
            _ => only(by_key),
        };
        match found {
            Some(at) => {
                self.index(at, &Person { name: String::new(), ..sender.clone() });
                at
            }
            // Their keys are someone else's too, and mustn't lead to this place.
            None if !self.with_keys(sender).is_empty() => {
                self.add(Person { label: sender.label.clone(), ..Person::default() })
            }
            None => self.add(sender.clone()),
        }
    }

    fn with_keys(&self, sender: &Person) -> BTreeSet<usize> {
        let holders = |key: &PersonKey| self.by_key.get(key).cloned().unwrap_or_default();
        let plain_twin = |key: &PersonKey| match key {
            // A file of any other shape may have the platform's number in a column of ids.
            PersonKey::Canvas(id) if !self.has_canvas_ids() => holders(&PersonKey::plain(id)),
            PersonKey::Plain(id) => holders(&PersonKey::Canvas(id.clone())),
            _ => BTreeSet::new(),
        };
        let exact = || sender.keys.iter().map(holders).filter(|found| !found.is_empty());
        // One key that two people share is settled by another that only one of them has.
        let common = exact().reduce(|all, next| &all & &next);
        match common {
            Some(common) if common.is_empty() => exact().flatten().collect(),
            Some(common) => common,
            None => sender.keys.iter().flat_map(plain_twin).collect(),
        }
    }

    fn has_canvas_ids(&self) -> bool {
        let first = self.people[..self.enrolled].first();
        first
            .is_some_and(|person| person.keys.iter().any(|key| matches!(key, PersonKey::Canvas(_))))
    }

    /// Two people may have one name. So it counts only if the id in the records agrees, or if the
    /// export has nothing else that could be compared.
    fn with_name(&self, sender: &Person, typed: &str) -> Option<usize> {
        let namesakes = self.by_name.get(&sender.sorted_name())?;
        let is_comparable = |at: usize| {
            let kind = std::mem::discriminant::<PersonKey>;
            let theirs = &self.people[at].keys;
            sender.keys.iter().any(|own| theirs.iter().any(|other| kind(own) == kind(other)))
        };
        let confirmed = only(namesakes & &self.owners(typed));
        confirmed.or(only(namesakes.clone()).filter(|&at| !is_comparable(at)))
    }
}

fn only(places: BTreeSet<usize>) -> Option<usize> {
    places.first().copied().filter(|_| places.len() == 1)
}
