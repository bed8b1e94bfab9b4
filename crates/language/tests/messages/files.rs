//! What the `.ftl` files say, as far as the code and other languages depend on it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

pub fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The files with this `extension` in `folder`, at any depth.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| match path.is_dir() {
        true => files(&path, extension),
        false => Vec::from_iter(path.extension().is_some_and(|it| it == extension).then_some(path)),
    });
    found.collect()
}

#[derive(Default)]
pub struct Message {
    pub file: String,
    pub values: BTreeSet<String>,
    /// The names of the variants that each value chooses between. Numbers aren't among them.
    pub variants: BTreeMap<String, BTreeSet<String>>,
    /// The other messages that it quotes.
    pub quoted: BTreeSet<String>,
}

pub struct Language {
    pub tag: String,
    pub messages: BTreeMap<String, Message>,
    /// What can't be read, or is there twice, or is Fluent that the page has no use for.
    pub faults: Vec<String>,
}

impl Language {
    pub fn english() -> Self {
        Self::read("en")
    }

    pub fn translations() -> Vec<Self> {
        let folders = fs::read_dir(project().join("locales")).unwrap().map(Result::unwrap);
        let tags = folders.filter(|it| it.path().is_dir()).map(|it| it.file_name());
        tags.filter(|tag| tag != "en").map(|tag| Self::read(tag.to_str().unwrap())).collect()
    }

    fn read(tag: &str) -> Self {
        let mut language = Self { tag: tag.into(), messages: BTreeMap::new(), faults: Vec::new() };
        for path in files(&project().join("locales").join(tag), "ftl") {
            let (file, text) = (path.file_name().unwrap(), fs::read_to_string(&path).unwrap());
            let parsed = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(it, _)| it);
            for entry in parsed.body {
                if let Err(fault) = language.add(file.to_str().unwrap(), entry) {
                    language.faults.push(format!("{tag}/{}: {fault}", file.display()));
                }
            }
        }
        language
    }

    fn add(&mut self, file: &str, entry: Entry<&str>) -> Result<(), String> {
        match entry {
            Entry::Message(entry) => {
                let id = entry.id.name;
                let pattern = entry.value.filter(|_| entry.attributes.is_empty());
                let mut message = Message { file: file.into(), ..Message::default() };
                let read = message.read(&pattern.ok_or(format!("{id} has attributes"))?);
                read.ok_or(format!("{id} has a function or a term"))?;
                self.messages
                    .insert(id.into(), message)
                    .map_or(Ok(()), |other| Err(format!("{id} is in {} already", other.file)))
            }
            Entry::Term(term) => Err(format!("-{} is a term", term.id.name)),
            Entry::Junk { content } => Err(format!("this can't be read: {content}")),
            Entry::Comment(_) | Entry::GroupComment(_) | Entry::ResourceComment(_) => Ok(()),
        }
    }
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) -> Option<()> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { .. } => Some(()),
            PatternElement::Placeable { expression: Expression::Inline(it) } => {
                self.read_inline(it)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let InlineExpression::VariableReference { id } = selector else { return None };
                self.values.insert(id.name.into());
                variants.iter().try_for_each(|variant| {
                    if let VariantKey::Identifier { name } = variant.key {
                        self.variants.entry(id.name.into()).or_default().insert(name.into());
                    }
                    self.read(&variant.value)
                })
            }
        })
    }

    fn read_inline(&mut self, expression: &InlineExpression<&str>) -> Option<()> {
        match expression {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => true,
            InlineExpression::VariableReference { id } => self.values.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => self.quoted.insert(id.name.into()),
            _ => return None,
        };
        Some(())
    }
}
