//! The keys that ask about the board. They are letters that no game plays with.

use ninefold_language::MessageId;

use crate::view::Profile;

/// Each key with the line that it stands for, and what that does.
const QUESTIONS: [(&str, &str, &str); 6] = [
    ("E", "board", "say everything on the board"),
    ("T", "to do", "say what is left to do"),
    ("M", "again", "say the last message again"),
    ("H", "row", "say the cursor's row, or a typed one: row 2"),
    ("V", "column", "say its column, or a typed one"),
    ("F", "where", "find things, or those that you name after it"),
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
    finds: &[MessageId],
) -> Option<String> {
    let is_named = |key: &str| key.eq_ignore_ascii_case(name);
    if let Some((_, line, _)) = QUESTIONS.iter().find(|(key, ..)| is_named(key)) {
        return Some((*line).into());
    }
    if has_cells && name.parse::<usize>().is_ok() {
        return Some(format!("where {name}"));
    }
    let (_, find) = JUMPS.iter().zip(finds).find(|(key, _)| is_named(key))?;
    Some(format!("{} {find}", if is_shifted { "previous" } else { "next" }))
}

/// The keys and typed lines of a game, each with what it does.
pub fn keys(profile: &Profile) -> Vec<(String, String)> {
    let mut keys = Vec::new();
    for (key, line, effect) in questions(profile) {
        keys.push((format!("{key}, or type “{line}”"), (*effect).into()));
    }
    for (key, find) in JUMPS.iter().zip(profile.finds) {
        let key = format!("{key}, or type “next {}”", find.text().to_ascii_lowercase());
        keys.push((key, "go there; with Shift, go back".into()));
    }
    keys.push(("/".into(), "go to the line for typing; Escape leads back".into()));
    keys.extend(moves_and_commands(profile).map(typed));
    keys
}

/// The typed lines alone, for a device without keys.
pub fn typed_lines(profile: &Profile) -> Vec<(String, String)> {
    let questions = questions(profile).iter().map(|&(_, line, effect)| (line, effect));
    moves_and_commands(profile).chain(questions).map(typed).collect()
}

fn typed((line, effect): (&str, &str)) -> (String, String) {
    (format!("Type “{line}”"), effect.into())
}

fn questions(profile: &Profile) -> &'static [(&'static str, &'static str, &'static str)] {
    if profile.finds.is_empty() { &QUESTIONS[..WITHOUT_GRID] } else { &QUESTIONS }
}

fn moves_and_commands(profile: &Profile) -> impl Iterator<Item = (&'static str, &'static str)> {
    let hint = ("hint", "ask for a hint; “do it” then makes the move that it offers");
    let trial = ("try", "begin a trial; “keep” or “discard” ends it");
    let commands = [
        Some(("undo", "take a move back; likewise redo and restart")),
        profile.has_solver().then_some(hint),
        profile.has_trials.then_some(trial),
    ];
    profile
        .typed
        .iter()
        .map(|(line, effect)| (line.text(), effect.text()))
        .chain(commands.into_iter().flatten())
}
