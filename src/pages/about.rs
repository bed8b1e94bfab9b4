//! What Ninefold is, its version and its licences.

use yew::prelude::*;

use crate::browser::dom::use_title;
use crate::browser::release;
use crate::controls::{Icon, LinkButton};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[component]
pub fn About() -> Html {
    use_title("About");
    let has_manual = !release::is_one_file();
    html! {
        <main class="list-page about">
            <h1>{ "About Ninefold" }</h1>
            <p class="note">{ format!("Version {VERSION}") }</p>
            <p>
                { "Ninefold is a set of classic puzzles from computer science courses, to play and to \
                   teach with. It has no accounts, advertisements or tracking. Your games are saved \
                   on this device, or by your course's platform." }
            </p>
            if has_manual {
                <p><LinkButton label="Read the manual" icon={Icon::Book} href="manual/index.html" /></p>
            }
            <h2>{ "Licences" }</h2>
            <p>
                { "You may use, copy and change Ninefold's code and art under the MIT or the Apache-2.0 \
                   licence, at your choice. It is built with Yew and other Rust libraries, all under \
                   permissive licences." }
            </p>
            if has_manual {
                <p>
                    { "The Python page also uses Pyodide (MPL-2.0), Python itself (PSF-2.0) and \
                       CodeMirror (MIT)." }
                </p>
                <ul>
                    <li><a href="manual/project/LICENSE-MIT.txt">{ "The MIT licence" }</a></li>
                    <li><a href="manual/project/LICENSE-APACHE.txt">{ "The Apache-2.0 licence" }</a></li>
                    <li><a href="python/licences.txt">{ "The licences of Python and the editor" }</a></li>
                </ul>
            }
        </main>
    }
}
