//! What is said of an answer. A wrong one gets its reason, from that very frontier or board.

use ninefold_core::quiz::{GivenAnswer, ManualSearch, Quiz, QuizNode};
use ninefold_core::sliding::Board;
use ninefold_core::sliding::textbook::{
    Heuristic, HeuristicTerm, Method, NodeState, Strategy, TermReason,
};
use ninefold_language::{sentences, series, t};

use super::boards::spoken;
use super::messages;
use crate::format::figure;

pub fn narrate(before: &Quiz, after: &Quiz) -> String {
    let Some(&GivenAnswer { answer, is_right }) = after.tries().last() else {
        return String::new();
    };
    let (method, done) = (&after.question().method, after.done());
    match (before.search().zip(after.search()), after.boards().get(done)) {
        (Some((before, after)), _) if is_right => {
            sentences([t!("question-right"), &step(before, after)])
        }
        (Some((search, _)), _) => {
            sentences([t!("question-wrong"), &why_not_node(search, method, answer - 1)])
        }
        (None, None) => t!("question-right-h", answer),
        (None, Some(next)) if is_right => sentences([
            t!("question-right-h", answer),
            t!("question-next-board", tiles = spoken(next)),
        ]),
        (None, Some(board)) => {
            let reason = why_not_value(board, after.target(), method.heuristic, answer);
            sentences([t!("question-wrong-h", answer), reason])
        }
    }
}

/// Why the last answer was wrong, until it is put right. A wrong answer changes nothing else.
pub fn reminder(quiz: &Quiz) -> Option<String> {
    quiz.tries().last().filter(|last| !last.is_right).map(|_| narrate(quiz, quiz))
}

/// What the latest step did.
fn step(before: &ManualSearch, after: &ManualSearch) -> String {
    let Some((index, taken)) = after.taken().last() else { return String::new() };
    let is_new_round = *index == ManualSearch::START;
    let first = if is_new_round { 1 } else { before.nodes().len() };
    let child = |(index, node): (usize, &QuizNode)| match node.state {
        NodeState::Repeated => t!("question-child-repeat", node = index + 1),
        NodeState::Goal => t!("question-child-goal", node = index + 1),
        _ => t!("question-child", node = index + 1),
    };
    let children = after.nodes().iter().enumerate().skip(first).map(child);
    let (node, children) = (index + 1, series(children));
    match (taken.state, after.limit()) {
        (NodeState::Goal, _) => t!("question-is-goal", node),
        (NodeState::CutOff, _) => t!("question-at-limit", node),
        (_, Some(limit)) if is_new_round => {
            t!("question-round-begins", limit = figure(limit.moves()), children)
        }
        _ => t!("question-expanded", node, children),
    }
}

fn why_not_node(search: &ManualSearch, method: &Method, picked: usize) -> String {
    let Some(right) = search.next() else { return String::new() };
    let (own, other) = (&search.nodes()[picked], &search.nodes()[right]);
    let (node, rival) = (picked + 1, right + 1);
    let limit = figure(search.limit().unwrap_or_default().moves());
    if picked == ManualSearch::START {
        return t!("question-round-not-over", rival, limit);
    }
    if search.is_over_limit(own) {
        return t!("question-over-limit", node, value = worked_out(method, own), limit);
    }
    let is_tie = method.priority(own.g, own.h) == method.priority(other.g, other.h);
    let ties = messages::ties_variant(method.tie_break());
    let algorithm = messages::algorithm(method.strategy);
    match (formula(method), is_tie) {
        (Some(_), true) => t!("question-tie", node, rival, value = in_short(method, own), ties),
        (None, true) => t!("question-tie-depth", node, rival, depth = own.g, ties),
        (Some(formula), false) => {
            let (value, lower) = (worked_out(method, own), worked_out(method, other));
            t!("question-not-lowest", algorithm, formula, node, value, rival, lower)
        }
        (None, false) if method.strategy == Strategy::BreadthFirst => {
            t!("question-not-shallowest", algorithm, node, depth = own.g, rival, other = other.g)
        }
        (None, false) => {
            t!("question-not-deepest", algorithm, node, depth = own.g, rival, other = other.g)
        }
    }
}

/// What the algorithm takes the lowest of, unless it goes by depth.
fn formula(method: &Method) -> Option<String> {
    match method.strategy {
        Strategy::UniformCost => Some("g".into()),
        Strategy::Greedy => Some("h".into()),
        Strategy::AStar => Some("g + h".into()),
        Strategy::WeightedAStar => Some(format!("g + {} × h", messages::weight(method.weight))),
        _ => None,
    }
}

