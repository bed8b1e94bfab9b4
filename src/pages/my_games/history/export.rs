//! The history as a CSV file, which is the same in every language.

use crate::browser::clock;
use crate::store::notes;
use crate::store::results::GameResult;
use crate::view::{DealFor, Games};

const COLUMNS: [&str; 10] = [
    "date",
    "game",
    "options",
    "dealt",
    "moves",
    "seconds",
    "score",
    "helped",
    "counts",
    "row_seconds",
];

/// Every result as a line of CSV.
pub fn csv(results: &[GameResult], games: Games) -> Vec<u8> {
    let mut file = csv::Writer::from_writer(Vec::new());
    // Writing to memory doesn't fail.
    let _ = file.write_record(COLUMNS);
    for line in results.iter().filter_map(|result| line(result, games)) {
        let _ = file.write_record(line);
    }
    file.into_inner().unwrap_or_default()
}

/// No field has a link's own text, which a spreadsheet might take for a formula.
fn line(result: &GameResult, games: Games) -> Option<[String; COLUMNS.len()]> {
    let GameResult { game, splits, elapsed, .. } = result;
    let view = games.of(game)?;
    let seconds =
        |milliseconds: usize| format!("{}.{:02}", milliseconds / 1000, milliseconds / 10 % 100);
    let flag = |is_so: bool| u8::from(is_so).to_string();
    let laps = if splits.is_empty() { Vec::new() } else { notes::laps(splits, *elapsed) };
    let score = result.score.filter(|_| view.metric().is_some_and(|metric| metric.more_is_better));
    Some([
        result.date.and_then(clock::iso).unwrap_or_default(),
        game.name.into(),
        view.offered(&result.options.clone().into(), DealFor::Play).params().to_string(),
        flag(result.is_dealt),
        result.moves.to_string(),
        seconds(*elapsed),
        score.map(|score| score.to_string()).unwrap_or_default(),
        flag(result.is_assisted),
        flag(result.counts()),
        laps.into_iter().map(seconds).collect::<Vec<_>>().join(" "),
    ])
}
