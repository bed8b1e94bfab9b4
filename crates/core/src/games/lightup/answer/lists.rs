//! Lights as a list: of moves, of places, or of a SAT solver's literals.

use std::collections::BTreeSet;

use super::{OWN, judged};
use crate::answers::{AnswerForm, Candidate, Grammar, Line, Rank, Reading};
use crate::games::lightup::{Board, CellContent, LightUp, cnf};
use crate::text::excerpt;
use crate::{AnyPlay, Refusal, refuse};

/// The last list of each kind, and a solver's verdict, which stands if no list follows it.
pub(super) fn last(puzzle: &Board, mut lines: Vec<Line>) -> Vec<Candidate<Vec<usize>>> {
    let verdict = lines.iter().rev().find_map(|line| {
        let why = match line.text.trim_start_matches("s ") {
            "SAT" | "SATISFIABLE" => "has no model. Run it so that it prints the variables' values",
            "UNKNOWN" | "INDET" | "INDETERMINATE" => "says that it gave up without an answer",
            _ => return None,
        };
        let reading = Err(Refusal::new(format!("The solver's output {why}.")));
        Some(Candidate { reading, rank: Rank::Step, lines: line.number..=line.number })
    });
    let is_model = verdict.is_some() || lines.iter().any(|line| line.text.starts_with("v "));
    lines.retain(|line| !line.text.starts_with("c "));
    // Tatham's solutions, `S;L2,0`, have the column first.
    for line in lines.iter_mut().filter(|line| line.text.contains("S;")) {
        line.text = line.text.replace("S;L", " ").replace(";L", " ");
    }
    let is_move = |word: &str| CellContent::read_move(word).is_ok();
    let moves = Grammar::of_words(&is_move).last_list(&lines, |words| {
        let mut game = LightUp::new(puzzle.clone());
        words.iter().try_for_each(|word| game.play(word))?;
        judged(puzzle, game.board().lights().collect(), OWN)
    });
    let grammar = Grammar { is_filler: &|word| word == "v", ..Grammar::of_places(puzzle.size()) };
    let numbers = grammar.last_list(&lines, |words| {
        let (places, model) = (in_pairs(puzzle, words), literals(puzzle, words));
        let solves = |it: &Reading<_>| it.as_ref().is_ok_and(|(.., fit)| fit.solves);
        let may_be_model =
            is_model || places.is_err() && BTreeSet::from_iter(words).len() == words.len();
        let is_marked = may_be_model && words.last() == Some(&"0") || words.concat().contains('-');
        if is_marked || !solves(&places) && solves(&model) { model } else { places }
    });
    [verdict, moves, numbers].into_iter().flatten().collect()
}

/// Variables beyond the board are ignored: an encoding of one's own may have helpers.
fn literals(puzzle: &Board, words: &[&str]) -> Reading<Vec<usize>> {
    let mut values = vec![None; puzzle.size().area()];
    for word in words.strip_suffix(&["0"]).unwrap_or(words) {
        let Some(literal) = word.parse::<i32>().ok().filter(|&literal| literal != 0) else {
            refuse!("“{}” in the solver's output isn't a literal.", excerpt(word));
        };
        if let Some(value) = values.get_mut(cnf::cell_of(literal))
            && value.replace(literal > 0) == Some(literal < 0)
        {
            refuse!("The solver's output makes variable {} both true and false.", literal.abs());
        }
    }
    let lights = (0..values.len()).filter(|&cell| values[cell] == Some(true));
    judged(puzzle, lights.collect(), AnswerForm::Own("a SAT solver's model"))
}

/// The lights in a list of places, in the order and from the number that breaks the fewest rules.
fn in_pairs(puzzle: &Board, words: &[&str]) -> Reading<Vec<usize>> {
    let readings = [
        (0, 0, "rows and columns from 0"),
        (1, 0, "columns and rows from 0"),
        (0, 1, "rows and columns from 1"),
        (1, 1, "columns and rows from 1"),
    ];
    let readings = readings.into_iter().filter_map(|(row, first, how)| {
        let number =
            |pair: &[&str], at: usize| pair.get(at)?.parse::<usize>().ok()?.checked_sub(first);
        let cell = |pair| puzzle.size().cell(number(pair, row)?, number(pair, 1 - row)?);
        Some((words.chunks(2).map(cell).collect::<Option<Vec<usize>>>()?, how))
    });
    match readings.min_by_key(|(lights, _)| puzzle.judge(lights).1.len()) {
        Some((lights, how)) => judged(puzzle, lights, AnswerForm::Other(how)),
        None => refuse!("These numbers aren't places on the board."),
    }
}
