//! The Ninefold page.
//!
//! - [`components`] draws it. `Puzzle`, `Board` and `Cell` are written once for all games.
//! - [`games`] has what is particular to one game's look and controls.
//! - `session` is the state of a puzzle being played: a pure reducer, and hooks for its effects.
//! - [`platform`] is the browser, behind small types that can fail.
//!
//! What is `pub` here is for the workshop binary, which is released with it. It is no API.

pub mod components;
pub mod games;
pub mod platform;
mod session;

use yew::BaseComponent;

/// Mounts `Root` in place of the splash screen. A panic then shows a message and a way back.
pub fn run<Root: BaseComponent<Properties = ()>>() {
    yew::set_custom_panic_hook(Box::new(|panic| platform::page::crash(&panic.to_string())));
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<Root>::with_root(root).render();
    }
}
