//! `ninefold.html`: the games with everything inside, for `file://` and sandboxed frames, where
//! nothing can be fetched.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::Result;
use crate::release::Release;

/// The instructor's page puts an assignment in place of this.
const ASSIGNMENT: &str = "<!-- assignment -->";

/// `page` with its links to files replaced by the files themselves.
pub fn build(page: &str, release: &Release) -> Result<String> {
    let (head, rest) = page.split_once("<!-- files").ok_or("index.html has no files part")?;
    let (_, rest) = rest.split_once("<!-- /files -->").ok_or("the files part has no end")?;
    let (body, tail) = rest.rsplit_once("</body>").ok_or("index.html has no body")?;
    let text = |name: &str| String::from_utf8_lossy(&release.files()[name]);

    let styles = text("games.css");
    let mut html = format!("{head}{ASSIGNMENT}\n<style>{styles}</style>{body}");
    for name in release.for_one_file() {
        let bytes = BASE64_STANDARD.encode(&release.files()[name]);
        html += &format!("<script type=\"text/plain\" data-file=\"{name}\">{bytes}</script>\n");
    }
    Ok(format!("{html}<script>{}</script>\n</body>{tail}", text("boot.js")))
}
