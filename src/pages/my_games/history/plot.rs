use ninefold_language::t;
use yew::prelude::*;

use super::measure::{Measured, MeasuredGames};
use crate::browser::clock;
use crate::controls::{Chart, Series};

/// Each game of `measured` in turn, with the averages as lines.
pub fn draw(measured: &MeasuredGames) -> Html {
    let [first, .., last] = &measured.games[..] else { return Html::default() };
    let values = || measured.games.iter().map(|game| game.value);
    let series = |class, label, pick: fn(&Measured) -> Option<i64>| Series {
        class,
        label,
        points: measured.points(pick),
    };
    let (figure, count) = (measured.figure.name(), measured.games.len());
    let chart = Chart {
        label: t!("my-games-chart", figure, games = count),
        series: vec![
            series("marks", t!("my-games-game"), |game| game.result.counts().then_some(game.value)),
            series("marks faint", t!("my-games-uncounted"), |game| {
                (!game.result.counts()).then_some(game.value)
            }),
            series("line", t!("my-games-line-of-5"), |game| game.averages[0]),
            series("line dashed", t!("my-games-line-of-12"), |game| game.averages[1]),
        ],
        last: count - 1,
        ends: [first, last].map(|game| game.result.date.map(clock::written).unwrap_or_default()),
        range: values().min().unwrap_or(0)..=values().max().unwrap_or(0),
        write: &|value| measured.figure.write(value),
        cursor: None,
    };
    chart.draw()
}
