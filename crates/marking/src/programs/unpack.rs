//! Putting one student's files into a folder.

use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use flate2::read::GzDecoder;
use ninefold_core::{Refusal, refuse};

use super::file_kinds::{is_archive, is_source, plain_name};
use crate::export::check_size;
use crate::hand_ins::{HandIn, OwnFile};
use crate::zip::{Archive, MAX_FILES, MAX_UNPACKED_MEGABYTES, is_zip};

/// Where a student's files go: onto the disk for the command, and into memory for the page.
pub trait Folder {
    /// Whether it has something at `path` already.
    fn has(&self, path: &Path) -> bool;

    /// Takes a file, and says how many bytes that had. `path` doesn't lead out of the folder.
    fn write(&mut self, path: &Path, content: &mut dyn Read) -> io::Result<u64>;
}

/// Writes the files of `hand_in` into `folder`, and unpacks its zips and tars there. Gives whether
/// they came as a folder or an archive. `read` gives the file at a place among the export's paths.
pub fn unpack(
    hand_in: &HandIn,
    read: impl Fn(usize) -> Result<Vec<u8>, Refusal>,
    folder: &mut dyn Folder,
) -> Result<bool, Refusal> {
    let files = hand_in.latest_files()?;
    let has_source = files.iter().any(|it| is_source(it.name.as_ref()));
    let is_top_archive = |file: &&OwnFile| {
        is_archive(file.name.as_ref()) && !(has_source && file.name.contains('/'))
    };
    let archives = Vec::from_iter(files.iter().copied().filter(is_top_archive));
    let mut writer = FolderWriter { folder, bytes: 0, files: 0, may_skip: has_source };
    let about = |file: &OwnFile, why: Refusal| Refusal::new(format!("{}: {why}", file.name));

    // Beside a program, an archive may be its data, or only a second copy.
    for file in files.iter().filter(|it| has_source || !archives.contains(it)) {
        let written = read(file.at).and_then(|bytes| writer.write(&file.name, &bytes[..]));
        written.map_err(|why| about(file, why))?;
    }
    for file in archives.iter().filter(|it| !is_replaced(it, &archives)) {
        match read(file.at).and_then(|bytes| writer.extract(&bytes)) {
            Ok(true) => {}
            Ok(false) if has_source => {}
            Ok(false) => refuse!("{}: Only a zip, a tar or a tar.gz can be unpacked.", file.name),
            Err(why) => return Err(about(file, why)),
        }
    }
    Ok(hand_in.is_folder || !archives.is_empty())
}

/// Whether there is a later copy of `archive`, as `hw-1.zip` is of `hw.zip`.
fn is_replaced(archive: &OwnFile, all: &[&OwnFile]) -> bool {
    let version =
        |file: &OwnFile| plain_name(file.name.as_ref()).unwrap_or((file.name.as_str().into(), 0));
    let (name, number) = version(archive);
    all.iter().map(|it| version(it)).any(|other| other.0 == name && other.1 > number)
}

struct FolderWriter<'a> {
    folder: &'a mut dyn Folder,
    bytes: u64,
    files: usize,
    /// Whether a second file of one name is passed over. Otherwise nobody can tell which is meant.
    may_skip: bool,
}

impl FolderWriter<'_> {
    /// Gives whether `bytes` are an archive of a known kind.
    fn extract(&mut self, bytes: &[u8]) -> Result<bool, Refusal> {
        if is_zip(bytes) {
            for (name, content) in
                Archive::open(bytes)?.files().filter(|(name, _)| !is_clutter(name))
            {
                let written = content.and_then(|content| self.write(&name, &content[..]));
                written.map_err(|why| Refusal::new(format!("{name}: {why}")))?;
            }
            return Ok(true);
        }
        let open = || -> Box<dyn Read> {
            if bytes.starts_with(b"\x1f\x8b") {
                Box::new(GzDecoder::new(bytes))
            } else {
                Box::new(bytes)
            }
        };
        let mut header = [0; 262];
        if open().read_exact(&mut header).is_err() || !header.ends_with(b"ustar") {
            return Ok(false);
        }
        // The limit covers what is passed over too. Each file has up to a kilobyte of framing.
        let limited = open().take((MAX_UNPACKED_MEGABYTES << 20) + 1024 * MAX_FILES as u64);
        for entry in tar::Archive::new(limited).entries()? {
            let entry = entry?;
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            // A link could lead out of the folder.
            if entry.header().entry_type().is_file() && !is_clutter(&name) {
                let written =
                    check_size(entry.size() as usize).and_then(|()| self.write(&name, entry));
                written.map_err(|why| Refusal::new(format!("{name}: {why}")))?;
            }
        }
        Ok(true)
    }

    fn write(&mut self, name: &str, mut content: impl Read) -> Result<(), Refusal> {
        // Nor may a name lead out of it.
        let parts = Path::new(name).components().filter(|it| matches!(it, Component::Normal(_)));
        let path = PathBuf::from_iter(parts);
        match self.folder.has(&path) {
            true if self.may_skip => return Ok(()),
            true => refuse!("It was handed in more than once."),
            false => self.bytes += self.folder.write(&path, &mut content)?,
        }
        self.files += 1;
        if self.bytes >> 20 > MAX_UNPACKED_MEGABYTES || self.files > MAX_FILES {
            refuse!(
                "The hand-in is too large: the limit is {MAX_UNPACKED_MEGABYTES} MB, in 50,000 files."
            );
        }
        Ok(())
    }
}

/// Whether a system or a tool put the file at `path` there, and not the student.
fn is_clutter(path: &str) -> bool {
    let names =
        ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", "__pycache__", ".venv"];
    path.split('/').any(|part| part.starts_with("._") || names.contains(&part))
}
