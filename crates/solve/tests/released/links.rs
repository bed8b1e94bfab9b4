//! `Link` and `Params`.

use ninefold_core::{Link, Params, Size, sliding};

use crate::recorded::Transcript;

const ADDRESSES: &[&str] = &[
    "",
    "#",
    "https://example.edu/ninefold/?rows=4",
    "https://example.edu/ninefold/#/sliding?rows=4&seed=week2&hints=0",
    "#sliding/?cols=5&rows=4&title=Week+2&unknown=x&deal=1",
    "#  /puzzler?seed=a&amp;embed=1&amp;solve=false  ",
    "#/sliding?",
    "#/sliding?&&=&seed",
    "#/sliding?seed=a&seed=b&hints=0&hints=1&rows=3&rows=4",
    "#/sliding?hints=1&hints=0&solve=+FALSE+&embed=True",
    "#/sliding?solve=0&id=hw1&hints=false&embed=0&board=1+2/0+3&seed=x",
    "#/sliding?seed=%C3%9Cbung%203%zz&student=+%C3%84da+LOVE+",
    "#/sliding?seed=a&student=ask",
    "#/sliding?seed=a&student=Ask",
    "#/sliding?seed=a&student=+ask",
    "#/sliding?student=ada",
    "#/sliding?within=0",
    "#/sliding?within=+2+",
    "#/sliding?within=%2B007",
    "#/sliding?within=100000",
    "#/sliding?rows=99&goal=nonsense&deal=7&board=",
    "#/lightup?board=3:d4d&marks=X0,0&difficulty=HARD&goal=first",
    "#/pieces?pins=0,0&difficulty=classic&round=3",
    "#/laundry?round=10&mix=balanced&rows=3&done=1",
    "#/grades?round=10&mix=balanced&seed=a#b?c",
    "#/sliding?within=100001",
    "#/sliding?within=-1",
    "#/sliding?within=",
    "#/puzzler?within=2",
    "#/puzzler?within=x",
    "#/sliding?hints=no",
    "#/sliding?hints",
    "#/sliding?student=+&within=x&solve=2&hints=2&embed=2",
    "#/sliding?student=+&within=x",
    "#/sliding?student=+",
    "#/Sliding",
    "#/lab/search?embed=1",
];

#[test]
fn addresses_are_split_and_parsed_as_released() {
    let mut transcript = Transcript::default();
    for address in ADDRESSES {
        let (page, params) = Link::split(address);
        let embeds = Link::embeds(&params);
        transcript.note(format!("{address:?}"), format!("{page} [{params}] embeds {embeds}"));
        transcript.note_result("  parse", Link::parse(address));
        if let Ok(link) = Link::parse(address) {
            assert!(Link::new(link.game(), params.clone()) == Ok(link.clone()), "{address}");
            assert_eq!((link.game().name, link.params()), (page, &params));
            note_methods(&mut transcript, &link);
        }
    }
    transcript.assert_is("links");
}

fn note_methods(transcript: &mut Transcript, link: &Link) {
    let names = ["seed", "hints", "within", "student", "unknown"];
    transcript.note("  get", format!("{:?}", names.map(|name| link.get(name))));
    transcript.note("  options, bans", format!("[{}] [{}]", link.options(), link.bans()));
    let allows = ["hints", "solve", "embed", "unknown"].map(|help| link.allows(help));
    let flags = (link.is_fixed(), link.is_embedded(), link.asks_student(), allows);
    transcript.note("  fixed, embedded, asks, allows", format!("{flags:?}"));
    let terms = (link.within(), link.student(), link.seed());
    transcript.note("  within, student, seed", format!("{terms:?}"));
    transcript.note("  slot, practice", format!("{} {}", link.slot(), link.practice()));
    let games = [(100, 10, Some(10)), (100, 12, Some(10)), (100, 13, Some(10)), (30, 99, Some(1))];
    let grades = games.map(|(marks, moves, shortest)| link.grade(marks, moves, shortest));
    transcript.note("  grades", format!("{grades:?} {}", link.grade(100, 999, None)));
}

#[test]
fn a_link_is_made_for_a_student_as_released() {
    let mut transcript = Transcript::default();
    for address in ["#/sliding", "#/sliding?student=ask&seed=a&student=b"] {
        for id in ["Ada", "  Bo B ", "ask", " ask ", "ASK", "", "É&=~"] {
            let link = Link::parse(address).unwrap().for_student(id);
            let terms = (link.asks_student(), link.student(), link.seed(), link.slot());
            transcript.note(format!("{address} for {id:?}"), format!("{link} {terms:?}"));
        }
    }
    transcript.assert_is("students");
}

#[test]
fn links_are_equal_if_their_parameters_are_the_same_in_order() {
    let link = |address| Link::parse(address).unwrap();
    assert!(Link::to(&sliding::GAME) == link("") && link("") != link("#/puzzler"));
    assert!(link("#?seed=a+b") == link("#/sliding?seed=a%20b"));
    assert!(link("#?hints=0") != link("#?hints=false"));
    assert!(link("#?rows=3&cols=4") != link("#?cols=4&rows=3"));
}

#[test]
fn params_keep_their_order_and_the_first_of_a_name_counts() {
    let mut params = Params::parse("a=1&b=+2+&a=3&c&d=Yes");
    let pairs: Vec<_> = params.iter().collect();
    assert_eq!(pairs, [("a", "1"), ("b", " 2 "), ("a", "3"), ("c", ""), ("d", "Yes")]);
    assert_eq!((params.get("a"), params.get("z")), (Some("1"), None));
    assert_eq!((params.number("b", 1..=2), params.number("z", 1..=2)), (Ok(Some(2)), Ok(None)));
    let refusal = params.number("b", 3..=4).unwrap_err().to_string();
    assert_eq!(refusal, "“b” must be a whole number from 3 to 4, not “ 2 ”.");
    assert_eq!(params.choice("d", &[("no", 0), ("yes", 1)]), Ok(Some(1)));
    let refusal = params.choice("a", &[("no", 0), ("yes", 1)]).unwrap_err().to_string();
    assert_eq!(refusal, "“a” must be one of no, yes, not “1”.");
    params.set("a", "é/~*");
    assert_eq!(params.to_string(), "a=%C3%A9%2F%7E*&b=+2+&a=3&c=&d=Yes");
    let params = params.without("a").with("e", 5).and(&Size::new(2, 3).to_options());
    assert_eq!(params.to_string(), "b=+2+&c=&d=Yes&e=5&rows=2&cols=3");
    assert_eq!(Params::new(), Params::default());
}
