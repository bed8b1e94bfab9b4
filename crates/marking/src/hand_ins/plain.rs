//! Files and folders that people have named themselves.

use std::collections::{HashMap, HashSet};

use crate::class_list::ClassList;
use crate::names::{has_ending, id_key, is_small_number, looks_like_person};
use crate::sender::{Evidence, Sender};

/// `name` without an ending such as `.txt` or `.tar.gz`.
pub(super) fn stem(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem.strip_suffix(".tar").unwrap_or(stem)
}

/// One file or folder on the way down a path. A zip counts as a folder.
#[derive(Clone, Copy, Default)]
pub(super) struct Step<'a> {
    /// The path of the folder that it is in.
    pub folder: &'a str,
    /// Its name, without a file's ending.
    pub label: &'a str,
    /// The rest of the path, which is empty for a file.
    pub below: &'a str,
}

fn steps(path: &str) -> impl Iterator<Item = Step<'_>> {
    let mut start = 0;
    path.split_inclusive('/').map(move |part| {
        let (folder, below) = (&path[..start], &path[start + part.len()..]);
        start += part.len();
        let name = part.strip_suffix('/').filter(|it| !has_ending(it, &[".zip"]));
        Step { folder, label: name.unwrap_or_else(|| stem(part.trim_end_matches('/'))), below }
    })
}

fn parts(label: &str) -> impl Iterator<Item = &str> {
    label.split([' ', '_', '-', '(', ')', ',']).filter(|part| !part.is_empty())
}

/// The student whose id or name is the whole of `label`. `2` may be a week as well as an id.
pub(crate) fn by_whole_label(label: &str, class: &ClassList) -> Option<Evidence> {
    class.by_id_or_name(label).filter(|_| !is_small_number(label))
}

/// Where a text or a table at `path` names none of its `senders`, the file's own name may.
pub(crate) fn name_after_file(senders: &mut [Sender], path: &str, class: &ClassList) {
    let label = stem(path.rsplit(['/', '\\']).next().unwrap_or_default());
    if let Some(named) = by_whole_label(label, class)
        && senders.iter().all(|it| it.evidence.is_empty())
    {
        let (evidence, account) = (vec![named], Some(path.into()));
        senders.fill(Sender { label: label.into(), evidence, account, ..Sender::default() });
    }
}

/// What `label` says about its sender. The `common` words are those that several labels have.
fn evidence(label: &str, common: &HashSet<String>, class: &ClassList) -> Vec<Evidence> {
    if let Some(whole) = by_whole_label(label, class) {
        return vec![whole];
    }
    let as_id = |part: &str| class.by_id(part).filter(|_| !is_small_number(part));
    let is_filler = |part: &&str| {
        as_id(part).is_none() && (part.contains(char::is_numeric) || common.contains(&id_key(part)))
    };
    let rest: Vec<&str> = parts(label).filter(|part| !is_filler(part)).collect();
    let fits = |found: Evidence| Evidence::Fits(found.students().into());
    let ids: Vec<Evidence> = rest.iter().filter_map(|part| as_id(part)).map(fits).collect();
    match class.by_name(&rest.join(" ")) {
        Some(name) => vec![name],
        None if ids.is_empty() || ids.len() == rest.len() && !looks_like_person(label) => ids,
        // `max_flow` isn't sure to be Max's.
        None => [ids, vec![Evidence::UnknownId]].concat(),
    }
}

/// The hand-in's own file or folder in each of `paths`: the outermost one that points to a student,
/// or else the outermost of all.
pub(super) fn own_steps<'a>(paths: &[&'a str], class: &ClassList) -> Vec<Step<'a>> {
    let is_named = |step: &Step| !evidence(step.label, &HashSet::new(), class).is_empty();
    let named: Vec<Option<Step>> = paths.iter().map(|path| steps(path).find(is_named)).collect();
    // A folder beside the students' own is a stranger's, whatever the files in it are called.
    let folders = named.iter().flatten().filter(|step| !step.below.is_empty());
    let parents: HashSet<&str> = folders.map(|step| step.folder).collect();
    let own = |(path, named): (&&'a str, Option<Step<'a>>)| {
        let beside = || steps(path).find(|step| parents.contains(step.folder));
        let folder = named.filter(|step| !step.below.is_empty());
        folder.or_else(beside).or(named).or_else(|| steps(path).next()).unwrap_or_default()
    };
    paths.iter().zip(named).map(own).collect()
}

/// The student's folder that is all there is: the innermost of the `outer` ones that is named so.
pub(super) fn outer_step<'a>(outer: &'a str, class: &ClassList) -> Option<Step<'a>> {
    steps(outer).filter(|step| by_whole_label(step.label, class).is_some()).last()
}

/// The sender of each of an archive's hand-ins, which have these `labels`.
pub(super) fn senders(labels: &[&str], class: &ClassList) -> Vec<Sender> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for label in labels {
        for part in parts(label).map(id_key).collect::<HashSet<_>>() {
            *counts.entry(part).or_default() += 1;
        }
    }
    counts.retain(|_, &mut count| count > 1 && 2 * count > labels.len());
    let common: HashSet<String> = counts.into_keys().collect();

    let sender = |&label: &&str| {
        let id = Some(label.to_string()).filter(|_| !label.contains(' '));
        let evidence = evidence(label, &common, class);
        Sender { label: label.into(), evidence, ids: Vec::from_iter(id), ..Sender::default() }
    };
    let mut senders: Vec<Sender> = labels.iter().map(sender).collect();
    // Where no file is named after a student, `scan 1` and `scan 2` are nobody's names.
    let are_names = senders.iter().any(|it| !it.evidence.is_empty());
    for sender in senders.iter_mut().filter(|it| it.evidence.is_empty()) {
        let is_our_own = sender.label.starts_with("ninefold-record");
        if are_names && !is_our_own || looks_like_person(&sender.label) {
            sender.evidence.push(Evidence::UnknownName);
        }
    }
    senders
}
