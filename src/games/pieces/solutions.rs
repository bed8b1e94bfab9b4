use ninefold_core::pieces::{Board, Pieces};
use ninefold_language::Words;
use ninefold_protocol::Answer;
use ninefold_protocol::pieces::{CountPieces, SolutionCounts};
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
        (false, _) => "Searching…".into(),
        (true, Ok(counts)) if !counts.is_solved() && counts.unsolvable.is_none() => {
            format!("No solution was found in {PATIENCE} seconds, but there may be one.")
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
                    label={format!("Show more of {all}")}
                    kind={ButtonStyle::Small}
                    onclick={move |()| shown.set(drawn + BATCH)}
                />
            }
        </>
    }
}

fn figures(counted: &SolutionCounts) -> Vec<(&'static str, String)> {
    let mut figures = vec![
        ("Distinct, with identical pieces as one", counted.distinct.words()),
        ("Up to turning the board", counted.up_to_rotation.words()),
        ("Raw, with every turn counted", counted.raw.words()),
    ];
    if let Some((effort, difficulty)) = counted.effort {
        figures.push(("Pieces tried in the search", effort.to_string()));
        figures.push(("Difficulty for its size", difficulty.name().into()));
    }
    figures
}

/// A solution, with each piece's number in the set.
fn solution(set: &Board, board: &Board, nth: usize) -> Html {
    let places = board.places_in(set);
    let number = |cell: usize| places[cell].map_or(0, |place| place + 1).to_string();
    let numbers: Vec<String> = (0..places.len()).map(number).collect();
    let label = format!("Solution {nth}: pieces {}, lying as {board}", numbers.join(", "));
    draw_board(board, label, number)
}
