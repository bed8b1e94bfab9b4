//! The students who can get a mark, and looking them up.

use std::collections::{BTreeMap, HashMap};

use crate::names::{id_key, listed, login_of, name_key, unaccented, words};
use crate::sender::Evidence;

/// A name or an id that more people than this have says nothing about who is meant.
const MOST_NAMESAKES: usize = 20;

/// How many students are suggested for a name that nobody has.
const SUGGESTED: usize = 3;

/// One student of the class.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Student {
    /// What to call them.
    pub label: String,
    pub(crate) name: String,
    /// Each with the gradebook's column that it is in.
    pub(crate) ids: Vec<(usize, String)>,
    /// Moodle's number for them in one assignment.
    pub(crate) participant: Option<String>,
    pub(crate) group: Option<String>,
}

impl Student {
    /// Someone who is known only by `id`.
    pub(crate) fn with_id(id: &str) -> Self {
        Self { label: id.into(), ids: vec![(0, id.into())], ..Self::default() }
    }

    /// All that the list has about them, by which a choice is remembered.
    pub fn description(&self) -> String {
        let ids = self.ids.iter().map(|(_, id)| id.as_str());
        ids.chain([self.label.as_str()]).collect::<Vec<_>>().join("\n")
    }
}

/// The ways in which a student is looked up.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Id(String),
    IdInColumn(usize, String),
    /// What their address has before the `@`.
    Mailbox(String),
    Name(String),
    /// Their name in one word, as Canvas writes it.
    JoinedName(String),
    /// One word of their name.
    Word(String),
    Participant(String),
    Group(String),
}

/// A gradebook's students. Without a gradebook it starts empty, and takes in whoever hands in.
#[derive(Clone, Default, PartialEq)]
pub struct ClassList {
    students: Vec<Student>,
    index: HashMap<Key, Vec<usize>>,
    pub(crate) is_gradebook: bool,
    /// The gradebook's columns that have ids.
    pub(crate) id_columns: Vec<usize>,
    /// The one of those that has Canvas's own numbers, if it looks like Canvas's.
    pub(crate) canvas_column: Option<usize>,
    has_addresses: bool,
}

impl ClassList {
    /// All of them, in the gradebook's order.
    pub fn students(&self) -> &[Student] {
        &self.students
    }

    /// Adds `student`, and gives their place.
    pub(crate) fn add(&mut self, student: Student) -> usize {
        let mut keys = Vec::new();
        for (column, id) in &student.ids {
            let id = id_key(id);
            self.has_addresses |= login_of(&id).is_some();
            keys.extend(login_of(&id).map(|login| Key::Mailbox(login.into())));
            keys.extend([Key::IdInColumn(*column, id.clone()), Key::Id(id)]);
        }
        let plain: Vec<String> = words(&student.name).iter().map(|it| unaccented(it)).collect();
        for at in 0..plain.len() {
            keys.push(Key::JoinedName([&plain[at..], &plain[..at]].concat().concat()));
            keys.push(Key::Word(plain[at].clone()));
        }
        keys.extend((!plain.is_empty()).then(|| Key::Name(name_key(&student.name))));
        keys.extend(student.participant.clone().map(Key::Participant));
        keys.extend(student.group.as_deref().map(|group| Key::Group(name_key(group))));

        let at = self.students.len();
        for key in keys {
            let holders = self.index.entry(key).or_default();
            if holders.last() != Some(&at) {
                holders.push(at);
            }
        }
        self.students.push(student);
        at
    }

    fn holders(&self, key: Key) -> &[usize] {
        self.index
            .get(&key)
            .map(Vec::as_slice)
            .filter(|it| it.len() <= MOST_NAMESAKES)
            .unwrap_or(&[])
    }

    fn as_id(&self, key: Key) -> Option<Evidence> {
        match self.holders(key) {
            [] => None,
            &[only] => Some(Evidence::Id(only)),
            several => Some(Evidence::Fits(several.into())),
        }
    }

    fn as_name(&self, key: Key) -> Option<Evidence> {
        Some(Evidence::Fits(self.holders(key).into())).filter(Evidence::is_known)
    }

    /// Whose id, login or address `text` is. An address only fits the login before its `@`, since
    /// another host may have that login too.
    pub(crate) fn by_id(&self, text: &str) -> Option<Evidence> {
        let id = id_key(text);
        self.as_id(Key::Id(id.clone())).or_else(|| match login_of(&id) {
            Some(login) => self.as_name(Key::Id(login.into())),
            None => self.as_id(Key::Mailbox(id)),
        })
    }

    pub(crate) fn by_id_in(&self, column: usize, text: &str) -> Option<Evidence> {
        self.as_id(Key::IdInColumn(column, id_key(text)))
    }

    pub(crate) fn by_name(&self, name: &str) -> Option<Evidence> {
        self.as_name(Key::Name(name_key(name)))
    }

    pub(crate) fn by_id_or_name(&self, text: &str) -> Option<Evidence> {
        self.by_id(text).or_else(|| self.by_name(text))
    }

    pub(crate) fn by_joined_name(&self, name: &str) -> Option<Evidence> {
        self.as_name(Key::JoinedName(unaccented(name)))
    }

    /// Whose number in a Moodle assignment this is. Only its worksheet has those.
    pub(crate) fn by_participant(&self, number: &str) -> Option<Evidence> {
        let has_numbers = self.students.first().is_some_and(|it| it.participant.is_some());
        has_numbers
            .then(|| self.as_id(Key::Participant(number.into())).unwrap_or(Evidence::UnknownId))
    }

    /// The students of the group with this `name`.
    pub(crate) fn members(&self, name: &str) -> &[usize] {
        self.index.get(&Key::Group(name_key(name))).map_or(&[], Vec::as_slice)
    }

    /// What it says about a sender that nobody in the list has `text`.
    pub(crate) fn unknown(&self, text: &str) -> Evidence {
        match self.has_addresses && login_of(text).is_some() {
            true => Evidence::UnknownId,
            false => Evidence::UnknownName,
        }
    }

    /// The students who may have typed `id` into a puzzle.
    pub(crate) fn owners(&self, id: &str) -> Vec<usize> {
        self.by_id_or_name(id).map(|it| it.students().into()).unwrap_or_default()
    }

    /// The students whose names have the most words of `label`.
    pub(crate) fn similar(&self, label: &str) -> Vec<usize> {
        let mut shared: BTreeMap<usize, usize> = BTreeMap::new();
        for word in words(label).iter().map(|it| unaccented(it)).filter(|it| !it.is_empty()) {
            for &student in self.holders(Key::Word(word)) {
                *shared.entry(student).or_default() += 1;
            }
        }
        let most = shared.values().copied().max();
        shared.into_iter().filter(|it| Some(it.1) == most).map(|it| it.0).take(SUGGESTED).collect()
    }

    /// The one student with this id, login, address or name. A list without a gradebook takes
    /// them in if it hasn't got them.
    pub fn find(&mut self, id: &str) -> Option<usize> {
        match self.owners(id)[..] {
            [only] => Some(only),
            [] if !self.is_gradebook => Some(self.add(Student::with_id(id))),
            _ => None,
        }
    }

    /// The labels of the first few of `students`, with `word` between them.
    pub(crate) fn names(&self, students: impl IntoIterator<Item = usize>, word: &str) -> String {
        listed(students.into_iter().map(|at| self.students[at].label.as_str()), word)
            .unwrap_or_default()
    }
}
