//! The document: its elements, its focus and its title.

use gloo::utils::document;
use ninefold_language::t;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::host::object;
use super::pointer::Point;

/// The tab stop of the game's board.
const BOARD: &str = ".stage [tabindex='0']";

pub(crate) fn find(selector: &str) -> Option<HtmlElement> {
    find_in(&gloo::utils::document_element(), selector)
}

/// The first element in `parent` that matches `selector`.
pub fn find_in(parent: &Element, selector: &str) -> Option<HtmlElement> {
    let found = parent.query_selector(selector).ok()?;
    found.map(JsCast::unchecked_into)
}

/// Moves the focus to what matches `selector`, but never takes it from a host page.
pub fn focus(selector: &str) {
    if document().has_focus().unwrap_or(false)
        && let Some(element) = find(selector)
    {
        let _ = element.focus();
    }
}

pub(crate) fn focus_board() {
    focus(BOARD);
}

/// Moves the focus to the game's board if what had it is gone.
pub(crate) fn recover_focus() {
    if document().active_element().is_none_or(|at| at.tag_name() == "BODY") {
        focus_board();
    }
}

/// Moves the focus to the game's board without showing it, so that the board's keys work. It stays
/// where it is if the player is using the keyboard elsewhere.
pub(crate) fn offer_board() {
    if document().has_focus().unwrap_or(false)
        && find(":focus-visible, dialog.modal").is_none()
        && let Some(cell) = find(BOARD)
    {
        let options = object(&[("preventScroll", true.into()), ("focusVisible", false.into())]);
        let _ = cell.focus_with_options(options.unchecked_ref());
    }
}

/// Scrolls `part` to the middle of `viewport` if it is out of view. `scrollIntoView` would move a
/// host page too.
pub(crate) fn reveal(viewport: &Element, part: &Element) {
    let middle = Point::middle_of(part);
    if middle.within(viewport).is_none() {
        let way = middle.minus(Point::middle_of(viewport));
        viewport.scroll_by_with_x_and_y(way.x, way.y);
    }
}

/// Names the tab.
#[hook]
pub fn use_title(title: &str) {
    use_effect_with(title.to_string(), |title| {
        document().set_title(&t!("controls-page-title", title))
    });
}

/// Opens the browser's print dialog. A sandboxed frame may refuse; the browser's menu still prints.
pub fn print() {
    let _ = gloo::utils::window().print();
}
