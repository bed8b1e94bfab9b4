//! The answer that there is no solution.

use crate::text::plain;

pub const NO_SOLUTION: &str = "The answer says that there is no solution.";

/// Ways to say it, in lower case and without punctuation.
const CLAIMS: [&str; 18] = [
    "unsolvable",
    "unsolveable",
    "insoluble",
    "unsat",
    "unsatisfiable",
    "impossible",
    "unreachable",
    "not solvable",
    "not solveable",
    "isn t solvable",
    "not possible",
    "no solution",
    "no solutions",
    "no path",
    "cannot be solved",
    "can t be solved",
    "solvable false",
    "solvable no",
];

/// With one of these, a line says only that a program gave up, or that it is about to look.
const DOUBTS: [&str; 7] = ["within", "limit", "timeout", "timed", "checking", "whether", "if"];

/// Whether `text` says that its puzzle has no solution. Then that is its answer, whatever else it has.
pub fn says_unsolvable(text: &str) -> bool {
    let text = plain(text).unwrap_or_default().to_lowercase();
    let claims = |line: &str| {
        let words: Vec<&str> =
            line.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let line = format!(" {} ", words.join(" "));
        let stands = |claim: &&str| {
            line.split_once(&format!(" {claim} ")).is_some_and(|(before, after)| {
                let is_doubted = before.split(' ').any(|word| DOUBTS.contains(&word))
                    || after.split(' ').take(4).any(|word| DOUBTS[..4].contains(&word));
                !is_doubted
                    && !before.ends_with(" not")
                    && !after.starts_with("false ")
                    && after != "no "
            })
        };
        CLAIMS.iter().any(stands)
    };
    // A SAT solver's comments begin with `c`.
    let mut lines = text.lines().filter(|line| !line.starts_with("c ") && line.len() >= 5);
    ["-1", "none", "null", "no", "fail", "failure"].contains(&text.as_str()) || lines.any(claims)
}
