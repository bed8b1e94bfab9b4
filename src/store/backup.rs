//! All that Ninefold has stored, as one file: a heading, a line of named values, and an ending.

use ninefold_core::{Params, Refusal};
use ninefold_language::refusal;

use super::assignments::{self, StoredAssignment};
use super::code::{self, CodeVersion};
use super::drafts::{self, Draft};
use super::games::{self, Stored};
use super::key_value::{Store, Unsaved, entries, fingerprint};
use super::saved_game::SavedGame;
use super::transaction::Transaction;
use super::{
    bests, coursework, dailies, help, lessons, levels, pictures, results, set_aside, sets,
    settings, version_1,
};

const HEADING: &str = "Ninefold backup, version ";

/// What the last line has before the fingerprint of the named values. Version 1 has no such line.
const ENDING: &str = "End of backup ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NoBackup,
    Newer,
    /// Its end is missing.
    CutOff,
    /// It isn't as it was written.
    Damaged,
    Unsaved,
}

impl From<ImportError> for Refusal {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::NoBackup => refusal!("my-games-import-no-backup"),
            ImportError::Newer => refusal!("my-games-import-newer"),
            ImportError::CutOff => refusal!("my-games-import-cut-off"),
            ImportError::Damaged => refusal!("my-games-import-damaged"),
            ImportError::Unsaved => refusal!("my-games-import-unsaved"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportSummary {
    /// Games that the device hadn't, or hadn't played as far.
    pub games: usize,
    /// Puzzles of an editor.
    pub drafts: usize,
    /// Versions of the code of Python exercises.
    pub code: usize,
    pub pictures: usize,
    pub results: usize,
    /// Daily puzzles that the device had no win of, or a lesser one.
    pub days: usize,
    /// Levels that the device hadn't won, or had won with fewer stars.
    pub levels: usize,
    /// Bests that are better than the device's.
    pub bests: usize,
    pub lessons: usize,
    /// Puzzles of problem sets and courses that the device had no work on, or lesser work.
    pub coursework: usize,
    /// An instructor's assignments that the device hadn't, or didn't know to be handed out.
    pub assignments: usize,
    /// Boards that had help.
    pub helped: usize,
    /// Settings that weren't chosen on the device.
    pub settings: usize,
    pub aside: usize,
    /// Whatever is of none of these kinds, such as what a later release stores.
    pub other: usize,
}

pub fn export(device: &dyn Store) -> String {
    let pair = |(key, value): (String, String)| Params::new().with(&key, value).to_string();
    let pairs = entries(device, "").into_iter().map(pair).collect::<Vec<_>>().join("&");
    format!("{HEADING}2\n{pairs}\n{ENDING}{}\n", fingerprint(&pairs))
}

/// Adds a backup to what is stored, all of it or none. Nothing on the device is set back.
pub fn import(device: &dyn Store, text: &str) -> Result<ImportSummary, ImportError> {
    let backup = Transaction::default();
    let pairs = Params::parse(&read(text)?);
    let merged = Transaction::over(device);
    let merge = || {
        pairs.iter().try_for_each(|(key, value)| backup.set(key, value))?;
        version_1::upgrade_in(&backup)?;
        version_1::upgrade_in(&merged)?;
        let added = add_all(&merged, &backup)?;
        merged.commit().map(|()| added)
    };
    merge().map_err(|Unsaved| ImportError::Unsaved)
}

/// The named values of a backup that is whole. They have no spaces, and may have been wrapped.
fn read(text: &str) -> Result<String, ImportError> {
    let text = text.trim_start();
    let (heading, rest) = text.split_once('\n').unwrap_or((text, ""));
    let unwrapped = |lines: &str| lines.split_ascii_whitespace().collect::<String>();
    match heading.trim().strip_prefix(HEADING) {
        Some("1") if rest.ends_with('\n') => Ok(unwrapped(rest)),
        Some("1") => Err(ImportError::CutOff),
        Some("2") => {
            let (pairs, check) = rest.split_once(ENDING).ok_or(ImportError::CutOff)?;
            let pairs = unwrapped(pairs);
            match fingerprint(&pairs) {
                right if check.starts_with(&right) => Ok(pairs),
                right if right.starts_with(check.trim()) => Err(ImportError::CutOff),
                _ => Err(ImportError::Damaged),
            }
        }
        Some(_) => Err(ImportError::Newer),
        None => Err(ImportError::NoBackup),
    }
}

fn add_all(device: &dyn Store, backup: &dyn Store) -> Result<ImportSummary, Unsaved> {
    let count = |prefix| device.keys(prefix).len();
    // Adding a game may add some of these too, so they are counted before and after.
    let (results, helped) = (count(results::PREFIX), count(help::PREFIX));
    let assignments = add_assignments(device, backup)?;
    let mut added = ImportSummary { assignments, ..ImportSummary::default() };
    for (key, value) in entries(backup, "") {
        let is_a = |prefix| key.starts_with(prefix);
        if is_a(games::PREFIX)
            && let Ok(saved) = SavedGame::from_text(&value)
        {
            let is_current = games::current_key(backup, &saved.slot).as_ref() == Some(&key);
            added.games += usize::from(add_game(device, saved, is_current)?);
        } else if is_a(drafts::PREFIX)
            && let Ok(draft) = Draft::from_text(&value)
        {
            added.drafts += usize::from(drafts::add(device, &draft)?);
        } else if is_a(code::PREFIX)
            && let Ok(version) = CodeVersion::from_text(&value)
        {
            added.code += usize::from(code::add(device, &version)?);
        } else if [games::PREFIX, drafts::PREFIX, code::PREFIX, set_aside::PREFIX, version_1::SAVE]
            .into_iter()
            .any(is_a)
        {
            added.aside += usize::from(set_aside::put(device, set_aside::slot_in(&key), &value)?);
        } else if is_a(dailies::PREFIX)
            && let Some(win) = dailies::Win::from_text(&value)
        {
            added.days += usize::from(dailies::note(device, &win)?);
        } else if is_a(levels::PREFIX) {
            added.levels += add(device, &key, &value, levels::improved)?;
        } else if key == bests::KEY {
            added.bests = bests::merge(device, &Params::parse(&value))?;
        } else if key == settings::KEY {
            added.lessons = lessons::merge(device, &Params::parse(&value))?;
            added.settings = settings::merge(device, &Params::parse(&value))?;
        } else if is_a(sets::PREFIX) {
            added.coursework += add(device, &key, &value, sets::improved)?;
        } else if is_a(coursework::PREFIX) {
            added.coursework += add(device, &key, &value, coursework::improved)?;
        } else if is_a(pictures::PREFIX) {
            added.pictures += add(device, &key, &value, |_, _| None)?;
        } else if is_a(results::PREFIX) || is_a(help::PREFIX) {
            add(device, &key, &value, |_, _| None)?;
        } else if !is_a(games::CURRENT) {
            added.other += add(device, &key, &value, |_, _| None)?;
        }
    }
    added.results = count(results::PREFIX) - results;
    added.helped = count(help::PREFIX) - helped;
    Ok(added)
}

/// Stores `value` if `key` is free, or else what it has `improved` the device's value to, if it has.
/// Gives 1 if it stored either.
fn add(
    device: &dyn Store,
    key: &str,
    value: &str,
    improved: fn(own: &str, other: &str) -> Option<String>,
) -> Result<usize, Unsaved> {
    match device.get(key).map_or(Some(value.into()), |own| improved(&own, value)) {
        Some(new) => device.set(key, &new).map(|()| 1),
        None => Ok(0),
    }
}

fn add_assignments(device: &dyn Store, backup: &dyn Store) -> Result<usize, Unsaved> {
    let all_own = assignments::all(device);
    let mut added = 0;
    for other in assignments::all(backup) {
        let own = all_own.iter().find(|own| own.address == other.address);
        if own.is_none_or(|own| other.handed_out.is_some() && own.handed_out.is_none()) {
            let date = own.map_or(other.date, |own| own.date.max(other.date));
            assignments::keep(device, &StoredAssignment { date, ..other })?;
            added += 1;
        }
    }
    Ok(added)
}

/// Adds a game, and says whether My games has more to show. One that `was_current` in its slot
/// takes that slot here too, unless something was played in it.
fn add_game(device: &dyn Store, saved: SavedGame, was_current: bool) -> Result<bool, Unsaved> {
    let is_slot_free = match games::current(device, &saved.slot) {
        Some(Ok(Stored { saved, .. })) => saved.is_blank() && saved.save.previous.is_none(),
        Some(Err(_)) => false,
        None => true,
    };
    let takes_slot = was_current && is_slot_free;
    let (slot, is_listed) = (saved.slot.clone(), saved.is_listed());
    if !is_listed && !takes_slot {
        return games::note(device, &saved).map(|()| false);
    }
    let added = games::add(device, saved)?;
    if takes_slot {
        games::make_current(device, &slot, &added.key)?;
    }
    Ok(added.is_new && is_listed)
}
