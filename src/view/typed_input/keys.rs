//! The keys that ask about the board. They are letters that no game plays with.

use ninefold_language::{MessageId, id, t};

use crate::speech::{Find, first_way};
use crate::view::Profile;

/// A key, the English line that it stands for, the list of ways to type that, and what it does.
type Question = (&'static str, &'static str, MessageId, MessageId);

const QUESTIONS: [Question; 6] = [
    ("E", "board", id!("typed-board"), id!("typed-does-board")),
    ("T", "to do", id!("typed-to-do"), id!("typed-does-to-do")),
    ("M", "again", id!("typed-again"), id!("typed-does-again")),
    ("H", "row", id!("typed-row"), id!("typed-does-row")),
    ("V", "column", id!("typed-column"), id!("typed-does-column")),
    ("F", "where", id!("typed-where"), id!("typed-does-where")),
];

/// How many of those a game without a grid has.
const WITHOUT_GRID: usize = 3;

/// The keys that jump to the next of each of a game's finds.
const JUMPS: [&str; 3] = ["G", "U", "O"];

/// The line that the key with this `name` stands for. A digit asks where it is, on a board that
/// `has_cells`.
pub(super) fn line(
    name: &str,
    is_shifted: bool,
    has_cells: bool,
    finds: &[Find],
) -> Option<String> {
    let is_named = |key: &str| key.eq_ignore_ascii_case(name);
    if let Some((_, line, ..)) = QUESTIONS.iter().find(|(key, ..)| is_named(key)) {
        return Some((*line).into());
    }
    if has_cells && name.parse::<usize>().is_ok() {
        return Some(format!("where {name}"));
    }
    let (_, find) = JUMPS.iter().zip(finds).find(|(key, _)| is_named(key))?;
    Some(format!("{} {}", if is_shifted { "previous" } else { "next" }, find.name.english()))
}

/// The keys and typed lines of a game, each with what it does.
pub fn keys(profile: &Profile) -> Vec<(String, String)> {
    let mut keys = Vec::new();
    for &(key, _, list, effect) in questions(profile) {
        keys.push((t!("typed-key-or-line", key, line = first_way(list)), effect.to_string()));
    }
    for (key, find) in JUMPS.iter().zip(profile.finds) {
        let key = t!("typed-key-or-line", key, line = find.example);
        keys.push((key, t!("typed-does-jump").into()));
    }
    keys.push(("/".into(), t!("typed-does-slash").into()));
    keys.extend(moves_and_commands(profile).into_iter().map(typed));
    keys
}

/// The typed lines alone, for a device without keys.
pub fn typed_lines(profile: &Profile) -> Vec<(String, String)> {
    let question = |&(_, _, list, effect): &Question| (first_way(list), effect.to_string());
    let questions = questions(profile).iter().map(question);
    moves_and_commands(profile).into_iter().chain(questions).map(typed).collect()
}

fn typed((line, effect): (String, String)) -> (String, String) {
    (t!("typed-type-line", line), effect)
}

fn questions(profile: &Profile) -> &'static [Question] {
    if profile.finds.is_empty() { &QUESTIONS[..WITHOUT_GRID] } else { &QUESTIONS }
}

fn moves_and_commands(profile: &Profile) -> Vec<(String, String)> {
    let moves = profile.typed.iter().map(|(line, effect)| (line.to_string(), effect.to_string()));
    let mut lines = Vec::from_iter(moves);
    let [undo, redo, restart] =
        [id!("typed-undo"), id!("typed-redo"), id!("typed-restart")].map(first_way);
    lines.push((undo, t!("typed-does-undo", redo, restart)));
    if profile.has_solver() {
        let [hint, accept] = [id!("typed-hint"), id!("typed-do-it")].map(first_way);
        lines.push((hint, t!("typed-does-hint", accept)));
    }
    if profile.has_trials {
        let [begin, keep, discard] =
            [id!("typed-try"), id!("typed-keep"), id!("typed-discard")].map(first_way);
        lines.push((begin, t!("typed-does-try", keep, discard)));
    }
    lines
}
