//! The answer that there is no solution.

use super::fields::{is_among, letters, mentions};

/// It takes a verdict, or a negation beside a topic with only glue between them.
const VERDICTS: &str =
    "unsolvable unsolveable insoluble unsat unsatisfiable impossible unreachable";
const NEGATIONS: &str = "no not t cannot unable failed none null false";
const TOPICS: &str =
    "solution solutions answer path route solve solvable solveable reachable possible";
const GLUE: &str =
    "a any the to be been is was has does doesn did could couldn can find found exist exists valid";

/// What may follow a statement that is complete. In “spots unsolvable input” there is none.
const SEQUELS: &str = "and as after because by due for from in since with this puzzle board state";

/// With one of these, a sentence speaks of puzzles in general, or of what the program will do.
const DOUBTS: &str = "if whether when may checking detects spots prints boards puzzles inputs";

/// With one of these, a line says only that the program gave up.
const LIMITS: &str = "within limit timeout timed stopped";

/// Whether `line` says that this puzzle has no solution. A SAT solver's comments begin with `c`.
pub fn is_claim(line: &str) -> bool {
    let line = line.to_lowercase().replace("be solved", "solve").replace("be reached", "solve");
    let line = line.replace("goal not found", "no path");
    let sentences = line.split(['.', ';', '!', '(', ')']).flat_map(|it| it.split(",\""));
    let mut clauses = sentences.filter(|it| !mentions(DOUBTS, it)).flat_map(|it| it.split(','));
    clauses.any(denies) && !line.starts_with("c ") && !mentions(LIMITS, &line)
}

fn denies(clause: &str) -> bool {
    let words = Vec::from_iter(letters(clause).filter(|word| !is_among(GLUE, word)));
    let has = |list, at: usize| words.get(at).is_some_and(|word| is_among(list, word));
    let ends = |at: usize| at == words.len() || has(SEQUELS, at);
    let is_negated = |at: usize| has(NEGATIONS, at + 1) && ends(at + 2);
    let before = |at: usize| clause.split(words[at]).next().unwrap_or_default().trim_end();
    let is_said = |at: usize| before(at).ends_with([':', '=']) || before(at).ends_with(" is");
    // “Another solution: none” is no claim.
    let opens = |at: usize| at == 0 || is_said(at) || has(SEQUELS, at - 1);
    let stands = |at: usize| {
        if at == 0 {
            !is_negated(0)
        } else {
            (ends(at + 1) || is_said(at)) && !has("not t or and", at - 1)
        }
    };
    (0..words.len()).any(|at| {
        has(VERDICTS, at) && stands(at) && !clause.ends_with(": 0")
            || has(TOPICS, at) && (opens(at) && is_negated(at) || at > 0 && has(NEGATIONS, at - 1))
    })
}
