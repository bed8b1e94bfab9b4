//! SPLICE's messages, to and from the page around the frame.

use js_sys::JSON;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::frame::{object, parent, post, property, text};
use crate::browser::random_seed::fresh_seed;
use crate::gradebook::{PlatformState, SpliceHost};

/// Stands for the save in a state that has none.
const NO_SAVE: &str = "-";

#[derive(Clone)]
pub struct ParentPage {
    /// The id of the question for the state, which the reply repeats.
    question: String,
}

impl ParentPage {
    pub fn new() -> Self {
        Self { question: message_id() }
    }

    /// The student and the state in `message`, if that is the parent's reply to this frame's
    /// question. An error is no reply: Canvas answers so to all that it doesn't know.
    pub fn read_reply(&self, message: &Event) -> Option<(String, PlatformState)> {
        let data = property(message, "data");
        let is_reply = property(message, "source") == JsValue::from(parent()?)
            && property(&data, "subject") == "SPLICE.getState.response"
            && property(&data, "message_id") == self.question;
        if !is_reply || property(&data, "error").is_truthy() {
            return None;
        }
        let mut state = property(&data, "state");
        // Some hosts keep the state as JSON text, and give it back as that.
        if let Some(text) = state.as_string() {
            state = JSON::parse(&text).unwrap_or_default();
        }
        let field = |name| text(&property(&state, name));
        let score = property(&state, "score").as_f64().unwrap_or(0.0);
        let kept = PlatformState {
            save: Some(field("save")).filter(|save| save != NO_SAVE).unwrap_or_default(),
            best: Some(((score * 100.0).round() as usize).min(100)).filter(|&best| best > 0),
            student: field("student"),
            attempt: field("attempt"),
            serial: field("serial").parse().unwrap_or(0),
            ..PlatformState::default()
        };
        Some((text(&property(&data, "user_id")).trim().into(), kept))
    }
}

fn message_id() -> String {
    format!("ninefold-{}", fresh_seed())
}

impl SpliceHost for ParentPage {
    fn ask_state(&self) {
        post(&[
            ("subject", "SPLICE.getState".into()),
            ("message_id", self.question.as_str().into()),
        ]);
    }

    fn report(&self, state: &PlatformState) {
        let score = state.best.unwrap_or(0) as f64 / 100.0;
        let state = object(&[
            ("version", 1.into()),
            ("save", if state.save.is_empty() { NO_SAVE } else { &state.save }.into()),
            ("score", score.into()),
            ("student", state.student.as_str().into()),
            ("attempt", state.attempt.as_str().into()),
            ("serial", (state.serial as u32).into()),
        ]);
        post(&[
            ("subject", "SPLICE.reportScoreAndState".into()),
            ("message_id", message_id().into()),
            ("score", score.into()),
            ("state", state),
        ]);
    }
}
