//! A class that has done its homework, and the files that it comes in.

use ninefold_core::{Link, Playthrough, ProblemSet, Record};
use ninefold_protocol::Problem;

/// A game on the board of `link`, with no move yet.
fn start(link: &Link) -> Playthrough {
    let board = match link.seed() {
        Some(seed) => ninefold_solve::deal(link.game(), &link.options(), &seed).unwrap(),
        None => link.game().import(link.get("board").unwrap(), link.params()).unwrap().start,
    };
    Playthrough::new(link.game(), board)
}

/// The record of `moves` on the board of `link`.
pub fn record(link: &Link, moves: &str) -> String {
    let mut play = start(link);
    play.play(moves).unwrap();
    Record::new(link, &play).to_string()
}

/// The record of a win on the board of `link`, after so many `detours` of two moves.
pub fn won(link: &Link, detours: usize) -> String {
    let problem = Problem::new(link.game(), &**start(link).current());
    let mut job = ninefold_solve::start_solve(&problem).unwrap();
    job.finish();
    let moves = job.finding().solution().unwrap().moves.clone();
    let first = moves.split(' ').next().unwrap();
    record(link, &format!("{}{moves}", format!("{first} {first} ").repeat(detours)))
}

/// The records of `student` for all puzzles of a set.
pub fn all_won(set: &str, student: &str) -> Vec<String> {
    let set = ProblemSet::parse(set).unwrap().for_student(student);
    set.puzzles().iter().map(|link| won(link, 0)).collect()
}

/// A text entry, as Canvas's zip has it.
pub fn canvas_page(name: &str, html: &str) -> String {
    format!(
        "<!DOCTYPE html><html><head><title>Week 2: {name}</title></head>\
         <body><h1>Week 2: {name}</h1><div>{html}</div></body></html>"
    )
}

pub fn zip<P: AsRef<str>, T: AsRef<[u8]>>(files: &[(P, T)]) -> Vec<u8> {
    ninefold_marking::zip::write(files).unwrap()
}
