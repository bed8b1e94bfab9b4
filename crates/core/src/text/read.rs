use super::clean::{after_dash, normalize};
use super::table::{self, Cells, Layout, is_closing, unlabelled};
use super::{Line, Text, check_length, excerpt, lost, words};
use crate::{CELLS, Game, Params, Reading, Refusal, quiz, refuse};

/// How many lines or paragraphs are tried as boards of their own. A short line can stand for a huge
/// board, so trying them all would not take linear time.
const PROBES: usize = 20;

/// More lines than any board has: even a Tatham save of 1 MB has fewer.
const MOST_LINES: usize = 80_000;

const ONE_AT_A_TIME: &str = "Open one at a time, or give the command one a line with --lines.";

pub(crate) fn read(game: &Game, text: &str, options: &Params) -> Result<Reading, Refusal> {
    check_length(text.len())?;
    let options = &with_own_goal(game, options);
    if let Some(reading) = game.read_own(text, options) {
        return reading;
    }
    if *game == quiz::GAME {
        return quiz::read(text, options);
    }
    let reader = Reader { cells: cells_of(game), options };
    if !text.contains(lost::is_lost) {
        return reader.read_text(text);
    }
    match reader.read_text(&lost::replaced(text)) {
        Ok(mut reading) => {
            let notice = "Characters that aren't UTF-8 were taken for spaces or punctuation.";
            reading.notices.push(notice.into());
            Ok(reading)
        }
        Err(why) => Err(why.and("Some characters can't be read: save the file as UTF-8.")),
    }
}

/// A goal is a board too, and may be in any form.
fn with_own_goal(game: &Game, options: &Params) -> Params {
    let goal = options.get("goal").filter(|_| game.options.contains(&"goal"));
    match goal.map(|goal| read(game, goal, &options.clone().without("goal"))) {
        Some(Ok(goal)) => options.clone().with("goal", goal.start),
        _ => options.clone(),
    }
}

pub(crate) fn cells_of(game: &Game) -> &'static Cells {
    CELLS.iter().find(|cells| cells.game == game).expect("every game has cells")
}

/// The refusal of a text that holds more than one board.
pub(crate) fn several() -> Refusal {
    Refusal::new(format!("There are several boards here. {ONE_AT_A_TIME}")).into_final()
}

/// The refusal of a text that makes two boards, each with the words for how.
pub(crate) fn two_readings([(one, how), (other, how_else)]: [(Reading, &str); 2]) -> Refusal {
    let [one, other] = [one, other].map(|it| excerpt(&it.start.to_string()));
    let both =
        format!("This can be read in two ways: {how}, it is {one}; {how_else}, it is {other}.");
    Refusal::new(both).into_final()
}

/// Whether a cleaned line can't be the beginning of a board of `game`.
pub fn is_title(game: &Game, line: &str) -> bool {
    let begins =
        |line| game.formats.iter().any(|it| (it.begins)(line)) || (cells_of(game).is_row)(line);
    !begins(line) && !after_dash(line).is_some_and(begins)
}

struct Reader<'a> {
    cells: &'static Cells,
    options: &'a Params,
}

