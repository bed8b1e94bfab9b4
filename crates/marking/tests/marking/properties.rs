//! Over generated classes and exports: nothing vanishes, and a mark comes only from its own student.

use ninefold_marking::{ClassList, Export, Gradebook, HandIns, zip};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::class::{Marked, mark, won};

const NAMES: [&str; 8] =
    ["Ann Oak", "Bo O'Elm", "Cy Ash", "Jan Möller", "Jan Müller", "Wei Li", "Wei Li", "Li Wei"];

/// Names for a student's own file, some of which look like a platform's or a classmate's.
const FILES: [&str; 9] = [
    "record.txt",
    "shot_2027_01_15.txt",
    "hw_1_2_final.txt",
    "oakann_1000_7_x.txt",
    "user0.txt",
    "Ann Oak.txt",
    "Cy Ash_2_assignsubmission_file_r.txt",
    "A_user1_attempt_2027-01-05-10-11-12.txt",
    "1001.txt",
];

#[derive(Clone, Debug)]
struct Person {
    number: usize,
    /// If not, they are in another section, whose work is in the same export.
    is_enrolled: bool,
    has_won: bool,
    types_id: bool,
    file: &'static str,
    /// What a form has about them that isn't theirs.
    noise: usize,
}

impl Person {
    fn name(&self) -> &'static str {
        NAMES[self.number]
    }

    fn login(&self) -> String {
        format!("user{}", self.number)
    }

    fn id(&self) -> usize {
        1000 + self.number
    }

    fn work(&self) -> String {
        let typed = if self.types_id { self.login() } else { String::new() };
        if self.has_won { won(&typed) } else { "I gave up".into() }
    }

    fn path(&self, shape: usize) -> String {
        let (name, login, id, file, number) =
            (self.name(), self.login(), self.id(), self.file, self.number);
        let joined: String = name
            .rsplit(' ')
            .collect::<String>()
            .to_lowercase()
            .replace(|c: char| !c.is_ascii_alphabetic(), "");
        match shape {
            0 => format!("{joined}_{id}_{}_{file}", 900 + number),
            1 => format!("Week 2_{login}_attempt_2027-01-05-10-11-12_{file}"),
            2 => format!("{login}/{file}"),
            3 => format!("{login}_2027_01_15.txt"),
            4 => format!("{}_{number}_assignsubmission_file/{file}", name.replace('\'', "")),
            _ => format!("{id}-5 - {name} - Jan 5, 2027 900 AM/{file}"),
        }
    }
}

/// The shapes of path that have a login. The others have a name, which two people may share.
const BY_LOGIN: [usize; 3] = [1, 2, 3];

/// At least two people, of whom the first is in the gradebook and has won.
fn people() -> impl Strategy<Value = Vec<Person>> {
    let traits = (
        prop::bool::weighted(0.8),
        any::<bool>(),
        any::<bool>(),
        select(&FILES[..]),
        0..NAMES.len(),
    );
    let all = (
        subsequence(Vec::from_iter(0..NAMES.len()), 2..=NAMES.len()).prop_shuffle(),
        prop::collection::vec(traits, NAMES.len()),
    );
    all.prop_map(|(numbers, traits)| {
        let person = |(at, (number, (is_enrolled, has_won, types_id, file, noise)))| Person {
            number,
            is_enrolled: is_enrolled || at == 0,
            has_won: has_won || at == 0,
            types_id,
            file,
            noise,
        };
        numbers.into_iter().zip(traits).enumerate().map(person).collect()
    })
}

fn book(people: &[Person]) -> String {
    let row = |it: &Person| format!("{},{},{},lab,{},\n", it.name(), it.id(), it.login(), it.noise);
    format!(
        "Student,ID,Login,Section,Quiz,HW\n{}",
        people.iter().filter(|it| it.is_enrolled).map(row).collect::<String>()
    )
}

/// Each written mark is the student's own. Unless it may be held, it is written.
fn check(people: &[Person], marked: &Marked, may_be_held: impl Fn(&Person) -> bool) {
    assert_eq!(marked.marks().rows.len(), people.len());
    for (person, cell) in people.iter().filter(|it| it.is_enrolled).zip(marked.cells.split(',')) {
        let own = if person.has_won { "10" } else { "0" };
        assert!(
            cell == own || cell.is_empty() && may_be_held(person),
            "{person:?} got “{cell}”: {:?}",
            Vec::from_iter(marked.marks().rows.iter().map(|it| (
                it.title(),
                &it.students,
                &it.held
            )))
        );
    }
}

