//! A set of huge tables as a file in the user's cache folder.
//!
//! The file is the tables and then a CRC-32 of their name and bytes. It gets its name only when it
//! is whole, and it is checked whenever it is read.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::{BaseStrategy, choose_base_strategy};
use flate2::{Crc, CrcReader, CrcWriter};
use ninefold_core::sliding::Sliding;
use ninefold_solve::sliding::HugeTables;

use crate::execution::memory;
use crate::output::Output;

/// The ending of a file that is being written.
const PART: &str = ".part";

/// One that is older than this was left by a run that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);

/// The tables don't fit, and would need so many bytes.
pub struct TooLittleMemory(pub usize);

pub struct TableCache<'a> {
    pub name: &'a str,
    puzzle: &'a Sliding,
    /// `None` for a user who has no home folder.
    folder: Option<PathBuf>,
}

impl<'a> TableCache<'a> {
    /// The set called `name`, which is that of `puzzle`.
    pub fn new(name: &'a str, puzzle: &'a Sliding) -> Self {
        let cache = choose_base_strategy().ok().map(|folders| folders.cache_dir());
        Self { name, puzzle, folder: cache.map(|cache| cache.join("ninefold").join("tables")) }
    }

    /// The tables, if their file is there and sound. A damaged one is removed.
    pub fn read(&self, output: &Output) -> Result<Option<HugeTables>, TooLittleMemory> {
        let Some(path) = self.folder.as_ref().map(|it| it.join(self.name)) else { return Ok(None) };
        let Ok(file) = File::open(&path) else { return Ok(None) };
        let read = self.read_from(file, reserve(HugeTables::blank(self.puzzle), 0)?);
        if let Err(error) = &read {
            let reason = match error.kind() {
                ErrorKind::UnexpectedEof => "it is cut short".into(),
                _ => error.to_string(),
            };
            output.notice(&format!("{} isn't used: {reason}.", path.display()));
            // If it stays, it is refused again next time.
            let _ = fs::remove_file(&path);
        }
        Ok(read.ok())
    }

    fn read_from(&self, file: File, blank: HugeTables) -> io::Result<HugeTables> {
        let mut source = CrcReader::new(file);
        let tables = blank.read(&mut source)?;
        let mut stated = [0; 4];
        source.get_mut().read_exact(&mut stated)?;
        match stated == self.checksum(source.crc()) {
            true => Ok(tables),
            false => Err(io::Error::other("it is damaged")),
        }
    }

    /// Builds the tables, and keeps them if it can.
    pub fn build(&self, output: &Output) -> Result<HugeTables, TooLittleMemory> {
        let blank = HugeTables::blank(self.puzzle);
        let scratch = blank.scratch_bytes();
        let mut tables = reserve(blank, scratch)?;
        let (size, megabytes) = (self.puzzle.board().size(), tables.bytes().div_ceil(1_000_000));
        output.notice(&format!(
            "Building tables for {size} boards. To do without, use --tables never."
        ));
        tables.build(|share| output.progress(share, || format!("Building tables for {size}")));
        if let Some(folder) = &self.folder {
            output.notice(&match self.write(&tables, folder) {
                Ok(()) => format!(
                    "Wrote {megabytes} MB of tables to {} for later runs. You can delete them at any time.",
                    folder.display()
                ),
                Err(error) => format!("The tables couldn't be kept, so they serve only this run: {error}"),
            });
        }
        Ok(tables)
    }

    fn write(&self, tables: &HugeTables, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        remove_abandoned(folder);
        let mut sink = CrcWriter::new(tempfile::Builder::new().suffix(PART).tempfile_in(folder)?);
        tables.write(&mut sink)?;
        let checksum = self.checksum(sink.crc());
        let mut file = sink.into_inner();
        file.write_all(&checksum)?;
        file.persist(folder.join(self.name))?;
        Ok(())
    }

    fn checksum(&self, tables: &Crc) -> [u8; 4] {
        let mut whole = Crc::new();
        whole.update(self.name.as_bytes());
        whole.combine(tables);
        whole.sum().to_le_bytes()
    }
}

/// The `blank` tables with their memory, and with so many bytes of `scratch`.
fn reserve(blank: HugeTables, scratch: usize) -> Result<HugeTables, TooLittleMemory> {
    let bytes = blank.bytes() + scratch;
    let reserved = memory::fits_tables(bytes).then(|| blank.reserve(scratch).ok());
    let tables = reserved.flatten().ok_or(TooLittleMemory(bytes))?;
    memory::set_aside_for_tables(bytes);
    Ok(tables)
}

/// Removes the half-written files of runs that were killed.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age =
            entry.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
        if entry.file_name().to_string_lossy().ends_with(PART) && age > Some(ABANDONED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
