//! What the tests in `solve/` share with those in `reference.rs`.

pub mod lightup;
pub mod pieces;
pub mod puzzler;
pub mod sliding;

use ninefold_core::Position;
use ninefold_protocol::{Failure, Question, Reply};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The final finding, asked for as the page does.
pub fn try_ask<Q: Question>(question: &Q) -> Result<Q::Finding, Failure> {
    let mut job = ninefold_solve::start(&through_json(&question.request()))?;
    job.finish();
    Q::finding(through_json::<Reply>(&job.finding()))
}

pub fn ask<Q: Question>(question: &Q) -> Q::Finding {
    try_ask(question).unwrap()
}

/// `message` after it has crossed to or from the engine, which must not change it.
pub fn through_json<T: Serialize + DeserializeOwned + PartialEq>(message: &T) -> T {
    let json = serde_json::to_string(message).unwrap();
    let read = serde_json::from_str(&json).unwrap();
    assert!(read == *message, "{json}");
    read
}

/// `start` after `moves`, which must be legal.
pub fn after<P: Position + Clone>(start: &P, moves: &str) -> P {
    let mut position = start.clone();
    moves.split_whitespace().for_each(|word| position.play(word).unwrap());
    position
}
