use ninefold_core::Size;

use crate::browser::picture::Area;
use crate::store::settings::Setting;

/// Which part of a picture the tiles show, on a board of any shape. It is stored as `500,500,100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    /// How far right the part lies, from 0 to 1000.
    pub across: i32,
    /// How far down it lies, from 0 to 1000.
    pub down: i32,
    /// How much it is enlarged, from 100 to 400 per cent.
    pub zoom: i32,
}

impl Crop {
    /// The nearest crop that is within bounds.
    #[must_use]
    pub fn clamped(self) -> Self {
        Self {
            across: self.across.clamp(0, 1000),
            down: self.down.clamp(0, 1000),
            zoom: self.zoom.clamp(100, 400),
        }
    }

    /// The part of a picture of `width` by `height` that covers a board of square tiles.
    pub(super) fn area(self, (width, height): (f64, f64), board: Size) -> Area {
        let (cols, rows) = (board.cols as f64, board.rows as f64);
        let tile = (width / cols).min(height / rows) * 100.0 / f64::from(self.zoom);
        Area {
            x: (width - tile * cols) * f64::from(self.across) / 1000.0,
            y: (height - tile * rows) * f64::from(self.down) / 1000.0,
            width: tile * cols,
            height: tile * rows,
        }
    }
}

/// The largest part, in the middle.
impl Default for Crop {
    fn default() -> Self {
        Self { across: 500, down: 500, zoom: 100 }
    }
}

impl Setting for Crop {
    const NAME: &'static str = "crop";
    const IN_LINKS: bool = true;
    const OF_PICTURE: bool = true;

    fn read(text: &str) -> Self {
        let Self { across, down, zoom } = Self::default();
        let mut numbers = text.split(',').map(|number| number.parse().ok());
        let mut next = |default: i32| numbers.next().flatten().unwrap_or(default);
        Self { across: next(across), down: next(down), zoom: next(zoom) }.clamped()
    }

    fn write(&self) -> String {
        format!("{},{},{}", self.across, self.down, self.zoom)
    }
}

#[test]
fn a_crop_keeps_tiles_square_and_stays_inside_the_picture() {
    let board = Size::new(3, 5);
    assert_eq!(
        Crop::read("").area((1000.0, 1000.0), board),
        Area { x: 0.0, y: 200.0, width: 1000.0, height: 600.0 }
    );
    assert_eq!(
        Crop::read("9999,-4,200").area((1000.0, 1000.0), board),
        Area { x: 500.0, y: 0.0, width: 500.0, height: 300.0 }
    );
}
