//! Which columns of a table say who a row is about.
//!
//! The values decide. A heading only settles what they can't: that `OAK` is a surname and no login,
//! or that 1, 2 and 3 are ids and no marks.

use std::collections::HashSet;

use super::SheetRow;
use crate::export::looks_like_record;
use crate::names::{id_key, is_number, is_small_number, login_of, words};

/// Words that head one part of a name, in some of the languages of course platforms.
const NAME_PARTS: &str = "first last given family surname firstname lastname vorname nachname \
                          prénom famille apellido apellidos sobrenome";

/// The other words that a heading of names may have.
const NAMES: &str = "name names full fullname student students your nom de complet nombre nome \
                     completo naam vollständiger s";

const IDS: &str = "id userid orgdefinedid login username email mail";

/// Moodle's heading for the group in a group assignment's worksheet.
const GROUPS: &str = "group gruppe groupe grupo gruppo groep grupp grupa группа 小组 グループ";

/// The columns of one table that are about people.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct PersonColumns {
    /// One with whole names, or two with their parts.
    pub names: Vec<usize>,
    /// Whether the heading calls those names.
    pub are_names_headed: bool,
    /// Those in which each person has a word or a number of their own.
    pub ids: Vec<usize>,
    /// Those that the heading calls ids, and that don't just count the rows.
    pub headed_ids: Vec<usize>,
    /// Whether the first has Moodle's `Participant 123`, so that this is a grading worksheet.
    pub is_worksheet: bool,
    pub group: Option<usize>,
}

/// One column's heading, and its cells that aren't blank.
struct Column<'a> {
    at: usize,
    title: Vec<String>,
    cells: Vec<&'a str>,
}

impl Column<'_> {
    fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        2 * self.cells.iter().filter(|cell| holds(cell)).count() > self.cells.len()
    }

    fn distinct(&self) -> usize {
        self.cells.iter().collect::<HashSet<_>>().len()
    }

    fn is_varied(&self) -> bool {
        2 * self.distinct() > self.cells.len()
    }

    fn title_has(&self, known: &str) -> bool {
        self.title.iter().any(|word| is_among(word, known))
    }

    fn is_headed_as_names(&self) -> bool {
        let is_known = |word: &String| is_among(word, NAMES) || is_among(word, NAME_PARTS);
        let is_wordy = self.mostly(|it| it.contains(char::is_alphabetic) && login_of(it).is_none());
        !self.title.is_empty() && self.title.iter().all(is_known) && is_wordy
    }

    fn has_single_words(&self) -> bool {
        self.mostly(|cell| !cell.contains(char::is_whitespace))
    }

    /// Whether it has words such as `Ada` or `Ada Lovelace`, and not such as `ada` or `AL12`.
    fn is_written_as_names(&self) -> bool {
        self.mostly(|cell| {
            let is_capitalised =
                cell.starts_with(char::is_uppercase) && cell.contains(char::is_lowercase);
            let is_plain = !cell.contains(|c: char| c.is_numeric() || "@:".contains(c));
            is_plain && (is_capitalised || !cell.is_ascii() || cell.contains(' '))
        })
    }

    /// Small numbers and capitalised words count only where ids are expected.
    fn has_ids(&self, is_expected: bool) -> bool {
        let is_said_to = self.title_has(IDS) || is_expected;
        let is_id = |cell: &str| match cell {
            _ if is_small_number(cell) => is_said_to,
            // A mark, a time or a date.
            _ if !is_number(&id_key(cell)) && cell.contains([',', ':', '/', '%']) => false,
            _ => is_number(cell) || cell.len() > 1 && cell.parse::<f64>().is_err(),
        };
        self.has_single_words() && self.mostly(is_id) && (is_said_to || !self.is_written_as_names())
    }

    fn counts_rows(&self) -> bool {
        self.cells.iter().zip(1..).all(|(cell, number)| cell.parse() == Ok(number))
    }
}

