use super::imported::{ImportedBoard, ONE_AT_A_TIME, several};
use super::table::{self, Cells, Layout, is_closing, unlabelled};
use super::text::{
    CleanText, TextLine, after_dash, check_length, displayed, excerpt, normalize, words,
};
use crate::{Params, Refusal, refuse};

/// How many lines or paragraphs are tried as boards of their own. A short line can stand for a huge
/// board, so trying them all would not take linear time.
const PROBES: usize = 20;

/// More lines than any board has: even a Tatham save of 1 MB has fewer.
const MOST_LINES: usize = 80_000;

/// A reader's result, or `None` if the text isn't in the reader's form.
type Attempt = Option<Result<ImportedBoard, Refusal>>;

/// A form that is no table of cells, such as a game ID, a link or a save file.
pub struct NamedFormat {
    /// Whether a cleaned line looks like the first of a board in this form, even of a faulty one.
    pub begins: fn(line: &str) -> bool,
    pub read: fn(text: &CleanText, options: &Params) -> Attempt,
}

/// All the forms in which one game's boards are read, in the order in which they are tried.
pub struct Importer {
    /// Reads a board that has nothing around it. Such a text is never searched for a title.
    pub read_bare: fn(text: &str, options: &Params) -> Attempt,
    pub named: &'static [NamedFormat],
    pub cells: &'static Cells,
    /// A board in a form that works, for refusals.
    pub example: &'static str,
}

impl Importer {
    pub fn read(&self, text: &str, options: &Params) -> Result<ImportedBoard, Refusal> {
        check_length(text.len())?;
        let reader = Reader { importer: self, cells: self.cells, options };
        let text = displayed(text);
        (self.read_bare)(&text, options).unwrap_or_else(|| reader.read_text(&text))
    }

    /// Whether a cleaned line can't be the beginning of a board. A line that is no sure row may still
    /// be one by the game's own test, `begins`.
    pub fn is_title(&self, line: &str, begins: impl Fn(&str) -> bool) -> bool {
        let is_named = |line| self.named.iter().any(|format| (format.begins)(line));
        let begins = |line| begins(line) || is_named(line) || (self.cells.is_row)(line);
        !begins(line) && !after_dash(line).is_some_and(begins)
    }
}

struct Reader<'a> {
    importer: &'a Importer,
    cells: &'a Cells,
    options: &'a Params,
}

