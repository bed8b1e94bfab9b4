//! The files in a zip, within limits.

use std::io::Read;

use flate2::read::DeflateDecoder;
use ninefold_core::{Refusal, refuse};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};

use super::check_size;

/// How many megabytes all of a zip's files may have.
const MAX_UNPACKED_MEGABYTES: u64 = 500;

const MAX_FILES: usize = 50_000;

/// A zip that is within the limits.
pub struct Archive<'a> {
    archive: ZipSliceArchive<&'a [u8]>,
    entries: Vec<(String, CompressionMethod, ZipArchiveEntryWayfinder)>,
}

fn damaged<T>(_: T) -> Refusal {
    Refusal::new("This zip is damaged, or cut short.")
}

impl<'a> Archive<'a> {
    /// Reads the list of files, and unpacks none.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let (mut entries, mut size) = (Vec::new(), 0_u64);
        for header in archive.entries() {
            let header = header.map_err(damaged)?;
            size = size.saturating_add(header.uncompressed_size_hint());
            if size > MAX_UNPACKED_MEGABYTES << 20 || entries.len() == MAX_FILES {
                refuse!(
                    "This zip is too large: the limit is {MAX_UNPACKED_MEGABYTES} MB unpacked, in 50,000 files."
                );
            }
            if !header.is_dir() {
                let path = String::from_utf8_lossy(header.file_path().as_ref()).replace('\\', "/");
                entries.push((path, header.compression_method(), header.wayfinder()));
            }
        }
        Ok(Self { archive, entries })
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.entries.iter().any(|(other, ..)| other == path)
    }

    /// The path and the content of each file. Each is unpacked when its turn comes.
    pub fn files(&self) -> impl Iterator<Item = (String, Result<Vec<u8>, Refusal>)> {
        self.entries
            .iter()
            .map(|(path, method, place)| (path.clone(), self.unpack(*method, *place)))
    }

    fn unpack(
        &self,
        method: CompressionMethod,
        place: ZipArchiveEntryWayfinder,
    ) -> Result<Vec<u8>, Refusal> {
        let size = place.uncompressed_size_hint();
        check_size(size as usize)?;
        let entry = self.archive.get_entry(place).map_err(damaged)?;
        let content: Box<dyn Read> = match method {
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
            CompressionMethod::STORE => Box::new(entry.data()),
            _ => refuse!("It is packed in a way that Ninefold can't unpack."),
        };
        let mut bytes = Vec::new();
        entry.verifying_reader(content).take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }
}
