//! A class's Python files, as the instructor's page is given them.

use std::rc::Rc;

use ninefold_core::Refusal;

use super::NoProgram;
use super::python::{PythonFile, python_file};
use crate::class_list::ClassList;
use crate::export::{Skipped, check_size};
use crate::hand_ins::HandIns;
use crate::sender::Sender;
use crate::zip::{Archive, is_zip};

/// What one sender handed in.
#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    /// Who they are, as far as the export says.
    pub sender: Sender,
    /// The first of their files.
    pub source: String,
    /// The one to run.
    pub file: Result<PythonFile, NoProgram>,
}

impl Program {
    /// What tells it from other work, by which a choice about it is remembered.
    pub fn description(&self) -> String {
        let work = self.file.as_ref().map_or_else(|why| &*why.message, |file| &*file.code);
        self.sender.describe(&self.source, work)
    }
}

/// All of an export. Each of its files is in one program's hand-in, or is skipped.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Programs {
    /// In the order of the files.
    pub all: Vec<Program>,
    /// What is nobody's.
    pub skipped: Vec<Skipped>,
}

/// The path and the content of a file, or why it couldn't be read.
type File = (String, Result<Vec<u8>, Refusal>);

enum Part {
    Zip(String, Archive<Vec<u8>>),
    Folder(String, Vec<File>),
    /// One student's file, chosen by itself.
    Loose(File),
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Zip(name, zip), Self::Zip(other, same)) => {
                (name, zip.bytes()) == (other, same.bytes())
            }
            (Self::Folder(name, files), Self::Folder(other, same)) => {
                (name, files) == (other, same)
            }
            (Self::Loose(file), Self::Loose(same)) => file == same,
            _ => false,
        }
    }
}

/// Any number of zips, folders and files. Nothing is unpacked until it is asked for.
#[derive(Clone, Default, PartialEq)]
pub struct ProgramExport(Vec<Rc<Part>>);

impl ProgramExport {
    /// Takes a class's zip, or one student's file.
    pub fn from_file(name: &str, bytes: Vec<u8>) -> Result<Self, Refusal> {
        check_size(bytes.len())?;
        let is_one_students = HandIns::of(&[name.into()], &ClassList::default()).is_platforms;
        Ok(Self(vec![Rc::new(match is_zip(&bytes) && !is_one_students {
            true => Part::Zip(name.into(), Archive::open(bytes)?),
            false => Part::Loose((name.into(), Ok(bytes))),
        })]))
    }

    /// Takes a folder's `files`, each with its path within it.
    pub fn from_folder(name: &str, files: Vec<File>) -> Self {
        Self(vec![Rc::new(Part::Folder(name.into(), files))])
    }

    /// Adds what `other` has.
    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// How many hand-ins it has, without a class list to tell them apart.
    pub fn count(&self) -> usize {
        let mut count = 0;
        self.each_folder(|_, paths, _| {
            count += HandIns::of(paths, &ClassList::default()).all.len()
        });
        count
    }

    /// Each hand-in's file that defines `function`, with the senders looked up in `class`.
    pub fn programs(&self, class: &ClassList, function: &str, max_bytes: usize) -> Programs {
        let mut found = Programs::default();
        self.each_folder(|place, paths, read| {
            let placed = |path: &str| match place {
                "" => path.to_string(),
                _ => format!("{place}/{path}"),
            };
            let HandIns { all, skipped, .. } = HandIns::of(paths, class);
            let in_place = |it: Skipped| Skipped { source: placed(&it.source), ..it };
            found.skipped.extend(skipped.into_iter().map(in_place));
            found.all.extend(all.into_iter().map(|hand_in| Program {
                file: python_file(&hand_in, read, function, max_bytes),
                source: placed(&hand_in.source),
                sender: hand_in.sender,
            }));
        });
        found
    }

    /// Calls `visit` with the name, the paths and the reader of each zip and folder. The loose
    /// files make one folder, since their names tell more together.
    fn each_folder(&self, mut visit: impl FnMut(&str, &[String], &Reader)) {
        let (mut folders, mut loose) = (Vec::new(), Vec::new());
        for part in &self.0 {
            match &**part {
                Part::Zip(name, archive) => visit(name, archive.paths(), &|at| archive.unpack(at)),
                Part::Folder(name, files) => folders.push((name.as_str(), Vec::from_iter(files))),
                Part::Loose(file) => loose.push(file),
            }
        }
        for (name, files) in folders.into_iter().chain([("", loose)]) {
            let paths = Vec::from_iter(files.iter().map(|(path, _)| path.clone()));
            visit(name, &paths, &|at| files[at].1.clone());
        }
    }
}

/// Gives the content of the file at a place among the paths.
type Reader<'a> = dyn Fn(usize) -> Result<Vec<u8>, Refusal> + 'a;
