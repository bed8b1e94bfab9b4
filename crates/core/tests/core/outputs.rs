//! Whole outputs of programs, from `outputs.txt`: which lines are the answer, and what comes of it.

use ninefold_core::{Game, Position, Status};

use crate::helpers::import;

/// What is made of `text`, in the words of `outputs.txt`.
fn outcome(game: &Game, start: &dyn Position, text: &str) -> String {
    let read = game.answer_moves(start, text);
    let mut end = start.boxed();
    end.play_all(&read.moves.join(" ")).unwrap();
    let Some(lines) = read.lines else {
        assert_eq!(read.fault.unwrap().to_string(), "No answer was found in the text.");
        return "none".into();
    };
    let verdict = match (read.has_steps, read.fault, end.status()) {
        _ if read.is_claim => "claim".into(),
        (false, ..) => "refused".into(),
        (_, None, Status::Won) => format!("right {}", read.moves.len()),
        _ => format!("wrong {}", read.moves.len()),
    };
    format!("{verdict}, {}-{}", lines.range.start(), lines.range.end())
}

#[test]
fn the_last_whole_answer_is_judged() {
    let all = include_str!("outputs.txt").replace("\r\n", "\n");
    let all = all.replace("\\e", "\x1b").replace("\\b", "\x08").replace("\\r", "\r");
    let mut faults = Vec::new();
    for section in all.split("\n== ").skip(1) {
        let mut outputs = section.split("\n-- ");
        let (game, board) = outputs.next().unwrap().split_once(' ').unwrap();
        let game = Game::named(game).unwrap();
        let start = import(game, board, "").start;
        for output in outputs {
            let (heading, text) = output.split_once('\n').unwrap_or((output, ""));
            for text in [text.to_string(), text.replace('\n', "\r\n"), text.replace('\n', "\r")] {
                let outcome = outcome(game, &*start, &text);
                if !heading.starts_with(&format!("{outcome}:")) {
                    faults.push(format!("{} -- {heading}: got {outcome}", game.name));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
