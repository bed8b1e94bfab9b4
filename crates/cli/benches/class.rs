//! Marking a class: 200 students with five puzzles each in under 15 s and 200 MB, and ten times the
//! class in at most ten times as long, also when all its records have one id. The exports are left in `target/` for the page's benchmark.

#[path = "../tests/command/homework.rs"]
mod homework;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use ninefold_core::{Link, Params};

const PUZZLES: [&str; 5] = [
    "sliding?rows=4&cols=4&seed=a&within=10",
    "sliding?distance=20&seed=b&within=0",
    "lightup?rows=7&cols=7&seed=c",
    "puzzler?seed=d",
    "pieces?seed=e",
];

fn main() {
    let numbered = PUZZLES.iter().zip(1..);
    let params = numbered.fold(Params::new(), |all, (it, n)| all.with(&format!("p{n}"), it));
    let set = format!("#/set?{}", params.with("student", "ask"));
    let page = |id: usize| {
        let records = homework::all_won(&set, &format!("s{id}")).join(" ");
        (format!("student_{id}_text.html"), homework::canvas_page("A Student", &records))
    };
    let pages: Vec<_> = (0..2000).map(page).collect();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join("class.txt"), &set).expect("the folder can be written to");
    for students in [200, 2000] {
        let path = folder.join(format!("class-{students}.zip"));
        fs::write(&path, homework::zip(&pages[..students])).expect("the folder can be written to");
        let run = Command::new("/usr/bin/time")
            .args(["-f", "%e s, %M kB", env!("CARGO_BIN_EXE_ninefold"), "verify", "--csv"])
            .args(["--jobs", "1"])
            .args([path.as_os_str(), "--assignment".as_ref(), set.as_ref()])
            .output()
            .expect("GNU time is installed");
        assert!(run.status.success(), "every record is valid and solved");
        println!(
            "{students} students × 5 puzzles: {}",
            String::from_utf8_lossy(&run.stderr).trim()
        );
    }
    for students in [2000, 20_000] {
        same_id(folder, students);
    }
}

/// Marks a form's responses into a gradebook, where everyone has typed the course's name as their id.
fn same_id(folder: &Path, students: usize) {
    let link = "#/sliding?seed=a&student=ask";
    let own = Link::parse(link).expect("it is a link").for_student("cs101");
    let records = [2, 3, 4].map(|detours| homework::won(&own, detours));
    let rows = |cell: &dyn Fn(usize) -> String| {
        (0..students).map(|id| format!("s{id},{}\n", cell(id))).collect::<String>()
    };
    let (form, book) = (folder.join("form.csv"), folder.join("book.csv"));
    fs::write(&form, format!("Login,Record\n{}", rows(&|id| records[id % 3].clone())))
        .expect("it can be written");
    fs::write(&book, format!("Login,Mark\n{}", rows(&|_| String::new())))
        .expect("it can be written");
    let began = Instant::now();
    let run = Command::new(env!("CARGO_BIN_EXE_ninefold"))
        .args(["verify", "--jobs", "1", "--points", "1", "--assignment", link, "--gradebook"])
        .args([book, form])
        .output()
        .expect("the command starts");
    assert_eq!(String::from_utf8_lossy(&run.stderr).matches("Held:").count(), students);
    println!("{students} records with one id: {:.2} s", began.elapsed().as_secs_f64());
}
