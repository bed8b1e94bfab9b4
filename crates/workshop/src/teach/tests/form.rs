use std::rc::Rc;

use ninefold_app::games;
use ninefold_core::{Link, Params, ProblemSet};
use yew::Reducible;

use crate::teach::form::{AssignmentForm, FormEdit};
use crate::teach::form_error::FormError;
use crate::teach::handout::Handout;
use crate::teach::link::TeachLink;
use crate::teach::puzzle_form::{BoardSource, PuzzleEdit};
use crate::teach::site::SiteError;

fn edited(opened: &str, edits: impl IntoIterator<Item = FormEdit>) -> Result<String, FormError> {
    let link = TeachLink::read(&Params::parse(opened), games::ALL);
    let first =
        AssignmentForm::new(&link, "abcdef123456", "https://example.edu/n/index.html".into());
    let form = edits.into_iter().fold(Rc::new(first), AssignmentForm::reduce);
    Handout::new(&form).map(|made| made.address())
}

fn made<const N: usize>(opened: &str, changes: [PuzzleEdit; N]) -> Result<String, FormError> {
    edited(opened, changes.map(FormEdit::Puzzle))
}

fn typed(board: &str) -> Result<String, FormError> {
    made("", [PuzzleEdit::Source(BoardSource::Text), PuzzleEdit::Board(board.into())])
}

#[test]
fn choices_become_a_link() {
    let size = PuzzleEdit::Options(Params::parse("rows=4&cols=3").into());
    assert_eq!(
        made("", [PuzzleEdit::Source(BoardSource::DealEach), size, PuzzleEdit::Within(Some(6))])
            .unwrap(),
        "https://example.edu/n/#/sliding?rows=4&cols=4&seed=abcdef&deal=1&student=ask&hints=0&solve=0&within=6&id=123456&embed=1"
    );
}

#[test]
fn the_id_is_asked_by_default_and_one_deal_stays_the_same_for_everyone() {
    let link = Link::parse(&made("", []).unwrap()).unwrap();
    assert!(link.asks_student());
    assert_eq!(link.for_student("s1").seed().as_deref(), Some("abcdef"));
    assert!(!edited("", [FormEdit::AsksId(false)]).unwrap().contains("student"));
}

#[test]
fn hints_are_off_where_moves_are_counted_unless_the_instructor_says_otherwise() {
    let has_hints = |link: Result<String, _>| Link::parse(&link.unwrap()).unwrap().settings().hints;
    let within = PuzzleEdit::Within;
    assert!(has_hints(made("", [])));
    assert!(!has_hints(made("", [within(Some(0))])));
    assert!(has_hints(made("", [within(Some(0)), within(None)])));
    assert!(has_hints(made("", [within(Some(0)), PuzzleEdit::Hints(true), within(Some(2))])));
    assert!(!has_hints(made("", [PuzzleEdit::Hints(false), within(Some(0)), within(None)])));
}

#[test]
fn one_side_makes_a_square_until_the_other_is_picked() {
    let pick = |options| PuzzleEdit::Options(Params::parse(options).into());
    let link = made("", [pick("rows=3&cols=5"), pick("rows=5&cols=6")]).unwrap();
    assert!(link.contains("?rows=6&cols=6&"), "{link}");
    let link = made("", [pick("rows=3&cols=5"), pick("rows=2&cols=5")]).unwrap();
    assert!(link.contains("?rows=2&cols=5&"), "{link}");
}

#[test]
fn every_game_can_be_set_as_one_that_ends_and_keeps_nothing_of_the_game_before() {
    for view in games::ALL.iter() {
        let link = made("", [PuzzleEdit::Within(Some(2)), PuzzleEdit::Game(view)]).unwrap();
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
    let link = made(opened, [PuzzleEdit::Board("1 2/0 3".into())]).unwrap();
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
    assert_eq!(made("", [PuzzleEdit::Seed(" ".into())]), Err(FormError::NoSeed));
    assert_eq!(
        edited("", [FormEdit::Site("javascript:alert(1)".into())]),
        Err(SiteError::NoScheme.into())
    );
}

#[test]
fn boards_of_each_students_own_are_at_one_distance_unless_the_instructor_says_otherwise() {
    let pick = |options| PuzzleEdit::Options(Params::parse(options).into());
    let each = || PuzzleEdit::Source(BoardSource::DealEach);
    assert!(made("", [each()]).unwrap().contains("distance=22"));
    let easy = "rows=3&cols=3&difficulty=easy";
    assert!(made("", [pick(easy), each()]).unwrap().contains("distance=12"));
    assert!(made("", [each(), pick(easy)]).unwrap().contains("difficulty=easy"));
    let back = [each(), pick("rows=4&cols=3"), pick("rows=3&cols=4")];
    assert!(made("", back).unwrap().contains("distance=22"));
}

fn seeds(edits: impl IntoIterator<Item = FormEdit>) -> String {
    let set = ProblemSet::parse(&edited("", edits).unwrap()).unwrap();
    set.puzzles().iter().filter_map(|link| link.get("seed")).collect::<Vec<_>>().join(" ")
}

#[test]
fn puzzles_are_added_copied_moved_removed_and_put_back() {
    let three = || vec![FormEdit::Add("b".into()), FormEdit::Choose(0), FormEdit::Copy("c".into())];
    let then = |more: &[FormEdit]| seeds([three(), more.to_vec()].concat());
    assert_eq!(then(&[]), "abcdef c b");
    assert_eq!(
        then(&[FormEdit::MoveTo(0), FormEdit::Choose(2), FormEdit::MoveTo(3)]),
        "c abcdef b"
    );
    assert_eq!(then(&[FormEdit::Remove, FormEdit::Remove, FormEdit::Remove]), "abcdef");
    assert_eq!(
        then(&[FormEdit::Remove, FormEdit::Remove, FormEdit::PutBack, FormEdit::PutBack]),
        "abcdef c b"
    );
    assert_eq!(
        seeds((0..30).map(|seed| FormEdit::Add(seed.to_string()))).split(' ').count(),
        ProblemSet::MOST
    );
}

#[test]
fn a_copy_of_a_given_board_has_a_save_of_its_own() {
    let set =
        ProblemSet::parse(&edited("board=1+2/0+3", [FormEdit::Copy("c".into())]).unwrap()).unwrap();
    assert_ne!(set.puzzles()[0].slot(), set.puzzles()[1].slot());
}

#[test]
fn a_set_asks_the_id_once_and_only_its_own_deals_use_it() {
    let each = FormEdit::Puzzle(PuzzleEdit::Source(BoardSource::DealEach));
    let edits = [
        FormEdit::AsksId(false),
        FormEdit::Add("b".into()),
        each,
        FormEdit::Puzzle(PuzzleEdit::Points(3)),
    ];
    let set = ProblemSet::parse(&edited("", edits).unwrap()).unwrap();
    let seeds: Vec<_> = set.for_student("s1").puzzles().iter().filter_map(Link::seed).collect();
    assert_eq!((seeds.join(" ").as_str(), set.points()), ("abcdef b/s1", &[1, 3][..]));
}

#[test]
fn a_fault_in_a_set_names_its_puzzle() {
    let fault = edited("", [FormEdit::Add(" ".into()), FormEdit::Choose(0)]).unwrap_err();
    assert_eq!(fault.to_string(), "Puzzle 2: Give the deal a seed: any word will do.");
    let none = || FormEdit::Puzzle(PuzzleEdit::Points(0));
    assert_eq!(edited("", [none(), FormEdit::Copy("b".into())]), Err(FormError::NoPoints));
}
