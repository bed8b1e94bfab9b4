//! One Markdown file as a page of the manual.

use github_slugger::Slugger;
use html_escape::encode_text;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::source::Source;

/// A link from a page to a file of the project.
pub struct Link {
    pub target: Source,
    /// The id after its `#`.
    pub heading: Option<String>,
}

struct Heading {
    level: HeadingLevel,
    /// The id that GitHub gives it too.
    id: String,
    text: String,
}

pub struct Page {
    pub html: String,
    pub links: Vec<Link>,
    headings: Vec<Heading>,
}

impl Page {
    pub fn render(source: &Source, markdown: &str) -> Self {
        let mut events: Vec<Event> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
        let links = redirect_links(source, &mut events);
        let headings = name_headings(&mut events);
        let mut body = String::new();
        pulldown_cmark::html::push_html(&mut body, events.into_iter());
        // These scroll sideways on a phone, so the keyboard must be able to reach them.
        let body = body
            .replace("<table>", "<table tabindex=\"0\">")
            .replace("<pre>", "<pre tabindex=\"0\">");

        let title = headings.first().map_or("Manual", |heading| &heading.text);
        let html = format!(
            include_str!("page.html"),
            title = encode_text(title),
            styles = source.address_of("manual.css"),
            script = source.address_of("theme.js"),
            index = source.address_of("index.html"),
            site = source.address_of(".."),
            contents = contents(&headings),
            body = body,
        );
        Self { html, links, headings }
    }

    pub fn has_heading(&self, id: &str) -> bool {
        self.headings.iter().any(|heading| heading.id == id)
    }
}

/// Points the links and pictures within the project at their places in the manual, and lists them.
fn redirect_links(source: &Source, events: &mut [Event]) -> Vec<Link> {
    let mut links = Vec::new();
    for event in events {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            && !dest_url.contains("://")
        {
            let (path, heading) = match dest_url.split_once('#') {
                Some((path, heading)) => (path, Some(heading.to_owned())),
                None => (&**dest_url, None),
            };
            let target = source.follow(path);
            let fragment = heading.as_ref().map(|id| format!("#{id}")).unwrap_or_default();
            *dest_url = (source.address_of(target.published()) + &fragment).into();
            links.push(Link { target, heading });
        }
    }
    links
}

/// Gives each heading an id, and lists them.
fn name_headings(events: &mut [Event]) -> Vec<Heading> {
    let mut slugger = Slugger::default();
    let mut headings = Vec::new();
    let mut rest = events;
    while let Some((event, later)) = rest.split_first_mut() {
        if let Event::Start(Tag::Heading { level, id: attribute, .. }) = event {
            let text = heading_text(later);
            let id = slugger.slug(&text);
            *attribute = Some(id.clone().into());
            headings.push(Heading { level: *level, id, text });
        }
        rest = later;
    }
    headings
}

/// The words in `events`, up to the end of the heading that they are in.
fn heading_text(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(&**text),
            _ => None,
        })
        .collect()
}

/// A link to each section.
fn contents(headings: &[Heading]) -> String {
    let sections = headings.iter().filter(|heading| heading.level == HeadingLevel::H2);
    sections
        .map(|Heading { id, text, .. }| format!("<a href=\"#{id}\">{}</a>", encode_text(text)))
        .collect()
}
