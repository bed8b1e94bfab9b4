use std::rc::Rc;

use ninefold_app::games;
use ninefold_core::{Link, Params, ProblemSet};
use yew::Reducible;

use crate::teach::assignment::{Assignment, FormError};
use crate::teach::form::{Edit, Form};
use crate::teach::link::TeachLink;
use crate::teach::puzzle::{Change, Source};
use crate::teach::site::SiteError;

fn edited(opened: &str, edits: impl IntoIterator<Item = Edit>) -> Result<String, FormError> {
    let link = TeachLink::read(&Params::parse(opened), games::ALL);
    let first = Form::new(&link, "abcdef123456", "https://example.edu/n/index.html".into());
    let form = edits.into_iter().fold(Rc::new(first), Form::reduce);
    Assignment::new(&form).map(|made| made.address())
}

fn made<const N: usize>(opened: &str, changes: [Change; N]) -> Result<String, FormError> {
    edited(opened, changes.map(Edit::Puzzle))
}

fn typed(board: &str) -> Result<String, FormError> {
    made("", [Change::Source(Source::Text), Change::Board(board.into())])
}

#[test]
fn choices_become_a_link() {
    let size = Change::Options(Params::parse("rows=4&cols=3").into());
    assert_eq!(
        made("", [Change::Source(Source::DealEach), size, Change::Within(Some(6))]).unwrap(),
        "https://example.edu/n/#/sliding?rows=4&cols=4&seed=abcdef&deal=1&student=ask&solve=0&within=6&id=123456&embed=1"
    );
}

#[test]
fn the_id_is_asked_by_default_and_one_deal_stays_the_same_for_everyone() {
    let link = Link::parse(&made("", []).unwrap()).unwrap();
    assert!(link.asks_student());
    assert_eq!(link.for_student("s1").seed().as_deref(), Some("abcdef"));
    assert!(!edited("", [Edit::AsksId(false)]).unwrap().contains("student"));
}

#[test]
fn one_side_makes_a_square_until_the_other_is_picked() {
    let pick = |options| Change::Options(Params::parse(options).into());
    let link = made("", [pick("rows=3&cols=5"), pick("rows=5&cols=6")]).unwrap();
    assert!(link.contains("?rows=6&cols=6&"), "{link}");
    let link = made("", [pick("rows=3&cols=5"), pick("rows=2&cols=5")]).unwrap();
    assert!(link.contains("?rows=2&cols=5&"), "{link}");
}

#[test]
fn every_game_can_be_set_as_one_that_ends_and_keeps_nothing_of_the_game_before() {
    for view in games::ALL.iter() {
        let link = made("", [Change::Within(Some(2)), Change::Game(view)]).unwrap();
        let link = Link::parse(&link).unwrap();
        let start = ninefold_solve::deal(link.game(), &link.options(), "abcdef").unwrap();
        assert!(!start.is_endless() && link.settings().within.is_none(), "{link}");
        assert_eq!(link.settings().solve, !view.profile().has_solver(), "{link}");
    }
}

#[test]
fn the_current_board_keeps_its_goal_until_it_is_changed() {
    let opened = "game=sliding&board=1+0/2+3&goal=first";
    let link = made(opened, []).unwrap();
    assert!(link.contains("?board=1+0%2F2+3&goal=first&"), "{link}");
    let link = made(opened, [Change::Board("1 2/0 3".into())]).unwrap();
    assert!(!link.contains("goal"), "{link}");
}

#[test]
fn a_board_that_cant_be_won_isnt_set() {
    assert!(typed("2 1/3 0").unwrap_err().to_string().contains("can't be solved"));
    assert_eq!(typed("1 2/3 0"), Err(FormError::Over));
    let pieces = "game=pieces&board=B1B1B1B1+B1B1B1B1/B1B1B1B1+B1B1B1B1";
    for opened in ["game=lightup&board=2:4c", "game=puzzler&board=AAB", pieces] {
        assert!(matches!(made(opened, []), Err(FormError::Unwinnable(_))), "{opened}");
    }
}

#[test]
fn a_seed_and_a_web_address_are_needed() {
    assert_eq!(made("", [Change::Seed(" ".into())]), Err(FormError::NoSeed));
    assert_eq!(
        edited("", [Edit::Site("javascript:alert(1)".into())]),
        Err(SiteError::NoScheme.into())
    );
}

#[test]
fn boards_of_each_students_own_are_at_one_distance_unless_the_instructor_says_otherwise() {
    let pick = |options| Change::Options(Params::parse(options).into());
    let each = || Change::Source(Source::DealEach);
    assert!(made("", [each()]).unwrap().contains("distance=22"));
    let easy = "rows=3&cols=3&difficulty=easy";
    assert!(made("", [pick(easy), each()]).unwrap().contains("distance=12"));
    assert!(made("", [each(), pick(easy)]).unwrap().contains("difficulty=easy"));
    let back = [each(), pick("rows=4&cols=3"), pick("rows=3&cols=4")];
    assert!(made("", back).unwrap().contains("distance=22"));
}

fn seeds(edits: impl IntoIterator<Item = Edit>) -> String {
    let set = ProblemSet::parse(&edited("", edits).unwrap()).unwrap();
    set.puzzles().iter().filter_map(|link| link.get("seed")).collect::<Vec<_>>().join(" ")
}

#[test]
fn puzzles_are_added_copied_moved_removed_and_put_back() {
    let three = || vec![Edit::Add("b".into()), Edit::Choose(0), Edit::Copy("c".into())];
    let then = |more: &[Edit]| seeds([three(), more.to_vec()].concat());
    assert_eq!(then(&[]), "abcdef c b");
    assert_eq!(then(&[Edit::MoveTo(0), Edit::Choose(2), Edit::MoveTo(3)]), "c abcdef b");
    assert_eq!(then(&[Edit::Remove, Edit::Remove, Edit::Remove]), "abcdef");
    assert_eq!(then(&[Edit::Remove, Edit::Remove, Edit::PutBack, Edit::PutBack]), "abcdef c b");
    assert_eq!(
        seeds((0..30).map(|seed| Edit::Add(seed.to_string()))).split(' ').count(),
        ProblemSet::MOST
    );
}

#[test]
fn a_copy_of_a_given_board_has_a_save_of_its_own() {
    let set =
        ProblemSet::parse(&edited("board=1+2/0+3", [Edit::Copy("c".into())]).unwrap()).unwrap();
    assert_ne!(set.puzzles()[0].slot(), set.puzzles()[1].slot());
}

#[test]
fn a_set_asks_the_id_once_and_only_its_own_deals_use_it() {
    let each = Edit::Puzzle(Change::Source(Source::DealEach));
    let edits = [Edit::AsksId(false), Edit::Add("b".into()), each, Edit::Puzzle(Change::Points(3))];
    let set = ProblemSet::parse(&edited("", edits).unwrap()).unwrap();
    let seeds: Vec<_> = set.for_student("s1").puzzles().iter().filter_map(Link::seed).collect();
    assert_eq!((seeds.join(" ").as_str(), set.points()), ("abcdef b/s1", &[1, 3][..]));
}

#[test]
fn a_fault_in_a_set_names_its_puzzle() {
    let fault = edited("", [Edit::Add(" ".into()), Edit::Choose(0)]).unwrap_err();
    assert_eq!(fault.to_string(), "Puzzle 2: Give the deal a seed: any word will do.");
    let none = || Edit::Puzzle(Change::Points(0));
    assert_eq!(edited("", [none(), Edit::Copy("b".into())]), Err(FormError::NoPoints));
}
