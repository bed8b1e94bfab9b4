use ninefold_core::Size;
use ninefold_language::t;
use web_sys::Element;
use yew::prelude::*;

use super::crop::Crop;
use super::picture_part::PicturePart;
use crate::browser::events;
use crate::browser::picture::Picture;
use crate::browser::pointer::{Gesture, Phase, use_gestures};

#[derive(PartialEq, Properties)]
pub struct CropperProps {
    pub picture: Picture,
    pub size: Size,
    pub crop: Crop,
    pub onchange: Callback<Crop>,
}

/// The picture under the board's grid, to drag and pinch, with sliders that do the same.
#[component]
pub fn Cropper(CropperProps { picture, size, crop, onchange }: &CropperProps) -> Html {
    let (frame, crop) = (use_node_ref(), *crop);
    let (width, height) = picture.size();
    let area = crop.area((width, height), *size);

    let grabbed = use_mut_ref(|| crop);
    let (shown, change) = (frame.clone(), onchange.clone());
    let ongesture = move |gesture| match gesture {
        Gesture::Drag(drag) => {
            if drag.phase == Phase::Start {
                grabbed.replace(crop);
            }
            let scale =
                area.width / shown.cast::<Element>().map_or(1, |frame| frame.client_width()) as f64;
            let shift = |pixels: f64, spare: f64| (pixels * scale * 1000.0 / spare.max(1.0)) as i32;
            let (way, from) = (drag.from.minus(drag.to), *grabbed.borrow());
            let across = from.across + shift(way.x, width - area.width);
            let down = from.down + shift(way.y, height - area.height);
            change.emit(Crop { across, down, ..crop });
        }
        Gesture::Pinch(pinch) => {
            if pinch.is_first {
                grabbed.replace(crop);
            }
            let zoom = (f64::from(grabbed.borrow().zoom) * pinch.spread + 0.5) as i32;
            change.emit(Crop { zoom, ..crop });
        }
    };
    use_gestures(&frame, false, ongesture.into());

    let slider =
        |label: &str, min: &'static str, max: &'static str, part: fn(&mut Crop) -> &mut i32| {
            let value = part(&mut { crop }).to_string();
            let oninput = onchange.reform(move |event: InputEvent| {
                let mut crop = crop;
                *part(&mut crop) = events::value(&event).parse().unwrap_or(0);
                crop
            });
            html! {
                <label class="field">
                    { label }
                    // The picture isn't mirrored in any language, so neither are its sliders.
                    <input type="range" dir="ltr" {min} {max} step="10" {value} {oninput} />
                </label>
            }
        };
    let shape = format!("--rows:{};--cols:{}", size.rows, size.cols);
    html! {
        <div class="cropper">
            <div ref={frame} class="crop" ~style={shape}>
                <PicturePart picture={picture.clone()} {area} />
            </div>
            <div>
                { slider(t!("sliding-crop-zoom"), "100", "400", |crop| &mut crop.zoom) }
                { slider(t!("sliding-crop-across"), "0", "1000", |crop| &mut crop.across) }
                { slider(t!("sliding-crop-down"), "0", "1000", |crop| &mut crop.down) }
            </div>
        </div>
    }
}
