//! A class that has done its homework, and the files that it comes in.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use ninefold_core::{Link, Playthrough, Record, Set};
use rawzip::{CompressionMethod, ZipArchiveWriter};

/// The record of a win on the board of `link`, after so many `detours` of two moves.
pub fn won(link: &Link, detours: usize) -> String {
    let start = match link.seed() {
        Some(seed) => ninefold_solve::deal(link.game(), &link.options(), &seed),
        None => link.game().restore(link.params()),
    };
    let mut play = Playthrough::new(link.game(), start.unwrap());
    let request = play.current().to_params().with("game", link.game().name).with("task", "solve");
    let mut job = ninefold_solve::start(&request).unwrap();
    job.finish();
    let moves = job.reply().moves;
    let first = moves.split(' ').next().unwrap();
    play.play(&format!("{}{moves}", format!("{first} {first} ").repeat(detours))).unwrap();
    Record::new(link, &play).to_string()
}

/// The records of `student` for all puzzles of a set.
pub fn all_won(set: &str, student: &str) -> Vec<String> {
    Set::parse(set).unwrap().for_student(student).puzzles().iter().map(|it| won(it, 0)).collect()
}

/// A text entry, as Canvas's zip has it.
pub fn canvas_page(name: &str, html: &str) -> String {
    format!(
        "<!DOCTYPE html><html><head><title>Week 2: {name}</title></head>\
         <body><h1>Week 2: {name}</h1><div>{html}</div></body></html>"
    )
}

pub fn zip<P: AsRef<str>, T: AsRef<[u8]>>(files: &[(P, T)]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, content) in files {
        let file = archive.new_file(path.as_ref()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(content.as_ref()).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}
