//! Telling whether the tiles of a picture need their numbers.

use ninefold_core::Size;

use crate::browser::picture::{Area, Picture};

/// How many pixels a side each tile is shrunk to, for comparing.
const DETAIL: usize = 4;

/// Whether two tiles of the picture could be mistaken for each other.
pub fn has_similar_tiles(picture: &Picture, whole: Area, size: Size) -> bool {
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

#[test]
fn tiles_are_alike_only_if_their_pixels_are() {
    let size = Size::new(2, 2);
    let painted = |shades: [u8; 4]| -> Vec<u8> {
        (0..64).flat_map(|pixel| [shades[pixel / 32 * 2 + pixel % 8 / 4]; 4]).collect()
    };
    assert!(!any_alike(&painted([0, 80, 160, 240]), size));
    assert!(any_alike(&painted([0, 80, 160, 3]), size));
}
