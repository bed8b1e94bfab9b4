//! Reading a gradebook, and filling one column of it.

use ninefold_marking::{Decision, Gradebook};

use crate::class::{LINK, mark, mark_with, table};

#[test]
fn full_marks_are_read_where_each_platform_has_them() {
    for book in [
        "Student,ID,SIS Login ID,HW 1 (7),Total\n  Points Possible,,,8.00,(read only)\nAnn Oak,11,aoak,,90\n",
        "Last Name,First Name,Username,Student ID,HW [Total Pts: 8 Score] |134\nOak,Ann,aoak,,\n",
        "OrgDefinedId,Username,HW Points Grade <Numeric MaxPoints:8 Weight:5>,End-of-Line Indicator\n#77,#aoak,,#\n",
        "Identifier,Full name,Email address,HW,Maximum Grade\nParticipant 4,Ann Oak,aoak@example.edu,,8.00\n",
    ] {
        let column = Gradebook::read(book.as_bytes()).unwrap().only_column().unwrap();
        assert!(column.name.starts_with("HW") && column.points == Some(8.0), "{book}");
        assert_eq!(mark(&table("Login,Record\naoak,{}\n"), book).cells, "10");
    }
}

#[test]
fn any_column_can_be_chosen_and_none_is_guessed() {
    let names = ["Number puzzle (Real)", "Homework No. 3", "Student puzzles"];
    let book = Gradebook::read(
        format!("Student,Login,{}\nAnn Oak,aoak,-,3,\n", names.join(",")).as_bytes(),
    )
    .unwrap();
    assert_eq!(["num", "Homework", "Student p"].map(|it| book.column(it).unwrap().name), names);
    assert_eq!((book.columns().len(), book.only_column()), (5, None));
}

#[test]
fn marks_sections_and_first_names_are_nobodys_ids() {
    let book =
        "First name,Last name,Login,Section,Quiz,HW\nAnn,OAK,a1,lab1,7,\nBo,ELM,b1,lab1,9,\n";
    for id in ["7", "lab1", "ann", "OAK"] {
        assert_eq!(mark(&table(&format!("Who,Record\n{id},{{}}\n")), book).cells, ",", "{id}");
    }
}

#[test]
fn names_and_ids_are_found_under_any_headings() {
    for book in [
        "Nombre,Apellido(s),Código,HW\nAna,García López,17,\nJosé Luis,Ruiz Paz,23,\n",
        "Imię,Nazwisko,Kod,HW\nAna,García López,17,\nJan,Lis,23,\n",
    ] {
        for who in ["Ana García López", "17"] {
            assert_eq!(
                mark(&table(&format!("Who,Record\n{who},{{}}\n")), book).cells,
                "10,",
                "{book}"
            );
        }
    }
}

#[test]
fn the_decimal_sign_follows_the_column_and_then_the_separator() {
    let given = [(0, Decision::Mark { student: None, share: 0.25 })];
    for (book, cell) in [
        ("Login,Total,HW\nbelm,\"1,250\",\naoak,,", "2.5"),
        ("Login,Total,HW\nbelm,1.5,\"7,5\"\naoak,,", "\"2,5\""),
        ("Login;Total;HW\nbelm;1.5;\naoak;;", "\"2,5\""),
        ("Login;Total;HW\nbelm;1,5;7.5\naoak;;", "2.5"),
    ] {
        let filled = mark_with(&table("Login,Record\naoak,{}\n"), book, LINK, &given).file;
        assert_eq!(String::from_utf8(filled).unwrap(), format!("{book}{cell}"));
    }
}
