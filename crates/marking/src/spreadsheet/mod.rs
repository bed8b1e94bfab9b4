//! Spreadsheets, and the people in them.

mod people;

use std::cmp::Reverse;
use std::io::Cursor;
use std::ops::Range;

use calamine::{DataType, Reader, Xlsx};
use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::Encoding;
use ninefold_core::{Refusal, refuse};

use crate::export::looks_like_record;
use crate::names::login_of;
pub(crate) use people::{PersonColumns, is_blank, participant};

/// The most columns that a sheet is read with.
const MAX_COLUMNS: u32 = 1000;

/// How far down a heading may be.
const MAX_TITLE_ROWS: usize = 10;

/// The rows of a sheet that aren't empty.
pub(crate) struct Spreadsheet {
    pub rows: Vec<SheetRow>,
    /// What divides the cells, in a CSV file.
    pub delimiter: u8,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct SheetRow {
    /// Its number, from 1, as a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
    /// In a CSV file: the bytes of each cell, with its quotes.
    pub spans: Vec<Range<usize>>,
}

impl SheetRow {
    /// The text in `column`, or an empty one.
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// How many cells have text.
    pub fn filled(&self) -> usize {
        (0..self.cells.len()).filter(|&column| !self.get(column).is_empty()).count()
    }
}

impl Spreadsheet {
    /// Reads CSV, with the delimiter that makes its first rows most like a table.
    pub fn from_csv(bytes: &[u8], encoding: &'static Encoding) -> Self {
        let evenness = |&delimiter: &u8| {
            let rows = csv_rows(&bytes[..bytes.len().min(1 << 16)], delimiter, encoding);
            let widths: Vec<usize> = rows.iter().take(20).map(|row| row.cells.len()).collect();
            let share = |&width: &usize| (widths.iter().filter(|&&it| it == width).count(), width);
            widths.iter().filter(|&&width| width > 1).map(share).max()
        };
        let delimiter = [b'\t', b';', b','].into_iter().max_by_key(evenness).unwrap_or(b',');
        Self { rows: csv_rows(bytes, delimiter, encoding), delimiter }
    }

    /// Reads each sheet of a workbook, with its name.
    pub fn from_xlsx(bytes: &[u8]) -> Result<Vec<(String, Self)>, Refusal> {
        let damaged = |fault| Refusal::new(format!("This workbook can't be read: {fault}."));
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut sheets = Vec::new();
        for name in book.sheet_names() {
            let mut rows: Vec<SheetRow> = Vec::new();
            let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let Some(text) = cell.get_value().as_string() else { continue };
                let (row, column) = cell.get_position();
                if column >= MAX_COLUMNS {
                    refuse!("A sheet may have {MAX_COLUMNS} columns at most.");
                }
                let number = row as usize + 1;
                let last = rows.pop_if(|last| last.number == number);
                let mut last = last.unwrap_or(SheetRow { number, ..SheetRow::default() });
                last.cells.resize(column as usize, String::new());
                last.cells.push(text);
                rows.push(last);
            }
            rows.retain(|row| row.filled() > 0);
            sheets.push((name, Self { rows, delimiter: b',' }));
        }
        Ok(sheets)
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The place of the row that heads the columns: the fullest one above all records and addresses.
    pub fn heading(&self) -> Option<usize> {
        let is_data = |cell: &String| looks_like_record(cell) || login_of(cell.trim()).is_some();
        let top = self.rows.iter().take(MAX_TITLE_ROWS);
        let top = top.take_while(|row| !row.cells.iter().any(is_data));
        let (at, row) = top.enumerate().min_by_key(|(_, row)| Reverse(row.filled()))?;
        (row.filled() > 1 || self.width() == 1).then_some(at)
    }

    /// Refuses CSV `bytes` in which a stray quote has made one cell of the rows after it.
    pub fn check_quotes(&self, bytes: &[u8]) -> Result<(), Refusal> {
        let is_unclosed = |span: &Range<usize>| {
            let cell = bytes[span.clone()].trim_ascii();
            let quotes = cell.iter().filter(|&&byte| byte == b'"').count();
            cell.iter().any(|byte| b"\r\n".contains(byte))
                && (quotes % 2 == 1 || !cell.ends_with(b"\""))
        };
        match self.rows.iter().find(|row| row.spans.iter().any(is_unclosed)) {
            Some(row) => refuse!(
                "Row {} opens a quote (\") and doesn't close it, which hides the rows after it. Close or remove it.",
                row.number
            ),
            None => Ok(()),
        }
    }
}

fn csv_rows(bytes: &[u8], delimiter: u8, encoding: &'static Encoding) -> Vec<SheetRow> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut rows, mut row) = (Vec::new(), SheetRow::default());
    let (mut cell, mut buffer) = (Vec::new(), [0; 4096]);
    let (mut start, mut at, mut number) = (0, 0, 1);
    loop {
        let (result, read, written) = reader.read_field(&bytes[at..], &mut buffer);
        cell.extend_from_slice(&buffer[..written]);
        at += read;
        let record_end = match result {
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::End => return rows,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
        };
        if row.cells.is_empty() {
            // The reader passes over empty lines, and leaves the second byte of a CRLF until now.
            let skipped = bytes[start..at].iter().take_while(|byte| b"\r\n".contains(byte));
            let is_after_return = start > 0 && bytes[start - 1] == b'\r';
            let breaks = skipped.filter(|&&byte| byte == b'\n').count();
            row.number = number + breaks.saturating_sub(usize::from(is_after_return));
        }
        // Only the file's last cell ends without a byte that says so.
        row.spans.push(start..at - read.min(1));
        row.cells.push(encoding.decode_without_bom_handling(&cell).0.into());
        cell.clear();
        start = at;
        if record_end {
            number = row.number + 1;
            rows.extend(Some(std::mem::take(&mut row)).filter(|row| row.filled() > 0));
        }
    }
}
