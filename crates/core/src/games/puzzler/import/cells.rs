//! What the cells of a table mean in a Puzzler board: letters or digits, top row first.

use super::rows::{is_prose, is_row, reading, shape};
use crate::games::puzzler::{Board, EMPTY, Puzzler, Rules};
use crate::import::table::{CellTable, Cells, Layout, TableRow, grid, whole};
use crate::import::{several, two_readings};
use crate::text::excerpt;
use crate::{ImportedBoard, Params, Refusal, Size};

pub(super) static CELLS: Cells = Cells {
    layout: Layout::Grid,
    limit: "There are too many marbles: a Puzzler board has 1 to 30 rows and 1 to 30 columns.",
    tidy: |line| line.into(),
    is_cell: |word| {
        let is_run = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == EMPTY);
        is_run && !is_prose(word) || word != "#" && cell(word).is_some()
    },
    is_row: |line| is_row(line) || is_list(line),
    is_heading: |_, _| false,
    read,
};

/// The character for a word that stands for one cell.
fn cell(word: &str) -> Option<char> {
    match word {
        "" | "-1" | "-1." | "-1.0" | "_" | "-" | "None" | "null" | "nil" | "nan" | "NaN" => {
            Some('.')
        }
        _ if word.chars().count() == 1 => word.chars().next(),
        _ if word.contains(['.', '+']) => char::from_digit(whole(word)?.try_into().ok()?, 10),
        _ => None,
    }
}

/// Whether `line` is single cells, or rows in quotes, which the look of prose says nothing about.
fn is_list(line: &str) -> bool {
    let words = TableRow { text: line, line: 0 }.words();
    let is_marble = |word: &&str| cell(word).is_some_and(|c| c == '.' || c.is_ascii_alphanumeric());
    let are_rows = line.contains([',', ';', '|'])
        && words.iter().all(|it| it.len() == words[0].len() && !is_prose(it));
    words.len() > 1 && (words.iter().all(is_marble) || are_rows)
}

fn read(table: &CellTable, options: &Params) -> Result<ImportedBoard, Refusal> {
    let has_rows = |line: &TableRow| line.text.trim().trim_matches('/').contains('/');
    let lines = table.lines();
    if lines.iter().any(has_rows) && lines.iter().filter(|it| !it.words().is_empty()).count() > 1 {
        // One such line beside a title is one board.
        let is_sure = lines.iter().filter(|line| has_rows(line)).count() > 1;
        return Err(if is_sure { several() } else { Refusal::new(several().to_string()) });
    }
    if let Some(line) = lines.iter().find(|line| line.text.trim().trim_matches('/').contains("//"))
    {
        let number = line.text.split("//").next().unwrap_or_default().split('/').count() + 1;
        return Err(Refusal::new(format!("Row {number} has length 0.")).at(line.line));
    }
    let rows = table.rows();
    let has = |is_case: fn(char) -> bool| {
        rows.iter().any(|row| row.words().len() == 1 && row.text.contains(is_case))
    };
    if table.wrapping.contains([':', '=']) && has(char::is_lowercase) && has(char::is_uppercase) {
        // As in “Level: easy”.
        return Err(
            Refusal::new("What follows a label is a word, and no row of marbles.").at(rows[0].line)
        );
    }
    let plain = board(&rows, options);
    let mut numbers = Vec::new();
    for count in 1..rows.len().min(4) {
        let Some(more) = rows[count - 1].numbers() else { break };
        numbers.extend(more);
        if let Some(sized) = below_size(&numbers, &rows[count..], options) {
            return choose(&numbers, sized, plain).map_err(|why| why.placed(Some(rows[0].line)));
        }
    }
    plain.or_else(|refusal| {
        let (first, rest) =
            rows.split_first().filter(|(it, _)| it.numbers().is_some()).ok_or(refusal.clone())?;
        let mut reading = board(rest, options).or(Err(refusal.clone()))?;
        let size = reading.start.of::<Puzzler>().board().size();
        if first.numbers() != Some(vec![1]) {
            return Err(
                refusal.and(&format!("Nor is row 1 the size of the {size} board below it."))
            );
        }
        reading.notices.insert(0, "Skipped the count of boards, 1.".into());
        Ok(reading)
    })
}

