use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::board_input::{Input, arrow, cell_at, cell_of, is_for_game, selector, travel};
use super::grid::{Grid, VAST};
use super::viewport::{Zoom, use_zoom};
use crate::platform::dom;
use crate::platform::events::{is_for_form, use_in_turn, use_window_events};
use crate::platform::pointer::{Gesture, use_gestures};

/// The properties of [`Board`].
#[derive(PartialEq, Properties)]
pub struct BoardProps {
    /// What to draw.
    pub grid: Grid,
    /// The board's accessible name.
    pub label: AttrValue,
    /// Classes for the grid.
    #[prop_or_default]
    pub class: Classes,
    /// Hears the player.
    #[prop_or_default]
    pub oninput: Callback<Input>,
    /// Whether arrow keys are [`Input::Arrow`] and don't move the cursor.
    #[prop_or_default]
    pub arrows_play: bool,
    /// Whether a right click or a long press is [`Input::Alternate`].
    #[prop_or_default]
    pub has_alternate: bool,
    /// Drawn over the grid, in its box.
    #[prop_or_default]
    pub children: Html,
}

/// A grid of buttons that is one tab stop and fills its parent. A large one zooms and pans.
#[component]
pub fn Board(props: &BoardProps) -> Html {
    let size = props.grid.size();
    let node = use_node_ref();
    let oninput = use_in_turn(props.oninput.clone());
    let cursor = use_state_eq(|| 0);
    let rows = props.grid.draw(*cursor);
    let Zoom { viewport, style, tools, pinch } = use_zoom(size, props.grid.hinted());

    let (grid, tell) = (node.clone(), oninput.clone());
    let ongesture = move |gesture| {
        let input = match gesture {
            Gesture::Alternate(point) => cell_at(&grid, size, point).map(Input::Alternate),
            Gesture::Drag(drag) => cell_at(&grid, size, drag.from).map(|from| Input::Drag {
                from,
                over: cell_at(&grid, size, drag.to),
                drag,
            }),
            Gesture::Pinch { shift, spread } => return pinch.emit((shift, spread)),
        };
        if let Some(input) = input {
            tell.emit(input);
        }
    };
    use_gestures(&node, props.has_alternate, ongesture.into());

    // Where arrows play, they do so wherever in the game's page the focus is.
    let (tell, arrows_play) = (oninput.clone(), props.arrows_play);
    let onarrow = move |event: Event| {
        if arrows_play
            && !is_for_form(&event)
            && let Some(direction) = arrow(event.unchecked_ref())
        {
            event.prevent_default();
            tell.emit(Input::Arrow(direction));
        }
    };
    use_window_events(&["keydown"], onarrow.into());

    let (grid, tell) = (node.clone(), oninput.clone());
    let onkeydown = move |key: KeyboardEvent| {
        let Some(cell) = cell_of(&key, size) else { return };
        if arrows_play && arrow(&key).is_some() {
            return;
        }
        if let Some(to) = travel(&key, size, cell) {
            key.prevent_default();
            let target =
                grid.cast::<Element>().and_then(|grid| dom::find_in(&grid, &selector(size, to)));
            target.and_then(|target| target.focus().ok());
        } else if is_for_game(&key) {
            tell.emit(Input::Key(cell, key.key()));
        }
    };
    let tell = oninput.clone();
    let onfocusin = move |event: FocusEvent| {
        if let Some(cell) = cell_of(&event, size) {
            cursor.set(cell);
            tell.emit(Input::Cursor(cell));
        }
    };
    let tell = oninput.clone();
    let onclick = move |event: MouseEvent| {
        if !event.default_prevented()
            && let Some(cell) = cell_of(&event, size)
        {
            tell.emit(Input::Activate(cell));
        }
    };

    let style = format!("--rows:{};--cols:{};{style}", size.rows, size.cols);
    let class = classes!("board", (size.area() > VAST).then_some("vast"), props.class.clone());
    html! {
        <div class="board-area">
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
                    >
                        { rows }
                    </div>
                    { props.children.clone() }
                </div>
            </div>
            { tools }
        </div>
    }
}
