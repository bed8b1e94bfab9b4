use ninefold_core::pieces::{Board, Pieces};
use ninefold_language::{Words, series, t};
use ninefold_protocol::Answer;
use ninefold_protocol::pieces::{Count, CountPieces, SolutionCounts};
use yew::prelude::*;

use super::art::draw_board;
use crate::browser::solver::{SolverAnswer, use_solver};
use crate::controls::{Button, ButtonStyle, pairs};
use crate::view::Stage;

/// How many more solutions are drawn at each asking.
const BATCH: usize = 6;

/// How many seconds the solver may count.
const PATIENCE: u32 = 20;

/// What the solver has found out about `set` so far. Solving the pieces in play is help.
#[hook]
pub fn use_count(set: Option<&Board>, stage: &Stage<Pieces>) -> SolverAnswer<SolutionCounts> {
    let heard = use_state(|| (None::<Board>, nothing_yet()));
    let in_play = stage.position().board();
    let is_in_play = set
        .is_some_and(|set| in_play.size() == set.size() && set.first_stranger(in_play).is_none());
    let (setter, asked) = (heard.setter(), set.cloned());
    let hear = stage.callback(move |stage, answer: SolverAnswer<SolutionCounts>| {
        if is_in_play && answer.finding.as_ref().is_ok_and(SolutionCounts::is_solved) {
            stage.assist();
        }
        setter.set((asked.clone(), answer));
    });
    use_solver(set.cloned().map(CountPieces).as_ref(), PATIENCE, hear);
    let (asked, answer) = &*heard;
    if asked.as_ref() == set { answer.clone() } else { nothing_yet() }
}

fn nothing_yet() -> SolverAnswer<SolutionCounts> {
    Answer { finding: Ok(SolutionCounts::default()), is_last: false }
}

/// Whether the set can be solved, in a sentence.
pub fn verdict(answer: &SolverAnswer<SolutionCounts>) -> String {
    match (answer.is_last, &answer.finding) {
        (false, _) => t!("pieces-searching").into(),
        (true, Ok(counts)) if !counts.is_solved() && counts.unsolvable.is_none() => {
            t!("pieces-not-found", seconds = PATIENCE)
        }
        (true, Ok(counts)) => counts.words(),
        (true, Err(failure)) => failure.words(),
    }
}

#[derive(PartialEq, Properties)]
pub struct SolutionsProps {
    pub set: Board,
    pub counted: SolutionCounts,
}

/// The counts and solutions of one set. Give it a key, so that another set starts afresh.
#[component]
pub fn Solutions(SolutionsProps { set, counted }: &SolutionsProps) -> Html {
    let shown = use_state_eq(|| BATCH);
    let (drawn, all) = (*shown, counted.solutions.len());
    let drawings =
        counted.solutions.iter().take(drawn).zip(1..).map(|(board, nth)| solution(set, board, nth));
    html! {
        <>
            if counted.is_solved() {
                { pairs(figures(counted).into_iter().map(|(label, value)| (label.into(), value))) }
                <div class="solutions">{ for drawings }</div>
            }
            if drawn < all {
                <Button
                    label={t!("pieces-show-more", all)}
                    kind={ButtonStyle::Small}
                    onclick={move |()| shown.set(drawn + BATCH)}
                />
            }
        </>
    }
}

fn figures(counted: &SolutionCounts) -> Vec<(&'static str, String)> {
    let mut figures = vec![
        (t!("pieces-count-distinct"), counted.distinct.words()),
        (t!("pieces-count-turning"), counted.up_to_rotation.words()),
        (t!("pieces-count-raw"), counted.raw.words()),
    ];
    if let Some((effort, difficulty)) = counted.effort {
        figures.push((t!("pieces-count-tried"), Count { value: effort, is_exact: true }.words()));
        figures.push((t!("pieces-count-difficulty"), difficulty.words()));
    }
    figures
}

/// A solution, with each piece's number in the set.
fn solution(set: &Board, board: &Board, nth: usize) -> Html {
    let places = board.places_in(set);
    let number = |cell: usize| places[cell].map_or(0, |place| place + 1).to_string();
    let numbers = series((0..places.len()).map(number));
    let label = t!("pieces-solution", nth, numbers, board = board.to_string());
    draw_board(board, label, number)
}
