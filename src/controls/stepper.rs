use ninefold_language::t;
use yew::prelude::*;

use super::button::{Button, ButtonStyle};
use super::icon::Icon;
use crate::browser::events;
use crate::browser::pointer::REPEATS;

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    /// How many moves are made.
    pub at: usize,
    /// How many there are.
    pub last: usize,
    /// The positions in which a mistake was made, in order.
    pub mistakes: Vec<usize>,
    pub onchange: Callback<usize>,
}

/// A slider and buttons that go through the positions of a game.
#[component]
pub fn Stepper(StepperProps { at, last, mistakes, onchange }: &StepperProps) -> Html {
    let (at, last) = (*at, *last);
    let button = |label: &'static str, icon: Option<Icon>, to: Option<usize>| {
        let onclick = onchange.reform(move |()| to.unwrap_or(at));
        let (icon_only, disabled) = (icon.is_some(), to.is_none_or(|to| to == at));
        html! { <Button {label} {icon} {icon_only} kind={ButtonStyle::Small} class={REPEATS} {disabled} {onclick} /> }
    };
    let next_mistake = mistakes.iter().find(|&&mistake| mistake > at).or(mistakes.first());
    let oninput =
        onchange.reform(move |event: InputEvent| events::value(&event).parse().unwrap_or(at));
    html! {
        <div class="stepper" dir="ltr">
            <input
                type="range"
                aria-label={t!("controls-step-slider")}
                min="0"
                max={last.to_string()}
                value={at.to_string()}
                {oninput}
            />
            { button(t!("controls-step-back"), Some(Icon::Left), at.checked_sub(1)) }
            { button(t!("controls-step-on"), Some(Icon::Right), Some(last.min(at + 1))) }
            { button(t!("controls-step-mistake"), None, next_mistake.copied()) }
        </div>
    }
}
