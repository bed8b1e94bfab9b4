//! How any component of the lab reads and changes what is shown.

use yew::prelude::*;

use super::link::{LabAction, LabLink};

/// What is shown, and the way to change it. It is a context of the whole lab.
pub(super) type LabHandle = UseReducerHandle<LabLink>;

#[hook]
pub(super) fn use_lab() -> LabHandle {
    use_context().expect("the lab provides it")
}

/// A callback that makes a change to what is shown.
pub(super) fn dispatching<T>(
    lab: &LabHandle,
    action: impl Fn(T) -> LabAction + 'static,
) -> Callback<T> {
    let dispatcher = lab.dispatcher();
    Callback::from(move |value| dispatcher.dispatch(action(value)))
}
