//! The speed and the quality of the command's solvers.
//!
//! Name parts to run only those: `-- random 80`. The standard positions take 20 minutes, unless
//! `SAMEGAME_SECONDS` is less than 60. None of these boards was used for tuning.
//! `NINEFOLD_COMMAND` may name another build of the command, to measure that instead.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use ninefold_core::Random;
use ninefold_reference::table_to_measure;
use serde_json::Value;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("random", random_fifteens),
        ("80", eighty_moves),
        ("5x5", korf_felner),
        ("fresh", fresh_samegames),
        ("standard", standard_samegames),
    ];
    let chosen: Vec<String> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            part();
        }
    }
}

struct Measurement {
    answers: Vec<Value>,
    seconds: f64,
    megabytes: u64,
}

impl Measurement {
    fn total(&self, each: impl Fn(&Value) -> Option<i64>) -> i64 {
        self.answers.iter().map(|answer| each(answer).expect("there is an answer")).sum()
    }

    fn moves(&self) -> i64 {
        self.total(|answer| Some(answer["moves"].as_array()?.len() as i64))
    }

    /// The sum of the minimums, which must all be proved.
    fn minimums(&self) -> i64 {
        assert!(self.answers.iter().all(|answer| answer["optimal"] == true));
        self.moves()
    }

    fn points(&self) -> i64 {
        self.total(|answer| answer["score"].as_i64())
    }
}

/// Runs the command on `boards`, with `home` as its cache folder.
fn run_in(home: &TempDir, flags: &str, boards: &[String]) -> Measurement {
    let file = home.path().join("boards.txt");
    fs::write(&file, boards.join("\n")).expect("the folder can be written to");
    let began = Instant::now();
    let output = Command::new("/usr/bin/time")
        .args(["-f", "%M", &env::var("NINEFOLD_COMMAND").unwrap_or(BINARY.into())])
        .args(flags.split(' ').chain(["--json", "--lines"]))
        .arg(file)
        .env("XDG_CACHE_HOME", home.path())
        .output()
        .expect("GNU time is installed");
    let seconds = began.elapsed().as_secs_f64();
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{err}");
    let kilobytes: u64 = err.lines().last().and_then(|it| it.parse().ok()).expect("a size");
    let answers = out.lines().map(|line| serde_json::from_str(line).expect("a line is JSON"));
    Measurement { answers: answers.collect(), seconds, megabytes: kilobytes / 1000 }
}

fn home() -> TempDir {
    TempDir::new().expect("there is a temporary folder")
}

/// The same from cold.
fn run(flags: &str, boards: &[String]) -> Measurement {
    run_in(&home(), flags, boards)
}

fn published(name: &str) -> Option<Vec<String>> {
    Some(table_to_measure(name)?.iter().map(|row| row["board"].to_string()).collect())
}

fn random_fifteens() {
    let dealt = Command::new(BINARY)
        .args("sliding new --rows 4 --seed bench --count 100".split(' '))
        .output();
    let dealt = String::from_utf8(dealt.expect("the command starts").stdout).expect("it is text");
    let boards: Vec<String> = dealt.lines().map(String::from).collect();
    let mut runs = [(); 5].map(|()| run("sliding solve --jobs 1", &boards));
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let median = &runs[2];
    println!("100 random 4×4 from cold, one core, median of five: {:.2} s", median.seconds);

    let (home, flags) = (home(), "sliding solve --jobs 1 --tables always");
    let [building, ready] = [(); 2].map(|()| run_in(&home, flags, &boards));
    let reading = run_in(&home, flags, &boards[..1]);
    assert_eq!([building.minimums(), ready.minimums()], [median.minimums(); 2]);
    println!(
        "The same with huge tables: {:.1} s and {} MB with building them; {:.2} s and {} MB with \
         reading them; {:.1} ms for each board after the first (target 5 ms, 1 GB)",
        building.seconds,
        building.megabytes,
        ready.seconds,
        ready.megabytes,
        (ready.seconds - reading.seconds) * 1000.0 / 99.0
    );
}

fn eighty_moves() {
    let Some(boards) = published("sliding/moves80.tsv") else { return };
    let mut seconds = 0.0;
    for (number, board) in (1..).zip(boards.chunks(1)) {
        let solved = run("sliding solve --time 600 --jobs 2", board);
        assert_eq!(solved.minimums(), 80);
        println!("80-move board {number} from cold, two cores: {:.1} s", solved.seconds);
        seconds += solved.seconds;
    }
    println!("All {} of them: {seconds:.1} s", boards.len());
}

fn korf_felner() {
    let Some(boards) = published("sliding/korf-felner-5x5.tsv") else { return };
    let moves = run("sliding solve --goal first --time 1 --jobs 1", &boards).moves();
    let mean = moves as f64 / boards.len() as f64;
    println!("Korf and Felner's 5×5, 1 s each, one core: {mean:.2} moves (target 102.5)");
}

const FOR_POINTS: &str = "puzzler solve --rules samegame --best-score";

fn fresh_samegames() {
    let mut random = Random::from_seed("bench");
    let mut row = || String::from_iter([(); 15].map(|()| char::from(b'A' + random.below(5) as u8)));
    let boards = [(); 30].map(|()| [(); 15].map(|()| row()).join("/"));
    let points = run(&format!("{FOR_POINTS} --time 5 --jobs 1"), &boards).points();
    println!("30 fresh 15×15 SameGame boards, 5 s each, one core: {points} points");
}

fn standard_samegames() {
    let Some(boards) = published("puzzler/samegame20.tsv") else { return };
    let seconds = env::var("SAMEGAME_SECONDS").unwrap_or("60".into());
    let flags = format!("{FOR_POINTS} --time {seconds} --jobs 2");
    let alone = |board| run(&flags, board).points();
    let points: i64 = boards.chunks(1).map(alone).sum();
    println!(
        "The standard SameGame positions, {seconds} s each, two cores: {points} points (target 82000 at 60 s)"
    );
}
