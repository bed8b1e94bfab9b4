//! The translations: a file of messages for each, and the list from which the page chooses.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, PatternElement};
use serde_json::{Value, json};

use crate::{Result, folder};

/// How the name of a translation's file ends. Hosts serve and compress `.txt`, but may not know `.ftl`.
pub const ENDING: &str = ".ftl.txt";

/// The folders of `locales/`.
pub struct Languages {
    /// For `static/scripts/language.js`, with English first.
    pub list: Value,
    /// The name and text of each translation's file. English has none, since the binaries hold it.
    pub files: Vec<(String, String)>,
}

impl Languages {
    pub fn read(project: &Path) -> Result<Self> {
        let mut folders = folder::list(&project.join("locales"))?;
        folders.retain(|path| path.is_dir());
        folders.sort_by_key(|path| !path.ends_with("en"));
        let (mut list, mut files) = (Vec::new(), Vec::new());
        for path in folders {
            let tag = path.file_name().unwrap_or_default().to_string_lossy();
            let start =
                plain_messages(&fs::read_to_string(path.join("start.ftl")).unwrap_or_default());
            let file = (tag != "en").then(|| format!("{tag}{ENDING}"));
            let name = start.get("language-name").map_or(&*tag, String::as_str);
            let direction = start.get("language-direction").map_or("ltr", String::as_str);
            list.push(
                json!({ "tag": tag, "name": name, "direction": direction, "file": file, "start": start }),
            );
            if let Some(file) = file {
                files.push((file, messages(&path)?));
            }
        }
        Ok(Self { list: list.into(), files })
    }
}

/// The `.ftl` files in `path`, one after another.
fn messages(path: &Path) -> Result<String> {
    let paths = folder::list(path)?.into_iter();
    let texts =
        paths.filter(|it| it.extension().is_some_and(|it| it == "ftl")).map(fs::read_to_string);
    Ok(texts.collect::<std::io::Result<Vec<_>>>()?.join("\n"))
}

/// Those messages in `text` that are plain text, by their ids.
fn plain_messages(text: &str) -> BTreeMap<String, String> {
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(rest, _)| rest);
    let plain = |entry| {
        let Entry::Message(message) = entry else { return None };
        let [PatternElement::TextElement { value }] = message.value?.elements[..] else {
            return None;
        };
        Some((String::from(message.id.name), String::from(value)))
    };
    resource.body.into_iter().filter_map(|entry: Entry<&str>| plain(entry)).collect()
}
