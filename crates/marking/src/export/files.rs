//! A folder or a zip, in which a file's path says whose it is.

use ninefold_core::Refusal;

use super::content::{Content, Unpacking};
use super::{Export, Part, Skipped, Submission, Submissions};
use crate::class_list::ClassList;
use crate::hand_ins::HandIns;
use crate::names::has_ending;
use crate::sender::Evidence;

/// The files of one folder or zip, read.
#[derive(Default, PartialEq)]
pub(super) struct Files {
    place: String,
    paths: Vec<String>,
    pub contents: Vec<Content>,
    /// Whether a course platform named them.
    pub is_platforms: bool,
}

impl Export {
    /// Reads the files at `paths`. Where people named them, one may be a whole export itself.
    pub(super) fn from_entries(
        place: &str,
        paths: &[String],
        read: impl Fn(usize) -> Result<Vec<u8>, Refusal>,
        unpacking: &mut Unpacking,
    ) -> Self {
        let hand_ins = HandIns::of(paths, &ClassList::default());
        let mut files =
            Files { place: place.into(), is_platforms: hand_ins.is_platforms, ..Files::default() };
        let mut is_loose = vec![false; paths.len()];
        for hand_in in
            hand_ins.all.iter().filter(|it| it.sender.account.is_none() && it.fault.is_none())
        {
            hand_in.files.iter().for_each(|file| is_loose[file.at] = !hand_in.is_folder);
        }
        let mut within = Self::default();
        for (at, path) in paths.iter().enumerate() {
            let bytes = read(at);
            let may_be_export =
                is_loose[at] && has_ending(path, &[".zip", ".xlsx", ".csv", ".tsv"]);
            let source = files.source(path);
            match bytes
                .as_ref()
                .ok()
                .filter(|_| may_be_export)
                .map(|it| Self::read(&source, it, unpacking))
            {
                Some(Ok(export)) => within.extend(files.take_in(path, export)),
                Some(Err(fault)) => files.push(path, Content::unreadable(path, &fault)),
                None => files.push(path, Content::of_file(path, bytes, unpacking)),
            }
        }
        let mut export = Self::of(Part::Files(files));
        export.extend(within);
        export
    }
}

impl Files {
    fn source(&self, path: &str) -> String {
        if self.place.is_empty() { path.into() } else { format!("{}/{path}", self.place) }
    }

    fn push(&mut self, path: &str, content: Content) {
        self.paths.push(path.into());
        self.contents.push(content);
    }

    /// Takes in what of the `export` at `path` is only files, so that a student's zip is like their
    /// folder. Gives back the rest: tables, and platforms' zips.
    fn take_in(&mut self, path: &str, export: Export) -> Export {
        let mut rest = Export::default();
        for part in export.0 {
            match &*part {
                Part::Files(files) if files.paths.is_empty() => self.push(path, Content::default()),
                Part::Files(files) if !files.is_class() => {
                    for (inner, content) in files.paths.iter().zip(&files.contents) {
                        self.push(&format!("{path}/{inner}"), content.clone());
                    }
                }
                Part::Lines(lines) => self.push(path, lines.all()),
                Part::Table(_) => rest.extend(Export(vec![part]).or_skipped(&self.source(path))),
                Part::Files(_) | Part::Skipped(_) => rest.0.push(part),
            }
        }
        rest
    }

    /// Whether this is a platform's zip of several students' work.
    fn is_class(&self) -> bool {
        self.is_platforms && HandIns::of(&self.paths, &ClassList::default()).all.len() > 1
    }

    pub fn add_to(&self, found: &mut Submissions, class: &ClassList) {
        let HandIns { all, skipped, .. } = HandIns::of(&self.paths, class);
        let in_place = |it: Skipped| Skipped { source: self.source(&it.source), ..it };
        found.skipped.extend(skipped.into_iter().map(in_place));
        for hand_in in all {
            let (mut sender, mut content) = (hand_in.sender, Content::default());
            hand_in.files.iter().for_each(|file| content.add(&self.contents[file.at]));
            if let Some(fault) = &hand_in.fault {
                content = Content::unreadable(&hand_in.source, fault);
            }
            let pages = hand_in
                .files
                .iter()
                .filter(|file| file.name.is_empty() && self.paths[file.at].ends_with("_text.html"));
            if let Some(name) =
                pages.filter_map(|file| self.contents[file.at].title_name.as_ref()).next()
            {
                sender.label = format!("{name} ({})", sender.label);
                if !sender.evidence.iter().any(Evidence::is_known) {
                    sender.evidence.retain(|it| *it != Evidence::UnknownName);
                    sender.evidence.push(class.by_name(name).unwrap_or(Evidence::UnknownName));
                }
            }
            let with_records =
                hand_in.files.iter().find(|it| !self.contents[it.at].records.is_empty());
            let source = self.source(with_records.map_or(&hand_in.source, |it| &self.paths[it.at]));
            found.all.push(Submission { sender, source, content });
        }
    }
}
