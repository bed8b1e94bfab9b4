//! A game that has ended, move by move, with the move that lost it.

use ninefold_core::Status;
use ninefold_core::play::Play;
use ninefold_core::puzzler::{EMPTY, GAME, Puzzler, Removal};
use ninefold_language::{Words, place, sentences, t};
use ninefold_protocol::puzzler::{FindLastWinnable, LastWinnable};
use ninefold_protocol::{Failure, PlayedGame};
use yew::prelude::*;

use super::messages::group_of;
use super::palette::Palette;
use super::speech::description;
use crate::board::{Board, Face, Grid};
use crate::browser::solver::use_answer;
use crate::controls::Stepper;
use crate::view::Review;

/// How many seconds the solver may look back. Closing the review stops it.
const PATIENCE: u32 = 60;

#[component]
pub fn PuzzlerReview(review: &Review) -> Html {
    let game = use_memo((), |()| review.replay::<Puzzler>());
    let is_won = review.round.play.status() == Status::Won;
    let question = use_memo((), |()| FindLastWinnable(PlayedGame::of(&GAME, &review.round)));
    let answer = use_answer(Some(&*question).filter(|_| !is_won), PATIENCE);
    let found = answer.filter(|it| it.is_last).map(|it| it.finding);
    let cursor = use_state_eq(|| None::<usize>);

    let (positions, moves) = &*game;
    let (keep, line) = match &found {
        Some(Ok(LastWinnable::Found { keep, line, .. })) => (Some(*keep), line.as_str()),
        _ => (None, ""),
    };
    let at = cursor.or(keep).unwrap_or(0);
    let (puzzler, palette) = (&positions[at], Palette::of(&positions[0]));
    let line = if keep == Some(at) { line } else { "" };
    let better = line.split(' ').next().and_then(|word| puzzler.read_move(word).ok());
    let played = moves.get(at).copied();

    let comment = comment(puzzler, &palette, at + 1, played, better);
    let mistakes = Vec::from_iter(keep);
    html! {
        <>
            <div class="verdict">
                <p aria-live="polite">{ verdict(is_won, found.as_ref()) }</p>
                if !is_won && found.is_none() { <progress aria-label={t!("puzzler-working")} /> }
            </div>
            <Stepper {at} last={moves.len()} {mistakes} onchange={move |to| cursor.set(Some(to))} />
            <p class="comment" aria-live="polite">{ comment }</p>
            <Board
                grid={grid(puzzler, &palette, played, better)}
                label={t!("puzzler-review-board")}
                class="puzzler"
            />
            { review.footer(at, &description(&positions[0], puzzler), line.into()) }
        </>
    }
}

fn verdict(is_won: bool, found: Option<&Result<LastWinnable, Failure>>) -> String {
    match found {
        _ if is_won => t!("puzzler-review-won").into(),
        None => t!("puzzler-review-looking").into(),
        Some(Ok(LastWinnable::Found { keep, is_proved: true, .. })) => {
            t!("puzzler-review-lost", number = keep + 1)
        }
        Some(Ok(LastWinnable::Found { keep, .. })) => {
            t!("puzzler-review-unproved", number = keep + 1)
        }
        Some(Ok(found)) => found.words(),
        Some(Err(failure)) => failure.words(),
    }
}

/// What was `played` as the move with that `number`, and what would have been `better`.
fn comment(
    puzzler: &Puzzler,
    palette: &Palette,
    number: usize,
    played: Option<Removal>,
    better: Option<Removal>,
) -> String {
    let facts = |removal| {
        let (board, group) = (puzzler.board(), group_of(puzzler, removal));
        let cell = group.first().copied().unwrap_or_default();
        (group.len(), palette.color_name(board.cells()[cell]), place(board.size(), cell))
    };
    let Some((marbles, color, place)) = played.map(facts) else {
        return t!("puzzler-review-end").into();
    };
    let played = t!("puzzler-review-played", number, marbles, color, place);
    let better = better
        .map(facts)
        .map(|(marbles, color, place)| t!("puzzler-review-better", marbles, color, place));
    sentences([played, better.unwrap_or_default()])
}

fn grid(
    puzzler: &Puzzler,
    palette: &Palette,
    played: Option<Removal>,
    better: Option<Removal>,
) -> Grid {
    let [played, better] =
        [played, better].map(|it| it.map(|it| group_of(puzzler, it)).unwrap_or_default());
    let board = puzzler.board();
    // One face serves the whole group, which may have hundreds of marbles.
    let removed = played.first().map(|&cell| {
        let letter = board.cells()[cell];
        let class = format!("marble {} selected", palette.color(letter));
        Face::new(t!("puzzler-cell-next", marble = palette.name(letter)), class)
    });
    Grid::new(board.size(), |cell| {
        let face = match (board.cells()[cell], &removed) {
            (EMPTY, _) => Face::new(t!("puzzler-cell-empty"), "hole"),
            (_, Some(removed)) if played.contains(&cell) => removed.clone(),
            (letter, _) => {
                Face::new(palette.name(letter).text(), format!("marble {}", palette.color(letter)))
            }
        };
        Face { is_hinted: better.contains(&cell), ..face }
    })
}
