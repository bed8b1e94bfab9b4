//! Each game's `puzzle` module against the rules in Rust.

use std::collections::BTreeSet;

use ninefold_core::lightup::{BrokenRule, LightUp};
use ninefold_core::sorter::Sorter;
use ninefold_core::{Position, Status};
use serde_json::Value;

use crate::python::{deal, exercise, replies};

/// Wanders from a board. Of each position it gives the text, `is_goal` and `moves`.
const WANDERER: &str = "
import random
from puzzle import is_goal, moves
def solve(board):
    random.seed(1)
    for _ in range(25):
        found = moves(board)
        yield text(board), is_goal(board), [(word(move), text(after)) for move, after in found]
        if not found:
            break
        goals = [it for it in found if is_goal(it[1])]
        board = random.choice(goals or found)[1]
";

type Visit = (String, bool, Vec<(String, String)>);

/// The visits from each test's board. `writers` defines `text(board)` and `word(move)`.
fn wander(query: &str, writers: &str) -> Vec<(ninefold_protocol::PositionText, Vec<Visit>)> {
    let tests = deal(&exercise(query));
    let replies = replies(tests.iter().map(|test| test.request(&format!("{writers}\n{WANDERER}"))));
    let visits = replies.iter().map(|reply| {
        let value = serde_json::from_str::<Value>(reply).unwrap()["value"].take();
        serde_json::from_value(value).expect(reply)
    });
    tests.iter().map(|test| test.board().clone()).zip(visits).collect()
}

/// `moves` must reach just the positions that the `words` do, if Rust allows them and they are `kept`.
fn assert_same_rules(
    query: &str,
    writers: &str,
    words: &[String],
    kept: fn(&dyn Position) -> bool,
) {
    let (game, mut goals) = (exercise(query).game(), 0);
    for (start, visits) in wander(query, writers) {
        let read = |text: &str| game.import(text, &start.options).unwrap().current().unwrap();
        assert_eq!(read(&visits[0].0).to_string(), start.board);
        for (text, is_goal, moves) in visits {
            let position = read(&text);
            let after = |word: &String| {
                let mut next = position.clone();
                next.play(word).ok().filter(|()| kept(&*next)).map(|()| next.to_string())
            };
            assert_eq!(is_goal, position.status() == Status::Won, "{text}");
            goals += usize::from(is_goal);
            for (word, next) in &moves {
                assert_eq!(after(word), Some(read(next).to_string()), "{word} on {text}");
            }
            let [mut ours, mut theirs] = [
                BTreeSet::from_iter(words.iter().filter_map(after)),
                BTreeSet::from_iter(moves.iter().filter_map(|(word, _)| after(word))),
            ];
            ours.remove(&position.to_string());
            theirs.remove(&position.to_string());
            assert_eq!(ours, theirs, "{text}");
        }
    }
    assert!(goals > 0);
}

fn cells(side: usize) -> Vec<String> {
    (0..side * side).map(|cell| format!("{},{}", cell / side, cell % side)).collect()
}

#[test]
fn sliding() {
    let writers = "word = str\ntext = lambda b: '/'.join(' '.join(map(str, row)) for row in b)";
    let tiles = Vec::from_iter((1..16).map(|tile| tile.to_string()));
    for options in
        ["rows=2", "rows=3&cols=2&goal=first", "rows=4&cols=2&goal=snail", "goal=2+0+1/5+3+4"]
    {
        assert_same_rules(options, writers, &tiles, |_| true);
    }
    let snails = "goal=snail&boards=1+2+3/8+0+4/7+6+5%0A1+2+3+4/12+13+14+5/11+0+15+6/10+9+8+7";
    assert_same_rules(snails, writers, &tiles, |_| true);
}

#[test]
fn puzzler() {
    let writers = "word = lambda m: '%d,%d' % m\ntext = '/'.join";
    for rules in ["puzzler", "samegame"] {
        assert_same_rules(&format!("game=puzzler&rules={rules}"), writers, &cells(7), |_| true);
    }
}

#[test]
fn lightup() {
    let writers = "word = lambda m: 'L%d,%d' % m
text = lambda b: '%dx%d:' % (len(b[0]), len(b)) + ''.join(b).replace('.', 'a')";
    let lights = Vec::from_iter(cells(6).iter().map(|cell| format!("L{cell}")));
    assert_same_rules("game=lightup&rows=5", writers, &lights, |position| {
        let board = position.of::<LightUp>().board();
        board.judge(&Vec::from_iter(board.lights())).1.iter().all(|rule| match rule {
            BrokenRule::Clue { needs, has, .. } => has < needs,
            other => matches!(other, BrokenRule::Dark(_)),
        })
    });
}

#[test]
fn pieces() {
    let writers = "word = str\ntext = lambda b: '/'.join(' '.join(map(''.join, row)) for row in b)";
    let cells = cells(3);
    let endings =
        Vec::from_iter(cells.iter().map(|it| format!("-{it}")).chain(["r".into(), "l".into()]));
    let words = cells.iter().flat_map(|cell| endings.iter().map(move |end| format!("{cell}{end}")));
    assert_same_rules("game=pieces&rows=2&count=8", writers, &Vec::from_iter(words), |_| true);
}

#[test]
fn sorters() {
    for query in ["game=laundry&round=5&count=2", "game=grades&round=5&count=2"] {
        for (start, visits) in wander(query, "word = str\ntext = lambda b: str(len(b))") {
            let sorter: Sorter = start.read_as().unwrap();
            assert_eq!(Some(visits.len() - 1), sorter.round());
            for (left, is_goal, moves) in visits {
                let targets = if is_goal { &[] } else { sorter.kind().targets() };
                assert_eq!(is_goal, left == "0");
                assert!(moves.iter().map(|(word, _)| word).eq(targets));
            }
        }
    }
}
