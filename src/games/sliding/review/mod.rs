//! A game that was won, move by move, against the shortest ways.

mod analysis;

use ninefold_core::sliding::{GAME, GAP, Sliding};
use ninefold_language::Words;
use ninefold_protocol::sliding::ReviewGame;
use ninefold_protocol::{Answer, PlayedGame};
use yew::prelude::*;

use super::messages::slide;
use super::speech::tiles;
use super::stage::tile_face;
use crate::board::{Board, Face, Grid};
use crate::browser::solver::use_answer;
use crate::controls::{Chart, Series, Stepper};
use crate::view::Review;
use analysis::Analysis;

/// How many seconds the solver may take. Closing the review stops it.
const PATIENCE: u32 = 600;

/// The plot, and the board at one point of it.
#[component]
pub fn SlidingReview(review: &Review) -> Html {
    let game = use_memo((), |()| review.replay::<Sliding>());
    let question = use_memo((), |()| ReviewGame(PlayedGame::of(&GAME, &review.round)));
    let answer = use_answer(Some(&*question), PATIENCE);
    let answer = answer.unwrap_or(Answer { finding: Ok(Vec::new()), is_last: false });
    let cursor = use_state_eq(|| 0);

    let (positions, moves) = &*game;
    let analysis =
        Analysis { positions, moves, distances: answer.finding.as_deref().unwrap_or_default() };
    let at = *cursor;
    let summary = match (analysis.summary(), answer.is_last) {
        (Some(summary), _) => summary,
        (None, false) => "Working back from the win…".into(),
        (None, true) => {
            let failure = answer.finding.as_ref().err().map(Words::words).unwrap_or_default();
            format!("The solver didn't get back to the start. {failure}")
        }
    };
    let (value, max) = (analysis.distances.len().to_string(), positions.len().to_string());
    html! {
        <>
            <div class="verdict">
                <p aria-live="polite">{ summary }</p>
                if !answer.is_last { <progress aria-label="Positions reviewed" {value} {max} /> }
            </div>
            { plot(&analysis, at) }
            <Stepper {at} last={moves.len()} mistakes={analysis.mistakes()} onchange={move |to| cursor.set(to)} />
            <p class="comment" aria-live="polite">{ analysis.comment(at) }</p>
            <Board grid={grid(&analysis, at)} label="The board at this move" class="sliding" />
            { table(&analysis) }
            { review.footer(at, &tiles(positions[at].board()), String::new()) }
        </>
    }
}

fn plot(analysis: &Analysis, at: usize) -> Html {
    let point = |at: usize| Some((at, analysis.distance(at)?.distance as i64));
    let (last, proved) = (analysis.moves.len(), analysis.proved_from());
    let estimates = if proved > 0 { (0..=proved).filter_map(point).collect() } else { Vec::new() };
    let series = |class, label, points| Series { class, label, points };
    let mistakes = analysis.mistakes().into_iter().filter_map(point).collect();
    let chart = Chart {
        label: "The distance from the goal after each move. The table has the figures.".into(),
        series: vec![
            series("line", "Moves from the goal", (proved..=last).filter_map(point).collect()),
            series("line dashed", "Estimate", estimates),
            series("marks bad", "Lost ground", mistakes),
        ],
        last,
        ends: ["Start".into(), format!("Move {last}")],
        range: 0..=analysis.distances.iter().map(|it| it.distance as i64).max().unwrap_or(1),
        write: &|distance| distance.to_string(),
        cursor: Some(at),
    };
    chart.draw()
}

/// The plot's figures.
fn table(analysis: &Analysis) -> Html {
    let row = |at: usize| {
        let distance = analysis.distance(at + 1).map(|distance| match distance.is_exact {
            true => distance.distance.to_string(),
            false => format!("about {}", distance.distance),
        });
        let slid = |tile| slide(&analysis.positions[at], tile);
        html! {
            <tr>
                <th scope="row">{ at + 1 }</th>
                <td>{ slid(analysis.moves[at]) }</td>
                <td>{ distance }</td>
                <td>{ analysis.better(at).map(slid) }</td>
            </tr>
        }
    };
    html! {
        <details class="figures">
            <summary>{ "As a table" }</summary>
            <table aria-label="Moves">
                <thead>
                    <tr>for name in ["Move", "Slid", "Then from the goal", "Better"] { <th scope="col">{ name }</th> }</tr>
                </thead>
                <tbody>{ for (0..analysis.moves.len()).map(row) }</tbody>
            </table>
        </details>
    }
}

/// The board after so many moves, with the tile that was slid next and any better one.
fn grid(analysis: &Analysis, at: usize) -> Grid {
    let puzzle = &analysis.positions[at];
    Grid::new(puzzle.board().size(), |cell| {
        let tile = puzzle.board().tiles()[cell];
        let face = match tile {
            GAP => return Face::new("Gap", "gap"),
            _ if analysis.moves.get(at) == Some(&tile) => {
                Face::new(format!("Tile {tile}, slid next"), "tile aimed")
            }
            _ => tile_face(tile, puzzle.target().tiles()[cell] == tile),
        };
        let is_hinted = analysis.better(at) == Some(tile);
        Face { content: html! { <b>{ tile }</b> }, is_hinted, ..face }
    })
}
