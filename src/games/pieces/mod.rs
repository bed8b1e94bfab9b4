//! The view.

use super::View;

/// The view.
pub static VIEW: View = View::of(&ninefold_core::pieces::GAME, |_| yew::Html::default());
