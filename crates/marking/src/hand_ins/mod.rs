//! Dividing the files of a zip or a folder among those who handed them in, by their paths alone.

mod plain;
mod platform;

use std::collections::{BTreeMap, HashMap, HashSet};

use ninefold_core::{Refusal, refuse};

use crate::class_list::ClassList;
use crate::export::Skipped;
use crate::sender::Sender;
use plain::stem;
pub(crate) use plain::{by_whole_label, name_after_file};
use platform::{Platform, Stamp, Time, are_consistent};

/// What systems put beside the files that people make.
const SYSTEM_NAMES: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

/// All the files that came from one sender.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandIn {
    /// Who they came from.
    pub sender: Sender,
    /// The path of the first.
    pub source: String,
    /// Whether they came as a folder, even if that has only one.
    pub is_folder: bool,
    /// All of them, of every time that they handed in.
    pub files: Vec<OwnFile>,
    /// Why they can't be used, if so.
    pub(crate) fault: Option<Refusal>,
}

/// One file of a hand-in.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnFile {
    /// Its place among the paths.
    pub at: usize,
    /// The path that the student gave it. It is empty for what they typed into a platform's box.
    pub name: String,
    time: Time,
}

/// All that an archive holds. Each of its files is in one hand-in, or is skipped.
#[derive(Debug, Default)]
pub struct HandIns {
    /// In the order of their first files.
    pub all: Vec<HandIn>,
    /// The files that nobody handed in.
    pub skipped: Vec<Skipped>,
    /// Whether a course platform named the files.
    pub(crate) is_platforms: bool,
}

/// A file's place among the paths, and its path.
type Entry<'a> = (usize, &'a str);

impl HandIn {
    /// The files to grade: those of the latest hand-in, and earlier ones of a type that it lacks. So
    /// a report that follows a program doesn't replace it.
    pub fn latest_files(&self) -> Result<Vec<&OwnFile>, Refusal> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let mut by_time: BTreeMap<&Time, Vec<&OwnFile>> = BTreeMap::new();
        for file in self.files.iter().filter(|file| !file.name.is_empty()) {
            by_time.entry(&file.time).or_default().push(file);
        }
        if by_time.len() > 1 && by_time.keys().any(|time| matches!(time, Time::Unreadable(_))) {
            refuse!("It was handed in more than once, and the dates can't be read.");
        }
        let ending = |file: &OwnFile| file.name[stem(&file.name).len()..].to_lowercase();
        let mut latest: Vec<&OwnFile> = Vec::new();
        for files in by_time.into_values().rev() {
            let taken: HashSet<String> = latest.iter().map(|file| ending(file)).collect();
            latest.extend(files.into_iter().filter(|file| !taken.contains(&ending(file))));
        }
        Ok(latest)
    }
}

impl HandIns {
    /// The hand-ins among the files at `paths`, whose senders are looked up in `class`.
    pub fn of(paths: &[String], class: &ClassList) -> Self {
        let mut found = Self::default();
        let mut entries: Vec<Entry> = Vec::new();
        for (at, path) in paths.iter().enumerate() {
            let clean = path.trim_start_matches("./").trim_start_matches('/');
            if clean.split('/').any(|part| part == "..") {
                let fault = Refusal::new("Its path has “..”, so it can't be told whose it is.");
                let files = vec![OwnFile { at, name: String::new(), time: Time::Last }];
                found.all.push(HandIn {
                    source: path.clone(),
                    files,
                    fault: Some(fault),
                    ..HandIn::default()
                });
            } else if let Some(hidden) = system_part(clean) {
                found.skip(hidden, "hidden, or made by the system");
            } else {
                entries.push((at, clean));
            }
        }
        let outer = outer_folders(&entries);
        if let Some((platform, stamps)) = kind(outer, &entries) {
            found.is_platforms = true;
            entries.retain(|(at, _)| !stamps.contains_key(at));
            for (at, _) in entries.extract_if(.., |it| platform.is_index(&it.1[outer.len()..])) {
                found.skip(&paths[at], "Brightspace's list of the submissions");
            }
            found.add_stamped(platform, &stamps, class);
        }
        entries.iter_mut().for_each(|(_, path)| *path = &path[outer.len()..]);
        found.add_plain(outer, &entries, class);
        found.all.sort_by_key(|it| it.files[0].at);
        found.all.iter_mut().for_each(|it| it.source.clone_from(&paths[it.files[0].at]));
        found
    }

    fn skip(&mut self, source: &str, reason: &'static str) {
        if self.skipped.last().is_none_or(|last| last.source != source) {
            self.skipped.push(Skipped { source: source.into(), reason });
        }
    }

