//! Finding an assignment's link in any of the forms that it was taken away in.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use ninefold_core::{Link, Params, Refusal, refuse};
use ninefold_marking::zip::Archive;

use super::assignment_link::AssignmentLink;
use crate::code::ExerciseLink;

/// How many megabytes an assignment's file may have.
pub const MEGABYTES: u32 = 20;

#[derive(Clone, PartialEq)]
pub struct ImportedAssignment {
    pub link: AssignmentLink,
    /// Where students find Ninefold. It is empty if the source doesn't say.
    pub site: String,
}

/// The assignment in a link, a frame's or an element's snippet, or the one HTML file.
pub fn from_text(text: &str) -> Result<ImportedAssignment, Refusal> {
    let text = text.trim();
    let address = match address_in_html(text) {
        Some(address) => address,
        None if text.contains("#/") && !text.contains('\n') => text.into(),
        None => refuse!(
            "This holds no assignment. Give its link, frame, element, HTML file or SCORM zip."
        ),
    };
    let link = AssignmentLink::parse(&address)?;
    if link.puzzles().is_some_and(|set| !set.puzzles().iter().all(Link::is_fixed)) {
        refuse!("The assignment's link names no board: it has no “board” or “seed”.");
    }
    let site = address.split('#').next().unwrap_or_default().into();
    Ok(ImportedAssignment { link, site })
}

/// The assignment in a file, which may also be a SCORM package.
pub fn from_file(bytes: &[u8]) -> Result<ImportedAssignment, Refusal> {
    let page = bytes.starts_with(b"PK").then(|| packed_page(bytes)).transpose()?;
    from_text(&String::from_utf8_lossy(page.as_deref().unwrap_or(bytes)))
}

fn packed_page(bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
    let archive = Archive::open(bytes)?;
    match archive.paths().iter().position(|path| path.rsplit('/').next() == Some("index.html")) {
        Some(at) => archive.unpack(at),
        None => {
            refuse!("This zip has no index.html, so it isn't one of Ninefold's SCORM packages.")
        }
    }
}

fn address_in_html(html: &str) -> Option<String> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut site = String::new();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let Token::StartTag(tag) = token else { continue };
        let attributes = attributes(&tag);
        let get = |name| attributes.get(name).unwrap_or_default();
        match tag.name.as_slice() {
            b"meta" if get("name") == "ninefold-link" => return Some(get("content").into()),
            b"iframe" if get("src").contains("#/") => return Some(get("src").into()),
            b"script" if get("src").ends_with("embed.js") => {
                site = get("src").trim_end_matches("embed.js").into();
            }
            b"ninefold-puzzle" if !get("task").is_empty() && get("game") != ExerciseLink::PAGE => {
                return Some(format!(
                    "{site}#/{}?{}",
                    ExerciseLink::PAGE,
                    attributes.with("embed", 1)
                ));
            }
            b"ninefold-puzzle" => {
                let params = attributes.clone().without("game").with("embed", 1);
                return Some(format!("{site}#/{}?{params}", get("game")));
            }
            _ => {}
        }
    }
    None
}

fn attributes(tag: &StartTag<()>) -> Params {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let all = tag.attributes.iter();
    all.fold(Params::new(), |all, (name, value)| all.with(&text(name), text(value)))
}
