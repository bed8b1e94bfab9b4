//! A plot of numbers over time. It is a picture only: its page has the same numbers as text.

use std::fmt::Write;
use std::ops::RangeInclusive;

use yew::prelude::*;

/// The width and the height of the drawing, which is stretched to fit.
const SIDE: i64 = 10_000;

/// Points that are drawn alike. `chart.css` has a line or a mark for each class.
pub struct Series {
    /// It begins with `line` or `marks`.
    pub class: &'static str,
    /// Its name in the legend.
    pub label: &'static str,
    pub points: Vec<(usize, i64)>,
}

pub struct Chart<'a> {
    /// What it shows, for a screen reader.
    pub label: String,
    pub series: Vec<Series>,
    /// The value at the right end of the horizontal axis, which begins at 0.
    pub last: usize,
    /// What stands under that axis, at its ends.
    pub ends: [String; 2],
    /// The values that the vertical axis spans.
    pub range: RangeInclusive<i64>,
    /// Writes such a value.
    pub write: &'a dyn Fn(i64) -> String,
    /// Where on the horizontal axis a vertical line is drawn.
    pub cursor: Option<usize>,
}

impl Chart<'_> {
    pub fn draw(&self) -> Html {
        let shown = || self.series.iter().filter(|series| !series.points.is_empty());
        let cursor = self.cursor.map(|at| format!("M{} 0V{SIDE}", self.x(at)));
        html! {
            <div class="chart" dir="ltr" role="img" aria-label={self.label.clone()}>
                <p class="legend" dir="auto">
                    for Series { class, label, .. } in shown() {
                        <span>
                            <svg viewBox="0 0 16 8"><path class={*class} d={sample(class)} /></svg>
                            { *label }
                        </span>
                    }
                </p>
                <p class="heights">
                    <span>{ (self.write)(*self.range.end()) }</span>
                    <span>{ (self.write)(*self.range.start()) }</span>
                </p>
                <svg viewBox={format!("0 0 {SIDE} {SIDE}")} preserveAspectRatio="none">
                    <path class="cursor" d={cursor} />
                    for series in shown() { <path class={series.class} d={self.path(series)} /> }
                </svg>
                <p class="ends">for end in &self.ends { <span dir="auto">{ end }</span> }</p>
            </div>
        }
    }

    fn x(&self, at: usize) -> i64 {
        (at as i64 * SIDE).checked_div(self.last as i64).unwrap_or(SIDE / 2)
    }

    /// A mark is a stroke of no length to speak of, so that it keeps its shape when stretched.
    fn path(&self, Series { class, points, .. }: &Series) -> String {
        let (low, high) = (self.range.start(), self.range.end());
        let mut path = String::new();
        for &(at, value) in points {
            let y = ((high - value) * SIDE).checked_div(high - low).unwrap_or(SIDE / 2);
            let pen = if is_line(class) && !path.is_empty() { 'L' } else { 'M' };
            let _ = write!(path, "{pen}{} {y}h1", self.x(at));
        }
        path
    }
}

fn is_line(class: &str) -> bool {
    class.starts_with("line")
}

fn sample(class: &str) -> &'static str {
    if is_line(class) { "M1 4h14" } else { "M8 4h.1" }
}
