//! What a program with an ordinary accident can and can't do to the machine that grades it.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Read};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::json;

use crate::course::{Course, GRADE};

fn python(course: &Course, flags: &str, source: &str) -> crate::ninefold::Finished {
    course.write("solver.py", source);
    course.run(&format!("{GRADE} --json {flags} -- python3 solver.py"))
}

fn is_running(id_file: &Path) -> bool {
    let id = fs::read_to_string(id_file).unwrap();
    let state = fs::read_to_string(format!("/proc/{}/stat", id.trim()));
    state.is_ok_and(|state| !state.contains(") Z "))
}

fn eventually(is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(30));
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_program_touches_only_its_folder_and_what_it_is_given() {
    let course = Course::new();
    let notes = course.write("../notes.txt", "7 8");
    course.write("cat.sh", "cat ../notes.txt");
    course.write("tidy.sh", "rm ../notes.txt; echo 1 > ../notes.txt; echo 1 > ../new.txt; echo 7 8 > own.txt && cat own.txt");
    let status = |rest: &str| course.run(&format!("{GRADE} {rest}")).status;
    assert!(course.run(&format!("{GRADE} -- sh cat.sh")).out.contains("--allow"));
    for given in ["--allow .. -- sh cat.sh", "--unconfined -- sh cat.sh", "-- cat ../notes.txt"] {
        assert_eq!(status(given), 0, "{given}");
    }
    assert_eq!(status("--allow ../notes.txt -- sh tidy.sh"), 0);
    assert_eq!(fs::read_to_string(notes).unwrap(), "7 8");
    assert!(!course.path("../new.txt").exists());
    course.run(&format!("{GRADE} --allow missing -- true")).assert_refused("--allow missing");
}

#[test]
fn a_students_program_sees_neither_classmates_nor_the_gradebook() {
    let course = Course::new();
    let book = course.write("book.csv", "Login,HW\nada,\nalan,\n");
    let ada = course.write("class/ada/solver.sh", "echo 7 8");
    let (book, ada) = (book.display(), ada.display());
    course.write("class/alan/solver.sh", format!("rm -f *.csv {book}; sh {ada}"));
    let flags = "--class class --gradebook book.csv --points 1 --allow .";
    let graded = course.run(&format!("{GRADE} {flags} -- sh {{submission}}/solver.sh"));
    assert_eq!(graded.out, "Login,HW\nada,1\nalan,0\n", "{graded:?}");
    course.write("class/alan/solver.sh", format!("test -s {book} && ! cat {book} && echo 7 8"));
    assert_eq!(course.run(&format!("{GRADE} {flags} -- sh {{submission}}/solver.sh")).status, 0);
    course.assert_clean();
}

#[test]
fn a_program_has_no_network_and_none_of_the_users_variables() {
    let course = Course::new();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _local = UnixListener::bind(course.path("../socket")).unwrap();
    for call in [
        format!("socket().connect(('127.0.0.1', {}))", tcp.local_addr().unwrap().port()),
        format!(
            "socket(type=SOCK_DGRAM).sendto(b'', ('127.0.0.1', {}))",
            udp.local_addr().unwrap().port()
        ),
        "socket(AF_UNIX).connect('../socket')".into(),
        "os.environ['COURSE_TOKEN']".into(),
    ] {
        let source = format!("import os\nfrom socket import *\n{call}\nprint(7, 8)");
        python(&course, "", &source).assert_has(1, json!({ "outcome": "crashed" }));
        python(&course, "--unconfined", &source).assert_has(0, json!({ "outcome": "correct" }));
    }
}

#[test]
fn a_program_is_stopped_at_each_limit() {
    let course = Course::new();
    for (source, said) in [
        ("table = b'1' * (120 << 20)", "more than 100 MB of memory"),
        (
            "import os; os.system('for i in $(seq 300); do sleep 20 & done; wait')",
            "more than 256 processes",
        ),
        (
            "f = open('log', 'wb', 0); f.seek(300 << 20); f.write(b'1')",
            "a file of more than 256 MB",
        ),
    ] {
        let memory = if said.contains("memory") { "--memory 100" } else { "" };
        let graded = python(&course, memory, &format!("{source}\nprint(7, 8)"));
        graded.assert_has(1, json!({ "outcome": "crashed" }));
        assert!(graded.out.contains(said), "{graded:?}");
    }
}

