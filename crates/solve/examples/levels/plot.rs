//! The levels' measures as one picture, with a panel for each game.

use ninefold_core::{Link, Size};

use crate::measure;
use crate::plan::Plan;

/// The room of a panel, and the edges of the plot within it.
const PANEL: (usize, usize) = (440, 270);
const LEFT: f64 = 52.0;
const RIGHT: f64 = 424.0;
const TOP: f64 = 56.0;
const BOTTOM: f64 = 226.0;

/// The picture has its own background, so that it reads on a page of either theme.
const STYLE: &str = r##"font-family="system-ui, sans-serif" font-size="12" fill="#22282c""##;
const PAPER: &str = "#fffdf8";
const BAND: &str = "#f1ebdf";
const RULE: &str = "#d9d1c1";
const DOT: &str = "#0c6f6a";

/// The SVG of the levels that the games have now.
pub fn svg(plans: &[Plan]) -> String {
    let (width, height) = (2 * PANEL.0, plans.len().div_ceil(2) * PANEL.1);
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {STYLE}>"#
        ),
        format!(r#"<rect width="{width}" height="{height}" rx="12" fill="{PAPER}"/>"#),
    ];
    for (index, plan) in plans.iter().enumerate() {
        let (x, y) = (index % 2 * PANEL.0, index / 2 * PANEL.1);
        lines.push(format!(r#"<g transform="translate({x} {y})" text-anchor="middle">"#));
        lines.extend(panel(plan));
        lines.push("</g>".into());
    }
    lines.join("\n") + "\n</svg>\n"
}

/// The size and the measure of each level.
fn measured(plan: &Plan) -> Vec<(Size, f64)> {
    let level = |number| {
        let board = measure::dealt_at_once(&Link::level(plan.game, number)?)?;
        board.size().zip((plan.measure)(&*board, f64::INFINITY))
    };
    (1..=plan.game.level_count()).map(|number| level(number).expect("a level is quick")).collect()
}

/// Round values from below `least` to above `most`.
fn ticks(plan: &Plan, least: f64, most: f64) -> Vec<f64> {
    if plan.is_geometric {
        let all = (0..9).flat_map(|power| [1.0, 3.0].map(|digit| digit * 10_f64.powi(power)));
        all.filter(|tick| tick * 3.4 > least && tick / 3.4 < most).collect()
    } else {
        (0..=(most / 10.0).ceil() as u32).map(|tens| f64::from(10 * tens)).collect()
    }
}

fn panel(plan: &Plan) -> Vec<String> {
    let levels = measured(plan);
    let ticks = ticks(plan, levels[0].1, levels[levels.len() - 1].1);
    let (low, high) = (plan.scaled(ticks[0]), plan.scaled(ticks[ticks.len() - 1]));
    let x = |level: f64| LEFT + (RIGHT - LEFT) * (level - 0.5) / levels.len() as f64;
    let y = |measure: f64| BOTTOM - (BOTTOM - TOP) * (plan.scaled(measure) - low) / (high - low);
    let text = |x: f64, y: f64, style: &str, words: &str| {
        format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{words}</text>"#)
    };
    let middle = (LEFT + RIGHT) / 2.0;
    let title = format!("{}: {}", plan.game.title, plan.unit);
    let mut parts = vec![
        text(middle, 26.0, r#"font-size="14" font-weight="700""#, &title),
        text(middle, BOTTOM + 33.0, "", "Level"),
    ];

    let mut edge = 0.5;
    for (index, run) in levels.chunk_by(|a, b| a.0 == b.0).enumerate() {
        let (left, right) = (x(edge), x(edge + run.len() as f64));
        let (width, height, fill) = (right - left, BOTTOM - TOP, [BAND, PAPER][index % 2]);
        parts.push(format!(
            r#"<path d="M{left:.1} {TOP}h{width:.1}v{height}H{left:.1}" fill="{fill}"/>"#
        ));
        if run.len() > 3 {
            let size = run[0].0.to_string();
            parts.push(text(left + width / 2.0, TOP - 6.0, r#"font-size="10""#, &size));
        }
        edge += run.len() as f64;
    }
    for &tick in &ticks {
        parts.push(format!(r#"<path d="M{LEFT} {:.1}H{RIGHT}" stroke="{RULE}"/>"#, y(tick)));
        parts.push(text(LEFT - 6.0, y(tick) + 4.0, r#"text-anchor="end""#, &tick.to_string()));
    }
    for (number, &(_, measure)) in (1_u32..).zip(&levels) {
        let (x, y) = (x(number.into()), y(measure));
        parts.push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="2.4" fill="{DOT}"/>"#));
        if number == 1 || number % 10 == 0 {
            parts.push(text(x, BOTTOM + 17.0, "", &number.to_string()));
        }
    }
    parts
}
