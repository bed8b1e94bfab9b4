//! The backtracking part: the Nine Pieces solver's own search, one event at a time.

use ninefold_app::board::{Board, Face, Grid};
use ninefold_app::games::pieces::{describe_piece, draw_piece};
use ninefold_core::Size;
use ninefold_core::pieces::{self, Piece};
use ninefold_solve::pieces::{BacktrackEvent, Backtracker};
use ninefold_solve::{Flow, SLICE};
use yew::prelude::*;

use super::control_panel::ControlPanel;
use super::playback::use_playback;
use super::plot::plot;
use super::stepping::Steppable;
use super::widgets::{card, counted, grouped, table};

struct BacktrackingRun {
    search: Backtracker,
    steps: u64,
    last: Option<BacktrackEvent>,
    solutions: u64,
}

impl BacktrackingRun {
    fn is_at_solution(&self) -> bool {
        self.search.depth() == self.search.tries_by_depth().len()
    }

    fn last_step(&self, size: Size) -> String {
        match self.last {
            None => "The board is empty. A step tries a piece, or takes one back.".into(),
            Some(_) if self.is_at_solution() => {
                format!("Solution {}: every seam matches. Go on to look for more.", self.solutions)
            }
            Some(BacktrackEvent::Placed { cell, piece }) => {
                format!("Placed a piece at {}: {}.", size.place(cell), describe_piece(piece))
            }
            Some(BacktrackEvent::InUse { cell, .. }) => {
                let place = size.place(cell);
                format!("A piece would fit at {place}, but it is on the board already.")
            }
            Some(BacktrackEvent::TakenBack { cell, .. }) => {
                format!("Nothing more can follow the piece at {}. Took it back.", size.place(cell))
            }
            Some(BacktrackEvent::Exhausted) => match self.solutions {
                0 => "The search is complete: there is no solution.".into(),
                all => format!(
                    "The search is complete. Solutions: {}, counting each turn of the board.",
                    grouped(all)
                ),
            },
        }
    }
}

impl Steppable for BacktrackingRun {
    fn steps(&self) -> u64 {
        self.steps
    }

    fn work(&mut self, last: u64, may_pause: bool) -> Flow {
        for _ in 0..SLICE {
            if self.steps >= last || self.has_ended() {
                return Flow::Done;
            }
            self.last = Some(self.search.advance());
            self.steps += 1;
            if self.is_at_solution() {
                self.solutions += 1;
                if may_pause {
                    return Flow::Done;
                }
            }
        }
        Flow::Working
    }

    fn has_ended(&self) -> bool {
        self.last == Some(BacktrackEvent::Exhausted)
    }

    fn is_notable(&self) -> bool {
        self.has_ended() || self.is_at_solution()
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct BacktrackingPartProps {
    pub set: pieces::Board,
}

#[component]
pub(super) fn BacktrackingPart(BacktrackingPartProps { set }: &BacktrackingPartProps) -> Html {
    let start = Backtracker::new(set);
    let playback = use_playback(set.clone(), move || BacktrackingRun {
        search: start.clone(),
        steps: 0,
        last: None,
        solutions: 0,
    });
    let run = playback.algorithm();
    let search = &run.search;
    let figures = [
        ("Step", run.steps),
        ("Tries", search.tries()),
        ("Depth", search.depth() as u64),
        ("Solutions", run.solutions),
    ];
    let board = html! {
        <>
            <div class="lab-board">
                <Board grid={grid(&run, set.size())} label="The search's board" class="pieces" />
            </div>
            { spares(set, search) }
        </>
    };
    let tries = || (1..).zip(search.tries_by_depth());
    let points: Vec<_> =
        tries().map(|(depth, &tries)| (format!("Piece {depth}"), vec![tries])).collect();
    let rows = tries().map(|(depth, &tries)| vec![format!("{depth}"), grouped(tries)]);
    let depths = html! {
        <>
            { plot("Tries by depth", &["Times that a piece was placed there"], &points) }
            <details class="lab-as-table">
                <summary>{ "As a table" }</summary>
                { table("Tries", &["Depth", "Tries"], rows) }
            </details>
        </>
    };
    html! {
        <>
            <ControlPanel
                title="Backtracking"
                controls={playback.controls.clone()}
                figures={counted(figures)}
                status={run.last_step(set.size())}
                is_busy={playback.is_busy()}
            />
            <div class="lab-columns even">
                { card("Board", "lab-stage", board) }
                { card("Tries by depth", "", depths) }
            </div>
        </>
    }
}

fn grid(run: &BacktrackingRun, size: Size) -> Grid {
    let mut faces = vec![Face::new("Empty", "vacant"); size.area()];
    let mut put = |cell: usize, piece: Piece, said: &str, class: &'static str| {
        let label = format!("{said}{}", describe_piece(piece));
        faces[cell] = Face { content: draw_piece(piece), ..Face::new(label, class) };
    };
    run.search.placed().for_each(|(cell, piece)| put(cell, piece, "", "piece"));
    match run.last {
        _ if run.is_at_solution() => {}
        Some(BacktrackEvent::Placed { cell, piece }) => {
            put(cell, piece, "Just placed: ", "piece tried")
        }
        Some(BacktrackEvent::InUse { cell, piece }) => {
            put(cell, piece, "In use elsewhere: ", "piece gone")
        }
        Some(BacktrackEvent::TakenBack { cell, piece }) => {
            put(cell, piece, "Taken back: ", "piece gone")
        }
        Some(BacktrackEvent::Exhausted) | None => {}
    }
    Grid::new(size, |cell| faces[cell].clone())
}

/// The whole set, with the pieces that are on the board faded.
fn spares(set: &pieces::Board, search: &Backtracker) -> Html {
    let mut placed: Vec<Piece> = search.placed().map(|(_, piece)| piece.upright()).collect();
    let label = format!("Pieces not on the board: {}", set.pieces().len() - placed.len());
    let spare = |piece: &Piece| {
        let index = placed.iter().position(|&other| other == piece.upright());
        let is_used = index.map(|index| placed.swap_remove(index)).is_some();
        html! { <span class={classes!(is_used.then_some("used"))}>{ draw_piece(*piece) }</span> }
    };
    let spares: Html = set.pieces().iter().map(spare).collect();
    html! { <div class="lab-spares" role="img" aria-label={label}>{ spares }</div> }
}
