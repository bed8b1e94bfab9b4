//! The view.

use super::View;

/// The view.
pub static VIEW: View = View::of(&ninefold_core::puzzler::GAME, |_| yew::Html::default());
