//! The sliding boards in a program's output.

use crate::Size;
use crate::answers::labelled;
use crate::games::sliding::import::{CELLS, IMPORTER};
use crate::games::sliding::{Board, Sliding};
use crate::text::{TextLine, words};

/// The boards of `size` in `lines`, and the text that is left without them.
pub(super) fn take(size: Size, lines: &[TextLine]) -> (Vec<Board>, String) {
    let is_rule = |line: &&TextLine| {
        !line.text.contains(|c: char| c.is_alphanumeric()) && line.text.len() > 2
    };
    let lines: Vec<&TextLine> = lines.iter().filter(|line| !is_rule(line)).collect();
    let (mut boards, mut rest, mut at) = (Vec::new(), String::new(), 0);
    while at < lines.len() {
        let board_at = |at: usize, blanks| in_rows(size, lines.get(at..at + size.rows)?, blanks);
        // A size above a whole board is no row with a blank in it.
        if let Some(board) =
            board_at(at, 0).or_else(|| board_at(at, 1).filter(|_| board_at(at + 1, 0).is_none()))
        {
            boards.push(board);
            at += size.rows;
            continue;
        }
        for (label, value) in labelled(lines[at].text) {
            let sign = if label.is_empty() { "" } else { ": " };
            match in_a_line(size, value) {
                Some((more, beside)) => {
                    boards.extend(more);
                    rest += &beside;
                }
                None => rest.extend([label, sign, value]),
            }
            rest.push('\n');
        }
        at += 1;
    }
    (boards, rest)
}

fn read(size: Size, text: &str) -> Option<Board> {
    let board = IMPORTER.read(text, &size.to_options()).ok()?.start.of::<Sliding>().board().clone();
    (board.size() == size).then_some(board)
}

fn in_rows(size: Size, rows: &[&TextLine], blanks: usize) -> Option<Board> {
    let cols = size.cols;
    let tiles = |row: &&TextLine| {
        let cells = words(row.text).filter(|it| (CELLS.is_cell)(it));
        match Vec::from_iter(cells.take(2 * cols))[..] {
            [packed] if size.area() <= 10 && packed.len() == cols => cols,
            ref tiles => tiles.len(),
        }
    };
    // The gap may be blank, and a label or a count may stand beside a row.
    let counts: Vec<usize> = rows.iter().map(tiles).collect();
    let fits = counts.iter().all(|count| (cols - blanks..=cols + 1).contains(count))
        && counts.iter().sum::<usize>() + blanks >= size.area();
    fits.then(|| read(size, &Vec::from_iter(rows.iter().map(|row| row.raw)).join("\n")))?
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
