use super::clean::{after_dash, normalize};
use super::{Line, Text, check_length, excerpt, lost};
use crate::{Game, Params, Reading, Refusal, refuse};

/// How many lines or paragraphs are tried as boards of their own. A short line can stand for a huge
/// board, so trying them all would not take linear time.
const PROBES: usize = 20;

/// More lines than any board has: even a Tatham save of 1 MB has fewer.
const MOST_LINES: usize = 80_000;

const ONE_AT_A_TIME: &str = "Open one at a time, or give the command one a line with --lines.";

pub(crate) fn read(game: &Game, text: &str, options: &Params) -> Result<Reading, Refusal> {
    check_length(text.len())?;
    if !text.contains(lost::is_lost) {
        return read_titled(game, text, options);
    }
    match read_titled(game, &lost::replaced(text), options) {
        Ok(mut reading) => {
            let notice = "Characters that aren't UTF-8 were taken for spaces or punctuation.";
            reading.notices.push(notice.into());
            Ok(reading)
        }
        Err(why) => refuse!("{why} Some characters can't be read: save the file as UTF-8."),
    }
}

/// Reads a board that may have a title above it.
fn read_titled(game: &Game, text: &str, options: &Params) -> Result<Reading, Refusal> {
    let normal = normalize(text)?;
    let Some(mut text) = Text::new(&normal, MOST_LINES) else {
        refuse!("The text is too long: the limit is 80,000 lines. {ONE_AT_A_TIME}");
    };
    let title = skip_title(game, &mut text);
    let reader = Reader { game, options };
    if reader.finds_several(&text) {
        return Err(several());
    }
    let reading = reader.read(&text).map_err(|refusal| reader.explain(&text, refusal));
    let Some(title) = title.map(excerpt) else {
        return reading;
    };
    // The title may really be a mistyped first row, and so the cause of a refusal.
    let mut reading = reading.or_else(|why| refuse!("{why} “{title}” was taken for a title."))?;
    reading.notices.insert(0, format!("Skipped the title “{title}”."));
    Ok(reading)
}

/// The refusal of a text that holds more than one board.
pub(crate) fn several() -> Refusal {
    let mut refusal = Refusal::new(format!("There are several boards here. {ONE_AT_A_TIME}"));
    refusal.is_several_boards = true;
    refusal
}

/// Whether a cleaned line can't be the beginning of a board of `game`.
pub fn is_title(game: &Game, line: &str) -> bool {
    let begins = |line| game.formats.iter().any(|format| (format.begins)(line));
    !begins(line) && !after_dash(line).is_some_and(begins)
}

/// Drops the lines above the board, if there is one, and gives the first of them.
fn skip_title<'a>(game: &Game, text: &mut Text<'a>) -> Option<&'a str> {
    let count = text.lines().take(PROBES).position(|line| !is_title(game, line.text))?;
    let (title, last) = (text.first(), text.lines().take(count).last()?);
    text.skip_through(last.number);
    Some(title.trim_end_matches([',', ';']))
}

struct Reader<'a> {
    game: &'a Game,
    options: &'a Params,
}

impl Reader<'_> {
    /// Dashes that begin every line are bullets, unless only taking them as cells makes a board.
    fn read(&self, text: &Text) -> Result<Reading, Refusal> {
        let Some(undashed) = text.undashed() else {
            return self.read_as_is(text);
        };
        self.read_as_is(&undashed).or_else(|refusal| self.read_as_is(text).or(Err(refusal)))
    }

    fn read_as_is(&self, text: &Text) -> Result<Reading, Refusal> {
        let (formats, first) = (self.game.formats, text.first());
        let foreign = formats.iter().skip(1).filter(|format| (format.begins)(first));
        let own = formats.first().filter(|_| !first.is_empty());
        // Spaces alone can be a print-out of an empty board.
        let has_data = own.is_some() || text.raw_lines().iter().any(is_spaces);
        let mut formats = foreign.chain(own).filter(|_| has_data);
        match formats.find_map(|format| (format.read)(text, self.options)) {
            Some(reading) => reading,
            None if first.is_empty() => refuse!("There is no board: the text is empty."),
            None => refuse!("“{}” isn't a board of {}.", excerpt(first), self.game.title),
        }
    }

    fn read_alone(&self, lines: &[Line]) -> Option<Reading> {
        let mut text = Text::of(lines);
        skip_title(self.game, &mut text);
        self.read(&text).ok()
    }

    /// Whether two lines or two paragraphs are whole boards, which might otherwise run together.
    fn finds_several(&self, text: &Text) -> bool {
        let all = text.raw_lines();
        let lines = all.chunks(1).filter(|line| is_whole(line[0].text));
        let paragraphs = all.chunk_by(are_joined).filter(|lines| lines.len() > 1);
        self.has_two_boards(lines.take(PROBES).collect())
            || self.has_two_boards(paragraphs.take(PROBES).collect())
    }

    fn has_two_boards(&self, parts: Vec<&[Line]>) -> bool {
        parts.len() > 1 && parts.iter().filter_map(|part| self.read_alone(part)).nth(1).is_some()
    }

    /// Adds to the refusal of a text whose lines are boards by themselves.
    fn explain(&self, text: &Text, refusal: Refusal) -> Refusal {
        let (mut tried, mut boards, mut whole) = (0, 0, 0);
        if text.lines().nth(1).is_none() || refusal.is_several_boards {
            return refusal;
        }
        for line in text.lines().take(PROBES) {
            tried += 1;
            if let Some(reading) = self.read_alone(&[line]) {
                boards += 1;
                whole += usize::from(is_whole(&reading.start.to_string()));
            }
        }
        if whole == tried {
            several()
        } else if whole > 1 || boards == tried {
            Refusal::new(format!("{refusal} Are these several boards? {ONE_AT_A_TIME}"))
        } else {
            refusal
        }
    }
}

/// Whether a line divides rows or states a size, and so is more than one row of a board.
fn is_whole(line: &str) -> bool {
    line.trim_matches('/').contains(['/', ':'])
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
