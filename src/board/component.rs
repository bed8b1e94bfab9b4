use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::grid::{Grid, Rows, VAST, use_reach};
use super::input::{Drags, Input, arrow, cell_at, cell_of, is_for_game, selector, travel};
use super::zoom::{Zoom, use_zoom};
use crate::browser::dom;
use crate::browser::events::{is_for_form, key_name, use_in_turn, use_window_events};
use crate::browser::pointer::{Drag, Gesture, Phase, Pinch, use_gestures};

/// The properties of [`Board`].
#[derive(PartialEq, Properties)]
pub struct BoardProps {
    /// What to draw.
    pub grid: Grid,
    /// The board's accessible name.
    pub label: AttrValue,
    /// What a screen reader says of its keys, on first coming to it.
    #[prop_or_default]
    pub guidance: Option<AttrValue>,
    /// Classes for the grid.
    #[prop_or_default]
    pub class: Classes,
    /// Hears the player.
    #[prop_or_default]
    pub oninput: Callback<Input>,
    /// Whether arrow keys are [`Input::Arrow`] and move the cursor only with Shift.
    #[prop_or_default]
    pub arrows_play: bool,
    /// Whether it hears [`Input::Hover`].
    #[prop_or_default]
    pub hovers: bool,
    /// Which drags are [`Input::Drag`].
    #[prop_or_default]
    pub drags: Drags,
    /// A cell to scroll into view, where no hint points at one.
    #[prop_or_default]
    pub spotlight: Option<usize>,
    /// Drawn over the grid, in its box.
    #[prop_or_default]
    pub children: Html,
}

/// A grid of buttons that is one tab stop and fills its parent. A large one zooms and pans.
#[component]
pub fn Board(props: &BoardProps) -> Html {
    let size = props.grid.size;
    let node = use_node_ref();
    // An input may have waited its turn while the board changed its size, and its cells with it.
    let hear = props.oninput.clone();
    let oninput = use_in_turn(Callback::from(move |(meant_for, input)| {
        if meant_for == size {
            hear.emit(input);
        }
    }))
    .reform(move |input| (size, input));
    // There is none until the focus first comes.
    let cursor = use_state_eq(|| None);
    let guidance = props.guidance.clone().filter(|_| cursor.is_some());
    let important = props.grid.hinted.or(props.spotlight);
    let (reach, tab_stop) = (use_reach(size, important.is_some()), cursor.unwrap_or(0));
    let Zoom { viewport, style, tools, is_large, pinch } = use_zoom(size, &node, important);

    // Told once, since the board may pan from under the place where the drag began.
    let pressed = use_memo(size, |_| Cell::new(None));
    let (grid, tell, drags) = (node.clone(), oninput.clone(), props.drags);
    let ongesture = move |gesture| match gesture {
        Gesture::Pinch(fingers) => pinch.emit(fingers),
        Gesture::Drag(drag @ Drag { phase, from, to, .. }) => {
            let is_first = phase == Phase::Start;
            if is_first {
                pressed.set(cell_at(&grid, size, from));
            }
            let over = cell_at(&grid, size, to);
            match (drags, pressed.get()) {
                (_, None) => {}
                (Drags::None, _) if is_large => {
                    pinch.emit(Pinch { is_first, from, to, spread: 1.0 })
                }
                (Drags::None, Some(from)) if phase == Phase::Drop && over == Some(from) => {
                    tell.emit(Input::Activate(from));
                }
                (Drags::None, _) => {}
                (_, Some(from)) => tell.emit(Input::Drag { from, over, drag }),
            }
        }
    };
    use_gestures(&node, drags == Drags::WithAlternate, ongesture.into());

    // Where arrows play, they do so wherever in the game's page the focus is. An inert board is
    // only a picture, and leaves them to the page.
    let (grid, tell, arrows_play) = (node.clone(), oninput.clone(), props.arrows_play);
    let onarrow = move |event: Event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        if arrows_play
            && !is_for_form(key)
            && !key.shift_key()
            && let Some(direction) = arrow(key)
            && grid.cast::<Element>().is_none_or(|it| it.matches("[inert] *") == Ok(false))
        {
            key.prevent_default();
            if !key.repeat() {
                tell.emit(Input::Arrow(direction));
            }
        }
    };
    use_window_events(&["keydown"], onarrow.into());

    let (grid, tell) = (node.clone(), oninput.clone());
    let onkeydown = move |key: KeyboardEvent| {
        let Some(cell) = cell_of(&key, size) else { return };
        if arrows_play && !key.shift_key() && arrow(&key).is_some() {
            return;
        }
        if let Some(to) = travel(&key, size, cell) {
            key.prevent_default();
            let target =
                grid.cast::<Element>().and_then(|grid| dom::find_in(&grid, &selector(size, to)));
            target.and_then(|target| target.focus().ok());
        } else if is_for_game(&key) {
            tell.emit(Input::Key(cell, key_name(&key)));
        }
    };
    let tell = oninput.clone();
    let onfocusin = move |event: FocusEvent| {
        if let Some(cell) = cell_of(&event, size) {
            cursor.set(Some(cell));
            tell.emit(Input::Cursor(cell));
        }
    };
    let tell = oninput.clone();
    let onclick = move |event: MouseEvent| {
        if let Some(cell) = cell_of(&event, size) {
            tell.emit(Input::Activate(cell));
        }
    };

    // Not `pointerover`, which also comes when something that covered the board goes away.
    let (tell, hovered) = (oninput.clone(), use_mut_ref(|| None));
    let onpointermove = props.hovers.then_some(Callback::from(move |event: PointerEvent| {
        if let Some(cell) = cell_of(&event, size).filter(|_| event.buttons() == 0)
            && hovered.replace(Some(cell)) != Some(cell)
        {
            tell.emit(Input::Hover(cell));
        }
    }));

    let style = format!("--rows:{};--cols:{};{style}", size.rows, size.cols);
    let class = classes!("board", (size.area() > VAST).then_some("vast"), props.class.clone());
    html! {
        <div class="board-area" dir="ltr">
            <div ref={viewport} class="viewport" ~style={style}>
                <div {class}>
                    <div
                        ref={node}
                        role="grid"
                        aria-label={&props.label}
                        aria-rowcount={size.rows.to_string()}
                        aria-colcount={size.cols.to_string()}
                        {onclick}
                        {onkeydown}
                        {onfocusin}
                        {onpointermove}
                    >
                        <Rows grid={props.grid.clone()} {reach} cursor={tab_stop} />
                    </div>
                    { props.children.clone() }
                    if props.guidance.is_some() { <p class="sr-only" aria-live="polite">{ guidance }</p> }
                </div>
            </div>
            { tools }
        </div>
    }
}
