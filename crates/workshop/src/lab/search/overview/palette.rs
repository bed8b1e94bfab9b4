//! The theme's colours, which a canvas can't take from the style sheet by itself.

use gloo::utils::window;
use ninefold_app::browser::dom;
use web_sys::Element;
use yew::prelude::*;

/// How many shades there are, from the lowest f to the highest.
pub const SHADES: usize = 6;

const OTHERS: [&str; 5] = ["ink", "paper", "edge", "path", "goal"];

pub struct Palette {
    pub shades: [String; SHADES],
    pub ink: String,
    pub paper: String,
    pub edge: String,
    pub path: String,
    pub goal: String,
}

/// An element in each colour. Only the shades can be seen, as the legend's ramp.
pub fn swatches() -> Html {
    html! {
        <span class="overview-ramp">
            for shade in 0..SHADES { <i data-colour={shade.to_string()} /> }
            for name in OTHERS { <i data-colour={name} hidden=true /> }
        </span>
    }
}

/// The value that the style sheet gives to a `property` of `element`.
pub fn computed(element: &Element, property: &str) -> Option<String> {
    window().get_computed_style(element).ok()??.get_property_value(property).ok()
}

impl Palette {
    /// The colours of the [`swatches`] in `parent`.
    pub fn read(parent: &Element) -> Self {
        let colour = |name: &str| {
            let swatch = dom::find_in(parent, &format!("[data-colour='{name}']"));
            swatch.and_then(|swatch| computed(&swatch, "color")).unwrap_or_default()
        };
        let [ink, paper, edge, path, goal] = OTHERS.map(colour);
        Self {
            shades: std::array::from_fn(|it| colour(&it.to_string())),
            ink,
            paper,
            edge,
            path,
            goal,
        }
    }
}

/// The bytes of a pixel in a computed `colour`, such as `rgb(12, 111, 106)`.
pub fn pixel(colour: &str) -> [u8; 4] {
    let mut parts = colour.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let mut next = || parts.next().unwrap_or(0);
    [next(), next(), next(), u8::MAX]
}
