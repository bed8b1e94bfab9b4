use web_sys::HtmlCanvasElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::picture::{Area, Picture};
use crate::browser::storage::STORES;
use crate::store::pictures;

#[derive(PartialEq, Properties)]
pub struct PictureThumbnailProps {
    pub id: String,
}

/// The middle of a stored picture, as a small square.
#[component]
pub fn PictureThumbnail(PictureThumbnailProps { id }: &PictureThumbnailProps) -> Html {
    let canvas = use_node_ref();
    use_effect_with((canvas.clone(), id.clone()), |(canvas, id)| {
        if let Some(canvas) = canvas.cast()
            && let Some(data) = pictures::get(STORES.device, id)
        {
            spawn_local(draw(data, canvas));
        }
    });
    html! { <canvas ref={canvas} width="160" height="160" /> }
}

async fn draw(data: String, canvas: HtmlCanvasElement) {
    let Some(picture) = Picture::from_text(&data).await else { return };
    let (width, height) = picture.size();
    let side = width.min(height);
    let (x, y) = ((width - side) / 2.0, (height - side) / 2.0);
    picture.draw(Area { x, y, width: side, height: side }, &canvas);
}