fn has_namesake(people: &[Person], person: &Person) -> bool {
    let is_wei = |it: &Person| it.name().contains("Wei");
    is_wei(person) && people.iter().filter(|it| is_wei(it)).count() > 1
}

proptest! {
    // The same cases at each run. `PROPTEST_CASES` asks for more.
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_mark_depends_on_a_files_name(
        people in people(),
        shape in 0..6_usize,
        outer in select(&["", "week 2/", "cs_1000_1_hw/handed in/", "1/2/3/"][..]),
    ) {
        let files = Vec::from_iter(people.iter().map(|it| (format!("{outer}{}", it.path(shape)), it.work())));
        let export = Export::from_file("class.zip", &zip::write(&files).unwrap()).unwrap();
        check(&people, &mark(&export, book(&people)), |it| !BY_LOGIN.contains(&shape) && has_namesake(&people, it));
    }

    #[test]
    fn no_mark_depends_on_a_column_that_isnt_the_students(
        people in people(),
        key in 0..4_usize,
        titles in Just(vec!["ID", "Number", "Section", "section_id", "Who", "Email", "No."]).prop_shuffle(),
        order in Just(vec![0, 1, 2, 3, 4, 5]).prop_shuffle(),
    ) {
        // With one name and one number in all rows, nothing shows that they are different people's.
        prop_assume!(key != 3 || people.iter().any(|it| !it.name().contains("Wei")));
        let row = |(it, count): (&Person, usize)| {
            let own = [it.login(), format!("{}@example.edu", it.login()), format!("#{}", it.id()), it.name().into()];
            let cells = [own[key].clone(), it.work(), count.to_string(), people[0].id().to_string(), (it.noise % 3).to_string(), "anonymous".into()];
            Vec::from_iter(order.iter().map(|&at| cells[at].as_str())).join(",") + "\n"
        };
        let text = format!("{}\n{}", titles[..6].join(","), people.iter().zip(1..).map(row).collect::<String>());
        let marked = mark(&Export::from_file("class.csv", text.as_bytes()).unwrap(), book(&people));
        // Numbers alone count only if most of them are the class's.
        let is_minority = 2 * people.iter().filter(|it| it.is_enrolled).count() <= people.len();
        check(&people, &marked, |it| key == 3 && has_namesake(&people, it) || key == 2 && is_minority);
    }

    #[test]
    fn every_file_is_in_one_hand_in_or_is_skipped(
        paths in prop::collection::vec(prop::collection::vec(
            select([&FILES[..], &["..", ".", "", ".git", "__MACOSX", "index.html", "a.zip", "7-5 - Cy Ash - Jan 5, 2027 900 AM"]].concat()),
            1..4,
        ), 0..8),
        has_gradebook in any::<bool>(),
    ) {
        let paths = Vec::from_iter(paths.iter().map(|parts| parts.join("/")));
        let book = Gradebook::read(b"Name,ID,Login,HW\nAnn Oak,1000,user0,\nCy Ash,1001,user1,\n").unwrap();
        let found = HandIns::of(&paths, &if has_gradebook { book.class().clone() } else { ClassList::default() });
        for (at, path) in paths.iter().enumerate() {
            let holders = found.all.iter().flat_map(|it| &it.files).filter(|file| file.at == at).count();
            let is_skipped = found.skipped.iter().any(|it| path.contains(&it.source));
            prop_assert!(holders == 1 || holders == 0 && is_skipped, "{path}: {found:#?}");
        }
    }

    #[test]
    fn every_row_is_a_submission_or_is_skipped(
        rows in prop::collection::vec(prop::collection::vec(select(&["Login", "user0", "7", "\"", "-", "a b", "{}", "{}"][..]), 1..4), 1..8),
    ) {
        let lines = Vec::from_iter(rows.iter().map(|cells| cells.join(",")));
        let text = format!("Who,What\n{}\nuser1,{{}}", lines.join("\n"));
        let stray_quotes = text.lines().any(|line| line.contains('"'));
        match Export::from_file("a.csv", text.replace("{}", &won("")).as_bytes()) {
            Err(fault) => prop_assert!(stray_quotes && fault.to_string().contains("opens a quote"), "{fault}"),
            Ok(export) => {
                let found = export.submissions(&ClassList::default());
                // Two quotes make one cell of what is between them, as in any spreadsheet.
                let count = found.all.len() + found.skipped.len();
                prop_assert!(count == lines.len() + 2 || text.matches('"').count() > 1, "{found:#?}");
            }
        }
    }
}
