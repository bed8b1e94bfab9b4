//! A game's moves and times, as sentences.

use ninefold_core::GameState;
use ninefold_language::{Hundredths, sentences, series, t};

use crate::store::notes;

/// The moves of `round`, with its time if there is a way to `write` that.
pub fn of(round: &GameState, write: Option<fn(usize) -> String>) -> String {
    let (made, helped) = (round.play.moves(), round.play.is_assisted());
    match (round.play.current().counts_tries(), write.map(|write| write(round.elapsed))) {
        (false, None) => t!("results-moves", moves = made, helped),
        (false, Some(time)) => t!("results-moves-timed", moves = made, time, helped),
        (true, None) => t!("results-tries", tries = made, helped),
        (true, Some(time)) => t!("results-tries-timed", tries = made, time, helped),
    }
}

/// How fast `round` was played, unless it had help.
pub fn pace(round: &GameState) -> String {
    match moves_a_second(round.play.moves(), round.elapsed).filter(|_| !round.play.is_assisted()) {
        Some(rate) => {
            let rows = rows(&notes::splits(round), round.elapsed);
            sentences([t!("results-pace", moves = Hundredths(rate)), rows])
        }
        None => String::new(),
    }
}

/// The moves made in a second, in hundredths. The clock starts at the first move, so one move has none.
pub fn moves_a_second(moves: usize, elapsed: usize) -> Option<i64> {
    (moves as i64 * 100_000).checked_div(elapsed as i64)
}

/// The seconds for each row, if any were timed.
pub fn rows(splits: &[usize], elapsed: usize) -> String {
    let seconds = |&lap: &usize| t!("results-seconds", seconds = Hundredths(lap as i64 / 10));
    let laps: Vec<String> = notes::laps(splits, elapsed).iter().map(seconds).collect();
    match laps.split_last() {
        Some((rest, rows)) if !rows.is_empty() => {
            t!("results-rows", rows = series(rows), rest)
        }
        _ => String::new(),
    }
}

#[test]
fn each_row_has_its_own_time_and_the_last_two_share_one() {
    let said = rows(&[3_210, 7_000], 12_345).replace('\u{a0}', " ");
    assert_eq!(said, "Rows: 3.21 s, 3.79 s, last two 5.34 s.");
    assert_eq!(rows(&[], 900), "");
    assert_eq!([moves_a_second(30, 12_000), moves_a_second(1, 0)], [Some(250), None]);
}
