//! The `API` object of a SCORM 1.2 player.

use gloo::utils::window;
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;

use super::frame::{property, text};
use crate::gradebook::ScormApi;

/// A player's `API`.
pub struct Player(JsValue);

impl Player {
    /// Looks for the player in this window and those around it, and then from their opener.
    pub fn find() -> Option<Self> {
        let own = JsValue::from(window());
        let opener = property(&property(&own, "top"), "opener");
        [own, opener].into_iter().flat_map(with_ancestors).find_map(|window| {
            let api = property(&window, "API");
            property(&api, "LMSInitialize").is_truthy().then_some(Self(api))
        })
    }

    /// The answer to a call. It is empty if the player throws.
    fn call(&self, method: &str, arguments: &[&str]) -> String {
        let arguments: Array = arguments.iter().map(|&text| JsValue::from(text)).collect();
        let method: Function = property(&self.0, method).unchecked_into();
        text(&method.apply(&self.0, &arguments).unwrap_or_default())
    }
}

fn with_ancestors(window: JsValue) -> impl Iterator<Item = JsValue> {
    std::iter::successors(Some(window), |window| {
        let parent = property(window, "parent");
        (parent != *window && !parent.is_null_or_undefined()).then_some(parent)
    })
}

impl ScormApi for Player {
    fn initialize(&self) -> bool {
        self.call("LMSInitialize", &[""]) == "true"
    }

    fn get(&self, element: &str) -> String {
        self.call("LMSGetValue", &[element])
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.call("LMSSetValue", &[element, value]) == "true"
    }

    fn commit(&self) -> bool {
        self.call("LMSCommit", &[""]) == "true"
    }

    fn finish(&self) -> bool {
        self.call("LMSFinish", &[""]) == "true"
    }
}
