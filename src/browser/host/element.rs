//! The events that `<ninefold-puzzle>` fires for its frame.

use ninefold_core::{Playthrough, ProblemSet, Status};
use wasm_bindgen::JsValue;

use super::context::Part;
use super::frame::{object, post};

fn fire(name: &str, detail: &[(&str, JsValue)]) {
    post(&[("subject", name.into()), ("detail", object(detail))]);
}

fn number(value: usize) -> JsValue {
    (value as u32).into()
}

/// Fires `ninefold:move` with `play` and its `record`, and after a win `ninefold:solved`.
pub fn announce(play: &Playthrough, record: &str, part: Option<&Part>) {
    let mut detail = vec![
        ("game", play.game().name.into()),
        ("board", play.current().to_string().into()),
        ("moves", number(play.moves())),
        ("assisted", play.is_assisted().into()),
        ("record", record.into()),
    ];
    if let Some(Part { at, marks, .. }) = part {
        detail.extend([("puzzle", number(at + 1)), ("marks", number(marks.emit(())))]);
    }
    fire("ninefold:move", &detail);
    if play.status() == Status::Won {
        fire("ninefold:solved", &detail);
    }
}

/// Fires `ninefold:set` for a `set` whose puzzles have these `marks`, with its `record`.
pub fn announce_set(set: &ProblemSet, marks: &[Option<usize>], record: &str) {
    let each = marks.iter().map(|marks| marks.map_or(JsValue::NULL, number));
    fire(
        "ninefold:set",
        &[
            ("marks", number(set.percent(marks))),
            ("puzzles", each.collect::<js_sys::Array>().into()),
            ("complete", (!marks.contains(&None)).into()),
            ("record", record.into()),
        ],
    );
}
