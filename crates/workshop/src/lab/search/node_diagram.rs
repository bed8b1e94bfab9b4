//! Nodes as small boards, joined to their parents. The whole group is one tab stop.

use std::fmt::Write;

use ninefold_app::browser::dom;
use ninefold_app::games::quiz::boards::miniature;
use ninefold_core::Size;
use ninefold_core::sliding::textbook::{Method, NodeState, Strategy};
use ninefold_solve::sliding::lab::TreeNode;
use web_sys::Element;
use yew::prelude::*;

use super::layout::{PITCH, PlacedNode};
use super::messages;
use crate::lab::context::use_lab;

/// A board with a longer side shows only the tile that moved.
pub(super) const LONGEST_SIDE: usize = 5;

#[derive(PartialEq, Properties)]
pub(super) struct NodeDiagramProps {
    pub label: &'static str,
    pub placed: Vec<PlacedNode>,
    pub size: Size,
    pub method: Method,
    pub selected: Option<usize>,
    pub onselect: Callback<TreeNode>,
}

#[component]
pub(super) fn NodeDiagram(props: &NodeDiagramProps) -> Html {
    let NodeDiagramProps { label, placed, size, method, selected, onselect } = props;
    let size = *size;
    let is_drawn = size.rows.max(size.cols) <= LONGEST_SIDE;
    let chosen = placed.iter().position(|it| Some(it.node.id) == *selected);
    let frame = use_node_ref();
    let is_tree = placed.iter().any(|it| it.is_on_path);
    let followed = chosen.filter(|_| is_tree).map(|index| {
        let children = (0..placed.len()).filter(|&child| placed[child].parent == Some(index));
        // Last comes what matters most, should they not all fit.
        let shown = placed[index].parent.into_iter().chain(children).chain([index]);
        shown.map(|index| (index, placed[index].x)).collect::<Vec<_>>()
    });
    let levels = placed.last().map_or(1, |last| last.level + 1);
    let width = placed.iter().map(|it| it.x + PITCH).max().unwrap_or(0);
    let letters = longest_caption(placed.iter().map(|it| &it.node), method);
    // Each of these moves the nodes.
    let shape =
        (use_lab().is_presenting, levels, width, letters, chosen.map(|it| placed[it].level));
    use_effect_with((frame.clone(), followed, shape), |(frame, followed, (is_presenting, ..))| {
        for &(index, _) in followed.iter().flatten() {
            frame.cast().and_then(|frame| reveal(&frame, index, *is_presenting));
        }
    });

    let node = |(index, it): (usize, &PlacedNode)| {
        let (node, frame, targets) = (it.node.clone(), frame.clone(), neighbours(placed, index));
        let onkeydown = move |key: KeyboardEvent| {
            let Some(way) = KEYS.iter().position(|name| *name == key.key()) else { return };
            key.prevent_default();
            frame.cast().and_then(|frame| button_of(&frame, targets[way]?)?.focus().ok());
        };
        let pick = onselect.reform(move |()| node.clone());
        let class = classes!("node", class_of(it.node.state), it.has_more.then_some("has-more"));
        let (sum, value) = messages::caption(&it.node, method);
        html! {
            <button
                type="button"
                {class}
                ~style={format!("--x:{};--level:{}", it.x, it.level)}
                data-index={index.to_string()}
                tabindex={if index == chosen.unwrap_or(0) { "0" } else { "-1" }}
                aria-current={(chosen == Some(index)).then_some("true")}
                onclick={pick.reform(drop)}
                onfocus={pick.reform(drop)}
                {onkeydown}
            >
                { picture(&it.node, size, is_drawn) }
                <span aria-hidden="true">{ sum }<b>{ value }</b></span>
                <span class="sr-only">{ messages::node(&it.node, method) }</span>
            </button>
        }
    };
    let Size { rows, cols } = if is_drawn { size } else { Size::new(2, 3) };
    let view = format!("0 0 {width} {levels}00");
    let style = format!(
        "--rows:{rows};--cols:{cols};--letters:{letters};--width:{width};--levels:{levels}"
    );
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

/// How many letters the longest caption of `nodes` has.
pub(super) fn longest_caption<'a>(
    nodes: impl Iterator<Item = &'a TreeNode>,
    method: &Method,
) -> usize {
    let captions = nodes.map(|node| messages::caption(node, method));
    captions.map(|(sum, value)| sum.len() + value.len()).max().unwrap_or(0)
}

const KEYS: [&str; 6] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"];

/// Where each of the [`KEYS`] leads from the node at `index`.
fn neighbours(placed: &[PlacedNode], index: usize) -> [Option<usize>; 6] {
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

/// Scrolls `frame`, and never the page, until a node is in view, or if it `is_centred` in the middle.
fn reveal(frame: &Element, index: usize, is_centred: bool) -> Option<()> {
    let (view, node) =
        (frame.get_bounding_client_rect(), button_of(frame, index)?.get_bounding_client_rect());
    let shift = |before: f64, after: f64| (after.max(0.0) + before.min(0.0)) as i32;
    let (across, down) = (node.width() * 0.7, node.height() * 0.15);
    let right =
        match shift(node.left() - across - view.left(), node.right() + across - view.right()) {
            0 if !is_centred => 0,
            // To the middle, where its relatives have room on both sides.
            _ => ((node.left() + node.right() - view.left() - view.right()) / 2.0) as i32,
        };
    let below = shift(node.top() - down - view.top(), node.bottom() + down - view.bottom());
    frame.set_scroll_left(frame.scroll_left() + right);
    frame.set_scroll_top(frame.scroll_top() + below);
    Some(())
}

/// The lines to the nodes that are, or aren't, on the way to the latest.
fn edges(placed: &[PlacedNode], on_path: bool) -> String {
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

fn picture(node: &TreeNode, size: Size, is_drawn: bool) -> Html {
    if is_drawn {
        return miniature(size, &node.tiles, node.moved);
    }
    let text = messages::last_move(node);
    html! { <span class="node-board" aria-hidden="true"><i class="whole">{ text }</i></span> }
}

fn class_of(state: NodeState) -> &'static str {
    match state {
        NodeState::Waiting => "waiting",
        NodeState::Expanded => "expanded",
        NodeState::Repeated | NodeState::CutOff => "dropped",
        NodeState::Goal => "reached",
    }
}

/// What the frames and numbers of nodes mean.
pub(super) fn legend(method: &Method) -> Html {
    let dropped = if method.strategy.has_limit() { NodeState::CutOff } else { NodeState::Repeated };
    html! {
        <p class="lab-legend">
            for state in [NodeState::Expanded, NodeState::Waiting, dropped, NodeState::Goal] {
                <span><i class={classes!("swatch", class_of(state))} />{ messages::state_name(state) }</span>
            }
            if method.strategy == Strategy::WeightedAStar {
                <span>{ "g + w × h = " }<b>{ "f" }</b></span>
            } else if matches!(method.strategy, Strategy::AStar | Strategy::IdaStar) {
                <span>{ "g + h = " }<b>{ "f" }</b></span>
            }
        </p>
    }
}
