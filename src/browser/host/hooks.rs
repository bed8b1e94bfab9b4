use yew::prelude::*;

use super::connection::Host;
use crate::gradebook::GradebookStatus;

/// The platform or page around the puzzle.
#[hook]
pub fn use_host() -> Host {
    use_context().unwrap_or_default()
}

/// How things stand with the gradebook.
#[hook]
pub fn use_gradebook() -> GradebookStatus {
    let host = use_host();
    let status = use_state_eq(|| host.status());
    let setter = status.setter();
    use_effect_with((), move |()| {
        // It may have spoken since this was drawn.
        setter.set(host.status());
        host.listen(Callback::from(move |status| setter.set(status)));
    });
    (*status).clone()
}