    fn add_stamped(
        &mut self,
        platform: Platform,
        stamps: &BTreeMap<usize, Stamp>,
        class: &ClassList,
    ) {
        let title = platform.title(&Vec::from_iter(stamps.values().map(|it| it.account)), class);
        let mut places: HashMap<&str, usize> = HashMap::new();
        for (&at, stamp) in stamps {
            let place = *places.entry(stamp.account).or_insert_with(|| {
                self.all.push(HandIn {
                    sender: platform.sender(stamp, title, class),
                    ..HandIn::default()
                });
                self.all.len() - 1
            });
            let name = stamp.own_name.unwrap_or_default();
            self.all[place].is_folder |= name.contains('/');
            self.all[place].files.push(OwnFile { at, name: name.into(), time: stamp.time.clone() });
        }
    }

    fn add_plain(&mut self, outer: &str, entries: &[Entry], class: &ClassList) {
        let steps = plain::own_steps(&Vec::from_iter(entries.iter().map(|it| it.1)), class);
        let owner = plain::outer_step(outer, class);
        let is_anyone_inside = steps.iter().any(|it| by_whole_label(it.label, class).is_some());

        let (mut labels, mut hand_ins) = (Vec::new(), Vec::<HandIn>::new());
        let mut places: HashMap<(&str, &str), usize> = HashMap::new();
        for (&(at, path), &own) in entries.iter().zip(&steps) {
            let (step, name, is_folder) = match owner {
                Some(owner) if !is_anyone_inside => (owner, [owner.below, path].concat(), true),
                _ if own.below.is_empty() => (own, path[own.folder.len()..].into(), false),
                _ => (own, own.below.into(), true),
            };
            let place = *places.entry((step.folder, step.label)).or_insert_with(|| {
                labels.push(step.label);
                hand_ins.push(HandIn::default());
                hand_ins.len() - 1
            });
            hand_ins[place].is_folder |= is_folder;
            hand_ins[place].files.push(OwnFile { at, name, time: Time::Last });
        }
        for (hand_in, mut sender) in hand_ins.into_iter().zip(plain::senders(&labels, class)) {
            // A student's name around another's: the folder may be theirs, or the marker's.
            sender.evidence.extend(owner.and_then(|it| by_whole_label(it.label, class)));
            self.all.push(HandIn { sender, ..hand_in });
        }
    }
}

/// The start of `path`, up to a part that is hidden or the system's.
fn system_part(path: &str) -> Option<&str> {
    let mut end = 0;
    let mut parts = path.split_inclusive('/').inspect(|part| end += part.len());
    let is_system = |part: &str| {
        part.starts_with('.') && part != "./" || SYSTEM_NAMES.contains(&part.trim_end_matches('/'))
    };
    parts.any(is_system).then(|| &path[..end])
}

/// The folders that all of `entries` lie in, however many.
fn outer_folders<'a>(entries: &[Entry<'a>]) -> &'a str {
    let first = entries.first().map_or("", |it| it.1);
    let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
    folders.find(|folder| entries.iter().all(|it| it.1.starts_with(folder))).unwrap_or_default()
}

/// The platform that named most of what lies in the `outer` folders, with what those names say.
fn kind<'a>(outer: &str, entries: &[Entry<'a>]) -> Option<(Platform, BTreeMap<usize, Stamp<'a>>)> {
    let mut items: HashMap<&str, Vec<Entry>> = HashMap::new();
    for &(at, path) in entries {
        items.entry(path[outer.len()..].split('/').next()?).or_default().push((at, path));
    }
    let fitting = Platform::ALL.into_iter().filter_map(|platform| {
        let stamp = |&(at, path): &Entry<'a>| Some((at, platform.stamp(path)?));
        let stamped = |files: &Vec<Entry<'a>>| files.iter().map(stamp).collect::<Option<Vec<_>>>();
        let named: Vec<_> = items.values().filter_map(stamped).collect();
        let is_most = 2 * named.len() > items.keys().filter(|it| !platform.is_index(it)).count();
        let stamps: BTreeMap<usize, Stamp> = named.into_iter().flatten().collect();
        (is_most && are_consistent(stamps.values())).then_some((platform, stamps))
    });
    // A platform puts its words in front, so those of any other are part of a student's own name.
    let own_length = |stamp: &Stamp| stamp.own_name.map_or(0, str::len);
    fitting.max_by_key(|(_, stamps)| (stamps.len(), stamps.values().map(own_length).sum::<usize>()))
}