/// What the algorithm ranks or limits `node` by, as an equation.
fn worked_out(method: &Method, node: &QuizNode) -> String {
    let (g, h, f) = (node.g, figure(node.h.moves()), figure(method.f(node.g, node.h).moves()));
    match method.strategy {
        Strategy::AStar => format!("{g} + {h} = {f}"),
        Strategy::WeightedAStar => format!("{g} + {} × {h} = {f}", messages::weight(method.weight)),
        Strategy::IdaStar => format!("f = {g} + {h} = {f}"),
        _ => in_short(method, node),
    }
}

/// The same value without its working.
fn in_short(method: &Method, &QuizNode { g, h, .. }: &QuizNode) -> String {
    match method.strategy {
        Strategy::Greedy => format!("h = {}", figure(h.moves())),
        Strategy::UniformCost => format!("g = {g}"),
        _ => format!("f = {}", figure(method.f(g, h).moves())),
    }
}

fn why_not_value(board: &Board, target: &Board, heuristic: Heuristic, answer: usize) -> String {
    let by = |heuristic: Heuristic| heuristic.by_hand(board, target);
    let most = if heuristic == Heuristic::Misplaced { 1 } else { usize::MAX };
    let gap = board.size().distance(board.gap(), target.gap()).min(most);
    let slip = match heuristic {
        _ if answer == by(heuristic) + gap => t!("question-slip-gap"),
        Heuristic::Conflict if answer == by(Heuristic::Manhattan) => t!("question-slip-conflicts"),
        Heuristic::Manhattan if answer == by(Heuristic::Misplaced) => t!("question-slip-misplaced"),
        _ => "",
    };
    let terms = heuristic.terms(board, target);
    let (own, shared) = terms.split_at(board.size().area() - 1);
    let away = || own.iter().filter(|term| term.moves > 0);
    let tiles = series(away().map(|term| term.tiles[0]));
    let sum = away().map(|term| term.moves.to_string()).collect::<Vec<_>>().join(" + ");
    let mut reason = vec![String::from(slip)];
    reason.extend(shared.iter().filter_map(conflict));
    reason.push(match heuristic {
        _ if tiles.is_empty() => t!("question-all-home").into(),
        Heuristic::Misplaced => t!("question-away", tiles),
        _ => t!("question-away-by", tiles, sum),
    });
    sentences(reason)
}

/// Why `term` adds what it does, if it is a conflict.
fn conflict(HeuristicTerm { tiles, moves, reason }: &HeuristicTerm) -> Option<String> {
    let TermReason::Conflict { is_row, line, leaving } = *reason else { return None };
    let (tiles, word) = (series(tiles), messages::in_words(leaving));
    Some(match is_row {
        true => t!("question-row-conflict", tiles, line, leaving, word, moves),
        false => t!("question-col-conflict", tiles, line, leaving, word, moves),
    })
}

#[test]
fn each_kind_of_mistake_gets_its_own_reason() {
    use ninefold_core::{AnyPlay, Link};
    for (query, answer, reason) in [
        (
            "algorithm=greedy",
            "2",
            "Greedy takes the lowest h. Node 2 has h = 17, but node 3 has h = 15.",
        ),
        (
            "algorithm=wastar&weight=1.5",
            "2",
            "1 + 1.5 × 17 = 26.5, but node 3 has 1 + 1.5 × 15 = 23.5.",
        ),
        ("algorithm=bfs&ties=newest", "2", "both have depth 1, and a tie goes to the newest."),
        ("algorithm=idastar", "2", "Node 2 has f = 1 + 17 = 18, which is over the limit of 16."),
        ("algorithm=idastar", "1", "node 3 is within the limit of 16."),
        ("quiz=heuristic", "7", "how many tiles are misplaced, not how far."),
    ] {
        let link = Link::parse(&format!("#/lab?{query}&quiz=next")).unwrap();
        let start = link.game().import("845312760", link.params()).unwrap().start;
        let before = start.of::<Quiz>().clone();
        let mut after = before.clone();
        after.play(answer).unwrap();
        assert!(narrate(&before, &after).contains(reason), "{}", narrate(&before, &after));
        assert_eq!([reminder(&before), reminder(&after)], [None, Some(narrate(&before, &after))]);
    }
}

#[test]
fn a_count_of_tiles_cannot_be_read_as_a_tile() {
    let [board, goal] = ["7 2 3/1 5 6/4 8 0", "1 2 3/4 5 6/7 8 0"].map(|it| it.parse().unwrap());
    let reason = why_not_value(&board, &goal, Heuristic::Conflict, 99);
    let expected = "Tiles 7, 1, 4 are out of order in column 1: one of them must leave the column";
    assert!(reason.starts_with(expected), "{reason}");
}
