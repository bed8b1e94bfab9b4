use ninefold_core::pieces::Side;
use yew::prelude::*;

use super::art::{PICTURES, draw_half, draw_sides};
use super::draft::Draft;
use super::words::{COMPASS, describe_side};
use crate::components::{Button, Icon, Kind};
use crate::platform::dom;

/// How many pictures are offered at first.
const USUAL: usize = 4;

#[derive(PartialEq, Properties)]
pub struct SidesProps {
    pub draft: Draft,
    pub onchange: Callback<Draft>,
}

/// A draft's pieces, in which one side is chosen, and the halves that can be put on it.
///
/// Putting one on chooses the next side, so that a set is entered with one tap a side.
#[component]
pub fn Sides(SidesProps { draft, onchange }: &SidesProps) -> Html {
    let (choice, shows_all) = (use_state_eq(|| 0), use_state_eq(|| false));
    let count = draft.sides.len();
    let chosen = if *choice < count { *choice } else { 0 };
    let name = |index: usize| {
        let side = draft.sides[index].map_or("blank".into(), describe_side);
        format!("Piece {}, {}: {side}", index / 4 + 1, COMPASS[index % 4])
    };

    let choose = choice.setter();
    let onkeydown = move |key: KeyboardEvent| {
        let step = match key.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => count - 1,
            "ArrowDown" => 4,
            "ArrowUp" => count - 4,
            _ => return,
        };
        key.prevent_default();
        choose.set((chosen + step) % count);
        dom::focus(&format!("#side-{}", (chosen + step) % count));
    };
    let side_button = |index: usize| {
        let choose = choice.setter();
        html! {
            <button
                type="button"
                id={format!("side-{index}")}
                aria-label={name(index)}
                aria-current={(index == chosen).then_some("true")}
                tabindex={if index == chosen { "0" } else { "-1" }}
                onclick={move |_| choose.set(index)}
            />
        }
    };

    let (before, choose) = (draft.clone(), choice.setter());
    let paint = onchange.reform(move |side: Side| {
        let mut draft = before.clone();
        draft.sides[chosen] = Some(side);
        choose.set((chosen + 1) % count);
        draft
    });
    let half_button = |side: Side| {
        let label = format!("{side}, {}", describe_side(side));
        let onclick = paint.reform(move |_| side);
        html! {
            <button type="button" class="button" aria-label={label} {onclick}>
                { draw_half(side) }{ side.to_string() }
            </button>
        }
    };
    let has_all = *shows_all || draft.sides.iter().flatten().any(|side| side.index() >= 2 * USUAL);
    let halves = (0..2 * if has_all { PICTURES.len() } else { USUAL }).map(Side::from_index);
    let prompt = format!("Choose the half on piece {}, {}:", chosen / 4 + 1, COMPASS[chosen % 4]);
    let show_all = move |()| shows_all.set(true);
    html! {
        <>
            <div
                class="piece-grid draft"
                role="group"
                aria-label="Your pieces"
                ~style={format!("--cols:{}", draft.size.cols)}
                {onkeydown}
            >
                for cell in 0..draft.size.area() {
                    <div data-badge={(cell + 1).to_string()}>
                        { draw_sides(draft.piece(cell)) }
                        { for (4 * cell..4 * cell + 4).map(side_button) }
                    </div>
                }
            </div>
            <p class="note" aria-live="polite">{ prompt }</p>
            <div class="halves">{ for halves.map(half_button) }</div>
            if !has_all {
                <Button
                    label="More pictures"
                    icon={Icon::Plus}
                    kind={Kind::Small}
                    onclick={show_all}
                />
            }
        </>
    }
}
