//! A language in which no message, number, list or date is as in English.

use std::fs;

use ninefold_core::Day;
use ninefold_language::{DateStyle, Formats, ListStyle, Translation, speak, t, use_formats};

use crate::games;
use crate::pages::my_games::history::export::csv;
use crate::store::results::GameResult;
use crate::view::AnyView;

/// What it has for every message, number, list and date.
pub const FOREIGN: &str = "¿?";

struct Foreign;

impl Formats for Foreign {
    fn decimal(&self, _: f64, _: usize) -> String {
        FOREIGN.into()
    }

    fn list(&self, _: ListStyle, _: &[&str]) -> String {
        FOREIGN.into()
    }

    fn date(&self, _: DateStyle, _: Day) -> String {
        FOREIGN.into()
    }
}

/// Speaks it for the rest of this test.
pub fn speak_another_language() {
    let mut messages = String::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en")).unwrap() {
        let english = fs::read_to_string(file.unwrap().path()).unwrap();
        let starts = english.lines().filter(|line| line.starts_with(char::is_alphabetic));
        let ids = starts.filter_map(|line| Some(line.split_once('=')?.0));
        messages.extend(ids.map(|id| format!("{id}= {FOREIGN}\n")));
    }
    speak(Translation { tag: "de", is_right_to_left: false, messages });
    use_formats(&Foreign);
    assert_eq!(t!("label-time"), FOREIGN);
}

#[test]
fn the_exported_history_is_the_same_in_every_language() {
    let games = games::ALL;
    let result = |view: &dyn AnyView| GameResult {
        game: view.profile().game,
        options: Default::default(),
        moves: 1234,
        elapsed: 1_234_567,
        is_assisted: false,
        // Only a browser can write a moment.
        date: None,
        is_dealt: true,
        is_repeat: false,
        score: Some(5678),
        splits: vec![1_050],
    };
    let results = Vec::from_iter(games.iter().map(result));
    let file = || String::from_utf8(csv(&results, games)).unwrap();
    let english = file();
    assert!(english.contains(",1,1234,1234.56,5678,0,1,1.05 1233.51\n"), "{english}");
    speak_another_language();
    assert_eq!(file(), english);
}
