//! Small pictures of boards.

use ninefold_core::Size;
use yew::prelude::*;

/// Up to how many cells a side has room for text.
const LEGIBLE: usize = 7;

/// How the cells of a sketch are drawn.
#[derive(Clone, Copy)]
pub enum CellShape {
    Square,
    Round,
}

/// One cell of a sketch.
pub struct SketchCell {
    /// Its colour. An empty text leaves the tray bare.
    pub color: AttrValue,
    /// What is written on it, and in which colour.
    pub text: Option<(String, &'static str)>,
}

impl SketchCell {
    pub fn plain(color: impl Into<AttrValue>) -> Self {
        Self { color: color.into(), text: None }
    }

    pub fn lettered(color: &'static str, text: String, ink: &'static str) -> Self {
        Self { color: color.into(), text: Some((text, ink)) }
    }
}

/// A board of `size` with `paint(cell)` on each cell. It is one path a colour, however large it is.
pub fn sketch(size: Size, shape: CellShape, paint: &dyn Fn(usize) -> SketchCell) -> Html {
    let mut paths: Vec<(AttrValue, String)> = Vec::new();
    let mut texts = Vec::new();
    for cell in 0..size.area() {
        let SketchCell { color, text } = paint(cell);
        let (row, col) = size.row_col(cell);
        let (x, y) = (10 * col + 5, 10 * row + 5);
        let dot = format!("M{x} {y}h0");
        match paths.iter_mut().find(|(other, _)| *other == color) {
            Some((_, path)) => path.push_str(&dot),
            None => paths.push((color, dot)),
        }
        if let Some((text, fill)) = text.filter(|_| size.rows.max(size.cols) <= LEGIBLE) {
            texts.push(html! { <text x={x.to_string()} y={y.to_string()} {fill}>{ text }</text> });
        }
    }
    let cap = match shape {
        CellShape::Square => "square",
        CellShape::Round => "round",
    };
    let view_box = format!("0 0 {}0 {}0", size.cols, size.rows);
    html! {
        <svg class="sketch" direction="ltr" viewBox={view_box} stroke-linecap={cap}>
            for (stroke, d) in paths {
                <path {stroke} {d} />
            }
            { for texts }
        </svg>
    }
}
