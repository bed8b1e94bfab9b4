//! What Ninefold is, its version and its licences.

use ninefold_language::t;
use yew::prelude::*;

use crate::browser::dom::use_title;
use crate::browser::release;
use crate::controls::{Icon, LinkButton};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[component]
pub fn About() -> Html {
    use_title(t!("about-title"));
    let has_manual = !release::is_one_file();
    html! {
        <main class="list-page about">
            <h1>{ t!("about-heading") }</h1>
            <p class="note">{ t!("about-version", version = VERSION) }</p>
            <p>{ t!("about-purpose") }</p>
            if has_manual {
                <p><LinkButton label={t!("about-manual")} icon={Icon::Book} href="manual/index.html" /></p>
            }
            <h2>{ t!("about-languages") }</h2>
            <p>{ t!("about-translations") }</p>
            <p>{ t!("about-translations-files") }</p>
            if has_manual {
                <p><a href="manual/languages.html" hreflang="en">{ t!("about-translations-how") }</a></p>
            }
            <h2>{ t!("about-licences") }</h2>
            <p>{ t!("about-own-licence") }</p>
            if has_manual {
                <p>{ t!("about-python") }</p>
                <ul>
                    <li><a href="manual/project/LICENSE-MIT.txt" hreflang="en">{ t!("about-mit") }</a></li>
                    <li><a href="manual/project/LICENSE-APACHE.txt" hreflang="en">{ t!("about-apache") }</a></li>
                    <li><a href="python/licences.txt" hreflang="en">{ t!("about-python-licences") }</a></li>
                </ul>
            }
        </main>
    }
}
