//! Decoding, shrinking and drawing pictures.
//!
//! Pictures are drawn on canvases and never given to `<img>` or CSS as `blob:` or `data:`
//! addresses, which a Content-Security-Policy of `'self'` refuses.

use gloo::utils::{document, window};
use ninefold_core::Refusal;
use ninefold_language::refusal;
use wasm_bindgen::JsCast;
use web_sys::{
    Blob, CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, ImageBitmap,
};

use super::{files, release};

/// The longer side of a picture as it is kept, in pixels. Web storage holds about 5 MB in all.
const LONGEST: f64 = 1400.0;

/// A part of a picture, in its pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, PartialEq)]
pub struct Picture(HtmlCanvasElement);

impl Picture {
    /// The picture in a user's file, upright and small enough to keep.
    pub async fn from_file(file: &File) -> Result<Self, Refusal> {
        files::check_size(file, 50)?;
        let name = file.name();
        let kind = file.type_();
        match Self::from_blob(file).await {
            Some(picture) => Ok(picture),
            None if file.size() == 0.0 => Err(refusal!("controls-file-empty", name)),
            None if kind.is_empty() || kind.starts_with("image/") => {
                Err(refusal!("controls-picture-undecodable", name))
            }
            None => Err(refusal!("controls-picture-other-type", name, kind)),
        }
    }

    /// The picture that [`to_text`](Self::to_text) wrote.
    pub async fn from_text(text: &str) -> Option<Self> {
        let bytes = window().atob(text.split_once(',')?.1).ok()?;
        let bytes: Vec<u8> = bytes.chars().map(|byte| byte as u8).collect();
        Self::from_blob(&files::blob(&bytes, "image/jpeg")?).await
    }

    /// One of the square pictures that come with this release.
    pub async fn built_in(name: &str) -> Option<Self> {
        let image = HtmlImageElement::new().ok()?;
        image.set_src(&release::address(&format!("{name}.svg")));
        image.decode().await.ok()?;
        let (canvas, pen) = blank(LONGEST, LONGEST)?;
        pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, LONGEST, LONGEST)
            .ok()?;
        Some(Self(canvas))
    }

    async fn from_blob(blob: &Blob) -> Option<Self> {
        // This turns a photo as its EXIF data says, and decodes off the main thread.
        let bitmap = window().create_image_bitmap_with_blob(blob).ok()?.await.ok()?;
        let bitmap: ImageBitmap = bitmap.unchecked_into();
        let (width, height) = (f64::from(bitmap.width()), f64::from(bitmap.height()));
        let scale = (LONGEST / width.max(height)).min(1.0);
        let (width, height) = ((width * scale).max(1.0), (height * scale).max(1.0));
        let (canvas, pen) = blank(width, height)?;
        pen.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height).ok()?;
        bitmap.close();
        Some(Self(canvas))
    }

    /// The picture as a `data:` address of a JPEG.
    pub fn to_text(&self) -> String {
        self.0
            .to_data_url_with_type_and_encoder_options("image/jpeg", &0.86.into())
            .unwrap_or_default()
    }

    pub fn size(&self) -> (f64, f64) {
        (self.0.width().into(), self.0.height().into())
    }

    /// Fills `canvas` with `area` of the picture.
    pub fn draw(&self, area: Area, canvas: &HtmlCanvasElement) {
        let Area { x, y, width, height } = area;
        let (across, down) = (canvas.width().into(), canvas.height().into());
        if let Some(pen) = pen(canvas) {
            let _ = pen
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &self.0, x, y, width, height, 0.0, 0.0, across, down,
                );
        }
    }

    /// The RGBA bytes of `area`, shrunk to `across` by `down` pixels.
    pub fn sample(&self, area: Area, across: usize, down: usize) -> Option<Vec<u8>> {
        let (canvas, pen) = blank(across as f64, down as f64)?;
        self.draw(area, &canvas);
        Some(pen.get_image_data(0.0, 0.0, across as f64, down as f64).ok()?.data().0)
    }
}

/// A white canvas, since JPEG would turn what is transparent black.
fn blank(width: f64, height: f64) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen = pen(&canvas)?;
    pen.set_fill_style_str("#fff");
    pen.fill_rect(0.0, 0.0, width, height);
    Some((canvas, pen))
}

fn pen(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    let pen = canvas.get_context("2d").ok()??;
    let _ = js_sys::Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into());
    Some(pen.unchecked_into())
}
