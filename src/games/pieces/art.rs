//! Drawing pieces and seams. The pictures themselves are in `sprite.svg`.

use ninefold_core::Direction;
use ninefold_core::pieces::{Board, Piece, Side};
use ninefold_language::{MessageId, id};
use yew::prelude::*;

/// What a picture and its halves are called.
pub struct Picture {
    pub name: MessageId,
    pub top: MessageId,
    pub bottom: MessageId,
}

/// The pictures that are drawn, in the order of [`Side::index`]. In English each begins with its
/// letter. Any other letter is shown on a shield.
pub const PICTURES: [Picture; 10] = [
    Picture {
        name: id!("pieces-balloon"),
        top: id!("pieces-balloon-top"),
        bottom: id!("pieces-balloon-bottom"),
    },
    Picture {
        name: id!("pieces-gecko"),
        top: id!("pieces-gecko-top"),
        bottom: id!("pieces-gecko-bottom"),
    },
    Picture {
        name: id!("pieces-owl"),
        top: id!("pieces-owl-top"),
        bottom: id!("pieces-owl-bottom"),
    },
    Picture {
        name: id!("pieces-strawberry"),
        top: id!("pieces-strawberry-top"),
        bottom: id!("pieces-strawberry-bottom"),
    },
    Picture {
        name: id!("pieces-fish"),
        top: id!("pieces-fish-top"),
        bottom: id!("pieces-fish-bottom"),
    },
    Picture {
        name: id!("pieces-key"),
        top: id!("pieces-key-top"),
        bottom: id!("pieces-key-bottom"),
    },
    Picture {
        name: id!("pieces-mushroom"),
        top: id!("pieces-mushroom-top"),
        bottom: id!("pieces-mushroom-bottom"),
    },
    Picture {
        name: id!("pieces-rocket"),
        top: id!("pieces-rocket-top"),
        bottom: id!("pieces-rocket-bottom"),
    },
    Picture {
        name: id!("pieces-tulip"),
        top: id!("pieces-tulip-top"),
        bottom: id!("pieces-tulip-bottom"),
    },
    Picture {
        name: id!("pieces-cactus"),
        top: id!("pieces-cactus-top"),
        bottom: id!("pieces-cactus-bottom"),
    },
];

/// A piece, as an `<svg>` that is as wide as its parent and hidden from screen readers.
pub fn draw_piece(piece: Piece) -> Html {
    draw_sides(piece.0.map(Some))
}

/// A piece of which some sides may be blank.
pub fn draw_sides(sides: [Option<Side>; 4]) -> Html {
    // The <svg> cuts off the halves that lie beyond the piece's edges.
    let halves = (0..4).filter_map(|quarters| {
        let side = sides[quarters]?;
        let flip = if side.is_top() { 180 } else { 0 };
        Some(picture(side, format!("rotate({})translate(0 -50)rotate({flip})", 90 * quarters)))
    });
    canvas("-50 -50 100 100", halves.collect())
}

/// One half of a picture, upright.
pub fn draw_half(side: Side) -> Html {
    let view_box = if side.is_top() { "-38 -48 76 48" } else { "-38 0 76 48" };
    canvas(view_box, picture(side, String::new()))
}

fn canvas(view_box: &'static str, content: Html) -> Html {
    html! { <svg class="piece-art" viewBox={view_box} aria-hidden="true">{ content }</svg> }
}

fn picture(side: Side, transform: String) -> Html {
    let number = side.index() / 2;
    if number < PICTURES.len() {
        return html! { <use href={format!("#picture-{}", side.letter())} {transform} /> };
    }
    // The golden angle keeps any run of hues far apart.
    let color = format!("hsl({},70%,30%)", number * 137);
    let (y, fill) = if side.is_top() { ("-5", "currentColor") } else { ("21", "#fff") };
    html! {
        <g {transform} {color} fill="currentColor">
            <use href="#picture-letter" />
            <text {y} {fill}>{ side.letter() }</text>
        </g>
    }
}

/// What lies over a board: a frame around each whole picture, and a crossed gap in each wrong seam.
pub fn draw_seams(board: &Board) -> Html {
    let size = board.size();
    let [mut frames, mut gaps, mut crosses] = [const { String::new() }; 3];
    for (cell, direction) in board.seams() {
        let (row, col) = size.row_col(cell);
        let (x, y, gap) = match direction {
            Direction::Right => (100 * col + 100, 100 * row + 50, "m0-50v100"),
            _ => (100 * col + 50, 100 * row + 100, "m-50 0h100"),
        };
        let mark = |path: &mut String, shape: &str| *path += &format!("M{x} {y}{shape}");
        if board.matches(cell, direction) == Some(true) {
            mark(&mut frames, "m0-47 47 47-47 47-47-47z");
        } else {
            mark(&mut gaps, gap);
            mark(&mut crosses, "m-3-3 6 6m0-6-6 6");
        }
    }
    let view_box = format!("0 0 {}00 {}00", size.cols, size.rows);
    let paths =
        [("whole", frames), ("gaps", gaps), ("knots", crosses.clone()), ("crosses", crosses)];
    html! {
        <svg class="seams" viewBox={view_box} aria-hidden="true">
            for (class, d) in paths {
                <path {class} {d} />
            }
        </svg>
    }
}

/// A board that is only looked at, with `badge(cell)` in the middle of each piece.
pub fn draw_board(board: &Board, label: String, badge: impl Fn(usize) -> String) -> Html {
    let style = format!("--rows:{};--cols:{}", board.size().rows, board.size().cols);
    html! {
        <div class="piece-grid" dir="ltr" role="img" aria-label={label} ~style={style}>
            for (cell, &piece) in board.pieces().iter().enumerate() {
                <div data-badge={badge(cell)}>{ draw_piece(piece) }</div>
            }
        </div>
    }
}

#[test]
fn each_picture_has_its_letter_and_its_art() {
    let art = include_str!("sprite.svg");
    for (number, picture) in PICTURES.iter().enumerate() {
        let name = picture.name.english();
        let letter = Side::from_index(2 * number).letter();
        assert!(name.starts_with(letter.to_ascii_lowercase()), "{name} isn't {letter}");
        assert!(art.contains(&format!("id=\"picture-{letter}\"")), "{name} isn't drawn");
    }
}
