//! Which row of a table is its heading, and which columns say who a row is about.

use super::{SheetRow, Spreadsheet};
use crate::export::looks_like_record;
use crate::person::{Person, PersonKey};

/// Words that head a column of ids, in some of the languages of course platforms.
const IDS: &str = "id ids uid netid login username user identifier identifiant number nr no \
                   matrikelnummer nummer kennung anmeldename benutzername usuario email mail \
                   courriel correo";

const NAMES: &str = "name names student students surname firstname lastname fullname vorname \
                     nachname nom prénom nombre apellido apellidos nome naam";

/// A longer heading is a form's question, whatever words it has.
const MAX_WORDS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum ColumnRole {
    Name,
    Id,
    CanvasId,
    /// Moodle's `Participant 123`, in any language.
    Participant,
    Other,
}

/// What a table's columns hold.
pub(crate) struct Heading {
    /// Its place among the table's rows, if the table has one.
    pub at: Option<usize>,
    roles: Vec<ColumnRole>,
}

impl Heading {
    pub fn of(table: &Spreadsheet) -> Self {
        let before_records = table.rows.iter().take(10);
        let mut before_records = before_records.take_while(|row| !has_record(row)).enumerate();
        let is_wide = table.width() > 1;
        let at = before_records.find(|(_, row)| (row.filled() > 1 || !is_wide) && is_heading(row));
        let at = at.map(|(at, _)| at);
        let body = &table.rows[at.map_or(0, |at| at + 1)..];
        let heading = at.map(|at| &table.rows[at]);
        let mut roles: Vec<ColumnRole> =
            (0..table.width()).map(|it| role(heading, body, it)).collect();
        if !roles.contains(&ColumnRole::Name) {
            // A heading in an unknown language, or none. Moodle's name follows its number.
            let knows_ids = roles.iter().any(|&role| role != ColumnRole::Other);
            let is_free =
                |&column: &usize| roles[column] == ColumnRole::Other && is_wordy(body, column);
            let guess = match roles.first() {
                Some(ColumnRole::Participant) => Some(1).filter(|_| is_wide),
                _ => (0..roles.len()).find(is_free).filter(|_| !knows_ids),
            };
            guess.into_iter().for_each(|column| roles[column] = ColumnRole::Name);
        }
        Self { at, roles }
    }

    /// The rows below it.
    pub fn body<'a>(&self, table: &'a Spreadsheet) -> &'a [SheetRow] {
        &table.rows[self.at.map_or(0, |at| at + 1)..]
    }

    /// Whether `column` says who a row is about.
    pub fn is_personal(&self, column: usize) -> bool {
        self.roles[column] != ColumnRole::Other
    }

    /// Whether this is Moodle's grading worksheet.
    pub fn is_worksheet(&self) -> bool {
        self.roles.first() == Some(&ColumnRole::Participant)
    }

    /// Who `row` is about.
    pub fn person(&self, row: &SheetRow) -> Person {
        let (mut names, mut ids, mut keys) = (Vec::new(), Vec::new(), Vec::new());
        for (column, role) in self.roles.iter().enumerate() {
            let cell = row.get(column);
            match role {
                _ if cell.is_empty() => {}
                ColumnRole::Name => names.push(cell),
                ColumnRole::Id => ids.push(cell),
                ColumnRole::CanvasId => keys.push(PersonKey::Canvas(cell.into())),
                ColumnRole::Participant => {
                    keys.extend(
                        participant(cell).map(|(_, number)| PersonKey::Moodle(number.into())),
                    );
                    keys.push(PersonKey::plain(cell));
                }
                ColumnRole::Other => {}
            }
        }
        let name = names.join(" ");
        if keys.is_empty() && ids.is_empty() {
            return Person::from_label(&name);
        }
        keys.extend(ids.iter().map(|id| PersonKey::plain(id)));
        let id = ids.iter().find(|id| id.contains('@')).or(ids.first());
        let label = match (name.as_str(), id) {
            ("", id) => id.copied().unwrap_or(row.get(0)).into(),
            (name, Some(id)) => format!("{name} ({id})"),
            (name, None) => name.into(),
        };
        Person { label, name, keys }
    }
}

fn has_record(row: &SheetRow) -> bool {
    row.cells.iter().any(|cell| looks_like_record(cell))
}

/// Whether `row` heads columns, and isn't a student who handed in no record.
fn is_heading(row: &SheetRow) -> bool {
    let has_address = row.cells.iter().any(|cell| is_address(cell.trim()));
    let is_known = row.cells.iter().any(|cell| named_role(cell) != ColumnRole::Other);
    let is_unknown_heading = row.filled() > 2 && !row.cells.concat().contains(char::is_numeric);
    !has_address && (is_known || is_unknown_heading)
}

fn named_role(heading: &str) -> ColumnRole {
    let heading = heading.to_lowercase();
    let words: Vec<&str> =
        heading.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let has_one_of = |known: &str| known.split(' ').any(|word| words.contains(&word));
    // Canvas puts a number after the name of each assignment.
    let is_assignment = words.last().is_some_and(|last| last.starts_with(char::is_numeric));
    match () {
        () if words.len() > MAX_WORDS || is_assignment => ColumnRole::Other,
        () if has_one_of(IDS) => ColumnRole::Id,
        () if has_one_of(NAMES) => ColumnRole::Name,
        () => ColumnRole::Other,
    }
}

fn role(heading: Option<&SheetRow>, body: &[SheetRow], column: usize) -> ColumnRole {
    let cells = || body.iter().map(|row| row.get(column)).filter(|cell| !cell.is_empty());
    let all = |holds: &dyn Fn(&str) -> bool| cells().next().is_some() && cells().all(holds);
    let prefix = cells().next().and_then(participant).map(|(prefix, _)| prefix);
    let title = heading.map_or("", |row| row.get(column));
    let is_canvas = heading.is_some_and(|row| row.cells.iter().any(|it| it.starts_with("SIS ")));
    let is_wide = heading.is_some_and(|row| row.filled() > 3);
    match () {
        () if cells().any(looks_like_record) => ColumnRole::Other,
        () if is_canvas && title == "ID" => ColumnRole::CanvasId,
        () if column == 0
            && is_wide
            && prefix.is_some()
            && all(&|it| participant(it).map(|it| it.0) == prefix) =>
        {
            ColumnRole::Participant
        }
        () if all(&is_address) => ColumnRole::Id,
        // A form numbers its responses under `ID`, beside the sender's address.
        () if title.eq_ignore_ascii_case("id")
            && cells().zip(1..).all(|(cell, number)| cell.parse() == Ok(number))
            && body.iter().any(|row| row.cells.iter().any(|cell| is_address(cell))) =>
        {
            ColumnRole::Other
        }
        () => named_role(title),
    }
}

/// The words and the number of `Participant 123`.
fn participant(cell: &str) -> Option<(&str, &str)> {
    let (words, number) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let is_one = words.len() > 5 && number.bytes().all(|byte| byte.is_ascii_digit());
    is_one.then_some((words, number))
}

fn is_address(cell: &str) -> bool {
    !cell.contains(' ') && cell.split_once('@').is_some_and(|(_, host)| host.contains('.'))
}

/// Whether `column` has short texts that are neither records nor times.
fn is_wordy(body: &[SheetRow], column: usize) -> bool {
    let mut cells = body.iter().map(|row| row.get(column));
    cells.all(|cell| cell.len() < 100 && !cell.contains(':') && !looks_like_record(cell))
}
