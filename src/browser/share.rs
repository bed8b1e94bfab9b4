//! Passing a text on to somebody else.

use gloo::utils::window;
use web_sys::ShareData;

use super::files;
use super::host::property;

/// A link, with the words that go before it. Those may be empty.
#[derive(Clone, PartialEq)]
pub struct Invitation {
    pub words: String,
    pub link: String,
}

impl Invitation {
    /// All of it, as one line.
    pub fn text(&self) -> String {
        format!("{} {}", self.words, self.link).trim().into()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    /// The device's share sheet had it, whether or not the player went on to send it.
    Offered,
    Copied,
    /// The browser allowed neither.
    Refused,
}

/// Opens the device's share sheet, or else copies the `invitation`.
pub async fn share(invitation: &Invitation) -> Shared {
    if offer(invitation).await {
        Shared::Offered
    } else if files::copy(&invitation.text()).await {
        Shared::Copied
    } else {
        Shared::Refused
    }
}

/// Opens the device's share sheet, and says whether there is one that this page may use.
pub async fn offer(Invitation { words, link }: &Invitation) -> bool {
    let navigator = window().navigator();
    if !property(&navigator, "share").is_function() || !link.starts_with("http") {
        return false;
    }
    let data = ShareData::new();
    data.set_url(link);
    if !words.is_empty() {
        data.set_text(words);
    }
    // The errors are those of a sheet that was cancelled, and of one that is still open.
    let was_shown = |error| {
        let name = property(&error, "name");
        name == "AbortError" || name == "InvalidStateError"
    };
    navigator.share_with_data(&data).await.map_or_else(was_shown, |_| true)
}
