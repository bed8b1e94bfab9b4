use yew::prelude::*;

use super::measure::{Figure, Measured, MeasuredGames};
use crate::browser::clock;
use crate::format;
use crate::results::figures;
use crate::store::averages::RUNS;
use crate::store::results::GameResult;

/// The best and the latest of the games that count, and of each average.
pub fn bests(measured: &MeasuredGames) -> Html {
    let card = |label: String, points: Vec<(usize, i64)>| {
        let values: Vec<i64> = points.into_iter().map(|(_, value)| value).collect();
        html! {
            <div>
                <dt>{ label }</dt>
                <dd>{ written(measured.figure, measured.figure.best(&values)) }</dd>
                <dd>{ values.last().map(|&last| format!("Latest {}", measured.figure.write(last))) }</dd>
            </div>
        }
    };
    html! {
        <dl class="bests">
            { card("Best game".into(), measured.points(|game| game.result.counts().then_some(game.value))) }
            for (index, length) in RUNS.iter().enumerate() {
                { card(format!("Best average of\u{a0}{length}"), measured.points(|game| game.averages[index])) }
            }
        </dl>
    }
}

/// At most so many of the latest games, newest first.
pub fn results(measured: &MeasuredGames, shown: usize) -> Html {
    let row = |Measured { result, value, averages }: &Measured| {
        html! {
            <tr class={classes!((!result.counts()).then_some("uncounted"))}>
                <th scope="row">
                    { result.date.map_or("Undated".into(), clock::written) }
                    <small>{ details(result) }</small>
                </th>
                <td>{ measured.figure.write(*value) }</td>
                for average in averages { <td>{ written(measured.figure, *average) }</td> }
            </tr>
        }
    };
    html! {
        <table>
            <caption class="sr-only">{ "Results, newest first" }</caption>
            <thead>
                <tr>
                    <th scope="col">{ "Game" }</th>
                    <th scope="col">{ measured.figure.label() }</th>
                    for length in RUNS { <th scope="col">{ format!("Average of\u{a0}{length}") }</th> }
                </tr>
            </thead>
            <tbody>{ for measured.games.iter().rev().take(shown).map(row) }</tbody>
        </table>
    }
}

fn written(figure: Figure, value: Option<i64>) -> String {
    value.map_or("–".into(), |value| figure.write(value))
}

fn details(result: &GameResult) -> String {
    let remark = match result {
        GameResult { is_assisted: true, .. } => "With help.".into(),
        GameResult { is_repeat: true, .. } => "Won before.".into(),
        GameResult { splits, elapsed, .. } => figures::rows(splits, *elapsed),
    };
    format!("{} in {}. {remark}", format::moves(result.moves), format::stopwatch(result.elapsed))
}
