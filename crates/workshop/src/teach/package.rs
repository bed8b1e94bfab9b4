//! The forms in which an assignment is taken away. The instructor's text is escaped in each.

use ninefold_core::{Refusal, refuse};
use ninefold_marking::zip;

use super::assignment::CourseAssignment;
use super::handout::Handout;

/// Where `ninefold.html` takes an assignment.
const PLACEHOLDER: &str = "<!-- assignment -->";

/// `text` as the content of an HTML or XML element or attribute. XML forbids control characters.
fn escape(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "");
    html_escape::encode_double_quoted_attribute(&text).into()
}

pub fn iframe(handout: &Handout) -> String {
    let (address, title) = (escape(&handout.address()), escape(&handout.link.title()));
    let (width, height) = if handout.exercise().is_some() { (1000, 900) } else { (600, 500) };
    format!(
        "<iframe src=\"{address}\" title=\"{title}\" width=\"{width}\" height=\"{height}\" \
         loading=\"lazy\" allow=\"clipboard-write\" style=\"max-width:100%;border:0\"></iframe>"
    )
}

pub fn element(handout: &Handout) -> String {
    // Code and boards must keep their lines and tabs, also in a snippet that is copied as one line.
    let attribute = |(name, value): (&str, &str)| {
        let line = |line: &str| line.split('\t').map(escape).collect::<Vec<_>>().join("&#9;");
        format!("{name}=\"{}\"", value.split('\n').map(line).collect::<Vec<_>>().join("&#10;"))
    };
    let attributes = handout.attributes().iter().map(attribute).collect::<Vec<_>>().join(" ");
    let site = escape(&handout.site);
    format!(
        "<script src=\"{site}embed.js\"></script> <ninefold-puzzle {attributes}></ninefold-puzzle>"
    )
}

/// `ninefold.html`, given as `edition`, with the assignment and the instructor's `picture` inside.
pub fn one_file(
    assignment: &CourseAssignment,
    edition: &str,
    picture: Option<&str>,
    is_scorm: bool,
) -> Result<String, Refusal> {
    let Some((head, rest)) = edition.split_once(PLACEHOLDER) else {
        refuse!("This site's ninefold.html isn't the one that Ninefold builds.");
    };
    let link = assignment.set.to_string();
    let metas =
        [("link", Some(link.as_str())), ("picture", picture), ("scorm", is_scorm.then_some("1.2"))];
    let meta = |(name, content): (&str, Option<&str>)| {
        Some(format!("<meta name=\"ninefold-{name}\" content=\"{}\">\n", escape(content?)))
    };
    let head = head.replace("<title>Ninefold<", &format!("<title>{}<", escape(&assignment.title)));
    Ok(format!("{head}{}{rest}", metas.into_iter().filter_map(meta).collect::<String>()))
}

/// A SCORM 1.2 package around `page`.
pub fn scorm(assignment: &CourseAssignment, page: &str) -> Result<Vec<u8>, Refusal> {
    zip::write(&[("imsmanifest.xml", manifest(assignment).as_str()), ("index.html", page)])
}

fn manifest(assignment: &CourseAssignment) -> String {
    // The standard allows a title 200 characters.
    let title = escape(&assignment.title.chars().take(200).collect::<String>());
    let name = assignment.set.slot();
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
pub fn file_name(assignment: &CourseAssignment) -> String {
    name_for(&assignment.title).unwrap_or_else(|| assignment.set.page().into())
}

/// The words of `title`, in any script, without what a file system may refuse.
fn name_for(title: &str) -> Option<String> {
    let divides = |c: char| match c {
        '\0'..='\u{bf}' | '\u{2000}'..='\u{206f}' => !c.is_ascii_alphanumeric(),
        _ => c.is_whitespace(),
    };
    let title: String = title.to_lowercase().chars().take(60).collect();
    let words: Vec<&str> = title.split(divides).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-"))
}

#[test]
fn a_files_name_keeps_every_letter_of_the_title() {
    let names = ["Übung 3", "U\u{308}bung “3”", "第3週: パズル", "../?"].map(name_for);
    let expected = [Some("übung-3"), Some("u\u{308}bung-3"), Some("第3週-パズル"), None];
    assert_eq!(names, expected.map(|name| name.map(String::from)));
}
