//! Links to Simon Tatham's Light Up, and its save files.

use super::progress::{read_description, reading};
use super::puzzlink::unescape;
use crate::games::lightup::{Board, CellContent, LightUp, description};
use crate::import::several;
use crate::text::{CleanText, excerpt, pair};
use crate::{ImportedBoard, Params, Refusal, Size, refuse};

const SAVE: &str = "SAVEFILE";

/// The game ID or seed that a link ends in.
fn linked(line: &str) -> Option<String> {
    let (address, id) = line.split_once("?id=").or_else(|| line.split_once('#'))?;
    let id = unescape(id.trim_end_matches('>'));
    (!address.contains(' ') && !description::begins(line) && description::begins(&id)).then_some(id)
}

pub(super) fn begins(line: &str) -> bool {
    line.starts_with(SAVE) || linked(line).is_some()
}

pub(super) fn read(text: &CleanText) -> Option<Result<ImportedBoard, Refusal>> {
    if text.lines().next()?.text.starts_with(SAVE) {
        return Some(read_save(text));
    }
    Some(read_description(&linked(&text.joined("\n"))?, &Params::new()))
}

/// The game ID. It has no room for lights.
pub fn write(board: &Board) -> String {
    let Size { rows, cols } = board.size();
    format!("{cols}x{rows}:{}", description::body(&board.without_lights()))
}

fn read_save(text: &CleanText) -> Result<ImportedBoard, Refusal> {
    let mut records = Vec::new();
    for line in text.lines() {
        let mut parts = line.raw.trim().splitn(3, ':');
        match (parts.next(), parts.next().map(str::parse::<usize>), parts.next()) {
            (Some(SAVE), ..) if !records.is_empty() => return Err(several()),
            (Some(key), Some(Ok(length)), Some(value)) if value.len() == length => {
                records.push((key.trim_end(), value, line.number));
            }
            _ => refuse!(
                "Line {} of the save file is damaged: “{}”.",
                line.number,
                excerpt(line.raw)
            ),
        }
    }
    let value = |key: &str| match records.iter().find(|record| record.0 == key) {
        Some(record) => Ok(record.1),
        None => Err(Refusal::new(format!("The save file has no {key} line."))),
    };
    if value("GAME")? != "Light Up" {
        refuse!("This is a save of “{}”, not of Light Up.", excerpt(value("GAME")?));
    }
    let (board, notices) = description::parse(&[value("CPARAMS")?, ":", value("DESC")?].concat())?;
    let Some(mut left) = value("STATEPOS")?.parse().ok().and_then(|at: usize| at.checked_sub(1))
    else {
        refuse!("The save file's STATEPOS isn't a number from 1 up.");
    };
    let mut position = LightUp::new(board);
    // A restart takes back only what was touched, so that many of them stay cheap.
    let mut touched = Vec::new();
    for &(key, value, number) in &records {
        match key {
            _ if left == 0 => break,
            "RESTART" => {
                touched
                    .drain(..)
                    .try_for_each(|(row, col)| position.put(CellContent::Nothing, row, col))?;
            }
            "MOVE" | "SOLVE" => {
                for word in value.split(';').filter(|word| !matches!(*word, "" | "S")) {
                    let Some(cell) = toggle(&mut position, word) else {
                        refuse!("The move “{}” on line {number} can't be made.", excerpt(word));
                    };
                    touched.push(cell);
                }
            }
            _ => continue,
        }
        left -= 1;
    }
    if left > 0 {
        refuse!("The save file is cut short: it has fewer moves than STATEPOS says.");
    }
    Ok(reading(&position, notices))
}

/// Makes `Lx,y`, which toggles a light, or `Ix,y`, which toggles a mark, and gives row and column.
fn toggle(position: &mut LightUp, word: &str) -> Option<(usize, usize)> {
    let (col, row) = pair(word.strip_prefix(['L', 'I'])?)?;
    let put = if word.starts_with('L') { CellContent::Light } else { CellContent::Mark };
    let old = position.at(position.board().size().cell(row, col)?)?;
    position.put(if old == put { CellContent::Nothing } else { put }, row, col).ok()?;
    Some((row, col))
}
