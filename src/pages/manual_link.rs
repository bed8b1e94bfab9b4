use yew::prelude::*;

use crate::browser::address::use_visit;
use crate::browser::release;
use crate::controls::{Glyph, Icon};
use crate::route;

#[derive(PartialEq, Properties)]
pub struct ManualLinkProps {
    pub label: &'static str,
    /// A page of the manual, perhaps with a section: `learning.html#history`.
    pub to: &'static str,
}

/// The link from a page to its part of the manual. The one file and an embedded page have none.
#[component]
pub fn ManualLink(ManualLinkProps { label, to }: &ManualLinkProps) -> Html {
    let is_embedded = route::is_embedded(&use_visit().fragment);
    html! {
        if !is_embedded && !release::is_one_file() {
            <a class="to-manual" href={format!("manual/{to}")} hreflang="en">
                <Glyph icon={Icon::Book} />{ *label }
            </a>
        }
    }
}
