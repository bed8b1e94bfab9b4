//! The command against its limits: input past one is refused within 100 ms and 100 MB, and a batch
//! costs time and memory in step with its length.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ninefold_core::GAMES;
use ninefold_core::text::LIMIT;

const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");

/// GNU time, which reports a process's peak memory.
const TIME: &str = "/usr/bin/time";

fn main() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let file = folder.path().join("input.txt");
    refusals(&file);
    batch(&file, "sliding", &[], "solve");
    batch(&file, "lightup", &["--rows", "5", "--difficulty", "easy"], "solve");
    batch(&file, "puzzler", &["--rows", "5", "--colors", "3"], "solve");
    batch(&file, "pieces", &[], "show");
}

/// Texts past the limit of length, and texts within it that are past a limit of size.
fn refusals(file: &Path) {
    let filled =
        |head: &str, part: &str| head.to_string() + &part.repeat((LIMIT - 99) / part.len());
    let inputs = [
        ("a 200 MB file", "1 ".repeat(100_000_000)),
        ("a huge stated size", "99999999x99999999:1,2,3".into()),
        ("1 MB of numbers", filled("", "1 ")),
        ("1 MB of short lines", filled("", "1\n")),
        ("1 MB of bullets", filled("", "- 1\n")),
        ("1 MB of rows", filled("", "A/")),
        ("1 MB of runs", filled("128:", "z")),
        ("1 MB of huge boards", filled("", "128:B\n")),
        ("1 MB of paragraphs", filled("", "AB\nBA\n\n")),
        ("1 MB of pieces", filled("", "S2G2B1G2 ")),
        ("1 MB of empty cells", filled("1,?", ",")),
        ("1 MB of brackets", filled("", "[")),
        ("1 MB of lost characters", filled("", "1\u{fffd}")),
        ("1 MB of UTF-16", filled("", "1\0 \0")),
    ];
    for (what, text) in inputs {
        fs::write(file, text).expect("the input can be written");
        let costs: Vec<Cost> =
            GAMES.iter().map(|game| cost(&[game.name, "show"], file, 2)).collect();
        let time = costs.iter().map(|cost| cost.time).max().unwrap_or_default();
        let memory = megabytes(costs.iter().filter_map(|cost| cost.kilobytes).max());
        println!("refusing {what}, worst game: {time:.1?}, {memory} (target: 100 ms, 100 MB)");
    }
}

fn batch(file: &Path, game: &str, options: &[&str], task: &str) {
    let mut deal = Command::new(BINARY);
    deal.args([game, "new", "--seed", "limits", "--count", "1000"]).args(options);
    let boards = deal.output().expect("the command runs").stdout;
    let [short, long] = [1, 10].map(|copies| {
        fs::write(file, boards.repeat(copies)).expect("the input can be written");
        cost(&[game, task, "--lines", "--json"], file, 0)
    });
    println!(
        "{game} {task}, 1,000 and 10,000 boards: {:.1?} and {:.1?} ({:.1} times), {} and {} \
         (target: 10 times)",
        short.time,
        long.time,
        long.time.div_duration_f64(short.time),
        megabytes(short.kilobytes),
        megabytes(long.kilobytes),
    );
}

struct Cost {
    /// From start to exit.
    time: Duration,
    /// The peak resident memory, where it can be measured.
    kilobytes: Option<u64>,
}

/// The quickest of three runs, each of which must exit with `status`.
fn cost(args: &[&str], file: &Path, status: i32) -> Cost {
    let run = |command: &mut Command| {
        let start = Instant::now();
        let output = command.args(args).arg(file).stdout(Stdio::null()).output();
        output.map(|output| (start.elapsed(), output))
    };
    let times = (0..3).map(|_| {
        let (time, output) = run(&mut Command::new(BINARY)).expect("the command runs");
        assert_eq!(output.status.code(), Some(status), "{args:?}");
        time
    });
    let kilobytes =
        run(Command::new(TIME).args(["-f", "%M", BINARY])).ok().and_then(|(_, output)| {
            String::from_utf8(output.stderr).ok()?.lines().last()?.parse().ok()
        });
    Cost { time: times.min().unwrap_or_default(), kilobytes }
}

fn megabytes(kilobytes: Option<u64>) -> String {
    kilobytes.map_or(format!("memory unmeasured without {TIME}"), |kb| {
        format!("{:.1} MB", kb as f64 / 1024.0)
    })
}