#[test]
fn time_is_the_cpu_time_of_all_its_processes() {
    let course = Course::new();
    // Longer than the limit by the clock, and with hardly any work.
    course
        .run(&format!("{GRADE} --json --time 0.3 -- sh -c 'sleep 0.5; echo 7 8'"))
        .assert_has(0, json!({}));
    course.write("spin.sh", "while :; do :; done");
    for script in
        ["sh spin.sh; true", "setsid -f sh spin.sh; sleep 60", "while :; do /bin/true; done"]
    {
        let graded = course.run(&format!("{GRADE} --json --time 0.3 -- sh -c '{script}'"));
        graded.assert_has(1, json!({ "outcome": "timeout" }));
        assert!(graded.out.contains("of CPU time"), "{graded:?}");
    }
}

#[test]
fn all_that_a_program_started_is_ended_with_it() {
    let course = Course::new();
    course.write("helper.sh", "echo $$ > id; exec sleep 60");
    let start = "rm -f id; setsid -f sh helper.sh; until test -s id; do :; done";
    for (flags, then, status) in
        [("", "echo 7 8", 0), ("--unconfined", "echo 7 8", 0), ("--time 0.3", "sleep 60", 1)]
    {
        assert_eq!(
            course.run(&format!("{GRADE} {flags} -- sh -c '{start}; {then}'")).status,
            status
        );
        assert!(!is_running(&course.path("id")), "{flags} {then}");
    }
    fs::remove_file(course.path("id")).unwrap();
    let mut grader = course.command(&format!("{GRADE} -- sh helper.sh")).spawn().unwrap();
    eventually(|| fs::read(course.path("id")).is_ok_and(|id| !id.is_empty()));
    grader.kill().and_then(|()| grader.wait()).unwrap();
    eventually(|| !is_running(&course.path("id")));
}

#[test]
fn ctrl_c_prints_what_was_graded_and_cleans_up() {
    let course = Course::new();
    let line = format!("{GRADE} --board 123456708 -- sh -c 'grep -q 0.7 && echo 7 8 || sleep 60'");
    let mut grader = course.command(&line).spawn().unwrap();
    let (mut out, mut printed) = (BufReader::new(grader.stdout.take().unwrap()), String::new());
    out.read_line(&mut printed).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", grader.id())]).status().unwrap();
    out.read_to_string(&mut printed).unwrap();
    assert_eq!(grader.wait().unwrap().code(), Some(130));
    assert!(printed.ends_with("Correct: 1 of 1.\n"), "{printed}");
    course.assert_clean();
}

#[test]
fn usual_toolchains_need_no_flag() {
    let course = Course::new();
    let venv = course.path("../venv");
    Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&venv).status().unwrap();
    let pool = "import multiprocessing, tempfile\nif __name__ == '__main__':\n  tempfile.TemporaryFile()\n  print(*multiprocessing.Pool(2).map(abs, [7, 8]))";
    course.write("python/ada.py", pool);
    course.write("c/ada.c", "#include <stdio.h>\nint main(void) { puts(\"7 8\"); }");
    course.write("build.sh", "#!/bin/sh\ncc \"$1\" && ./a.out");
    for rest in [
        "python -- python3 {submission}",
        "python -- ../venv/bin/python {submission}",
        "c -- ./build.sh {submission}",
        "c -- sh build.sh {submission}",
        "c -- sh -c './build.sh {submission}'",
    ] {
        course
            .run(&format!("{GRADE} --json --class {rest}"))
            .assert_has(0, json!({ "score": 1.0 }));
    }
}

#[test]
fn the_graders_own_failure_is_no_zero() {
    let course = Course::new();
    fs::remove_dir(course.path("../tmp")).unwrap();
    let graded = course.run(&format!("{GRADE} --json -- echo 7 8"));
    graded.assert_has(2, json!({ "outcome": "ungraded", "correct": null, "credit": null }));
    course.run(&format!("{GRADE} --report gradescope -- echo 7 8")).assert_refused("Not graded");
}

/// This thread and its children get the answer of a kernel that has no Landlock.
#[test]
fn without_confinement_nothing_is_run_unasked() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    const CREATE_RULESET: i64 = 444;
    const NO_SUCH_CALL: SeccompAction = SeccompAction::Errno(38);

    let architecture = std::env::consts::ARCH.try_into().unwrap();
    let calls = [(CREATE_RULESET, Vec::new())].into();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, NO_SUCH_CALL, architecture);
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    let test = move || {
        seccompiler::apply_filter(&filter).unwrap();
        let course = Course::new();
        course.run(&format!("{GRADE} -- touch ran")).assert_refused("--unconfined");
        assert!(!course.path("ran").exists());
        assert_eq!(course.run(&format!("{GRADE} --unconfined -- echo 7 8")).status, 0);
    };
    thread::spawn(test).join().unwrap();
}
