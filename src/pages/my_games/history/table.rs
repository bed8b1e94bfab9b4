use ninefold_language::{sentences, t};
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
        let latest = values.last().map(|&last| measured.figure.write(last));
        html! {
            <div>
                <dt>{ label }</dt>
                <dd>{ written(measured.figure, measured.figure.best(&values)) }</dd>
                <dd>{ latest.map(|value| t!("my-games-latest", value)) }</dd>
            </div>
        }
    };
    let counted = measured.points(|game| game.result.counts().then_some(game.value));
    let averages = |index: usize| measured.points(|game| game.averages[index]);
    html! {
        <dl class="bests">
            { card(t!("my-games-best-game").into(), counted) }
            for (index, length) in RUNS.iter().enumerate() {
                { card(t!("my-games-best-average", games = length), averages(index)) }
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
                    { result.date.map_or(t!("my-games-undated").into(), clock::written) }
                    <small>{ details(result) }</small>
                </th>
                <td>{ measured.figure.write(*value) }</td>
                for average in averages { <td>{ written(measured.figure, *average) }</td> }
            </tr>
        }
    };
    html! {
        <table>
            <caption class="sr-only">{ t!("my-games-table") }</caption>
            <thead>
                <tr>
                    <th scope="col">{ t!("my-games-game") }</th>
                    <th scope="col">{ measured.figure.label() }</th>
                    for length in RUNS { <th scope="col">{ t!("my-games-average", games = length) }</th> }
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
        GameResult { is_assisted: true, .. } => t!("my-games-row-helped").into(),
        GameResult { is_repeat: true, .. } => t!("my-games-row-repeat").into(),
        GameResult { splits, elapsed, .. } => figures::rows(splits, *elapsed),
    };
    let time = format::stopwatch(result.elapsed);
    sentences([t!("my-games-row", moves = result.moves, time), remark])
}
