use ninefold_core::sliding::Sliding;
use ninefold_core::{Params, Size};
use web_sys::{Element, File};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::crop::Crop;
use super::look::{Cutout, adopt, is_unstored, pictures, use_picture};
use crate::components::{Dialog, alert, button, file_button, note, select, use_dropped};
use crate::games::{Field, ToolProps};
use crate::platform::picture::Picture;
use crate::platform::pointer::{Gesture, Phase, use_gestures};
use crate::platform::{events, page};

/// Chooses the picture on the tiles. Each change shows on the board at once.
#[component]
pub fn PictureDialog(ToolProps { stage, file, close }: &ToolProps) -> Html {
    let name = stage.settings.get("picture").unwrap_or_default();
    let picture = use_picture(name);
    let problem = use_state_eq(String::new);

    let (set, report) = (stage.set.clone(), problem.setter());
    let take = Callback::from(move |file: File| {
        let (set, report) = (set.clone(), report.clone());
        spawn_local(async move {
            match adopt(&file).await {
                Ok(()) => {
                    let unstored =
                        "The picture can't be stored, so it will be gone after a reload.";
                    report.set(if is_unstored() { unstored } else { "" }.into());
                    // A new name each time, so that whatever shows the old picture loads this one.
                    set.emit(
                        Params::new()
                            .with("picture", format!("own{}", page::fresh_seed()))
                            .with("crop", ""),
                    );
                }
                Err(refusal) => report.set(refusal.to_string()),
            }
        });
    });
    use_dropped(take.clone(), Callback::noop());
    let take_first = take.clone();
    use_effect_with(file.clone(), move |file| {
        file.iter().for_each(|file| take_first.emit(file.clone()))
    });

    let pictures = pictures(if name.starts_with("own") { name } else { "own" });
    let numbers = [("", "Where tiles look alike"), ("1", "Always"), ("0", "Never")];
    let numbers = Field::choice("numbers", "Numbers over the picture", &numbers);

    let size = stage.position::<Sliding>().board().size();
    let crop = Crop::parse(stage.settings.get("crop").unwrap_or_default());
    let onchange = stage.set.reform(|crop: Crop| Params::new().with("crop", crop.clamped()));
    html! {
        <Dialog title="Picture" onclose={close}>
            { select(&pictures, &stage.settings, &stage.set) }
            { file_button("Choose a picture", "image/*", &take) }
            { note("Or drop or paste one here. It stays on this device.") }
            { alert(&problem) }
            if let Some(picture) = picture {
                <Cropper {picture} {size} {crop} {onchange} />
                { select(&numbers, &stage.settings, &stage.set) }
            }
            <footer>{ button("", "Done", "primary", Some(close.reform(drop))) }</footer>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct CropperProps {
    picture: Picture,
    size: Size,
    crop: Crop,
    onchange: Callback<Crop>,
}

/// The picture under the board's grid, to drag and pinch, with sliders that do the same.
#[component]
fn Cropper(CropperProps { picture, size, crop, onchange }: &CropperProps) -> Html {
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
            change.emit(Crop {
                across,
                down: from.down + shift(way.y, height - area.height),
                ..crop
            });
        }
        Gesture::Pinch { spread, .. } => {
            change.emit(Crop { zoom: (f64::from(crop.zoom) * spread + 0.5) as i32, ..crop });
        }
        Gesture::Alternate(_) => {}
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
                    <input type="range" {min} {max} step="10" {value} {oninput} />
                </label>
            }
        };
    let shape = format!("--rows:{};--cols:{}", size.rows, size.cols);
    html! {
        <div class="cropper">
            <div ref={frame} class="crop" ~style={shape}>
                <Cutout picture={picture.clone()} {area} />
            </div>
            <div>
                { slider("Zoom", "100", "400", |crop| &mut crop.zoom) }
                { slider("Across", "0", "1000", |crop| &mut crop.across) }
                { slider("Down", "0", "1000", |crop| &mut crop.down) }
            </div>
        </div>
    }
}
