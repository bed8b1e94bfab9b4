//! A made-up class, and marking it.

use ninefold_core::{Link, Playthrough, ProblemSet, Record};
use ninefold_marking::{
    Decision, Export, Gradebook, Marks, RecordMarks, Replayed, Submissions, Target, zip,
};
use ninefold_protocol::class::CheckProgress;
use ninefold_solve::Job;
use ninefold_solve::class::RecordChecker;

pub const LINK: &str = "#/sliding?board=1+2/0+3";

pub const BOOK: &str = "Name,ID,Login,HW\nAnn Oak,101,aoak,\nBo Elm,102,belm,\nCy Ash,1,cash,\n";

/// The record of `moves` on the board of `link`, by the student `id` unless that is empty.
pub fn played(link: &str, id: &str, moves: &str) -> String {
    let link = Link::parse(link).unwrap();
    let link = if id.is_empty() { link } else { link.for_student(id) };
    let start = link.game().import(link.get("board").unwrap(), link.params()).unwrap().start;
    let mut play = Playthrough::new(link.game(), start);
    play.play(moves).unwrap();
    Record::new(&link, &play).to_string()
}

pub fn won(id: &str) -> String {
    played(LINK, id, "3")
}

/// `text` with a win for each of `{a}`, `{b}` and `{c}`, and one without an id for `{}`.
pub fn with_records(text: &str) -> String {
    let ids = [("{a}", "aoak"), ("{b}", "belm"), ("{c}", "cash"), ("{}", "")];
    ids.iter().fold(text.into(), |text, (place, id)| text.replace(place, &won(id)))
}

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    zip::write(&Vec::from_iter(files.iter().map(|(path, text)| (path, with_records(text)))))
        .unwrap()
}

pub fn archive(files: &[(&str, &str)]) -> Export {
    Export::from_file("class.zip", &zipped(files)).unwrap()
}

pub fn table(text: &str) -> Export {
    Export::from_file("class.csv", with_records(text).as_bytes()).unwrap()
}

pub fn pasted(text: &str) -> Export {
    Export::from_file("pasted", with_records(text).as_bytes()).unwrap()
}

pub struct Marked {
    pub submissions: Submissions,
    pub marked: RecordMarks,
    /// The filled file.
    pub file: Vec<u8>,
    /// The marks that are written, out of 10, with commas between them.
    pub cells: String,
}

impl Marked {
    pub fn marks(&self) -> &Marks {
        &self.marked.marks
    }

    /// Why the row with this place is held, or an empty text.
    pub fn held(&self, row: usize) -> &str {
        self.marks().rows[row].held.as_deref().unwrap_or_default()
    }
}

/// Marks `export` against `link` into the column of `book` that starts with HW.
pub fn mark_with(
    export: &Export,
    book: impl AsRef<[u8]>,
    link: &str,
    decided: &[(usize, Decision)],
) -> Marked {
    let gradebook = Gradebook::read(book.as_ref()).unwrap();
    let submissions = export.submissions(gradebook.class());
    let mut decisions = vec![None; submissions.all.len()];
    decided.iter().for_each(|&(row, decision)| decisions[row] = Some(decision));

    let question = export.question(Some(ProblemSet::parse(link).unwrap()), 1000);
    let mut checker = RecordChecker::new(question.clone()).unwrap();
    checker.finish();
    let CheckProgress::Done(checked) = checker.finding() else { panic!("it has finished") };
    let replayed = Replayed { question: &question, checked: &checked };
    let mut marked = RecordMarks::new(
        gradebook.class().clone(),
        &submissions.all,
        &decisions,
        replayed,
        "https://example.edu/",
    );

    let column = gradebook.column("HW").unwrap();
    let target =
        Target { gradebook: &gradebook, column: &column, points: column.points.unwrap_or(10.0) };
    target.hold_losses(&mut marked.marks);
    let cells = marked
        .marks
        .students
        .iter()
        .map(|it| it.share.map(|it| (it * 10.0).to_string()).unwrap_or_default());
    let cells = cells.collect::<Vec<_>>().join(",");
    Marked { submissions, file: target.filled(&marked.marks), marked, cells }
}

pub fn mark(export: &Export, book: impl AsRef<[u8]>) -> Marked {
    mark_with(export, book, LINK, &[])
}
