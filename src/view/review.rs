use ninefold_core::GameState;
use ninefold_core::play::Play;
use ninefold_language::t;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::stage::read_moves;
use crate::browser::events::{closest, key_name, use_window_events};
use crate::controls::{Button, ButtonStyle, Icon};
use crate::ptr_eq::PtrEq;
use crate::speech::Description;

/// What a game's review gets.
#[derive(Clone, PartialEq, Properties)]
pub struct Review {
    /// The game, which has ended.
    pub round: PtrEq<GameState>,
    /// Goes on playing after so many of its moves. The text is a way to win from there, or empty.
    pub retry: Callback<(usize, String)>,
}

impl Review {
    /// Each position from the first to the last, and the moves between them.
    pub fn replay<G: Play>(&self) -> (Vec<G>, Vec<G::Move>) {
        let play = &self.round.play;
        let mut position = play.start().of::<G>().clone();
        let moves = read_moves(&position, &play.words().collect::<Vec<_>>().join(" "));
        let mut positions = vec![position.clone()];
        for &step in &moves {
            // They have been made before.
            let _ = position.make(step);
            positions.push(position.clone());
        }
        (positions, moves)
    }

    /// The foot of a review that shows the position after `at` moves, which has this `description` and
    /// from which `line` may win.
    pub fn footer(&self, at: usize, description: &Description, line: String) -> Html {
        html! {
            <footer>
                <Reader text={description.board()} />
                <p class="note">{ t!("game-retry-is-helped") }</p>
                <Button
                    label={t!("game-retry-from-here")}
                    icon={Icon::Restart}
                    kind={ButtonStyle::Primary}
                    disabled={at >= self.round.play.moves()}
                    onclick={self.retry.reform(move |()| (at, line.clone()))}
                />
            </footer>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ReaderProps {
    text: String,
}

/// The button and the key that have a screen reader say the board under review.
#[component]
fn Reader(ReaderProps { text }: &ReaderProps) -> Html {
    let said = use_state(|| (0, String::new()));
    let (count, spoken) = (*said).clone();
    let text = text.clone();
    let read = Callback::from(move |()| said.set((count + 1, text.clone())));
    let onkey = read.filter_reform(|event: Event| {
        let is_its_key = key_name(event.dyn_ref()?).eq_ignore_ascii_case("e");
        (is_its_key && closest(&event, ".review .board").is_some()).then_some(())
    });
    use_window_events(&["keydown"], Callback::from(move |event| _ = onkey.emit(event)));
    html! {
        <>
            <Button label={t!("game-read-position")} icon={Icon::Speak} kind={ButtonStyle::Small} class="sr-focusable" onclick={read} />
            <p class="sr-only" aria-live="polite"><><span key={count}>{ spoken }</span></></p>
        </>
    }
}