impl Reader<'_> {
    fn read_text(&self, text: &str) -> Result<ImportedBoard, Refusal> {
        let normal = normalize(text)?;
        let read = |is_cell| {
            let text = CleanText::new(&normal, is_cell);
            if text.lines().count() > MOST_LINES {
                refuse!("The text is too long: the limit is 80,000 lines. {ONE_AT_A_TIME}");
            }
            if self.finds_several(&text) {
                return Err(several());
            }
            self.read(&text.all).map_err(|refusal| self.explain(&text, refusal))
        };
        let as_cells = read(self.cells.is_cell);
        if as_cells.is_ok() || self.cells.layout == Layout::List || !normal.contains('#') {
            return as_cells;
        }
        // The shape shows that some `#` is no cell after all, and begins a comment.
        match (read(|_| false), self.cells.layout) {
            (Err(_), Layout::Drawing) => as_cells,
            (_, Layout::Drawing) if as_cells.as_ref().is_err_and(|why| why.is_final) => as_cells,
            (as_comments, _) => as_comments,
        }
    }

    fn read(&self, lines: &[TextLine]) -> Result<ImportedBoard, Refusal> {
        self.read_named(lines).unwrap_or_else(|| table::read(self.cells, lines, self.options))
    }

    /// Reads a format that is no table, such as a game ID, below its titles and above closing lines.
    fn read_named(&self, lines: &[TextLine]) -> Attempt {
        let cells = self.cells;
        let said = || lines.iter().enumerate().filter(|(_, line)| !line.text.is_empty());
        // A row of a drawing may look like a seed: `1#..`.
        let is_drawn = |text| {
            cells.layout == Layout::Drawing && said().nth(1).is_some() && (cells.is_row)(text)
        };
        let format_of =
            |text| self.importer.named.iter().find(|it| (it.begins)(text) && !is_drawn(text));
        let strips: [fn(&str) -> &str; 2] = [
            |line| after_dash(line).unwrap_or(line),
            |line| unlabelled(line).trim_matches(|c| "[](){}|,\"' ".contains(c)),
        ];
        let (at, first, format) = strips.into_iter().find_map(|strip| {
            said()
                .take(PROBES)
                .find_map(|(at, it)| Some((at, strip(it.text), format_of(strip(it.text))?)))
        })?;

        let numbered = |lines: &[TextLine]| -> Vec<(usize, String)> {
            let said = lines.iter().filter(|line| !line.text.is_empty());
            said.map(|line| (line.number, line.text.trim_end_matches([',', ';']).into())).collect()
        };
        let titles = numbered(&lines[..at]);
        let read_to = |end: usize| {
            let mut own = lines[at..end].to_vec();
            own[0].text = first;
            let mut reading = (format.read)(&CleanText { all: own }, self.options)?;
            if let Ok(reading) = &mut reading {
                reading.notices.splice(..0, table::skipped(&titles, &numbered(&lines[end..])));
            }
            Some(reading)
        };
        let is_over = |line: &&TextLine| line.text.is_empty() || is_closing(line.text);
        let end = lines.len() - lines[at + 1..].iter().rev().take_while(is_over).count();
        let reading = match read_to(lines.len()) {
            whole @ Some(Ok(_)) => whole,
            whole if said().all(|(at, _)| at < end) => whole,
            whole => read_to(end).filter(|it| it.is_ok() || whole.is_none()).or(whole),
        };
        Some(reading?.map_err(|why| table::blaming(&titles, why.at(lines[at].number))))
    }

    /// Whether two lines or two paragraphs are whole boards, which might otherwise run together.
    fn finds_several(&self, text: &CleanText) -> bool {
        let lines = text.all.chunks(1).filter(|line| is_whole(line[0].text));
        let has_words = |line: &&TextLine| words(line.text).next().is_some();
        let paragraphs = text
            .all
            .chunk_by(are_joined)
            .filter(|lines| lines.iter().filter(has_words).count() > 1);
        self.has_two_boards(lines.take(PROBES).collect())
            || self.has_two_boards(paragraphs.take(PROBES).collect())
    }

    fn has_two_boards(&self, parts: Vec<&[TextLine]>) -> bool {
        let is_board = |lines: &&&[TextLine]| self.read(lines).is_ok();
        parts.len() > 1 && parts.iter().filter(is_board).nth(1).is_some()
    }

    /// Adds the line at fault and an example, and asks whether lines that are boards are meant so.
    fn explain(&self, text: &CleanText, mut refusal: Refusal) -> Refusal {
        let is_alone = text.lines().nth(1).is_none();
        if !is_alone && !refusal.is_final {
            let boards: Vec<_> =
                text.lines().take(PROBES).map(|line| self.read(&[line]).ok()).collect();
            let has_rows = |it: &&ImportedBoard| {
                is_whole(&it.start.to_string()) && it.start.size().is_none_or(|size| size.rows > 1)
            };
            let whole = boards.iter().flatten().filter(has_rows).count();
            if whole == boards.len() {
                return several();
            }
            if whole > 1
                || self.cells.layout != Layout::Drawing && boards.iter().all(Option::is_some)
            {
                refusal = refusal.and(&format!("Are these several boards? {ONE_AT_A_TIME}"));
            }
        }
        let Some(line) = text.all.iter().find(|it| Some(it.number) == refusal.line) else {
            return refusal;
        };
        let place = if is_alone { "The text".into() } else { format!("Line {}", line.number) };
        let (quoted, example) = (excerpt(line.raw.trim()), self.importer.example);
        refusal.and(&format!("{place} is “{quoted}”. A form that works is “{example}”."))
    }
}

/// Whether a line divides rows or states a size, and so is more than one row of a board.
fn is_whole(line: &str) -> bool {
    unlabelled(line).trim_matches('/').contains(['/', ':'])
}

/// Whether two lines are of one paragraph. Spaces as long as the line beside them are an empty row.
fn are_joined(upper: &TextLine, lower: &TextLine) -> bool {
    let is_spaces = |raw: &str| !raw.is_empty() && raw.bytes().all(|byte| byte == b' ');
    let is_as_long = upper.raw.len() == lower.raw.len();
    let has_cells = |it: &TextLine| !it.text.is_empty() || it.raw.contains("\" \"");
    let is_row = |line: &TextLine| has_cells(line) || is_spaces(line.raw) && is_as_long;
    upper.number + 1 == lower.number && is_row(upper) && is_row(lower)
}
