//! The names that course platforms give to the files in a zip of submissions.

use std::collections::{HashMap, HashSet};

use crate::class_list::ClassList;
use crate::names::{is_number, unaccented, words};
use crate::sender::{Evidence, Sender};

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Platform {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
}

/// When a file was handed in.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Time {
    /// Only the last hand-in is kept.
    #[default]
    Last,
    /// As a text that sorts by time.
    At(String),
    /// A date in another language.
    Unreadable(String),
}

/// What a platform's name for a file says.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Stamp<'a> {
    /// The folder that the platform's name stands in.
    pub folder: &'a str,
    /// The sender's id. Blackboard's has the assignment's title in front.
    pub account: &'a str,
    pub name: &'a str,
    /// The path that the student gave the file. There is none for what they typed into a box.
    pub own_name: Option<&'a str>,
    pub time: Time,
    /// Canvas's number for the file.
    file_id: Option<&'a str>,
}

impl Platform {
    pub const ALL: [Self; 4] = [Self::Moodle, Self::Blackboard, Self::Brightspace, Self::Canvas];

    /// What the outermost part of `path` that has this platform's shape says.
    pub fn stamp(self, path: &str) -> Option<Stamp<'_>> {
        let starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
        starts.into_iter().find_map(|start| {
            let rest = &path[start..];
            let part = rest.split('/').next()?;
            let (length, mut stamp) = match self {
                Self::Moodle => moodle(part),
                Self::Blackboard => blackboard(part),
                Self::Brightspace => brightspace(part),
                // Canvas makes no folders.
                Self::Canvas => canvas(part).filter(|_| part == rest),
            }?;
            stamp.folder = &path[..start];
            stamp.own_name = stamp.own_name.map(|_| rest[length..].trim_start_matches('/'));
            Some(stamp)
        })
    }

    /// Whether `path` is a file that the platform adds to its zip.
    pub fn is_index(self, path: &str) -> bool {
        self == Self::Brightspace && path == "index.html"
    }

    /// The assignment's title, which Blackboard puts before each login in `accounts`. Both may have
    /// a `_`, so the title ends where a student's login begins, or else as late as it can.
    pub fn title<'a>(self, accounts: &[&'a str], class: &ClassList) -> &'a str {
        let first = accounts.first().filter(|_| self == Self::Blackboard).unwrap_or(&"");
        let titles = first.match_indices('_').map(|(at, _)| &first[..=at]);
        let titles: Vec<&str> =
            titles.filter(|title| accounts.iter().all(|it| it.starts_with(title))).collect();
        let leaves_login =
            |title: &&&str| accounts.iter().any(|it| class.by_id(&it[title.len()..]).is_some());
        titles.iter().find(leaves_login).or(titles.last()).unwrap_or(&"")
    }

    /// Who `stamp` is from. `title` is as [`title`](Self::title) gives it.
    pub fn sender(self, stamp: &Stamp, title: &str, class: &ClassList) -> Sender {
        let Stamp { account, name, .. } = *stamp;
        let mut sender = Sender {
            label: name.into(),
            account: Some(format!("{self:?} {account}")),
            ..Sender::default()
        };
        match self {
            Self::Moodle if !class.members(name).is_empty() => {
                sender.members = class.members(name).into();
                sender.group = Some(name.into());
            }
            Self::Moodle => {
                sender
                    .evidence
                    .extend(class.by_participant(account).into_iter().chain(class.by_name(name)));
                // With blind marking, everyone's name is “Participant”.
                if !name.contains(' ') && class.by_name(name).is_none() {
                    sender.label = format!("{name} {account}");
                }
            }
            Self::Brightspace => sender.evidence.extend(class.by_name(name)),
            Self::Blackboard => {
                let login = account.strip_prefix(title).unwrap_or(account);
                (sender.label, sender.ids) = (login.into(), vec![login.into()]);
                sender.evidence.extend(class.by_id(login));
            }
            Self::Canvas => {
                (sender.label, sender.ids) = (format!("{name}_{account}"), vec![account.into()]);
                sender.evidence = canvas_evidence(stamp, class);
            }
        }
        let is_anonymous = ["anon", "Participant"].contains(&name);
        if sender.evidence.is_empty() && !is_anonymous {
            sender.evidence.push(Evidence::UnknownName);
        }
        sender
    }
}

/// Whether all of `stamps` can come from a platform. Many a file's name has two numbers in it, as
/// Canvas's have. But there a number is one person's or one file's, and no folder is a student's own.
pub(super) fn are_consistent<'a>(mut stamps: impl Iterator<Item = &'a Stamp<'a>>) -> bool {
    let (mut names, mut files) = (HashMap::new(), HashSet::new());
    let mut folders: HashMap<&str, HashSet<&str>> = HashMap::new();
    let has_own_numbers = stamps.all(|stamp| {
        folders.entry(stamp.folder).or_default().insert(stamp.account);
        *names.entry(stamp.account).or_insert(stamp.name) == stamp.name
            && stamp.file_id.is_none_or(|id| files.insert((stamp.folder, id)))
    });
    has_own_numbers && (folders.len() == 1 || folders.values().all(|it| it.len() > 1))
}

