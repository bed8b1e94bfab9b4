use yew::prelude::*;

use super::measure::{Measured, Stretch};
use crate::browser::clock;
use crate::controls::{Chart, Series};

/// Each game of `run` in turn, with the averages as lines.
pub fn draw(run: &Stretch) -> Html {
    let [first, .., last] = &run.games[..] else { return Html::default() };
    let values = || run.games.iter().map(|game| game.value);
    let series = |class, label, pick: fn(&Measured) -> Option<i64>| Series {
        class,
        label,
        points: run.points(pick),
    };
    let chart = Chart {
        label: format!(
            "{} in each of {} games. The table has the figures.",
            run.figure.label(),
            run.games.len()
        ),
        series: vec![
            series("marks", "Game", |game| game.outcome.counts().then_some(game.value)),
            series("marks faint", "Doesn't count", |game| {
                (!game.outcome.counts()).then_some(game.value)
            }),
            series("line", "Average of 5", |game| game.averages[0]),
            series("line dashed", "Average of 12", |game| game.averages[1]),
        ],
        last: run.games.len() - 1,
        ends: [first, last].map(|game| game.outcome.date.map(clock::written).unwrap_or_default()),
        range: values().min().unwrap_or(0)..=values().max().unwrap_or(0),
        write: &|value| run.figure.write(value),
        cursor: None,
    };
    chart.draw()
}
