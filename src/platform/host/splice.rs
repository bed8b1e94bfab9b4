//! SPLICE's messages, to and from the page around the frame.

use js_sys::JSON;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::frame::{object, parent, post, property, text};
use crate::gradebook::{KeptState, SpliceHost};
use crate::platform::chance::fresh_seed;

/// The page around the frame.
#[derive(Clone)]
pub struct ParentPage {
    /// The id of the question for the state, which the reply repeats.
    question: String,
}

impl ParentPage {
    pub fn new() -> Self {
        Self { question: message_id() }
    }

    /// The state in `message`, if that is the parent's reply to this frame's question.
    pub fn read_reply(&self, message: &Event) -> Option<KeptState> {
        let data = property(message, "data");
        let is_reply = property(message, "source") == JsValue::from(parent()?)
            && property(&data, "subject") == "SPLICE.getState.response"
            && property(&data, "message_id") == self.question;
        if !is_reply {
            return None;
        }
        let mut state = property(&data, "state");
        // Some hosts keep the state as JSON text, and give it back as that.
        if let Some(text) = state.as_string() {
            state = JSON::parse(&text).unwrap_or_default();
        }
        Some(KeptState {
            save: property(&state, "save").as_string().unwrap_or_default(),
            score: property(&state, "score").as_f64().unwrap_or(0.0),
            student: text(&property(&data, "user_id")),
        })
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

    fn report(&self, score: f64, save: &str) {
        let state =
            object(&[("version", 1.into()), ("save", save.into()), ("score", score.into())]);
        post(&[
            ("subject", "SPLICE.reportScoreAndState".into()),
            ("message_id", message_id().into()),
            ("score", score.into()),
            ("state", state),
        ]);
    }
}
