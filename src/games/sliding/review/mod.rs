//! A game that was won, move by move, against the shortest ways.

mod course;

use ninefold_core::sliding::{GAP, Sliding};
use ninefold_protocol::Answer;
use ninefold_protocol::sliding::{self as protocol, Reviewed};
use yew::prelude::*;

use super::spoken::tiles;
use super::stage::tile_face;
use super::words::slide;
use crate::components::{Board, Chart, Face, Grid, Series, Stepper};
use crate::platform::solver::use_solver;
use crate::view::Review;
use course::Course;

/// How many seconds the solver may take. Closing the review stops it.
const PATIENCE: u32 = 600;

/// The plot, and the board at one point of it.
#[component]
pub fn SlidingReview(review: &Review) -> Html {
    let game = use_memo((), |()| review.replay::<Sliding>());
    let question = use_memo((), |()| protocol::Review::of(&review.round));
    let answer = use_state(|| Answer { finding: Reviewed::default(), is_last: false });
    let setter = answer.setter();
    use_solver(Some(&*question), PATIENCE, Callback::from(move |answer| setter.set(answer)));
    let cursor = use_state_eq(|| 0);

    let (positions, moves) = &*game;
    let course = Course { positions, moves, standings: &answer.finding.standings };
    let at = *cursor;
    let summary = match (course.summary(), answer.is_last) {
        (Some(summary), _) => summary,
        (None, false) => "Working back from the win…".into(),
        (None, true) => {
            format!("The solver didn't get back to the start. {}", answer.finding.message)
        }
    };
    let (value, max) = (course.standings.len().to_string(), positions.len().to_string());
    html! {
        <>
            <div class="verdict">
                <p aria-live="polite">{ summary }</p>
                if !answer.is_last { <progress aria-label="Positions reviewed" {value} {max} /> }
            </div>
            { plot(&course, at) }
            <Stepper {at} last={moves.len()} mistakes={course.mistakes()} onchange={move |to| cursor.set(to)} />
            <p class="comment" aria-live="polite">{ course.comment(at) }</p>
            <Board grid={grid(&course, at)} label="The board at this move" class="sliding" />
            { table(&course) }
            { review.footer(at, &tiles(positions[at].board()), String::new()) }
        </>
    }
}

fn plot(course: &Course, at: usize) -> Html {
    let point = |at: usize| Some((at, course.standing(at)?.distance as i64));
    let (last, proved) = (course.moves.len(), course.proved_from());
    let estimates = if proved > 0 { (0..=proved).filter_map(point).collect() } else { Vec::new() };
    let chart = Chart {
        label: "The distance from the goal after each move. The table has the figures.".into(),
        series: vec![
            Series {
                class: "line",
                label: "Moves from the goal",
                points: (proved..=last).filter_map(point).collect(),
            },
            Series { class: "line dashed", label: "Estimate", points: estimates },
            Series {
                class: "marks bad",
                label: "Lost ground",
                points: course.mistakes().into_iter().filter_map(point).collect(),
            },
        ],
        last,
        ends: ["Start".into(), format!("Move {last}")],
        range: 0..=course.standings.iter().map(|it| it.distance as i64).max().unwrap_or(1),
        write: &|distance| distance.to_string(),
        cursor: Some(at),
    };
    chart.draw()
}

/// The plot's figures.
fn table(course: &Course) -> Html {
    let row = |at: usize| {
        let distance = course.standing(at + 1).map(|standing| match standing.is_exact {
            true => standing.distance.to_string(),
            false => format!("about {}", standing.distance),
        });
        let slid = |tile| slide(&course.positions[at], tile);
        html! {
            <tr>
                <th scope="row">{ at + 1 }</th>
                <td>{ slid(course.moves[at]) }</td>
                <td>{ distance }</td>
                <td>{ course.better(at).map(slid) }</td>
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
                <tbody>{ for (0..course.moves.len()).map(row) }</tbody>
            </table>
        </details>
    }
}

/// The board after so many moves, with the tile that was slid next and any better one.
fn grid(course: &Course, at: usize) -> Grid {
    let puzzle = &course.positions[at];
    Grid::new(puzzle.board().size(), |cell| {
        let tile = puzzle.board().tiles()[cell];
        let face = match tile {
            GAP => return Face::new("Gap", "gap"),
            _ if course.moves.get(at) == Some(&tile) => {
                Face::new(format!("Tile {tile}, slid next"), "tile aimed")
            }
            _ => tile_face(tile, puzzle.target().tiles()[cell] == tile),
        };
        Face {
            content: html! { <b>{ tile }</b> },
            is_hinted: course.better(at) == Some(tile),
            ..face
        }
    })
}
