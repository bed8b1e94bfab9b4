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

/// Code whose tests have all been run.
#[derive(Clone, PartialEq)]
pub struct TestedCode {
    /// The name of the exercise's game.
    pub game: &'static str,
    /// The name of its task.
    pub task: &'static str,
    /// The code that was run.
    pub code: String,
    /// From 0 to 100.
    pub marks: usize,
    /// How many tests it passed.
    pub passed: usize,
    /// How many there are.
    pub tests: usize,
}

/// Fires `ninefold:tested`, and with full marks `ninefold:solved`.
pub fn announce_tests(TestedCode { game, task, code, marks, passed, tests }: &TestedCode) {
    let detail = [
        ("game", (*game).into()),
        ("task", (*task).into()),
        ("code", code.into()),
        ("marks", number(*marks)),
        ("passed", number(*passed)),
        ("tests", number(*tests)),
    ];
    fire("ninefold:tested", &detail);
    if *marks == 100 {
        fire("ninefold:solved", &detail);
    }
}
