//! Nodes as small boards, joined to their parents. The whole group is one tab stop.

use std::fmt::Write;
use std::rc::Rc;

use ninefold_app::platform::dom;
use ninefold_core::Size;
use ninefold_core::sliding::{GAP, Sliding};
use ninefold_solve::sliding::lab::{Algorithm, Fate, Node};
use web_sys::Element;
use yew::prelude::*;

use super::layout::{PITCH, Placed};
use super::words;

/// A board with a longer side shows only the tile that moved.
const LONGEST_SIDE: usize = 5;

#[derive(PartialEq, Properties)]
pub(super) struct NodesProps {
    pub label: &'static str,
    pub placed: Vec<Placed>,
    pub puzzle: Rc<Sliding>,
    pub is_informed: bool,
    pub selected: Option<usize>,
    pub onselect: Callback<Node>,
}

#[component]
pub(super) fn Nodes(props: &NodesProps) -> Html {
    let NodesProps { label, placed, puzzle, is_informed, selected, onselect } = props;
    let size = puzzle.board().size();
    let is_drawn = size.rows.max(size.cols) <= LONGEST_SIDE;
    let chosen = placed.iter().position(|it| Some(it.node.id) == *selected);
    let frame = use_node_ref();
    let is_tree = placed.iter().any(|it| it.is_on_path);
    let followed = match chosen {
        Some(index) if is_tree => Some((index, placed[index].x, placed.len())),
        _ => None,
    };
    use_effect_with((frame.clone(), followed), |(frame, followed)| {
        frame.cast().zip(*followed).and_then(|(frame, (index, ..))| reveal(&frame, index));
    });

    let node = |(index, it): (usize, &Placed)| {
        let (node, frame, targets) = (it.node.clone(), frame.clone(), neighbours(placed, index));
        let onkeydown = move |key: KeyboardEvent| {
            let Some(way) = KEYS.iter().position(|name| *name == key.key()) else { return };
            key.prevent_default();
            frame.cast().and_then(|frame| button_of(&frame, targets[way]?)?.focus().ok());
        };
        let pick = onselect.reform(move |()| node.clone());
        let class = classes!("node", class_of(it.node.fate), it.has_more.then_some("has-more"));
        let Node { g, h, fate, .. } = it.node;
        let (origin, costs) = (words::origin(&it.node), words::costs(&it.node, *is_informed));
        html! {
            <button
                type="button"
                {class}
                ~style={format!("--x:{};--level:{}", it.x, it.level)}
                data-index={index.to_string()}
                tabindex={if index == chosen.unwrap_or(0) { "0" } else { "-1" }}
                aria-current={(chosen == Some(index)).then_some("true")}
                aria-label={format!("{costs}: {origin}, {}", words::fate(fate))}
                onclick={pick.reform(drop)}
                onfocus={pick.reform(drop)}
                {onkeydown}
            >
                { picture(&it.node, is_drawn) }
                <span>
                    { if *is_informed { format!("{g}+{h}=") } else { "g ".into() } }
                    <b>{ g + h }</b>
                </span>
            </button>
        }
    };
    let width = placed.iter().map(|it| it.x + PITCH).max().unwrap_or(0);
    let levels = placed.last().map_or(1, |last| last.level + 1);
    let Size { rows, cols } = if is_drawn { size } else { Size::new(2, 3) };
    let view = format!("0 0 {width} {levels}00");
    let style = format!("--rows:{rows};--cols:{cols};--width:{width};--levels:{levels}");
    html! {
        <div ref={frame.clone()} class="nodes" role="group" aria-label={*label} ~style={style}>
            <div>
                <svg viewBox={view} preserveAspectRatio="none" aria-hidden="true">
                    <path d={edges(placed, false)} />
                    <path class="on-path" d={edges(placed, true)} />
                </svg>
                { for placed.iter().enumerate().map(node) }
            </div>
        </div>
    }
}

const KEYS: [&str; 6] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"];

/// Where each of the [`KEYS`] leads from the node at `index`.
fn neighbours(placed: &[Placed], index: usize) -> [Option<usize>; 6] {
    let is_beside =
        |&other: &usize| placed.get(other).is_some_and(|it| it.level == placed[index].level);
    [
        placed[index].parent,
        placed.iter().position(|it| it.parent == Some(index)),
        index.checked_sub(1).filter(is_beside),
        Some(index + 1).filter(is_beside),
        Some(0),
        Some(placed.len() - 1),
    ]
}

fn button_of(frame: &Element, index: usize) -> Option<web_sys::HtmlElement> {
    dom::find_in(frame, &format!("[data-index='{index}']"))
}

/// Scrolls `frame`, and never the page, until a node and the room for its children are in view.
fn reveal(frame: &Element, index: usize) -> Option<()> {
    let (view, node) =
        (frame.get_bounding_client_rect(), button_of(frame, index)?.get_bounding_client_rect());
    let shift = |before: f64, after: f64| (after.max(0.0) + before.min(0.0)) as i32;
    let (across, down) = (node.width() * 1.2, node.height() * 1.5);
    let right = shift(node.left() - across - view.left(), node.right() + across - view.right());
    let below = shift(node.top() - 8.0 - view.top(), node.bottom() + down - view.bottom());
    frame.set_scroll_left(frame.scroll_left() + right);
    frame.set_scroll_top(frame.scroll_top() + below);
    Some(())
}

/// The lines to the nodes that are, or aren't, on the way to the latest.
fn edges(placed: &[Placed], on_path: bool) -> String {
    let mut path = String::new();
    for child in placed.iter().filter(|it| it.is_on_path == on_path) {
        let Some(parent) = child.parent else { continue };
        let (from, to, top) =
            (placed[parent].x + PITCH / 2, child.x + PITCH / 2, child.level * 100);
        let _ =
            write!(path, "M{from} {}v25C{from} {1} {to} {1} {to} {2}", top - 50, top - 11, top + 4);
    }
    path
}

fn picture(node: &Node, is_drawn: bool) -> Html {
    if !is_drawn {
        let text = node.moved.map_or("start".into(), |tile| format!("slide {tile}"));
        return html! { <span class="node-board"><i class="whole">{ text }</i></span> };
    }
    html! {
        <span class="node-board">
            for &tile in &node.tiles {
                <i class={match tile {
                    GAP => "gap",
                    _ if Some(tile) == node.moved => "moved",
                    _ => "",
                }}>
                    if tile != GAP { { tile } }
                </i>
            }
        </span>
    }
}

fn class_of(fate: Fate) -> &'static str {
    match fate {
        Fate::Waiting => "waiting",
        Fate::Expanded => "expanded",
        Fate::Repeated | Fate::CutOff => "dropped",
        Fate::Goal => "goal",
    }
}

/// What the frames and numbers of nodes mean.
pub(super) fn legend(algorithm: Algorithm) -> Html {
    let dropped = if algorithm.is_deepening() { Fate::CutOff } else { Fate::Repeated };
    html! {
        <p class="lab-legend">
            for fate in [Fate::Expanded, Fate::Waiting, dropped, Fate::Goal] {
                <span><i class={classes!("swatch", class_of(fate))} />{ words::fate(fate) }</span>
            }
            if algorithm.is_informed() { <span>{ "g + h = " }<b>{ "f" }</b></span> }
        </p>
    }
}
