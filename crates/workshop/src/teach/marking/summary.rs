//! How the class did on each puzzle.

use std::ops::RangeInclusive;

use ninefold_core::{Link, ProblemSet};
use ninefold_marking::{RecordMarks, SubmissionResult};
use ninefold_protocol::class::RecordResult;
use yew::prelude::*;

/// The bars of a histogram of moves beyond the minimum. Those come in pairs.
const BEYOND: [RangeInclusive<usize>; 6] =
    [0..=0, 2..=4, 6..=10, 12..=20, 22..=50, 52..=usize::MAX];

/// How many bars a histogram of plain moves has at most.
const BARS: usize = 6;

pub fn summary(set: &ProblemSet, RecordMarks { marks, results }: &RecordMarks) -> Html {
    let students = || marks.students.iter().filter(|it| it.share.is_some());
    let puzzle = |(at, link): (usize, &Link)| {
        let best = |rows: &[usize]| {
            let wins = rows.iter().filter_map(|&row| win(&results[row], at));
            wins.min_by_key(|it| it.moves)
        };
        let wins: Vec<&RecordResult> = students().filter_map(|it| best(&it.rows)).collect();
        let (caption, bars) = match link.game().counts_moves {
            true => ("Moves beyond the minimum", beyond(&wins)),
            false => ("Moves", plain(&wins)),
        };
        let title = link.title();
        html! {
            <li>
                <h3>if set.single().is_none() { { format!("{}. ", at + 1) } }{ title }</h3>
                <p>{ format!("{} of {} solved it.", wins.len(), students().count()) }</p>
                if !wins.is_empty() { { histogram(caption, &bars) } }
            </li>
        }
    };
    html! {
        <ul class="summaries" aria-label="Each puzzle">
            { for set.puzzles().iter().enumerate().map(puzzle) }
        </ul>
    }
}

fn win(result: &SubmissionResult, puzzle: usize) -> Option<&RecordResult> {
    let attempt = result.attempts[puzzle].as_ref().filter(|it| it.counts())?;
    Some(&attempt.checked.result).filter(|it| it.solved)
}

fn beyond(wins: &[&RecordResult]) -> Vec<(String, usize)> {
    let extra: Vec<usize> =
        wins.iter().filter_map(|it| Some(it.moves.saturating_sub(it.minimum?))).collect();
    let mut bars: Vec<_> = BEYOND.iter().map(|range| bar(range, &extra)).collect();
    if extra.len() < wins.len() {
        bars.push(("unknown".into(), wins.len() - extra.len()));
    }
    bars
}

/// For a game that has no minimum: bars of one width, from the fewest moves to the most.
fn plain(wins: &[&RecordResult]) -> Vec<(String, usize)> {
    let moves: Vec<usize> = wins.iter().map(|it| it.moves).collect();
    let (Some(&least), Some(&most)) = (moves.iter().min(), moves.iter().max()) else {
        return Vec::new();
    };
    let width = (most - least) / BARS + 1;
    (least..=most).step_by(width).map(|start| bar(&(start..=start + width - 1), &moves)).collect()
}

fn bar(range: &RangeInclusive<usize>, values: &[usize]) -> (String, usize) {
    let label = match (*range.start(), *range.end()) {
        (start, usize::MAX) => format!("{start}+"),
        (start, end) if start == end => start.to_string(),
        (start, end) => format!("{start}–{end}"),
    };
    (label, values.iter().filter(|value| range.contains(value)).count())
}

fn histogram(caption: &'static str, bars: &[(String, usize)]) -> Html {
    let most = bars.iter().map(|(_, count)| *count).max().unwrap_or(0).max(1);
    html! {
        <table class="histogram">
            <caption>{ caption }</caption>
            <tbody>
                for (label, count) in bars {
                    <tr>
                        <th scope="row">{ label }</th>
                        <td ~style={format!("--share:{}", count * 100 / most)}>{ count }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

#[test]
fn every_win_is_in_one_bar() {
    let win = |(moves, minimum)| RecordResult { moves, minimum, ..RecordResult::default() };
    let wins = [(8, Some(8)), (12, Some(8)), (10, Some(8)), (99, Some(9)), (20, None)].map(win);
    let text = |bars: Vec<(String, usize)>| {
        bars.iter().map(|(label, count)| format!("{label}:{count} ")).collect::<String>()
    };
    assert_eq!(text(beyond(&wins.each_ref())), "0:1 2–4:2 6–10:0 12–20:0 22–50:0 52+:1 unknown:1 ");
    assert_eq!(text(plain(&wins.each_ref())), "8–23:4 24–39:0 40–55:0 56–71:0 72–87:0 88–103:1 ");
}
