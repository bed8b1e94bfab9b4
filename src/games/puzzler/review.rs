//! A game that has ended, move by move, with the move that lost it.

use ninefold_core::Status;
use ninefold_core::play::Play;
use ninefold_core::puzzler::{EMPTY, GAME, Puzzler, Removal};
use ninefold_language::Words;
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

    let named = |removal| name(puzzler, removal, &palette);
    let comment = match (played.map(named), better.map(named)) {
        (Some(played), Some(better)) => {
            format!("Move {}: you removed {played}. Better: remove {better}.", at + 1)
        }
        (Some(played), None) => format!("Move {}: you removed {played}.", at + 1),
        (None, _) => "The game ended here.".into(),
    };
    let mistakes = Vec::from_iter(keep);
    html! {
        <>
            <div class="verdict">
                <p aria-live="polite">{ verdict(is_won, found.as_ref()) }</p>
                if !is_won && found.is_none() { <progress aria-label="The solver is working" /> }
            </div>
            <Stepper {at} last={moves.len()} {mistakes} onchange={move |to| cursor.set(Some(to))} />
            <p class="comment" aria-live="polite">{ comment }</p>
            <Board grid={grid(puzzler, &palette, played, better)} label="The board at this move" class="puzzler" />
            { review.footer(at, &description(&positions[0], puzzler), line.into()) }
        </>
    }
}

fn verdict(is_won: bool, found: Option<&Result<LastWinnable, Failure>>) -> String {
    match found {
        _ if is_won => "You cleared the board, so no move was a mistake.".into(),
        None => "Looking for the move that lost the game…".into(),
        Some(Ok(LastWinnable::Found { keep, is_proved: true, .. })) => {
            format!("After move {}, the board could no longer be cleared.", keep + 1)
        }
        Some(Ok(LastWinnable::Found { keep, .. })) => format!(
            "The board could still be cleared before move {}. After it the solver found no way, but \
             hasn't proved that there is none.",
            keep + 1
        ),
        Some(Ok(found)) => found.words(),
        Some(Err(failure)) => failure.words(),
    }
}

/// The group that `removal` takes: `4 red at row 2, column 3`.
fn name(puzzler: &Puzzler, removal: Removal, palette: &Palette) -> String {
    let (board, group) = (puzzler.board(), group_of(puzzler, removal));
    let cell = group.first().copied().unwrap_or_default();
    let color = palette.color(board.cells()[cell]);
    format!("{} {color} at {}", group.len(), board.size().place(cell))
}

fn grid(
    puzzler: &Puzzler,
    palette: &Palette,
    played: Option<Removal>,
    better: Option<Removal>,
) -> Grid {
    let [played, better] =
        [played, better].map(|it| it.map(|it| group_of(puzzler, it)).unwrap_or_default());
    Grid::new(puzzler.board().size(), |cell| {
        let letter = puzzler.board().cells()[cell];
        if letter == EMPTY {
            return Face::new("Empty", "hole");
        }
        let (label, class) =
            if played.contains(&cell) { (", removed next", " selected") } else { ("", "") };
        let class = format!("marble {}{class}", palette.color(letter));
        let face = Face::new(palette.name(letter) + label, class);
        Face { is_hinted: better.contains(&cell), ..face }
    })
}
