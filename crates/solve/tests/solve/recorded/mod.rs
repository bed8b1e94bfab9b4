//! What the first release made of links, seeds, saves and records, beyond `tests/frozen/`. Users
//! rely on these answers, so add lines to the files here, but change none.

use std::fmt::Display;

use ninefold_core::play::Options;
use ninefold_core::sliding::textbook::Method;
use ninefold_core::{Game, Link, Params, Playthrough, Position, Record, Refusal, Save};
use ninefold_language::Words;
use ninefold_solve::Job;
use ninefold_solve::sliding::lab::{SearchState, TextbookSearch};

use crate::helpers::sliding::sliding;
use crate::links::{check, open};
use crate::sliding::lab::as_recorded;

/// Asserts that each line of `file` is a question, `=>`, and what `answer` gives for it.
fn assert_answers<T: Display>(file: &str, answer: impl Fn(&str) -> Result<T, Refusal>) {
    for line in file.lines() {
        let (question, recorded) = line.split_once(" => ").unwrap();
        let now =
            answer(question).map_or_else(|why| format!("refused: {why}"), |it| it.to_string());
        // The refusal of a board goes on to quote it, and that of a game to list them all.
        let now = now.split(" The text is “").next().unwrap();
        let [now, recorded] = [now, recorded].map(|it| it.split(" The games are").next());
        assert_eq!(now, recorded, "{question}");
    }
}

fn describe(position: &dyn Position) -> String {
    let (options, status, marks) = (position.options(), position.status(), position.marks());
    let size = position.size().map_or("no grid".into(), |size| size.to_string());
    let endless = if position.is_endless() { ", endless" } else { "" };
    format!("{position} [{options}] {size}, {}, {marks} marks{endless}", status.name())
}

fn unquoted(text: &str) -> String {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_seed_deals_the_same_under_any_options() {
    assert_answers(include_str!("deals.txt"), |question| {
        let (game, options) = question.split_once('?').unwrap();
        let dealt = ninefold_solve::deal(Game::named(game)?, &Params::parse(options), "week2");
        Ok(describe(&*dealt.map_err(|it| it.refusal())?))
    });
}

#[test]
fn an_address_means_the_same() {
    assert_answers(include_str!("links.txt"), |address| {
        let link = Link::parse(&unquoted(address))?;
        let settings = link.settings();
        let allows = [settings.hints, settings.solve];
        let flags = (link.is_fixed(), settings.is_embedded, link.asks_student(), allows);
        let games = [(100, 10, 10), (100, 12, 10), (100, 13, 10), (30, 99, 1)];
        let grades = games.map(|(marks, moves, shortest)| link.grade(marks, moves, Some(shortest)));
        Ok(format!(
            "{link} | [{}] [{}] | {flags:?} | {:?} | {} {} | {grades:?} {}",
            link.options(),
            link.bans(),
            (settings.within, link.student(), link.seed()),
            link.slot(),
            link.practice(),
            link.grade(100, 999, None)
        ))
    });
}

#[test]
fn a_student_gets_the_same_link() {
    assert_answers(include_str!("students.txt"), |question| {
        let (address, id) = question.split_once(" for ").unwrap();
        let link = Link::parse(address)?.for_student(&unquoted(id));
        Ok(format!("{link} {:?}", (link.asks_student(), link.student(), link.seed(), link.slot())))
    });
}

#[test]
fn a_links_board_opens_the_same() {
    assert_answers(include_str!("boards.txt"), |question| {
        let (game, rest) = question.split_once(' ').unwrap();
        let (board, options) = rest.split_at(rest.rfind('"').unwrap() + 1);
        let board = Game::named(game)?.import(&unquoted(board), &Params::parse(options.trim()))?;
        Ok(board.current()?.to_params())
    });
}

#[test]
fn saves_and_records_lead_to_the_same_positions() {
    assert_answers(include_str!("stored.txt"), |text| {
        if text.starts_with("NF1") {
            let Record { mut start, moves, .. } = Record::parse(text)?;
            start.play_all(&moves)?;
            return Ok(describe(&*start));
        }
        let mut play = Save::from_text(text).map_err(|it| it.refusal())?.current.play.clone();
        play.redo();
        Ok(describe(&**play.current()))
    });
}

fn record(address: &str, moves: &str) -> Record {
    let link = Link::parse(address).unwrap();
    let play = Playthrough::new(link.game(), open(&link).unwrap());
    Record { moves: moves.into(), ..Record::new(&link, &play) }
}

fn records() -> Vec<String> {
    let good = record("#/sliding?board=123456078&student=Ada", "7 8");
    vec![
        good.to_string(),
        Record { assisted: true, ..good.clone() }.to_string(),
        Record { folded: 3, ..good.clone() }.to_string(),
        record("#/sliding?board=123456078&within=0", "4 4 7 8").to_string(),
        record("#/sliding?board=123456078", "7 1").to_string(),
        record("#/sliding?distance=2&seed=a&student=Ada", "").to_string(),
        record("#/lightup?board=3:d4d", "L0,1 L1,0 L1,2 L2,1").to_string(),
        record("#/grades?board=62/90", "D B").to_string(),
        good.to_string()[..40].into(),
        "NF2~x".into(),
        "forgot".into(),
    ]
}

/// A question is the number of one of the [`records`], and perhaps an assignment.
#[test]
fn records_earn_the_same() {
    assert_answers(include_str!("marks.txt"), |question| {
        let mut words = question.split(' ');
        let record = &records()[words.next().unwrap().parse::<usize>()? - 1];
        Ok(check(record, words.next()).map_err(|it| it.refusal())?.cells().join("|"))
    });
}

#[test]
fn the_lab_counts_and_explains_the_same() {
    assert_answers(include_str!("lab.txt"), |question| {
        let method = Method::from_params(&Params::parse(question))?;
        let (board, budget) = match question.starts_with("algorithm") {
            true => ("4 1 3/7 2 6/0 5 8", u64::MAX),
            false => ("8 6 7/2 5 4/3 0 1", 1),
        };
        let mut search = TextbookSearch::new(&sliding(board, "last"), method)?.with_budget(budget);
        search.finish();
        if let SearchState::Solved { moves, .. } = search.finding() {
            let moves: String = moves.iter().map(|tile| format!("{tile} ")).collect();
            return Ok(format!("{moves}{:?}", search.counts()));
        }
        let terms = search.explain(&search.path(0, 1)[0]).into_iter();
        let terms =
            terms.map(|it| format!(" | {:?} {}: {}", it.tiles, it.moves, as_recorded(it.reason)));
        Ok(search.finding().to_string() + &String::from_iter(terms))
    });
}
