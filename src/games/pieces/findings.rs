use ninefold_core::Verdict;
use ninefold_core::pieces::{Board, Pieces};
use ninefold_protocol::Answer;
use ninefold_protocol::pieces::{Count, Counted};
use yew::prelude::*;

use super::art::draw_board;
use crate::components::{Button, Kind};
use crate::platform::solver::use_solver;
use crate::view::Stage;

/// How many more solutions are drawn at each asking.
const BATCH: usize = 6;

/// How many seconds the solver may count.
const PATIENCE: u32 = 20;

#[derive(PartialEq, Properties)]
pub struct FindingsProps {
    pub set: Board,
    pub stage: Stage<Pieces>,
}

/// What the solver finds out about one set. Give it a key, so that another set starts afresh.
#[component]
pub fn Findings(FindingsProps { set, stage }: &FindingsProps) -> Html {
    let answer = use_state_eq(Answer::<Counted>::default);
    let shown = use_state_eq(|| BATCH);
    let in_play = stage.position().board();
    let is_in_play = in_play.size() == set.size() && set.first_stranger(in_play).is_none();

    let setter = answer.setter();
    let hear = stage.callback(move |stage, answer: Answer<Counted>| {
        if is_in_play && answer.finding.is_solved() {
            stage.assist();
        }
        setter.set(answer);
    });
    use_solver(Some(&Count(set.clone())), PATIENCE, hear);

    let counted = &answer.finding;
    let verdict = match (answer.is_last, counted.verdict) {
        (false, _) => "Searching…".into(),
        (true, Verdict::Unknown) => {
            format!("No solution was found in {PATIENCE} seconds, but there may be one.")
        }
        (true, _) => counted.message.clone(),
    };
    let (drawn, all) = (*shown, counted.solutions.len());
    let drawings =
        counted.solutions.iter().take(drawn).zip(1..).map(|(board, nth)| solution(set, board, nth));
    html! {
        <>
            <h3 aria-live="polite">{ verdict }</h3>
            if counted.is_solved() {
                <dl class="pairs">
                    for (label, value) in figures(counted) {
                        <div><dt>{ label }</dt><dd>{ value }</dd></div>
                    }
                </dl>
                <div class="solutions">{ for drawings }</div>
            }
            if drawn < all {
                <Button
                    label={format!("Show more of {all}")}
                    kind={Kind::Small}
                    onclick={move |()| shown.set(drawn + BATCH)}
                />
            }
        </>
    }
}

fn figures(counted: &Counted) -> Vec<(&'static str, String)> {
    let mut figures = vec![
        ("Distinct, with identical pieces as one", counted.distinct.clone()),
        ("Up to turning the board", counted.up_to_rotation.clone()),
        ("Raw, with every turn counted", counted.raw.clone()),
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
    draw_board(board, label, &number)
}