/// The board in `rows`, if `numbers` can be its sides in either order, and its count of colours.
fn below_size(numbers: &[usize], rows: &[TableRow], options: &Params) -> Option<ImportedBoard> {
    let (one, other) = match *numbers {
        [side] => (side, side),
        [one, other] | [one, other, _] => (one, other),
        _ => return None,
    };
    let mut reading =
        board(rows, &options.clone().and(&Size::new(one, other).to_options())).ok()?;
    let size = reading.start.size()?;
    reading
        .notices
        .insert(0, format!("The numbers above the marbles were taken for the size, {size}."));
    ([Size::new(one, other), Size::new(other, one)].contains(&size) && one.min(other) > 1)
        .then_some(reading)
}

/// Whether `numbers` are a size or marbles, where they can be both.
fn choose(
    numbers: &[usize],
    sized: ImportedBoard,
    plain: Result<ImportedBoard, Refusal>,
) -> Result<ImportedBoard, Refusal> {
    let Ok(plain) = plain else { return Ok(sized) };
    let census = sized.start.of::<Puzzler>().board().census();
    let digits: Vec<usize> = census.iter().map(|&(color, _)| usize::from(color - b'A')).collect();
    let top = digits.iter().copied().max().unwrap_or(0);
    if numbers.get(2).is_some_and(|count| ![digits.len(), top, top + 1].contains(count)) {
        Ok(plain)
    } else if numbers.iter().all(|number| digits.contains(number)) {
        Err(two_readings([(sized, "with a size above it"), (plain, "as marbles alone")]))
    } else {
        Ok(sized)
    }
}

fn board(rows: &[TableRow], options: &Params) -> Result<ImportedBoard, Refusal> {
    let runs = runs(rows)?;
    let width = runs.first().map_or(0, |(_, run)| run.chars().count());
    let mut cells = Vec::new();
    // The first marble says whether colours are letters or digits.
    let mut in_digits = None;
    for ((line, run), number) in runs.iter().zip(1..) {
        let fault = |message| Err(Refusal::new(message).at(*line));
        for (c, col) in run.chars().zip(1..) {
            let is_digit = c.is_ascii_digit();
            if c != '.'
                && !(c.is_ascii_alphanumeric() && *in_digits.get_or_insert(is_digit) == is_digit)
            {
                return fault(format!(
                    "“{}” in row {number}, column {col} isn't a marble. Use letters only or digits \
                     only, and “.” for an empty cell.",
                    excerpt(c.encode_utf8(&mut [0; 4]))
                ));
            }
            cells.push(if is_digit { c as u8 - b'0' + b'A' } else { c.to_ascii_uppercase() as u8 });
        }
        if run.len() != width {
            return fault(format!(
                "Row {number} has length {}, but row 1 has length {width}.",
                run.len()
            ));
        }
    }
    let size = if runs.len() == 1 { shape(width, options)? } else { Size::new(runs.len(), width) };
    let board =
        Board::new(size, cells).map_err(|why| why.placed(rows.first().map(|it| it.line)))?;
    reading(&board, Rules::default(), options)
}

/// Each row's line, and a character for each of its cells.
fn runs(rows: &[TableRow]) -> Result<Vec<(usize, String)>, Refusal> {
    let run = |cells: &[&str]| cells.iter().copied().map(cell).collect::<Option<String>>();
    let divided =
        grid(rows).and_then(|all| all.iter().map(|cells| run(cells)).collect::<Option<Vec<_>>>());
    if let Some(divided) = divided {
        return Ok(rows.iter().map(|row| row.line).zip(divided).collect());
    }
    let mut runs = Vec::new();
    for row in rows {
        let words = row.words();
        let is_run = |word: &&str| word.len() > 1 && !is_prose(word);
        // Numbers of two digits are no rows, unless quotes or semicolons say so.
        let are_rows = rows.len() == 1
            && is_list(row.text)
            && row.text.contains(|c: char| "\"';|".contains(c) || c.is_alphabetic());
        match run(&words) {
            Some(run) if words.len() > 1 => runs.push((row.line, run)),
            _ if words.len() == 1 && !is_prose(words[0])
                || are_rows && words.iter().all(is_run) =>
            {
                runs.extend(words.iter().map(|word| (row.line, word.to_string())));
            }
            _ => {
                let (text, line) = (excerpt(row.text.trim()), row.line);
                let message = format!("“{text}” on line {line} isn't a row of marbles.");
                return Err(Refusal::new(message).at(line));
            }
        }
    }
    Ok(runs)
}
