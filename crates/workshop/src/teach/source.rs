//! Finding an assignment's link in any of the forms that it was taken away in.

use std::io::Read;

use flate2::read::DeflateDecoder;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use ninefold_core::{Link, Params, Refusal, refuse};
use rawzip::{CompressionMethod, ZipArchive};

/// How many megabytes an assignment's file may have, packed or not.
pub const MEGABYTES: u32 = 20;

/// An assignment from elsewhere.
#[derive(Clone, PartialEq)]
pub struct Found {
    pub link: Link,
    /// Where students find Ninefold. It is empty if the source doesn't say.
    pub site: String,
}

/// The assignment in a link, a frame's or an element's snippet, or the one HTML file.
pub fn from_text(text: &str) -> Result<Found, Refusal> {
    let text = text.trim();
    let address = match address_in_html(text) {
        Some(address) => address,
        None if text.contains("#/") && !text.contains('\n') => text.into(),
        None => refuse!(
            "This holds no assignment. Give its link, frame, element, HTML file or SCORM zip."
        ),
    };
    let link = Link::parse(&address)?;
    if !link.is_fixed() {
        refuse!("The assignment's link names no board: it has no “board” or “seed”.");
    }
    Ok(Found { link, site: address.split('#').next().unwrap_or_default().into() })
}

/// The assignment in a file, which may also be a SCORM package.
pub fn from_file(bytes: &[u8]) -> Result<Found, Refusal> {
    let page = bytes.starts_with(b"PK").then(|| packed_page(bytes)).transpose()?;
    from_text(&String::from_utf8_lossy(page.as_deref().unwrap_or(bytes)))
}

fn packed_page(bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
    let damaged = |_| Refusal::new("This zip is damaged, or cut short.");
    let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
    for header in archive.entries() {
        let header = header.map_err(damaged)?;
        if header.file_path().as_ref().rsplit(|&byte| byte == b'/').next() != Some(b"index.html") {
            continue;
        }
        let data = archive.get_entry(header.wayfinder()).map_err(damaged)?.data();
        if header.compression_method() != CompressionMethod::DEFLATE {
            return Ok(data.into());
        }
        let mut page = Vec::new();
        return match DeflateDecoder::new(data)
            .take(u64::from(MEGABYTES) << 20)
            .read_to_end(&mut page)
        {
            Ok(_) => Ok(page),
            Err(_) => refuse!("This zip's index.html is damaged."),
        };
    }
    refuse!("This zip has no index.html, so it isn't one of Ninefold's SCORM packages.")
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

#[cfg(test)]
mod tests {
    use ninefold_app::games;

    use super::*;
    use crate::teach::assignment::Assignment;
    use crate::teach::form::Form;
    use crate::teach::package;

    const SITE: &str = "https://example.edu/n/";

    fn made(found: &Found) -> Assignment {
        Assignment::new(&Form::of(found, games::ALL, SITE.into())).unwrap()
    }

    #[test]
    fn every_form_loads_as_the_assignment_that_it_was_made_from() {
        for fragment in [
            "sliding?rows=4&cols=4&seed=w2&deal=1&student=ask&solve=0&within=3&title=%3C%22%C3%9C%26&id=a1",
            "sliding?board=1+0%2F2+3&goal=first&hints=0&picture=fox&id=a2",
            "laundry?round=10&seed=w3&deal=1&student=ask&shared=1",
        ] {
            let address = format!("{SITE}#/{fragment}&embed=1");
            let assignment = made(&from_text(&address).unwrap());
            assert_eq!(assignment.address(), address);
            let link = &assignment.link;
            let edition = "<script>'<iframe src=\"#/\">'</script><!-- assignment -->";
            let page = package::one_file(&assignment, edition, None, true).unwrap();
            let zip = package::scorm(&assignment, &page).unwrap();
            let texts = [package::iframe(&assignment), package::element(&assignment), page];
            for bytes in texts.map(String::into_bytes).into_iter().chain([zip]) {
                // An element's attributes have no order.
                let loaded = made(&from_file(&bytes).unwrap());
                assert_eq!((loaded.link.slot(), loaded.link.terms()), (link.slot(), link.terms()));
                assert_eq!(loaded.address().len(), address.len());
            }
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        let empty_zip = rawzip::ZipArchiveWriter::new(Vec::new()).finish().unwrap();
        for (bytes, cause) in [
            (b"Dear class".as_slice(), "holds no assignment"),
            (b"https://example.edu/#/sliding", "names no board"),
            (b"PK\x03\x04", "damaged"),
            (&empty_zip, "no index.html"),
        ] {
            assert!(from_file(bytes).err().unwrap().to_string().contains(cause), "{cause}");
        }
    }
}