/// A number in a file's name counts only if the name beside it could be that student's.
fn canvas_evidence(&Stamp { account, name, .. }: &Stamp, class: &ClassList) -> Vec<Evidence> {
    let by_number = match class.canvas_column {
        // With anonymous marking, that is no user's number.
        _ if name == "anon" => return Vec::new(),
        Some(column) => Some(class.by_id_in(column, account).unwrap_or(Evidence::UnknownId)),
        None => class.by_id(account),
    };
    let by_name = class.by_joined_name(name).or_else(|| class.by_id(name));
    let could_be = |student: usize| {
        let own = words(&class.students()[student].name);
        // Canvas may leave out the letters that ASCII hasn't got.
        let forms =
            own.iter().flat_map(|it| [unaccented(it), it.replace(|c: char| !c.is_ascii(), "")]);
        let forms: Vec<String> = forms.filter(|form| form.len() > 1).collect();
        forms.is_empty() || forms.iter().any(|it| unaccented(name).contains(it))
    };
    match (by_number, by_name) {
        (Some(Evidence::Id(student)), None) if !could_be(student) => {
            vec![Evidence::Fits(vec![student]), Evidence::UnknownId]
        }
        (by_number, by_name) => by_number.into_iter().chain(by_name).collect(),
    }
}

// Each of these reads one part of a path. It gives the length of what the platform put in front of
// the student's own name for the file, and a stamp with some `own_name` if there is such a file.

/// `Ada Lovelace_123_assignsubmission_file`, as a folder or with `_` and the file's name.
fn moodle(part: &str) -> Option<(usize, Stamp<'_>)> {
    let (sender, kind) = part.split_once("_assignsubmission_")?;
    let (name, account) = sender.rsplit_once('_').filter(|(_, number)| is_number(number))?;
    let own_name = kind.strip_prefix("file").map(|rest| rest.strip_prefix('_').unwrap_or(rest));
    let length = part.len() - own_name.map_or(0, str::len);
    Some((length, Stamp { account, name, own_name, ..Stamp::default() }))
}

/// `TITLE_LOGIN_attempt_2026-09-23-16-06-29`, then `.txt` for the receipt or `_` and a file's name.
fn blackboard(part: &str) -> Option<(usize, Stamp<'_>)> {
    let (account, rest) = part.split_once("_attempt_").filter(|(it, _)| it.contains('_'))?;
    let (time, rest) = rest.split_at_checked("2026-09-23-16-06-29".len())?;
    let own_name = rest.strip_prefix('_');
    let is_one = time.split('-').filter(|it| is_number(it)).count() == 6;
    let stamp = Stamp { account, own_name, time: Time::At(time.into()), ..Stamp::default() };
    is_one.then(|| (part.len() - own_name.map_or(0, str::len), stamp))
}

/// `12345-678 - Ada Lovelace - Sep 23, 2026 1159 PM`, as a folder or with ` - ` and the file's name.
fn brightspace(part: &str) -> Option<(usize, Stamp<'_>)> {
    let mut fields = part.splitn(4, " - ");
    let (account, _) =
        fields.next()?.split_once('-').filter(|it| is_number(it.0) && is_number(it.1))?;
    let (name, date, own_name) =
        (fields.next()?, fields.next()?, fields.next().unwrap_or_default());
    let stamp = Stamp {
        account,
        name,
        own_name: Some(own_name),
        time: sortable(date).map_or(Time::Unreadable(date.into()), Time::At),
        ..Stamp::default()
    };
    let is_date = date.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count() > 2;
    is_date.then_some((part.len() - own_name.len(), stamp))
}

/// `Sep 23, 2026 1159 PM` as `2026-08-23 2359`, with months from 0.
fn sortable(date: &str) -> Option<String> {
    let words: Vec<&str> = date.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let [month, day, year, time, half @ ("AM" | "PM")] = words[..] else { return None };
    let month = MONTHS.iter().position(|it| month.starts_with(it))?;
    let time = time.parse::<u32>().ok()? % 1200 + if half == "PM" { 1200 } else { 0 };
    Some(format!("{year}-{month:02}-{day:0>2} {time:04}"))
}

/// `lovelaceada_123_text.html` or `lovelaceada_123_456_mine.txt`, perhaps with `LATE` after the
/// name, or a quiz's `lovelace_ada123_question_7_456_mine.txt`.
fn canvas(part: &str) -> Option<(usize, Stamp<'_>)> {
    let (name, account, rest) = match part.split_once("_question_") {
        Some((sender, rest)) if sender.ends_with(|c: char| c.is_ascii_digit()) => {
            let name = sender.trim_end_matches(|c: char| c.is_ascii_digit());
            (name, &sender[name.len()..], rest.split_once('_').filter(|it| is_number(it.0))?.1)
        }
        _ => part.match_indices('_').find_map(|(at, _)| {
            let (name, (account, rest)) = (&part[..at], part[at + 1..].split_once('_')?);
            let name = name.trim_start_matches("LATE_").trim_end_matches("_LATE");
            (is_number(account) || name == "anon" && account != "LATE")
                .then_some((name, account, rest))
        })?,
    };
    let mut stamp = Stamp { account, name, ..Stamp::default() };
    if !["text.html", "link.html"].contains(&rest) {
        let (file_id, own_name) = rest.split_once('_').filter(|it| is_number(it.0))?;
        let is_date =
            account.len() == 4 && file_id.len() <= 2 && own_name.starts_with(char::is_numeric);
        if is_date {
            return None;
        }
        (stamp.file_id, stamp.own_name) = (Some(file_id), Some(own_name));
    }
    Some((part.len() - stamp.own_name.map_or(0, str::len), stamp))
}
