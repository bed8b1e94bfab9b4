//! Drawing a part of a picture.

use ninefold_core::Size;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use crate::browser::picture::{Area, Picture};

/// The part of `whole` that belongs on `cell`.
pub fn part(whole: Area, size: Size, cell: usize) -> Area {
    let (row, col) = size.row_col(cell);
    let side = whole.width / size.cols as f64;
    let (x, y) = (whole.x + side * col as f64, whole.y + side * row as f64);
    Area { x, y, width: side, height: side }
}

#[derive(PartialEq, Properties)]
pub struct PicturePartProps {
    pub picture: Picture,
    pub area: Area,
}

/// A part of a picture, as large as its parent.
#[component]
pub fn PicturePart(PicturePartProps { picture, area }: &PicturePartProps) -> Html {
    let canvas = use_node_ref();
    use_effect_with((canvas.clone(), picture.clone(), *area), |(canvas, picture, area)| {
        if let Some(canvas) = canvas.cast::<HtmlCanvasElement>() {
            canvas.set_width(area.width.max(1.0) as u32);
            canvas.set_height(area.height.max(1.0) as u32);
            picture.draw(*area, &canvas);
        }
    });
    html! { <canvas ref={canvas} class="cutout" /> }
}
