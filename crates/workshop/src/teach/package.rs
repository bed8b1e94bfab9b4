//! The forms in which an assignment is taken away. The instructor's text is escaped in each.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use ninefold_core::{Refusal, refuse};
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::assignment::Assignment;

/// Where `ninefold.html` takes an assignment.
const PLACE: &str = "<!-- assignment -->";

/// `text` as the content of an HTML or XML element or attribute. XML forbids control characters.
fn escape(text: &str) -> String {
    let text: String = text
        .chars()
        .filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}'))
        .collect();
    html_escape::encode_double_quoted_attribute(&text).into()
}

pub fn iframe(assignment: &Assignment) -> String {
    let (address, title) = (escape(&assignment.address()), escape(&assignment.title));
    format!(
        "<iframe src=\"{address}\" title=\"{title}\" width=\"600\" height=\"500\" \
         allow=\"clipboard-write\" style=\"max-width:100%;border:0\"></iframe>"
    )
}

pub fn element(assignment: &Assignment) -> String {
    let attribute = |(name, value): &(String, String)| format!("{name}=\"{}\"", escape(value));
    let attributes = assignment.attributes().iter().map(attribute).collect::<Vec<_>>().join(" ");
    let site = escape(&assignment.site);
    format!(
        "<script src=\"{site}embed.js\"></script> <ninefold-puzzle {attributes}></ninefold-puzzle>"
    )
}

/// `ninefold.html`, given as `edition`, with the assignment and the instructor's `picture` inside.
pub fn one_file(
    assignment: &Assignment,
    edition: &str,
    picture: Option<&str>,
    is_scorm: bool,
) -> Result<String, Refusal> {
    let Some((head, rest)) = edition.split_once(PLACE) else {
        refuse!("This site's ninefold.html isn't the one that Ninefold builds.");
    };
    let link = assignment.link.to_string();
    let metas =
        [("link", Some(link.as_str())), ("picture", picture), ("scorm", is_scorm.then_some("1.2"))];
    let meta = |(name, content): (&str, Option<&str>)| {
        Some(format!("<meta name=\"ninefold-{name}\" content=\"{}\">\n", escape(content?)))
    };
    let head = head.replace("<title>Ninefold<", &format!("<title>{}<", escape(&assignment.title)));
    Ok(format!("{head}{}{rest}", metas.into_iter().filter_map(meta).collect::<String>()))
}

/// A SCORM 1.2 package around `page`.
pub fn scorm(assignment: &Assignment, page: &str) -> Result<Vec<u8>, Refusal> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, text) in [("imsmanifest.xml", manifest(assignment).as_str()), ("index.html", page)] {
        // Deflated, since Java's unzipping refuses a stored entry whose size comes after it.
        let (mut entry, config) =
            archive.new_file(name).compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(text.as_bytes())?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?)
}

fn manifest(assignment: &Assignment) -> String {
    // The standard allows a title 200 characters.
    let title = escape(&assignment.title.chars().take(200).collect::<String>());
    let name = assignment.link.slot();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="ninefold-{name}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>{title}</title>
      <item identifier="item" identifierref="puzzle">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="puzzle" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"#
    )
}

/// A name for the assignment's file, without its ending.
pub fn file_name(assignment: &Assignment) -> String {
    let title = assignment.title.to_ascii_lowercase();
    let words: Vec<&str> = title
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .collect();
    if words.is_empty() { assignment.link.game().name.into() } else { words.join("-") }
}
