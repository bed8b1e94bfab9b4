use std::collections::BTreeSet;

use ninefold_app::games;

use crate::teach::form::AssignmentForm;
use crate::teach::handout::Handout;
use crate::teach::import::{ImportedAssignment, from_file, from_text};
use crate::teach::{board_count, package, templates};

const SITE: &str = "https://example.edu/n/";

fn made(imported: &ImportedAssignment) -> Handout {
    Handout::new(&AssignmentForm::of(imported, games::ALL, SITE.into())).unwrap()
}

#[test]
fn every_form_loads_as_the_assignment_that_it_was_made_from() {
    for fragment in [
        "sliding?rows=4&cols=4&seed=w2&deal=1&student=ask&solve=0&within=3&title=%3C%22%C3%9C%26&id=a1",
        "sliding?board=1+0%2F2+3&goal=first&hints=0&picture=fox&id=a2",
        "laundry?round=10&seed=w3&deal=1&student=ask&shared=1",
        "set?p1=sliding%3Fseed%3Da%26deal%3D1%26title%3DA%2526B%26note%3D1%250A2&p2=sliding%3Fboard%3D1%2B2%252F0%2B3%26hints%3D0%26id%3Dx&points=1+3&student=ask&title=T&note=N&id=a%2F4",
    ] {
        let address = format!("{SITE}#/{fragment}&embed=1");
        let assignment = made(&from_text(&address).unwrap());
        assert_eq!(assignment.address(), address);
        let puzzles = assignment.puzzles.as_ref().unwrap();
        let set = &puzzles.set;
        let edition = "<script>'<iframe src=\"#/\">'</script><!-- assignment -->";
        let page = package::one_file(puzzles, edition, None, true).unwrap();
        let zip = package::scorm(puzzles, &page).unwrap();
        let texts = [package::iframe(&assignment), package::element(&assignment), page];
        for bytes in texts.map(String::into_bytes).into_iter().chain([zip]) {
            // An element's attributes have no order.
            let loaded = made(&from_file(&bytes).unwrap());
            let loaded_set = loaded.link.puzzles().unwrap();
            assert_eq!(loaded_set.slot(), set.slot());
            assert_eq!(loaded_set.puzzles()[0].settings(), set.puzzles()[0].settings());
            assert_eq!(loaded.address().len(), address.len());
        }
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    let other_zip = ninefold_marking::zip::write(&[("notes.txt", "")]).unwrap();
    for (bytes, cause) in [
        (b"Dear class".as_slice(), "holds no assignment"),
        (b"https://example.edu/#/sliding", "names no board"),
        (b"PK\x03\x04", "damaged"),
        (&other_zip, "no index.html"),
    ] {
        assert!(from_file(bytes).err().unwrap().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn the_ready_made_sets_can_be_dealt_and_differ_each_time() {
    for template in &templates::ALL {
        let [one, other] = ["abcdef123456", "ghijkl654321"]
            .map(|seed| made(&template.instantiate(seed)).puzzles.unwrap().set);
        assert_ne!(one.slot(), other.slot());
        for link in one.for_student("s1").puzzles() {
            let start = ninefold_solve::deal(link.game(), &link.options(), &link.seed().unwrap());
            assert!(!start.unwrap().is_endless(), "{link}");
            assert_eq!(link.settings().hints, link.settings().within.is_none(), "{link}");
        }
    }
}

#[test]
fn the_ready_made_sets_have_enough_boards_for_a_class() {
    for template in &templates::ALL {
        let set = template.instantiate("abcdef123456").link.puzzles().unwrap().clone();
        for link in set.puzzles().iter().filter(|it| it.params().get("shared").is_none()) {
            let deal = |id: usize| {
                let seed = link.for_student(&id.to_string()).seed().unwrap();
                ninefold_solve::deal(link.game(), &link.options(), &seed).unwrap().to_string()
            };
            let boards = (0..200).map(deal).collect::<BTreeSet<_>>().len();
            assert!(boards >= 2 * board_count::MIN_DISTINCT_PERCENT, "{link} has {boards}");
        }
    }
}
