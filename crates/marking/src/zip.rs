//! Reading the files in a zip, within limits, and writing one.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use ninefold_core::{Refusal, refuse};
use oem_cp::code_table::DECODING_TABLE_CP437;
use rawzip::{
    CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipSliceArchive,
};

use crate::export::check_size;

/// How many megabytes all of a zip's files may have.
pub const MAX_UNPACKED_MEGABYTES: u64 = 500;

/// How many files a zip may have.
pub const MAX_FILES: usize = 50_000;

/// A zip that is within the limits. `B` holds its bytes.
pub struct Archive<B: AsRef<[u8]>> {
    archive: ZipSliceArchive<B>,
    paths: Vec<String>,
    entries: Vec<(CompressionMethod, ZipArchiveEntryWayfinder)>,
    /// How many bytes its files have, unpacked.
    pub(crate) size: u64,
}

/// Whether `bytes` begin as a zip does. So do a workbook and a word processor's document.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

fn damaged<T>(_: T) -> Refusal {
    Refusal::new("This zip is damaged, or cut short.")
}

impl<B: AsRef<[u8]>> Archive<B> {
    /// Reads the list of files, and unpacks none.
    pub fn open(bytes: B) -> Result<Self, Refusal> {
        let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let (mut paths, mut entries, mut size) = (Vec::new(), Vec::new(), 0_u64);
        for header in archive.entries() {
            let header = header.map_err(damaged)?;
            size = size.saturating_add(header.uncompressed_size_hint());
            if size > MAX_UNPACKED_MEGABYTES << 20 || entries.len() == MAX_FILES {
                refuse!(
                    "This zip is too large: the limit is {MAX_UNPACKED_MEGABYTES} MB unpacked, in 50,000 files."
                );
            }
            if !header.is_dir() {
                paths.push(path(header.file_path().as_ref()));
                entries.push((header.compression_method(), header.wayfinder()));
            }
        }
        Ok(Self { archive, paths, entries, size })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.archive.get_ref().as_ref()
    }

    /// The path of each file, with `/` between its parts.
    pub fn paths(&self) -> &[String] {
        &self.paths
    }

    /// The content of the file that is `at` that place among the paths.
    pub fn unpack(&self, at: usize) -> Result<Vec<u8>, Refusal> {
        let (method, place) = self.entries[at];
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

    /// The path and the content of each file. Each is unpacked when its turn comes.
    pub fn files(&self) -> impl Iterator<Item = (String, Result<Vec<u8>, Refusal>)> {
        self.paths.iter().enumerate().map(|(at, path)| (path.clone(), self.unpack(at)))
    }
}

/// A zip has its names in UTF-8 or in CP437, and macOS doesn't set the flag that should say which.
fn path(bytes: &[u8]) -> String {
    let in_cp437 = |_| oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP437);
    String::from_utf8(bytes.into()).unwrap_or_else(in_cp437).replace('\\', "/")
}

/// A zip of `files`, each with its path.
pub fn write(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Result<Vec<u8>, Refusal> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, content) in files {
        // Deflated, since Java's unzipping refuses a stored entry whose size comes after it.
        let file = archive.new_file(path.as_ref()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(content.as_ref())?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?)
}
