//! The picture on the tiles.

use std::cell::RefCell;

use ninefold_core::{Refusal, Size};
use web_sys::{File, HtmlCanvasElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::games::Field;
use crate::platform::page;
use crate::platform::picture::{Area, Picture};
use crate::platform::storage::Storage;
use crate::session::settings;

/// The built-in pictures, by name and title.
const PICTURES: [(&str, &str); 3] =
    [("harbour", "Harbour"), ("balloons", "Balloons"), ("fox", "Fox")];

/// The storage key of the player's own picture.
const OWN_PICTURE: &str = "picture";

thread_local! {
    /// The picture that the player chose in this visit, and whether it could be stored.
    static OWN: RefCell<Option<(Picture, bool)>> = const { RefCell::new(None) };
}

/// Makes the picture in `file` the player's own. If storage is full it still lasts for this visit.
pub async fn adopt(file: &File) -> Result<(), Refusal> {
    let picture = Picture::from_file(file).await?;
    let is_stored = Storage::Device.set(OWN_PICTURE, &picture.to_text()).is_ok();
    OWN.set(Some((picture, is_stored)));
    Ok(())
}

/// Whether the player's own picture will be gone after a reload.
pub fn is_unstored() -> bool {
    OWN.with_borrow(|own| matches!(own, Some((_, false))))
}

/// The player's own picture, as a `data:` address.
pub fn own_picture() -> Option<String> {
    let unstored =
        OWN.with_borrow(|own| own.as_ref().filter(|own| !own.1).map(|own| own.0.to_text()));
    unstored.or_else(|| page::assigned("picture")).or_else(|| Storage::Device.get(OWN_PICTURE))
}

/// The crop that the player chose for their own picture, or an empty text.
pub fn own_crop() -> String {
    let settings = settings::stored();
    let is_own = settings.get("picture").is_some_and(|name| name.starts_with("own"));
    settings.get("crop").filter(|_| is_own).unwrap_or_default().into()
}

/// The choice of a picture. The player's own, if there is one, has the value `own`.
pub fn pictures(own: &str) -> Field {
    let mut field = Field::choice("picture", "On the tiles", &[("", "Numbers only")]);
    field.choices.extend(PICTURES.map(|(name, title)| (name.into(), title.into())));
    field.choices.extend(own_picture().map(|_| (own.into(), "Your picture".into())));
    field
}

/// The picture that the setting `picture` names, once it is decoded: a built-in one, or `own…`.
#[hook]
pub fn use_picture(name: &str) -> Option<Picture> {
    let loaded = use_state(|| None::<(String, Picture)>);
    let setter = loaded.setter();
    use_effect_with(name.to_string(), move |name| {
        let name = name.clone();
        spawn_local(async move {
            if let Some(picture) = load(&name).await {
                setter.set(Some((name, picture)));
            }
        });
    });
    (*loaded).clone().filter(|(loaded, _)| loaded == name).map(|(_, picture)| picture)
}

async fn load(name: &str) -> Option<Picture> {
    if PICTURES.iter().any(|(built_in, _)| *built_in == name) {
        return Picture::built_in(name).await;
    }
    name.strip_prefix("own")?;
    match OWN.with_borrow(Clone::clone) {
        Some((picture, _)) => Some(picture),
        None => Picture::from_text(&own_picture()?).await,
    }
}

/// The part of `whole` that belongs on `cell`.
pub fn part(whole: Area, size: Size, cell: usize) -> Area {
    let (row, col) = size.row_col(cell);
    let side = whole.width / size.cols as f64;
    Area {
        x: whole.x + side * col as f64,
        y: whole.y + side * row as f64,
        width: side,
        height: side,
    }
}

/// How many pixels a side each tile is shrunk to, for comparing.
const DETAIL: usize = 4;

/// Whether two tiles of the picture could be mistaken for each other.
pub fn has_twins(picture: &Picture, whole: Area, size: Size) -> bool {
    let pixels = picture.sample(whole, size.cols * DETAIL, size.rows * DETAIL);
    pixels.is_none_or(|pixels| any_alike(&pixels, size))
}

fn any_alike(pixels: &[u8], size: Size) -> bool {
    /// The mean difference of a channel below which two tiles look alike.
    const ALIKE: usize = 9;
    let bytes = |cell| {
        let (row, col) = size.row_col(cell);
        let line = move |y| ((row * DETAIL + y) * size.cols + col) * DETAIL * 4;
        (0..DETAIL).flat_map(move |y| &pixels[line(y)..line(y) + DETAIL * 4])
    };
    let difference =
        |a, b| bytes(a).zip(bytes(b)).map(|(a, b)| usize::from(a.abs_diff(*b))).sum::<usize>();
    (0..size.area()).any(|a| (0..a).any(|b| difference(a, b) < ALIKE * DETAIL * DETAIL * 3))
}

#[derive(PartialEq, Properties)]
pub struct CutoutProps {
    pub picture: Picture,
    pub area: Area,
}

/// A part of a picture, as large as its parent.
#[component]
pub fn Cutout(CutoutProps { picture, area }: &CutoutProps) -> Html {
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

#[test]
fn tiles_are_alike_only_if_their_pixels_are() {
    let size = Size::new(2, 2);
    let painted = |shades: [u8; 4]| -> Vec<u8> {
        (0..64).flat_map(|pixel| [shades[pixel / 32 * 2 + pixel % 8 / 4]; 4]).collect()
    };
    assert!(!any_alike(&painted([0, 80, 160, 240]), size));
    assert!(any_alike(&painted([0, 80, 160, 3]), size));
}
