//! The huge tables, which the command builds or reads, and every thread then shares.

use std::collections::TryReserveError;
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::sync::{Arc, PoisonError, RwLock};

use ninefold_core::sliding::Sliding;

use super::database::PatternDatabase;
use super::database_builder::DatabaseBuilder;
use super::layout::{TableSize, groups};
use super::table_builder::TableBuilder;
use crate::sliding::puzzle::{Puzzle, Shape};

/// Part of a set's name. It must rise whenever the same groups come to be written differently.
const VERSION: u32 = 1;

/// Smaller boards are solved at once without them. On larger ones the work is mostly the beams',
/// which lose as much by waiting for memory as they gain.
const AREAS: RangeInclusive<usize> = 12..=16;

/// How many words are read or written at a time.
const BLOCK: usize = 1 << 14;

/// One set at a time, since it takes hundreds of megabytes.
static INSTALLED: RwLock<Option<Arc<PatternDatabase>>> = RwLock::new(None);

/// The huge tables for `shape`, if they are installed.
pub(super) fn installed(shape: Shape) -> Option<Arc<PatternDatabase>> {
    let installed = INSTALLED.read().unwrap_or_else(PoisonError::into_inner);
    installed.as_ref().filter(|tables| tables.shape == shape).cloned()
}

/// A set of huge tables on its way: it is [built](Self::build) or [read](Self::read), and then
/// [installed](Self::install).
pub struct HugeTables(DatabaseBuilder);

impl HugeTables {
    /// What names the set for `sliding`, if there is one. Sets with the same name are the same.
    pub fn name(sliding: &Sliding) -> Option<String> {
        let shape @ Shape { size, .. } = Puzzle::new(sliding).shape;
        AREAS.contains(&size.area()).then(|| {
            let mut letters = vec!['_'; size.area()];
            for (letter, group) in ('a'..).zip(groups(shape, TableSize::Huge)) {
                group.into_iter().for_each(|tile| letters[usize::from(tile)] = letter);
            }
            format!("{}x{}-{}-{VERSION}", size.rows, size.cols, String::from_iter(letters))
        })
    }

    /// Blank tables, which take little memory yet, for a board whose set has a [name](Self::name).
    pub fn blank(sliding: &Sliding) -> Self {
        let mut builder = DatabaseBuilder::new(Puzzle::new(sliding).shape, TableSize::Huge);
        while !builder.lay_out(&mut 0) {}
        Self(builder)
    }

    /// How many bytes are [written](Self::write).
    pub fn bytes(&self) -> usize {
        self.0.tables.iter().map(|table| table.words() * size_of::<u32>()).sum()
    }

    /// How many more bytes it takes to [build](Self::build) them.
    pub fn scratch_bytes(&self) -> usize {
        let words = self.0.tables.iter().map(TableBuilder::scratch_words).max();
        words.unwrap_or(0) * size_of::<u32>()
    }

    /// Gets the memory for the tables and for so many bytes of `scratch`, if the system has it.
    pub fn reserve(mut self, scratch: usize) -> Result<Self, TryReserveError> {
        for table in &mut self.0.tables {
            table.bits.try_reserve_exact(table.words())?;
        }
        self.0.scratch.try_reserve_exact(scratch / size_of::<u32>())?;
        Ok(self)
    }

    /// Fills the tables, and keeps telling `progress` how far that has come, from 0 to 1.
    pub fn build(&mut self, mut progress: impl FnMut(f64)) {
        while !self.0.fill(&mut 0) {
            progress(self.0.share());
        }
    }

    /// Writes tables that are filled.
    pub fn write(&self, sink: &mut impl Write) -> io::Result<()> {
        let mut blocks = self.0.tables.iter().flat_map(|table| table.bits.chunks(BLOCK));
        blocks.try_for_each(|words| {
            let bytes: Vec<[u8; 4]> = words.iter().map(|word| word.to_le_bytes()).collect();
            sink.write_all(bytes.as_flattened())
        })
    }

    /// Fills the tables with what was written. The caller must make sure that it is unchanged.
    pub fn read(mut self, source: &mut impl Read) -> io::Result<Self> {
        let mut bytes = vec![[0; 4]; BLOCK];
        for table in &mut self.0.tables {
            while table.bits.len() < table.words() {
                let block = &mut bytes[..BLOCK.min(table.words() - table.bits.len())];
                source.read_exact(block.as_flattened_mut())?;
                table.bits.extend(block.iter().copied().map(u32::from_le_bytes));
            }
        }
        self.0.filled = self.0.tables.len();
        Ok(self)
    }

    /// Hands them to the solvers of every thread, running ones too, in place of any earlier set.
    pub fn install(mut self) {
        let tables = std::iter::repeat_with(|| self.0.advance(&mut 0)).flatten().next();
        *INSTALLED.write().unwrap_or_else(PoisonError::into_inner) = tables;
    }
}
