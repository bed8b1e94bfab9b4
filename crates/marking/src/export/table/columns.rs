//! Which of a table's columns identify students: those whose values are in the class list.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::Table;
use crate::class_list::ClassList;
use crate::export::content::Content;
use crate::names::{id_key, is_number, login_of, looks_like_person};
use crate::sender::Evidence;
use crate::spreadsheet::is_blank;

/// A cell that isn't blank, and what it comes to in the class list.
pub(super) struct Cell {
    pub text: String,
    pub evidence: Evidence,
}

/// A cell for each row.
type Column = Vec<Option<Cell>>;

/// The columns that say who each row is from.
pub(super) fn identifying(table: &Table, class: &ClassList) -> Vec<Column> {
    let people = &table.people;
    // A first name by itself is nobody's, even if it is someone's login.
    let is_name_part = |at: &usize| people.names.len() > 1 && people.names.contains(at);
    let has_numbers = |&at: &usize| {
        mostly(&look_up(texts(table, at), |_| Evidence::UnknownId), |it| {
            is_number(&id_key(&it.text))
        })
    };
    let free =
        table.others.iter().copied().filter(|it| !is_name_part(it) && Some(*it) != people.group);
    let (numeric, worded): (Vec<usize>, Vec<usize>) = free.partition(has_numbers);
    let mut columns = of_words(table, class, &worded);

    // A partner's login, or the marker's, is a student's too. But it isn't the one in the record.
    let owner = |it: &Content| it.typed().map(|id| class.owners(id)).unwrap_or_default();
    let mut named: Vec<Vec<usize>> = table.contents.iter().map(owner).collect();
    if columns.iter().any(|column| agreement(column, &named, false) > 0) {
        columns.retain(|column| agreement(column, &named, false) >= 0);
    }
    drop_shared(&mut columns);

    for (at, named) in named.iter_mut().enumerate() {
        let mut cells = columns.iter().filter_map(|column| column[at].as_ref());
        if let Some(cell) = cells.find(|cell| cell.evidence.is_known()) {
            *named = cell.evidence.students().into();
        }
    }
    let has_words = columns.iter().any(|column| hits(column) > 0);
    columns
        .extend(numeric.iter().filter_map(|&at| of_numbers(table, class, at, &named, has_words)));
    drop_shared(&mut columns);
    columns
}

/// Those of the `worded` columns that have students' names or ids. If none has, then those that
/// may have strangers'.
fn of_words(table: &Table, class: &ClassList, worded: &[usize]) -> Vec<Column> {
    let people = &table.people;
    let (mut columns, mut strangers) = (Vec::new(), Vec::new());
    if people.names.len() > 1 {
        let names = table.rows.iter().map(|row| people.name(row)).collect();
        columns.push(look_up(names, |name| class.by_name(name).unwrap_or(Evidence::UnknownName)));
    }
    for &at in worded {
        let is_names = people.names == [at];
        let has_ids = !is_names && table.rows.iter().any(|row| class.by_id(row.get(at)).is_some());
        let unknown = |text: &str| if has_ids { Evidence::UnknownId } else { class.unknown(text) };
        let column = look_up(texts(table, at), |text| {
            class.by_id_or_name(text).unwrap_or_else(|| unknown(text))
        });
        let is_headed = is_names && people.are_names_headed || people.headed_ids.contains(&at);
        let is_personal =
            mostly(&column, |it| it.evidence.is_known() || looks_like_person(&it.text));
        let has_addresses = mostly(&column, |it| login_of(&it.text).is_some());
        if is_headed
            || has_addresses
            || hits(&column) > 0 && (is_personal || people.ids.contains(&at))
        {
            columns.push(column);
        } else if is_personal {
            strangers.push(column);
        }
    }
    if columns.is_empty() { strangers } else { columns }
}

/// The column of numbers `at` that place, if it has one kind of the class's ids. A number is in the
/// class list by chance more easily than a word. So it must agree with the students that the rows
/// have `named` otherwise, unless no column `has_words` for them.
fn of_numbers(
    table: &Table,
    class: &ClassList,
    at: usize,
    named: &[Vec<usize>],
    has_words: bool,
) -> Option<Column> {
    let against = |&id_column: &usize| {
        look_up(texts(table, at), |text| {
            class.by_id_in(id_column, text).unwrap_or(Evidence::UnknownId)
        })
    };
    let column = class
        .id_columns
        .iter()
        .map(against)
        .max_by_key(|it| (agreement(it, named, true), hits(it)))?;
    let counts_rows =
        table.rows.iter().zip(1..).all(|(row, number)| row.get(at).parse() == Ok(number));
    let has_ids =
        mostly(&column, |it| it.evidence.is_known()) || table.people.headed_ids.contains(&at);
    let stands_alone = !has_words && !counts_rows && has_ids;
    match agreement(&column, named, true).cmp(&0) {
        Ordering::Greater => Some(column),
        Ordering::Equal => stands_alone.then_some(column),
        // A student may hand in a classmate's record, but a whole section doesn't.
        Ordering::Less => (stands_alone && is_varied(&column)).then_some(column),
    }
}

fn texts(table: &Table, at: usize) -> Vec<String> {
    table.rows.iter().map(|row| row.get(at).into()).collect()
}

fn hits(column: &Column) -> usize {
    column.iter().flatten().filter(|it| it.evidence.is_known()).count()
}

fn look_up(texts: Vec<String>, evidence: impl Fn(&str) -> Evidence) -> Column {
    let cell = |text: String| (!is_blank(&text)).then(|| Cell { evidence: evidence(&text), text });
    texts.into_iter().map(cell).collect()
}

fn mostly(column: &Column, holds: impl Fn(&Cell) -> bool) -> bool {
    let cells = || column.iter().flatten();
    2 * cells().filter(|cell| holds(cell)).count() > cells().count()
}

fn distinct(column: &Column) -> usize {
    column.iter().flatten().map(|cell| id_key(&cell.text)).collect::<HashSet<_>>().len()
}

fn is_varied(column: &Column) -> bool {
    2 * distinct(column) > column.iter().flatten().count()
}

/// In how many more rows `column` names one of the row's `students` than someone else. If
/// `is_strict`, naming nobody counts against it too.
fn agreement(column: &Column, students: &[Vec<usize>], is_strict: bool) -> isize {
    let score = |(cell, students): (&Option<Cell>, &Vec<usize>)| match cell {
        Some(Cell { evidence, .. })
            if !students.is_empty() && (is_strict || evidence.is_known()) =>
        {
            if evidence.students().iter().any(|it| students.contains(it)) { 1 } else { -1 }
        }
        _ => 0,
    };
    column.iter().zip(students).map(score).sum()
}

/// Leaves out the columns whose values are shared by rows that another column tells apart.
fn drop_shared(columns: &mut Vec<Column>) {
    let most = columns.iter().map(distinct).max().unwrap_or(0);
    columns.retain(|column| is_varied(column) || distinct(column) == most);
}
