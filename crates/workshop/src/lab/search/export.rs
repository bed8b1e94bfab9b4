//! The search tree as a file for slides.

use std::fmt::Write;

use ninefold_core::Size;
use ninefold_core::sliding::GAP;
use ninefold_core::sliding::textbook::{Method, NodeState};
use ninefold_solve::sliding::lab::TreeNode;

use super::layout::{PITCH, PlacedNode};
use super::messages;

/// A tree of up to this many nodes is written whole.
pub(super) const WHOLE: usize = 1000;

/// The side of a tile in the picture.
const TILE: usize = 22;

const PATH_COLOR: &str = "#0c6f6a";
const EDGE_COLOR: &str = "#857e70";

#[derive(Clone, Copy)]
pub(super) struct ExportFormat {
    pub file: &'static str,
    pub media_type: &'static str,
    pub write: fn(&[PlacedNode], Size, &Method) -> String,
}

pub(super) const SVG: ExportFormat =
    ExportFormat { file: "search-tree.svg", media_type: "image/svg+xml", write: svg };

pub(super) const GRAPHVIZ: ExportFormat =
    ExportFormat { file: "search-tree.dot", media_type: "text/vnd.graphviz", write: graphviz };

fn fill(state: NodeState) -> &'static str {
    match state {
        NodeState::Waiting => "#d9ebe6",
        NodeState::Expanded => "#ffffff",
        NodeState::Repeated | NodeState::CutOff => "#e9e2d4",
        NodeState::Goal => "#f2b440",
    }
}

fn is_dropped(node: &TreeNode) -> bool {
    matches!(node.state, NodeState::Repeated | NodeState::CutOff)
}

/// The colour and width of the line to a node.
fn stroke(placed: &PlacedNode) -> (&'static str, usize) {
    if placed.is_on_path { (PATH_COLOR, 3) } else { (EDGE_COLOR, 1) }
}

fn svg(tree: &[PlacedNode], size: Size, method: &Method) -> String {
    let (width, height) = (size.cols.max(4) * TILE + 8, size.rows * TILE + 30);
    let corner = |it: &PlacedNode| {
        (8 + it.x as usize * (width + 12) / PITCH as usize, 8 + it.level * (height + 36))
    };
    let (mut edges, mut nodes) = (String::new(), String::new());
    for it in tree {
        let ((x, y), (color, thickness)) = (corner(it), stroke(it));
        if let Some((left, top)) = it.parent.map(|parent| corner(&tree[parent])) {
            let (from, to, bottom) = (left + width / 2, x + width / 2, top + height);
            let _ = writeln!(
                edges,
                r#"<path d="M{from} {bottom}L{to} {y}" stroke="{color}" stroke-width="{thickness}"/>"#
            );
        }
        let _ = writeln!(
            nodes,
            r#"<g transform="translate({x} {y})">{}</g>"#,
            svg_node(&it.node, size, [width, height], method)
        );
    }
    let right = tree.iter().map(|it| corner(it).0 + width + 8).max().unwrap_or(0);
    let bottom = tree.last().map_or(0, |it| corner(it).1 + height + 8);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {right} {bottom}\" width=\"{right}\" \
         height=\"{bottom}\" font-family=\"sans-serif\" font-size=\"13\" text-anchor=\"middle\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{edges}{nodes}</svg>\n"
    )
}

fn svg_node(node: &TreeNode, size: Size, [width, height]: [usize; 2], method: &Method) -> String {
    let (title, fill) = (messages::node(node, method), fill(node.state));
    let dashes = if is_dropped(node) { r#" stroke-dasharray="3""# } else { "" };
    let mut text = format!(
        r#"<title>{title}</title><rect width="{width}" height="{height}" rx="8" fill="{fill}" stroke="{EDGE_COLOR}"{dashes}/>"#
    );
    for (cell, &tile) in node.tiles.iter().enumerate().filter(|(_, tile)| **tile != GAP) {
        let (row, col) = size.row_col(cell);
        let (x, y) = ((width - size.cols * TILE) / 2 + col * TILE, 6 + row * TILE);
        let (face, ink) =
            if Some(tile) == node.moved { (PATH_COLOR, "#fff") } else { ("#fff", "#000") };
        let _ = write!(
            text,
            r#"<rect x="{x}" y="{y}" width="{TILE}" height="{TILE}" fill="{face}" stroke="{EDGE_COLOR}"/><text x="{}" y="{}" fill="{ink}">{tile}</text>"#,
            x + TILE / 2,
            y + TILE - 6
        );
    }
    let (sum, value) = messages::caption(node, method);
    text + &format!(r#"<text x="{}" y="{}">{sum}{value}</text>"#, width / 2, height - 7)
}

fn graphviz(tree: &[PlacedNode], size: Size, method: &Method) -> String {
    let mut text = String::from(
        "digraph search {\n  ordering=out;\n  node [shape=box, fontname=\"Courier\"];\n",
    );
    let digits = (size.area() - 1).to_string().len();
    let cell = |&tile: &u8| {
        format!("{:>digits$}", if tile == GAP { "_".into() } else { tile.to_string() })
    };
    for (index, it @ PlacedNode { node, .. }) in tree.iter().enumerate() {
        let row = |tiles: &[u8]| tiles.iter().map(cell).collect::<Vec<_>>().join(" ") + "\\n";
        let board: String = node.tiles.chunks(size.cols).map(row).collect();
        let style = if is_dropped(node) { "filled,dashed" } else { "filled" };
        let (costs, fill) = (messages::costs(node, method), fill(node.state));
        let _ = writeln!(
            text,
            r#"  n{index} [label="{board}{costs}", style="{style}", fillcolor="{fill}"];"#
        );
        if let Some((parent, tile)) = it.parent.zip(node.moved) {
            let (color, width) = stroke(it);
            let _ = writeln!(
                text,
                r#"  n{parent} -> n{index} [label=" {tile}", color="{color}", penwidth={width}];"#
            );
        }
    }
    text + "}\n"
}

#[test]
fn both_files_have_every_node_and_edge() {
    use ninefold_core::{Params, sliding};
    use ninefold_solve::{Job, sliding::lab::TextbookSearch};
    let start = sliding::GAME.import("8 4 5/3 1 2/7 6 0", &Params::new()).unwrap().start;
    let (method, size) = (Method::default(), Size::new(3, 3));
    let mut search = TextbookSearch::new(start.of(), method).unwrap();
    search.finish();
    let tree = super::layout::tree(&search, WHOLE);
    let (picture, graph) = (svg(&tree, size, &method), graphviz(&tree, size, &method));
    assert_eq!([picture.matches("<g ").count(), picture.matches("<path ").count()], [281, 280]);
    assert_eq!([graph.matches("fillcolor").count(), graph.matches(" -> ").count()], [281, 280]);
    assert!(graph.contains(r#"n0 [label="8 4 5\n3 1 2\n7 6 _\ng 0, h 16, f 16""#), "{graph:.200}");
}
