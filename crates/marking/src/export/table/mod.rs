//! A table with a row for each submission: a form's responses, a quiz's report or a worksheet.

mod columns;

use ninefold_core::Refusal;

use super::content::Content;
use super::text::{self, looks_like_record};
use super::{Skipped, Submission, Submissions};
use crate::class_list::ClassList;
use crate::hand_ins::name_after_file;
use crate::names::{has_ending, id_key, is_number, login_of};
use crate::sender::{Evidence, Sender};
use crate::spreadsheet::{PersonColumns, SheetRow, Spreadsheet, participant};
use columns::Cell;

#[derive(PartialEq)]
pub(super) struct Table {
    place: String,
    rows: Vec<SheetRow>,
    /// What each row has in the columns that have records.
    pub contents: Vec<Content>,
    /// The other columns.
    others: Vec<usize>,
    people: PersonColumns,
    skipped: Vec<Skipped>,
}

impl Table {
    /// The table in `text`, if its records stand in a column with something else beside them.
    pub fn from_text(name: &str, text: &str) -> Result<Option<Self>, Refusal> {
        let sheet = Spreadsheet::from_csv(text.as_bytes(), encoding_rs::UTF_8);
        let mut with_records = sheet.rows.iter().filter(|row| has_record(row));
        let is_named_so = has_ending(name, &[".csv", ".tsv"]);
        // The semicolon that ends an entity divides no cells.
        let is_cut = |cell: &String| !text::plain(&format!("{cell};")).ends_with(';');
        let is_beside = |cells: &[String]| cells.len() > 1 && !cells.iter().any(is_cut);
        let is_page =
            sheet.rows.first().is_some_and(|row| row.get(0).starts_with('<') && !is_named_so);
        let has_heading = is_named_so && sheet.heading().is_some();
        if sheet.width() < 2
            || !has_heading && (is_page || !with_records.all(|row| is_beside(&row.cells)))
        {
            return Ok(None);
        }
        sheet.check_quotes(text.as_bytes())?;
        Ok(Some(Self::new(name, sheet)))
    }

    pub fn new(place: &str, sheet: Spreadsheet) -> Self {
        let (width, mut skipped) = (sheet.width(), Vec::new());
        let at = sheet.heading().filter(|&at| !is_number(&id_key(sheet.rows[at].get(0))));
        let heading = at.map(|at| sheet.rows[at].clone());
        let mut rows = Vec::new();
        for (index, row) in sheet.rows.into_iter().enumerate() {
            let is_title = rows.is_empty() && row.cells.len() == 1 && !has_record(&row);
            let reason = match at {
                Some(at) if index == at => "the heading",
                Some(at) if index < at => "above the heading",
                None if is_title => "a title",
                _ if !row.cells.concat().contains(char::is_alphanumeric) => "a row without words",
                _ => {
                    rows.push(row);
                    continue;
                }
            };
            skipped.push(Skipped { source: format!("{place}:{}", row.number), reason });
        }

        let has_answers = |&column: &usize| {
            rows.iter().any(|row| looks_like_record(&text::plain(row.get(column))))
        };
        let (answers, others): (Vec<usize>, Vec<usize>) = (0..width).partition(has_answers);
        let content = |row: &SheetRow| {
            let mut content = Content::default();
            answers.iter().for_each(|&column| content.add(&Content::of_text(row.get(column))));
            content
        };
        let people = PersonColumns::of(heading.as_ref(), &Vec::from_iter(&rows));
        Self {
            place: place.into(),
            contents: rows.iter().map(content).collect(),
            rows,
            others,
            people,
            skipped,
        }
    }

    pub fn add_to(&self, found: &mut Submissions, class: &ClassList) {
        found.skipped.extend_from_slice(&self.skipped);
        let columns = columns::identifying(self, class);
        let sender = |(at, row): (usize, &SheetRow)| {
            self.sender(
                row,
                &Vec::from_iter(columns.iter().filter_map(|it| it[at].as_ref())),
                class,
            )
        };
        let mut senders: Vec<Sender> = self.rows.iter().enumerate().map(sender).collect();
        name_after_file(&mut senders, &self.place, class);
        for ((sender, row), content) in senders.into_iter().zip(&self.rows).zip(&self.contents) {
            let source = format!("{}:{}", self.place, row.number);
            found.all.push(Submission { sender, source, content: content.clone() });
        }
    }

    /// Who `row` is from, whose identifying columns have these `cells`.
    fn sender(&self, row: &SheetRow, cells: &[&Cell], class: &ClassList) -> Sender {
        let number = participant(row.get(0)).filter(|_| self.people.is_worksheet).map(|it| it.1);
        let evidence = cells.iter().map(|it| it.evidence.clone());
        let evidence = evidence.chain(number.and_then(|it| class.by_participant(it))).collect();
        let ids: Vec<String> = self.people.ids(row).into_iter().map(|(_, id)| id.into()).collect();
        let label = self.people.label(row);

        // Rows are one person's if they have an id, and agree in all that says who they are.
        let is_id =
            |it: &&Cell| matches!(it.evidence, Evidence::Id(_)) || login_of(&it.text).is_some();
        let own = match class.is_gradebook {
            true => cells
                .iter()
                .any(is_id)
                .then(|| cells.iter().map(|it| id_key(&it.text) + "\n").collect()),
            false => (!ids.is_empty()).then(|| label.to_lowercase()),
        };
        let account = number.map(|it| format!("Moodle {it}")).or(own);
        Sender { label, evidence, account, ids, group: self.people.group(row), members: Vec::new() }
    }
}

fn has_record(row: &SheetRow) -> bool {
    row.cells.iter().any(|cell| looks_like_record(cell))
}
