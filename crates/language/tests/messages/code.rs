//! The code names just the messages that English has.

use std::collections::BTreeSet;
use std::fs;

use ninefold_core::{GAMES, quiz};
use proc_macro2::{TokenStream, TokenTree};

use crate::assert_none;
use crate::files::{Language, files, project};

const MACROS: [&str; 4] = ["t", "id", "refusal", "t_html"];

/// The file whose messages the scripts show, before the wasm runs. They and `crates/pack` name
/// each in quotes.
const OF_SCRIPTS: &str = "start.ftl";

/// One place where the code names a message.
struct Use {
    file: String,
    id: String,
    values: BTreeSet<String>,
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for path in
        ["src", "crates/language/src"].iter().flat_map(|it| files(&project().join(it), "rs"))
    {
        let file = path.strip_prefix(project()).unwrap().display().to_string();
        find_uses(fs::read_to_string(&path).unwrap().parse().unwrap(), &file, &mut uses);
    }
    uses.extend(GAMES.iter().chain([&&quiz::GAME]).map(|game| Use {
        file: "the list of games".into(),
        id: format!("game-{}", game.name),
        values: BTreeSet::new(),
    }));
    uses
}

fn find_uses(code: TokenStream, file: &str, uses: &mut Vec<Use>) {
    let tokens = Vec::from_iter(code);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..at]
            && mark.as_char() == '!'
            && MACROS.iter().any(|it| name == it)
            && let [TokenTree::Literal(id), rest @ ..] = &*Vec::from_iter(group.stream())
        {
            let id = id.to_string().trim_matches('"').into();
            uses.push(Use { file: file.into(), id, values: value_names(rest) });
        }
        find_uses(group.stream(), file, uses);
    }
}

/// The names in `, row = 1, column; link = …`.
fn value_names(tokens: &[TokenTree]) -> BTreeSet<String> {
    let is_divider =
        |it: &TokenTree| matches!(it, TokenTree::Punct(it) if ",;".contains(it.as_char()));
    tokens.split(is_divider).filter_map(|value| Some(value.first()?.to_string())).collect()
}

#[test]
fn english_can_be_read() {
    assert_none(Language::english().faults);
}

#[test]
fn english_has_each_message_that_is_named_with_the_values_that_are_given() {
    let english = Language::english().messages;
    assert_none(uses().iter().filter_map(|Use { file, id, values }| match english.get(id) {
        None => Some(format!("{file}: English has no {id}")),
        Some(it) if it.values != *values => {
            Some(format!("{file}: {id} takes {:?}, but is given {values:?}", it.values))
        }
        Some(_) => None,
    }));
}

#[test]
fn each_english_message_is_used() {
    let mut used = BTreeSet::from_iter(uses().into_iter().map(|it| it.id));
    let mut scripts = files(&project().join("static/scripts"), "js");
    scripts.push(project().join("crates/pack/src/languages.rs"));
    let scripts = String::from_iter(scripts.iter().map(|it| fs::read_to_string(it).unwrap()));
    let english = Language::english().messages;
    for (id, message) in &english {
        used.extend(message.quoted.clone());
        if message.file == OF_SCRIPTS && scripts.contains(&format!("\"{id}\"")) {
            used.insert(id.clone());
        }
    }
    assert_none(
        english.keys().filter(|id| !used.contains(*id)).map(|id| format!("{id} is unused")),
    );
}
