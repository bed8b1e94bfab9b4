use ninefold_core::pieces::Side;
use ninefold_language::t;
use yew::prelude::*;

use super::art::{PICTURES, draw_half, draw_sides};
use super::messages::{COMPASS, describe_side};
use super::partial_set::PartialSet;
use crate::browser::dom;
use crate::browser::pointer::REPEATS;
use crate::controls::{Button, ButtonStyle, Icon};

/// How many pictures are offered at first.
const USUAL: usize = 4;

#[derive(PartialEq, Properties)]
pub struct SidePickerProps {
    pub draft: PartialSet,
    pub onchange: Callback<PartialSet>,
}

/// A draft's pieces, in which one side is chosen, and the halves that can be put on it.
///
/// At first, and after any other change, the first blank side is chosen. Putting a half on chooses
/// the next side, so that a set is entered with one tap a side.
#[component]
pub fn SidePicker(SidePickerProps { draft, onchange }: &SidePickerProps) -> Html {
    // The side that the player came to, and the draft in which they did.
    let choice = use_state_eq(|| None::<(usize, PartialSet)>);
    let shows_all = use_state_eq(|| false);
    let count = draft.fitting().len();
    let chosen = match &*choice {
        Some((index, chosen_in)) if chosen_in == draft => *index,
        _ => draft.fitting().iter().position(Option::is_none).unwrap_or(0),
    };
    use_effect_with(chosen, |chosen| {
        if let Some((pieces, side)) = dom::find(".draft").zip(dom::find(&format!("#side-{chosen}")))
        {
            dom::reveal(&pieces, &side);
        }
    });
    let (setter, shown) = (choice.setter(), draft.clone());
    let choose = Callback::from(move |index| setter.set(Some((index, shown.clone()))));
    let name = |index: usize| {
        let (piece, side) = (index / 4 + 1, COMPASS[index % 4]);
        match draft.sides[index] {
            Some(half) => t!("pieces-picker-side", piece, side, half = describe_side(half)),
            None => t!("pieces-picker-blank", piece, side),
        }
    };

    let step_to = choose.clone();
    let onkeydown = move |key: KeyboardEvent| {
        let step = match key.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => count - 1,
            "ArrowDown" => 4,
            "ArrowUp" => count - 4,
            _ => return,
        };
        key.prevent_default();
        step_to.emit((chosen + step) % count);
        dom::focus(&format!("#side-{}", (chosen + step) % count));
    };
    let side_button = |index: usize| {
        html! {
            <button
                type="button"
                id={format!("side-{index}")}
                aria-label={name(index)}
                aria-current={(index == chosen).then_some("true")}
                tabindex={if index == chosen { "0" } else { "-1" }}
                onclick={choose.reform(move |_| index)}
            />
        }
    };

    let (before, setter) = (draft.clone(), choice.setter());
    let paint = onchange.reform(move |side: Side| {
        let draft = before.with_side(chosen, side);
        setter.set(Some(((chosen + 1) % count, draft.clone())));
        draft
    });
    let half_button = |side: Side| {
        let label = t!("pieces-picker-half", code = side.to_string(), half = describe_side(side));
        let onclick = paint.reform(move |_| side);
        html! {
            <button type="button" class="button" aria-label={label} {onclick}>
                { draw_half(side) }{ side.to_string() }
            </button>
        }
    };
    let has_all = *shows_all || draft.sides.iter().flatten().any(|side| side.index() >= 2 * USUAL);
    let halves = (0..2 * if has_all { PICTURES.len() } else { USUAL }).map(Side::from_index);
    let prompt = t!("pieces-picker-prompt", piece = chosen / 4 + 1, side = COMPASS[chosen % 4]);
    let show_all = move |()| shows_all.set(true);
    html! {
        <div class="side-picker">
            <div
                class="piece-grid draft"
                dir="ltr"
                role="group"
                aria-label={t!("pieces-picker")}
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
            <div class="palette">
                <p class="note" aria-live="polite">{ prompt }</p>
                <div class={classes!("halves", REPEATS)}>{ for halves.map(half_button) }</div>
                if !has_all {
                    <Button
                        label={t!("pieces-more-pictures")}
                        icon={Icon::Plus}
                        kind={ButtonStyle::Small}
                        onclick={show_all}
                    />
                }
            </div>
        </div>
    }
}
