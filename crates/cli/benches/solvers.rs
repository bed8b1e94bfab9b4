//! The command's solvers beside those of the first release, which `./dev bench` builds.
//!
//! Name parts to run only those: `-- random 80`. The standard positions take half an hour, unless
//! `SAMEGAME_SECONDS` is less than 60. None of these boards was used for tuning.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs, thread};

use ninefold_core::Random;
use ninefold_reference::table_to_measure;
use serde_json::Value;
use tempfile::TempDir;

const NOW: &str = env!("CARGO_BIN_EXE_ninefold");
const RELEASE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/released/target/release/ninefold");

fn main() {
    assert!(Path::new(RELEASE).exists(), "./dev bench builds the release to compare with");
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

struct Run {
    answers: Vec<Value>,
    seconds: f64,
    megabytes: u64,
}

impl Run {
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

/// Runs `program` on `boards`, with `home` as its cache folder.
fn run_in(home: &TempDir, program: &str, flags: &str, boards: &[String]) -> Run {
    let file = home.path().join("boards.txt");
    fs::write(&file, boards.join("\n")).expect("the folder can be written to");
    let began = Instant::now();
    let output = Command::new("/usr/bin/time")
        .args(["-f", "%M", program])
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
    Run { answers: answers.collect(), seconds, megabytes: kilobytes / 1000 }
}

fn home() -> TempDir {
    TempDir::new().expect("there is a temporary folder")
}

/// The same from cold.
fn run(program: &str, flags: &str, boards: &[String]) -> Run {
    run_in(&home(), program, flags, boards)
}

fn published(name: &str) -> Option<Vec<String>> {
    Some(table_to_measure(name)?.iter().map(|row| row["board"].to_string()).collect())
}

fn random_fifteens() {
    let dealt =
        Command::new(NOW).args("sliding new --rows 4 --seed bench --count 100".split(' ')).output();
    let dealt = String::from_utf8(dealt.expect("the command starts").stdout).expect("it is text");
    let boards: Vec<String> = dealt.lines().map(String::from).collect();
    let (mut thens, mut nows) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        thens.push(run(RELEASE, "sliding solve", &boards));
        nows.push(run(NOW, "sliding solve --jobs 1", &boards));
    }
    let [then, now] = [thens, nows].map(|mut runs| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(2)
    });
    assert_eq!(now.minimums(), then.minimums());
    println!(
        "100 random 4×4 from cold, one core, median of five: {:.2} s; the release {:.2} s: {:.1} \
         times as fast (target 2)",
        now.seconds,
        then.seconds,
        then.seconds / now.seconds
    );

    let (home, flags) = (home(), "sliding solve --jobs 1 --tables always");
    let [building, ready] = [(); 2].map(|()| run_in(&home, NOW, flags, &boards));
    let reading = run_in(&home, NOW, flags, &boards[..1]);
    assert_eq!([building.minimums(), ready.minimums()], [then.minimums(); 2]);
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
    for (number, board) in (1..).zip(boards.chunks(1)).skip(1).step_by(7) {
        let then = run(RELEASE, "sliding solve --time 600", board);
        let now = run(NOW, "sliding solve --time 600 --jobs 2", board);
        assert_eq!([now.minimums(), then.minimums()], [80; 2]);
        println!(
            "80-move board {number} from cold, two cores: {:.1} s; the release {:.1} s: {:.1} times \
             as fast (target 3)",
            now.seconds,
            then.seconds,
            then.seconds / now.seconds
        );
    }
}

fn korf_felner() {
    let Some(boards) = published("sliding/korf-felner-5x5.tsv") else { return };
    let flags = "sliding solve --goal first --time 1";
    let mean = |program, more| {
        run(program, &format!("{flags}{more}"), &boards).moves() as f64 / boards.len() as f64
    };
    println!(
        "Korf and Felner's 5×5, 1 s each, one core: {:.2} moves; the release {:.2} (target 103.5)",
        mean(NOW, " --jobs 1"),
        mean(RELEASE, ""),
    );
}

const FOR_POINTS: &str = "puzzler solve --rules samegame --best-score";

/// Runs two things at once, on a core each.
fn side_by_side(runs: [(&str, &str, &[String]); 2]) -> [Run; 2] {
    thread::scope(|scope| {
        let threads =
            runs.map(|(program, flags, boards)| scope.spawn(move || run(program, flags, boards)));
        threads.map(|thread| thread.join().expect("the benchmark runs"))
    })
}

fn fresh_samegames() {
    let mut random = Random::from_seed("bench");
    let mut row = || String::from_iter([(); 15].map(|()| char::from(b'A' + random.below(5) as u8)));
    let boards = [(); 30].map(|()| [(); 15].map(|()| row()).join("/"));
    let flags = format!("{FOR_POINTS} --time 5");
    let runs =
        side_by_side([(NOW, &format!("{flags} --jobs 1"), &boards), (RELEASE, &flags, &boards)]);
    let [now, then] = runs.map(|run| run.points());
    println!(
        "30 fresh 15×15 SameGame boards, 5 s each, one core: {now} points; the release {then}: \
         {:.1}% more (target 6%)",
        (now - then) as f64 * 100.0 / then as f64
    );
}

fn standard_samegames() {
    let Some(boards) = published("puzzler/samegame20.tsv") else { return };
    let seconds = env::var("SAMEGAME_SECONDS").unwrap_or("60".into());
    let flags = format!("{FOR_POINTS} --time {seconds}");
    let alone = |board| run(NOW, &format!("{flags} --jobs 2"), board).points();
    let now: i64 = boards.chunks(1).map(alone).sum();
    println!(
        "The standard SameGame positions, {seconds} s each, two cores: {now} points (target 82000 at 60 s)"
    );
    // The release uses one core, so it can do two boards at once.
    let (first, second) = boards.split_at(boards.len() / 2);
    let runs = side_by_side([(RELEASE, &flags, first), (RELEASE, &flags, second)]);
    println!("The same by the release: {} points", runs.iter().map(Run::points).sum::<i64>());
}