impl Reader<'_> {
    fn read_text(&self, text: &str) -> Result<Reading, Refusal> {
        let normal = normalize(text)?;
        let read = |is_cell| {
            let Some(text) = Text::new(&normal, MOST_LINES, is_cell) else {
                refuse!("The text is too long: the limit is 80,000 lines. {ONE_AT_A_TIME}");
            };
            if self.finds_several(&text) {
                return Err(several());
            }
            self.read(text.raw_lines()).map_err(|refusal| self.explain(&text, refusal))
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

    fn read(&self, lines: &[Line]) -> Result<Reading, Refusal> {
        self.read_named(lines).unwrap_or_else(|| table::read(self.cells, lines, self.options))
    }

    /// Reads a format that is no table, such as a game ID, below its titles and above closing lines.
    fn read_named(&self, lines: &[Line]) -> Option<Result<Reading, Refusal>> {
        let cells = self.cells;
        let said = || lines.iter().enumerate().filter(|(_, line)| !line.text.is_empty());
        // A row of a drawing may look like a seed: `1#..`.
        let is_drawn = |text| {
            cells.layout == Layout::Drawing && said().nth(1).is_some() && (cells.is_row)(text)
        };
        let format_of = |text| {
            let named = |name| cells.game.formats.iter().find(|format| format.name == name);
            cells
                .named
                .iter()
                .copied()
                .filter_map(named)
                .find(|it| (it.begins)(text) && !is_drawn(text))
        };
        let strips: [fn(&str) -> &str; 2] = [
            |line| after_dash(line).unwrap_or(line),
            |line| unlabelled(line).trim_matches(|c| "[](){}|,\"' ".contains(c)),
        ];
        let (at, first, format) = strips.into_iter().find_map(|strip| {
            said()
                .take(PROBES)
                .find_map(|(at, it)| Some((at, strip(it.text), format_of(strip(it.text))?)))
        })?;

        let numbered = |lines: &[Line]| -> Vec<(usize, String)> {
            let said = lines.iter().filter(|line| !line.text.is_empty());
            said.map(|line| (line.number, line.text.trim_end_matches([',', ';']).into())).collect()
        };
        let titles = numbered(&lines[..at]);
        let read_to = |end: usize| {
            let mut own = lines[at..end].to_vec();
            own[0].text = first;
            let mut reading = (format.read)(&Text::of(own), self.options)?;
            if let Ok(reading) = &mut reading {
                reading.notices.splice(..0, table::skipped(&titles, &numbered(&lines[end..])));
            }
            Some(reading)
        };
        let is_over = |line: &&Line| line.text.is_empty() || is_closing(line.text);
        let end = lines.len() - lines[at + 1..].iter().rev().take_while(is_over).count();
        let reading = match read_to(lines.len()) {
            whole @ Some(Ok(_)) => whole,
            whole if said().all(|(at, _)| at < end) => whole,
            whole => read_to(end).filter(|it| it.is_ok() || whole.is_none()).or(whole),
        };
        let title = titles.first().map(|(_, title)| title.as_str());
        Some(reading?.map_err(|why| table::blaming(title, why.at(lines[at].number))))
    }

    /// Whether two lines or two paragraphs are whole boards, which might otherwise run together.
    fn finds_several(&self, text: &Text) -> bool {
        let all = text.raw_lines();
        let lines = all.chunks(1).filter(|line| is_whole(line[0].text));
        let has_words = |line: &&Line| words(line.text).next().is_some();
        let paragraphs =
            all.chunk_by(are_joined).filter(|lines| lines.iter().filter(has_words).count() > 1);
        self.has_two_boards(lines.take(PROBES).collect())
            || self.has_two_boards(paragraphs.take(PROBES).collect())
    }

    fn has_two_boards(&self, parts: Vec<&[Line]>) -> bool {
        let is_board = |lines: &&&[Line]| self.read(lines).is_ok();
        parts.len() > 1 && parts.iter().filter(is_board).nth(1).is_some()
    }

    /// Adds the line at fault and an example, and asks whether lines that are boards are meant so.
    fn explain(&self, text: &Text, mut refusal: Refusal) -> Refusal {
        let is_alone = text.lines().nth(1).is_none();
        if !is_alone && !refusal.is_final {
            let boards: Vec<_> =
                text.lines().take(PROBES).map(|line| self.read(&[line]).ok()).collect();
            let has_rows = |it: &&Reading| {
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
        let Some(line) = text.raw_lines().iter().find(|it| Some(it.number) == refusal.line) else {
            return refusal;
        };
        let place = if is_alone { "The text".into() } else { format!("Line {}", line.number) };
        let (quoted, example) = (excerpt(line.raw.trim()), self.cells.example);
        refusal.and(&format!("{place} is “{quoted}”. A form that works is “{example}”."))
    }
}

/// Whether a line divides rows or states a size, and so is more than one row of a board.
fn is_whole(line: &str) -> bool {
    unlabelled(line).trim_matches('/').contains(['/', ':'])
}

fn is_spaces(line: &Line) -> bool {
    !line.raw.is_empty() && line.raw.bytes().all(|byte| byte == b' ')
}

/// Whether two lines are of one paragraph. Spaces as long as the line beside them are an empty row.
fn are_joined(upper: &Line, lower: &Line) -> bool {
    let is_row = |line: &Line| {
        !line.text.is_empty() || (is_spaces(line) && upper.raw.len() == lower.raw.len())
    };
    upper.number + 1 == lower.number && is_row(upper) && is_row(lower)
}
