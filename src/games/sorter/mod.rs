//! The views.

use super::View;

/// The view.
pub static LAUNDRY: View =
    View { tab: "Laundry", ..View::of(&ninefold_core::sorter::LAUNDRY, |_| yew::Html::default()) };

/// The view.
pub static GRADES: View = View {
    tab: "",
    family: "laundry",
    ..View::of(&ninefold_core::sorter::GRADES, |_| yew::Html::default())
};

/// The page `#/colors`: a `<main>`, under the switcher unless it is embedded.
pub(crate) fn colors(_is_embedded: bool) -> yew::Html {
    yew::Html::default()
}
