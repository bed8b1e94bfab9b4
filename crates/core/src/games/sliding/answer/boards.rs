//! The sliding boards in a program's output.

use crate::Size;
use crate::answers::{Line, labelled};
use crate::games::sliding::import::{CELLS, IMPORTER};
use crate::games::sliding::{Board, Sliding};
use crate::import::table::whole;
use crate::text::words;

/// A board, with its first line and its last.
pub(super) struct PrintedBoard {
    pub board: Board,
    pub first: usize,
    pub last: usize,
}

/// The boards of `size` in `lines`, and the lines without them.
pub(super) fn take(size: Size, lines: &[Line]) -> (Vec<PrintedBoard>, Vec<Line>) {
    let is_rule = |text: &str| {
        text.len() > 2 && !text.contains(|c: char| c.is_alphanumeric() || "↑→↓←".contains(c))
    };
    let lines = Vec::from_iter(lines.iter().filter(|it| !it.text.is_empty() && !is_rule(&it.text)));
    let (mut boards, mut rest, mut at) = (Vec::new(), Vec::<Line>::new(), 0);
    while let Some(mut line) = lines.get(at).map(|&it| it.clone()) {
        let board_at = |at: usize, blanks| in_rows(size, lines.get(at..at + size.rows)?, blanks);
        let (mut found, mut kept) = (Vec::new(), String::new());
        // A size above a whole board is no row with a blank in it.
        if let Some(board) =
            board_at(at, 0).or_else(|| board_at(at, 1).filter(|_| board_at(at + 1, 0).is_none()))
        {
            at += size.rows;
            found.push(board);
            kept += line.text.rfind(':').map_or("", |at| &line.text[..=at]);
            rest.pop_if(|above| words(&above.text).map(whole).eq([size.rows, size.cols].map(Some)));
        } else {
            at += 1;
            for (label, value) in labelled(&line.text) {
                let (more, beside) = in_a_line(size, value).unwrap_or((vec![], value.into()));
                kept.extend([label, if label.is_empty() { "" } else { ": " }, &beside, "; "]);
                found.extend(more);
            }
        }
        if !found.is_empty() {
            line.take_board(&kept);
        }
        let (first, last) = (line.number, lines[at - 1].number);
        boards.extend(found.into_iter().map(|board| PrintedBoard { board, first, last }));
        rest.push(line);
    }
    (boards, rest)
}

fn read(size: Size, text: &str) -> Option<Board> {
    let board = IMPORTER.read(text, &size.to_options()).ok()?.start.of::<Sliding>().board().clone();
    (board.size() == size).then_some(board)
}

fn in_rows(size: Size, lines: &[&Line], blanks: usize) -> Option<Board> {
    let (cols, mut rows) = (size.cols, Vec::from_iter(lines.iter().map(|it| it.raw.as_str())));
    // Prompts in any words may stand before the first row.
    rows[0] = rows[0].rsplit(": ").next()?;
    let tiles = |row: &&Line| {
        let cells = words(row.text.rsplit(": ").next().unwrap_or_default())
            .filter(|it| (CELLS.is_cell)(it));
        match Vec::from_iter(cells.take(2 * cols))[..] {
            [packed] if size.area() <= 10 && packed.len() == cols => cols,
            ref tiles => tiles.len(),
        }
    };
    // The gap may be blank, and a label or a count may stand beside a row.
    let counts: Vec<usize> = lines.iter().map(tiles).collect();
    let fits = counts.iter().all(|count| (cols - blanks..=cols + 1).contains(count))
        && counts.iter().sum::<usize>() + blanks >= size.area();
    fits.then(|| read(size, &rows.join("\n")))?
}

/// The boards in one line, and the words beside them.
fn in_a_line(size: Size, line: &str) -> Option<(Vec<Board>, String)> {
    let area = size.area();
    let all = words(line)
        .flat_map(|word| word.split(['/', '>', '→']))
        .filter(|it| !matches!(*it, "" | "-"));
    let (mut tiles, beside): (Vec<&str>, Vec<&str>) = all
        .partition(|word| (CELLS.is_cell)(word) || word.len() == area && word.contains(['1', '2']));
    if !tiles.is_empty() && area <= 10 && tiles.iter().all(|word| word.len() == area) {
        let boards = tiles.into_iter().map(|word| read(size, word));
        return Some((boards.collect::<Option<_>>()?, beside.join(" ")));
    }
    if tiles.len() + 1 == area && matches!(beside[..], [gap] if gap.chars().count() == 1) {
        return Some((vec![read(size, line)?], String::new()));
    }
    if tiles.len() == area + 1 {
        // The number of the step.
        tiles.remove(0);
    }
    let boards = tiles.chunks(area).map(|tiles| read(size, &tiles.join(" ")));
    let is_whole = !tiles.is_empty() && tiles.len().is_multiple_of(area);
    is_whole.then(|| Some((boards.collect::<Option<_>>()?, beside.join(" "))))?
}