impl PersonColumns {
    /// The columns of `rows`, which are under `heading` if there is one.
    pub fn of(heading: Option<&SheetRow>, rows: &[&SheetRow]) -> Self {
        let column = |at| Column {
            at,
            title: words(heading.map_or("", |row| row.get(at))),
            cells: rows.iter().map(|row| row.get(at)).filter(|cell| !is_blank(cell)).collect(),
        };
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut columns: Vec<Column> = (0..width).map(column).collect();
        columns
            .retain(|it| !it.cells.is_empty() && !it.cells.iter().any(|it| looks_like_record(it)));

        let is_worksheet = width > 3 && columns.first().is_some_and(has_participants);
        let group = columns.iter().find(|it| it.title.len() == 1 && it.title_has(GROUPS));
        let group = group.filter(|_| is_worksheet).map(|it| it.at);
        columns.retain(|it| Some(it.at) != group && !(is_worksheet && it.at == 0));

        let headed = headed_names(&columns);
        let are_names_headed = !headed.is_empty();
        let names = if are_names_headed { headed } else { names_by_shape(&columns, is_worksheet) };
        // One column of single words may as well have logins.
        let is_free = |it: &&Column| names.len() < 2 || !names.contains(&it.at);
        // Marks come after the ids, and seldom differ for everyone.
        let follows_names = |it: &Column| {
            let is_next = names.last().is_some_and(|last| it.at == last + 1) && it.at + 1 < width;
            is_next && it.distinct() == rows.len() && it.mostly(is_number)
        };
        let with_ids = || {
            columns.iter().filter(is_free).filter(|it| it.has_ids(it.at == 0 || follows_names(it)))
        };
        let ids = with_ids().filter(|it| it.is_varied()).map(|it| it.at).collect();
        let headed_ids = with_ids().filter(|it| it.title_has(IDS) && !it.counts_rows());
        let headed_ids = headed_ids.map(|it| it.at).collect();
        Self { names, are_names_headed, ids, headed_ids, is_worksheet, group }
    }

    /// The name in `row`, or an empty text.
    pub fn name(&self, row: &SheetRow) -> String {
        let parts = self.names.iter().map(|&column| row.get(column)).filter(|it| !is_blank(it));
        parts.collect::<Vec<_>>().join(" ")
    }

    /// The ids in `row`, each with its column.
    pub fn ids<'a>(&self, row: &'a SheetRow) -> Vec<(usize, &'a str)> {
        let repeated = self.headed_ids.iter().filter(|column| !self.ids.contains(column));
        let columns = self.ids.iter().chain(repeated).chain(self.is_worksheet.then_some(&0));
        columns.map(|&column| (column, row.get(column))).filter(|(_, id)| !is_blank(id)).collect()
    }

    pub fn group(&self, row: &SheetRow) -> Option<String> {
        Some(row.get(self.group?).to_string()).filter(|group| !group.is_empty())
    }

    /// What to call the person in `row`: their name, and their most telling id.
    pub fn label(&self, row: &SheetRow) -> String {
        let (name, ids) = (self.name(row), self.ids(row));
        let ids = ids.iter().map(|(_, id)| *id).filter(|&id| id != name);
        match ids.min_by_key(|id| (login_of(id).is_none(), is_number(&id_key(id)))) {
            None => name,
            Some(id) if name.is_empty() => id.into(),
            Some(id) => format!("{name} ({id})"),
        }
    }
}

fn headed_names(columns: &[Column]) -> Vec<usize> {
    let (parts, others): (Vec<&Column>, Vec<&Column>) = columns
        .iter()
        .filter(|it| it.is_headed_as_names())
        .partition(|it| it.title_has(NAME_PARTS));
    let mut found: Vec<usize> = match (&parts[..], &others[..]) {
        ([one, other, ..], _) => vec![one.at, other.at],
        // “Name” and “Vorname”.
        ([part], [other, ..]) if !other.cells[0].contains(part.cells[0]) => vec![part.at, other.at],
        (_, [whole, ..]) | ([whole], []) => vec![whole.at],
        ([], []) => Vec::new(),
    };
    found.sort_unstable();
    found
}

/// The first column that is written as names, with the next if it has only single words.
fn names_by_shape(columns: &[Column], is_worksheet: bool) -> Vec<usize> {
    let mut found = columns.iter().filter(|it| it.is_written_as_names() && !it.title_has(IDS));
    // After the number, a worksheet has the name, or the status if marking is blind.
    let first =
        found.find(|it| it.is_varied() && (!is_worksheet || it.at == 1 && it.title != ["status"]));
    let Some(first) = first else { return Vec::new() };
    let is_part =
        |it: &&Column| it.at == first.at + 1 && it.is_varied() && first.has_single_words();
    [first].into_iter().chain(found.next().filter(is_part)).map(|it| it.at).collect()
}

fn has_participants(column: &Column) -> bool {
    let words = |cell| participant(cell).map(|(words, _)| words);
    let first = words(column.cells[0]);
    column.at == 0
        && !column.is_headed_as_names()
        && first.is_some()
        && column.cells.iter().all(|cell| words(cell) == first)
}

/// The words and the number of `Participant 123`, in any language.
pub(crate) fn participant(cell: &str) -> Option<(&str, &str)> {
    let (words, number) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    (words.len() > 5 && !words.starts_with(char::is_lowercase) && is_number(number))
        .then_some((words, number))
}

/// Whether `cell` has nothing, or what a platform or a form writes for nothing.
pub(crate) fn is_blank(cell: &str) -> bool {
    !cell.contains(char::is_alphanumeric) || cell == "anonymous"
}

fn is_among(word: &str, known: &str) -> bool {
    known.split_whitespace().any(|it| it == word)
}
