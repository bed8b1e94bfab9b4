//! Grading programs: confinement adds under 10 ms to a run, and 150 students with ten boards each
//! need under 100 MB beside their programs. So do 40 students whose zips each have a 60 MB log.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

use ninefold_marking::zip;

const RUNS: usize = 500;

fn main() {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let write = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).expect("it can be written to")
    };
    // Gives the seconds by the clock, the seconds of CPU time, and the most megabytes of one process.
    let measure = |line: &str| -> [f64; 3] {
        let (mut command, started) = (Command::new("/usr/bin/time"), Instant::now());
        command.args(["-f", "%U %S %M"]).current_dir(&folder).stdout(Stdio::null());
        let run = command
            .args(["sh", "-c", line, env!("CARGO_BIN_EXE_ninefold")])
            .output()
            .expect("GNU time is installed");
        let printed = String::from_utf8_lossy(&run.stderr);
        assert!(run.status.success(), "{printed}");
        let figures = Vec::from_iter(printed.split_whitespace().flat_map(str::parse::<f64>));
        [started.elapsed().as_secs_f64(), figures[0] + figures[1], figures[2] / 1024.0]
    };

    write("many.txt", "123456078\n".repeat(RUNS).as_bytes());
    for (name, line) in [
        ("Without Ninefold", "while read board; do /bin/echo 7 8; done < many.txt"),
        ("Unconfined", "$0 sliding grade --lines many.txt --unconfined -- /bin/echo 7 8"),
        ("Confined", "$0 sliding grade --lines many.txt -- /bin/echo 7 8"),
    ] {
        let [clock, cpu, _] = measure(line).map(|seconds| seconds * 1000.0 / RUNS as f64);
        println!("{name}: {clock:.1} ms a run, {cpu:.1} ms of CPU time");
    }

    for (students, boards, log) in [(150, 10, 0), (40, 1, 60 << 20)] {
        let files = [("solver.sh", b"echo 7 8".to_vec()), ("run.log", vec![b'.'; log])];
        let hand_in = zip::write(&files).expect("a zip can be made");
        let class = Vec::from_iter((0..students).map(|id| (format!("s{id}.zip"), &hand_in)));
        write("class.zip", &zip::write(&class).expect("a zip can be made"));
        write("boards.txt", "123456078\n".repeat(boards).as_bytes());
        let [clock, cpu, megabytes] = measure(
            "$0 sliding grade --lines boards.txt --within 0 --class class.zip -- sh {submission}/solver.sh",
        );
        println!(
            "{students} students × {boards} boards, with logs of {} MB: {clock:.1} s, {cpu:.1} s of CPU time, {megabytes:.0} MB",
            log >> 20
        );
    }
}
