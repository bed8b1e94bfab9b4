//! A search and a question on it, in words.

use ninefold_core::quiz::{ManualSearch, Question, Quiz, Topic};
use ninefold_core::sliding::textbook::{
    ChildOrder, Cost, Heuristic, Method, Strategy, Ties, Weight,
};
use ninefold_language::{Words, sentences, series, t};

use crate::format::figure;

/// `Breadth-first`.
pub(super) fn algorithm(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::BreadthFirst => t!("question-bfs"),
        Strategy::UniformCost => t!("question-ucs"),
        Strategy::DepthFirst => t!("question-dfs"),
        Strategy::DepthLimited => t!("question-dls"),
        Strategy::IterativeDeepening => t!("question-iddfs"),
        Strategy::Greedy => t!("question-greedy"),
        Strategy::AStar => t!("question-astar"),
        Strategy::WeightedAStar => t!("question-wastar"),
        Strategy::IdaStar => t!("question-idastar"),
    }
}

/// `Manhattan distance`.
pub(super) fn heuristic(heuristic: Heuristic) -> &'static str {
    match heuristic {
        Heuristic::Misplaced => t!("question-misplaced"),
        Heuristic::Manhattan => t!("question-manhattan"),
        Heuristic::Conflict => t!("question-conflict"),
        Heuristic::Patterns => t!("question-patterns"),
        Heuristic::Own => t!("question-own"),
    }
}

/// `A*, Manhattan distance`, or `Depth-limited (limit 3)`.
pub fn method(method: &Method) -> String {
    let algorithm = match method.strategy {
        Strategy::WeightedAStar => t!("question-wastar-with", weight = weight(method.weight)),
        Strategy::DepthLimited => t!("question-dls-with", limit = method.limit),
        strategy => algorithm(strategy).into(),
    };
    match method.guide() {
        Some(guide) => t!("question-guided", algorithm, heuristic = heuristic(guide)),
        None => algorithm,
    }
}

/// `up, down, left, right`.
pub fn order(order: ChildOrder) -> String {
    series(order.0.map(|way| way.words()))
}

/// The variant that a message has for a tie-break.
pub(super) fn ties_variant(ties: Ties) -> &'static str {
    Ties::NAMED[ties as usize].0
}

/// `1.5`.
pub(super) fn weight(Weight(hundredths): Weight) -> String {
    figure(f64::from(hundredths) / 100.0)
}

/// The f of a node, if the method ranks or limits by one.
pub fn f(method: &Method, g: u32, h: Cost) -> Option<Cost> {
    let has_f = method.strategy.is_informed() && method.strategy != Strategy::Greedy;
    has_f.then(|| method.f(g, h))
}

/// How far a tile is from home: `1 row, 2 columns away`.
pub fn distance(rows: usize, cols: usize) -> String {
    match (rows, cols) {
        (_, 0) => t!("question-rows-away", rows),
        (0, _) => t!("question-cols-away", cols),
        _ => t!("question-both-away", rows, cols),
    }
}

/// A count of tiles or nodes as a word, where a figure would read as the name of one.
pub fn in_words(number: usize) -> String {
    t!("question-in-words", number)
}

/// The heading over a question.
pub fn title(topic: Topic) -> &'static str {
    match topic {
        Topic::Next => t!("question-title-next"),
        Topic::Heuristic => t!("question-title-h"),
    }
}

/// What a student must know to answer.
pub fn ask(quiz: &Quiz) -> String {
    let question = quiz.question();
    match (question.topic, question.method.heuristic) {
        (Topic::Next, _) => ask_next(&question.method, quiz.search().and_then(ManualSearch::limit)),
        (Topic::Heuristic, Heuristic::Misplaced) => t!("question-ask-misplaced").into(),
        (Topic::Heuristic, Heuristic::Conflict) => t!("question-ask-conflict").into(),
        (Topic::Heuristic, _) => t!("question-ask-manhattan").into(),
    }
}

fn ask_next(asked: &Method, limit: Option<Cost>) -> String {
    let method = method(asked);
    let task = match limit.filter(|_| asked.strategy.has_rounds()) {
        Some(limit) => t!("question-ask-in-round", method, limit = figure(limit.moves())),
        None => t!("question-ask-next", method),
    };
    sentences([task, t!("question-ask-ties", ties = asked.ties.map_or("any", ties_variant))])
}

pub(crate) fn describe(question: &Question) -> String {
    let (asked, count) = (&question.method, question.count);
    match question.topic {
        Topic::Next => t!("question-of-steps", method = method(asked), count),
        Topic::Heuristic => t!("question-of-boards", heuristic = heuristic(asked.heuristic), count),
    }
}
