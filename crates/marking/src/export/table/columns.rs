//! Which of a table's columns identify students: those whose values are in the class list.

use std::collections::HashSet;

use super::Table;
use crate::class_list::ClassList;
use crate::names::{id_key, is_number, looks_like_person};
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
    let texts =
        |column: usize| Vec::from_iter(table.rows.iter().map(|row| row.get(column).to_string()));
    let has_numbers = |column: &usize| {
        let cells = Vec::from_iter(
            table.rows.iter().map(|row| row.get(*column)).filter(|it| !is_blank(it)),
        );
        2 * cells.iter().filter(|cell| is_number(&id_key(cell))).count() > cells.len()
    };
    // A first name by itself is nobody's, even if it is someone's login.
    let is_name_part = |column: &usize| people.names.len() > 1 && people.names.contains(column);
    let free =
        table.others.iter().copied().filter(|it| !is_name_part(it) && Some(*it) != people.group);
    let (numeric, worded): (Vec<usize>, Vec<usize>) = free.partition(has_numbers);

    let mut columns = Vec::new();
    if people.names.len() > 1 {
        let names = table.rows.iter().map(|row| people.name(row)).collect();
        columns.push(look_up(names, |name| class.by_name(name).unwrap_or(Evidence::UnknownName)));
    }
    for at in worded {
        let is_names = people.names == [at];
        let has_ids = !is_names && table.rows.iter().any(|row| class.by_id(row.get(at)).is_some());
        let unknown = |text: &str| if has_ids { Evidence::UnknownId } else { class.unknown(text) };
        let column =
            look_up(texts(at), |text| class.by_id_or_name(text).unwrap_or_else(|| unknown(text)));
        let is_headed = is_names && people.are_names_headed || people.headed_ids.contains(&at);
        let is_personal = |cell: &Cell| cell.evidence.is_known() || looks_like_person(&cell.text);
        if is_headed || mostly(&column, is_personal) || people.ids.contains(&at) && has_ids {
            columns.push(column);
        }
    }

    // A partner's login, or the marker's, is a student's too. But it isn't the one in the record.
    let owners: Vec<Vec<usize>> = table
        .contents
        .iter()
        .map(|it| it.typed().map(|id| class.owners(id)).unwrap_or_default())
        .collect();
    if columns.iter().any(|column| agreement(column, &owners, false) > 0) {
        columns.retain(|column| agreement(column, &owners, false) >= 0);
    }
    drop_shared(&mut columns);

    // A number is in the class list by chance more easily than a word.
    let named = |at: usize| {
        let mut found = columns
            .iter()
            .filter_map(|column| column[at].as_ref())
            .map(|it| it.evidence.students());
        found.find(|students| !students.is_empty()).unwrap_or(&owners[at]).to_vec()
    };
    let named: Vec<Vec<usize>> = (0..table.rows.len()).map(named).collect();
    let has_words = columns.iter().flatten().flatten().any(|cell| cell.evidence.is_known());
    for at in numeric {
        let against = |&id_column: &usize| {
            look_up(texts(at), |text| {
                class.by_id_in(id_column, text).unwrap_or(Evidence::UnknownId)
            })
        };
        let hits =
            |column: &Column| column.iter().flatten().filter(|it| it.evidence.is_known()).count();
        let best = class
            .id_columns
            .iter()
            .map(against)
            .max_by_key(|it| (agreement(it, &named, true), hits(it)));
        let counts_rows =
            texts(at).iter().zip(1..).all(|(text, number)| text.parse() == Ok(number));
        columns.extend(best.filter(|column| {
            let stands_alone = !has_words
                && !counts_rows
                && (mostly(column, |it| it.evidence.is_known()) || people.headed_ids.contains(&at));
            agreement(column, &named, true) > 0 || stands_alone && is_varied(column)
        }));
    }
    drop_shared(&mut columns);
    columns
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
