use ninefold_core::pieces::{Board, GAME, Pieces};
use ninefold_core::{Params, Verdict};
use yew::prelude::*;

use super::art::draw_board;
use crate::components::button;
use crate::games::Stage;
use crate::platform::solver::{Answer, Question, use_solver};
use crate::session::Action;

/// How many more solutions are drawn at each asking.
const BATCH: usize = 6;

const FIGURES: [(&str, &str); 5] = [
    ("distinct", "Distinct, with identical pieces as one"),
    ("up_to_rotation", "Up to turning the board"),
    ("raw", "Raw, with every turn counted"),
    ("effort", "Pieces tried in the search"),
    ("difficulty", "Difficulty for its size"),
];

#[derive(PartialEq, Properties)]
pub struct FindingsProps {
    pub set: Board,
    pub stage: Stage,
}

/// What the solver finds out about one set. Give it a key, so that another set starts afresh.
#[component]
pub fn Findings(FindingsProps { set, stage }: &FindingsProps) -> Html {
    let (answer, shown) = (use_state_eq(Answer::default), use_state_eq(|| BATCH));
    let in_play = stage.position::<Pieces>().board();
    let is_in_play = in_play.size() == set.size() && set.first_stranger(in_play).is_none();

    let request = Params::new().with("game", GAME.name).with("task", "count").with("board", set);
    let (setter, act) = (answer.setter(), stage.act.clone());
    let hear = Callback::from(move |answer: Answer| {
        if is_in_play && answer.reply.is_solved() {
            act.emit(Action::Assist);
        }
        setter.set(answer);
    });
    use_solver(Some(Question { request, milliseconds: 20_000 }), hear);

    let reply = &answer.reply;
    let verdict = match (answer.is_last, reply.verdict) {
        (false, _) => "Searching…",
        (true, Verdict::Unknown) => "No solution was found in 20 seconds, but there may be one.",
        (true, _) => &reply.message,
    };
    let texts: Vec<&str> = reply.details.get("solutions").unwrap_or_default().lines().collect();
    let figures =
        FIGURES.iter().filter_map(|(name, label)| Some((label, reply.details.get(name)?)));
    let drawn = *shown;
    let drawings =
        texts.iter().take(drawn).zip(1..).filter_map(|(text, nth)| solution(set, text, nth));
    let show_more = Callback::from(move |_| shown.set(drawn + BATCH));
    html! {
        <>
            <h3 aria-live="polite">{ verdict }</h3>
            if reply.is_solved() {
                <dl class="pairs">
                    for (label, value) in figures {
                        <div><dt>{ *label }</dt><dd>{ value }</dd></div>
                    }
                </dl>
                <div class="solutions">{ for drawings }</div>
            }
            if drawn < texts.len() {
                { button("", &format!("Show more of {}", texts.len()), "small", Some(show_more)) }
            }
        </>
    }
}

/// A solution, with each piece's number in the set.
fn solution(set: &Board, text: &str, nth: usize) -> Option<Html> {
    let reading = GAME.read(text, &Params::new()).ok()?;
    let board = reading.start.of::<Pieces>().board();
    let places = board.places_in(set);
    let number = |cell: usize| places[cell].map_or(0, |place| place + 1).to_string();
    let numbers: Vec<String> = (0..places.len()).map(number).collect();
    let label = format!("Solution {nth}: pieces {}, lying as {text}", numbers.join(", "));
    Some(draw_board(board, label, &number))
}
