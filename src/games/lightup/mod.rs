//! The view.

use super::View;

/// The view.
pub static VIEW: View = View::of(&ninefold_core::lightup::GAME, |_| yew::Html::default());
