//! A search and a question on it, in words.

use ninefold_core::quiz::{ManualSearch, Question, Quiz, Topic};
use ninefold_core::sliding::textbook::{ChildOrder, Cost, Heuristic, Method, Strategy, TermReason};

use crate::format::{count, moves};

/// `A*, Manhattan distance`, or `Depth-limited (limit 3)`.
pub fn method(method: &Method) -> String {
    let setting = match method.strategy {
        Strategy::WeightedAStar => format!(" (w = {})", method.weight),
        Strategy::DepthLimited => format!(" (limit {})", method.limit),
        _ => String::new(),
    };
    let guide = method.guide().map(|it| format!(", {}", it.title())).unwrap_or_default();
    format!("{}{setting}{guide}", method.strategy.title())
}

/// `up, down, left, right`.
pub fn order(order: ChildOrder) -> String {
    order.0.map(|way| way.name()).join(", ")
}

/// Which node the algorithm's own rule takes.
pub fn rule(method: &Method) -> String {
    match method.strategy {
        Strategy::BreadthFirst => "the shallowest".into(),
        Strategy::UniformCost => "the lowest g".into(),
        Strategy::Greedy => "the lowest h".into(),
        Strategy::AStar => "the lowest g + h".into(),
        Strategy::WeightedAStar => format!("the lowest g + {} × h", method.weight),
        Strategy::DepthFirst
        | Strategy::DepthLimited
        | Strategy::IterativeDeepening
        | Strategy::IdaStar => "the deepest".into(),
    }
}

/// The f of a node, if the method ranks or limits by one.
pub fn f(method: &Method, g: u32, h: Cost) -> Option<Cost> {
    let has_f = method.strategy.is_informed() && method.strategy != Strategy::Greedy;
    has_f.then(|| method.f(g, h))
}

/// Why a term adds what it does, beside its tiles. No number in it can be taken for a tile's.
pub fn term_reason(reason: TermReason) -> String {
    let (rows_of, cols_of) = (|n| count(n, "row", "rows"), |n| count(n, "column", "columns"));
    match reason {
        TermReason::Home => "home".into(),
        TermReason::Misplaced => "not home".into(),
        TermReason::Away { rows, cols: 0 } => format!("{} away", rows_of(rows)),
        TermReason::Away { rows: 0, cols } => format!("{} away", cols_of(cols)),
        TermReason::Away { rows, cols } => format!("{}, {} away", rows_of(rows), cols_of(cols)),
        TermReason::Conflict { is_row, line, leaving } => {
            let leaving = in_words(leaving);
            match is_row {
                true => format!(
                    "out of order in row {line}: {leaving} of them must leave the row and come back"
                ),
                false => format!(
                    "out of order in column {line}: {leaving} of them must leave the column and come back"
                ),
            }
        }
        TermReason::Pattern { together, alone } => format!(
            "the table gives {} for them together, and their distances add up to {}",
            moves(together),
            moves(alone)
        ),
    }
}

/// A count of tiles or nodes as a word, where a figure would read as the name of one.
pub fn in_words(number: usize) -> &'static str {
    const WORDS: [&str; 16] = [
        "none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve", "thirteen", "fourteen", "fifteen",
    ];
    WORDS.get(number).unwrap_or(&"many")
}

/// The heading over a question.
pub fn title(topic: Topic) -> &'static str {
    match topic {
        Topic::Next => "Which node is next?",
        Topic::Heuristic => "What is h?",
    }
}

/// What a student must know to answer.
pub fn ask(quiz: &Quiz) -> String {
    let question = quiz.question();
    let limit = match quiz.search().and_then(ManualSearch::limit) {
        Some(limit) if question.method.strategy.has_rounds() => format!(", limit now {limit}"),
        _ => String::new(),
    };
    let name = method(&question.method);
    let task = format!("{name}{limit}. Pick the next node. Higher numbers are newer.");
    match (question.topic, question.method.ties, question.method.heuristic) {
        (Topic::Next, None, _) => format!("{task} In a tie, any is right."),
        (Topic::Next, Some(ties), _) => format!("{task} A tie goes to {}.", ties.phrase()),
        (Topic::Heuristic, _, Heuristic::Misplaced) => {
            "Count the misplaced tiles. The gap is no tile.".into()
        }
        (Topic::Heuristic, _, Heuristic::Conflict) => {
            "Give the Manhattan distance, plus 2 for each tile that must leave its home row or \
             column to let others pass. The gap is no tile."
                .into()
        }
        (Topic::Heuristic, ..) => "Give the Manhattan distance. The gap is no tile.".into(),
    }
}

pub(crate) fn describe(question: &Question) -> String {
    match question.topic {
        Topic::Next => {
            format!("{}, {}", method(&question.method), count(question.count, "step", "steps"))
        }
        Topic::Heuristic => {
            let boards = count(question.count, "board", "boards");
            format!("{}, {boards}", question.method.heuristic.title())
        }
    }
}
