//! What is said of an answer. A wrong one gets its reason, from that very frontier or board.

use ninefold_core::quiz::{GivenAnswer, ManualSearch, Quiz, QuizNode};
use ninefold_core::sliding::Board;
use ninefold_core::sliding::textbook::{Heuristic, HeuristicTerm, Method, NodeState, Strategy};

use super::boards::spoken;
use super::messages;

pub fn narrate(before: &Quiz, after: &Quiz) -> String {
    let Some(&GivenAnswer { answer, is_right }) = after.tries().last() else {
        return String::new();
    };
    let (method, done) = (&after.question().method, after.done());
    match (before.search().zip(after.search()), after.boards().get(done)) {
        (Some((before, after)), _) if is_right => format!("Right. {}", step(before, after)),
        (Some((search, _)), _) => format!("No. {}", why_not_node(search, method, answer - 1)),
        (None, None) => format!("Right, h is {answer}."),
        (None, Some(next)) if is_right => format!("Right, h is {answer}. Next: {}.", spoken(next)),
        (None, Some(board)) => {
            let reason = why_not_value(board, after.target(), method.heuristic, answer);
            format!("Not {answer}. {reason}")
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
        NodeState::Repeated => format!("node {} (a repeat, dropped)", index + 1),
        NodeState::Goal => format!("node {} (the goal)", index + 1),
        _ => format!("node {}", index + 1),
    };
    let children: Vec<String> = after.nodes().iter().enumerate().skip(first).map(child).collect();
    let (number, children) = (index + 1, children.join(", "));
    match (taken.state, after.limit()) {
        (NodeState::Goal, _) => format!("Node {number} is the goal."),
        (NodeState::CutOff, _) => format!("Node {number} is at the limit, so it isn't expanded."),
        (_, Some(limit)) if is_new_round => {
            format!("A round with the limit {limit} begins. The start's children: {children}.")
        }
        _ => format!("Node {number} is expanded. Its children: {children}."),
    }
}

fn why_not_node(search: &ManualSearch, method: &Method, picked: usize) -> String {
    let Some(right) = search.next() else { return String::new() };
    let (own, other) = (&search.nodes()[picked], &search.nodes()[right]);
    let (number, rival, limit) = (picked + 1, right + 1, search.limit().unwrap_or_default());
    let (own_value, other_value) = (value(method, own), value(method, other));
    if picked == ManualSearch::START {
        format!(
            "A round ends only when nothing waits, and node {rival} is within the limit of {limit}."
        )
    } else if search.is_over_limit(own) {
        let (g, h, f) = (own.g, own.h, method.f(own.g, own.h));
        format!("Node {number} has f = {g} + {h} = {f}, which is over the limit of {limit}.")
    } else if method.priority(own.g, own.h) != method.priority(other.g, other.h) {
        let (name, rule) = (method.strategy.title(), messages::rule(method));
        format!(
            "{name} takes {rule}. Node {number} has {own_value}, but node {rival} has {other_value}."
        )
    } else {
        let (value, ties) = (tied(method, own), method.tie_break().phrase());
        format!("Nodes {number} and {rival} both have {value}, and a tie goes to {ties}.")
    }
}

/// What the algorithm ranks `node` by, worked out.
fn value(method: &Method, node @ &QuizNode { g, h, .. }: &QuizNode) -> String {
    let f = method.f(g, h);
    match method.strategy {
        Strategy::AStar => format!("{g} + {h} = {f}"),
        Strategy::WeightedAStar => format!("{g} + {} × {h} = {f}", method.weight),
        _ => tied(method, node),
    }
}

/// The same value in short.
fn tied(method: &Method, &QuizNode { g, h, .. }: &QuizNode) -> String {
    match method.strategy {
        Strategy::AStar | Strategy::WeightedAStar => {
            format!("f = {}", method.f(g, h))
        }
        Strategy::Greedy => format!("h = {h}"),
        Strategy::UniformCost => format!("g = {g}"),
        _ => format!("depth {g}"),
    }
}

fn why_not_value(board: &Board, target: &Board, heuristic: Heuristic, answer: usize) -> String {
    let by = |heuristic: Heuristic| heuristic.by_hand(board, target);
    let most = if heuristic == Heuristic::Misplaced { 1 } else { usize::MAX };
    let gap = board.size().distance(board.gap(), target.gap()).min(most);
    let slip = match heuristic {
        _ if answer == by(heuristic) + gap => "That is what counting the gap gives. ",
        Heuristic::Conflict if answer == by(Heuristic::Manhattan) => {
            "That leaves out the conflicts. "
        }
        Heuristic::Manhattan if answer == by(Heuristic::Misplaced) => {
            "That is how many tiles are misplaced, not how far. "
        }
        _ => "",
    };
    let terms = heuristic.terms(board, target);
    let (own, shared) = terms.split_at(board.size().area() - 1);
    let away = || own.iter().filter(|term| term.moves > 0);
    let tiles: Vec<String> = away().map(|term| term.tiles[0].to_string()).collect();
    let distances: Vec<String> = away().map(|term| term.moves.to_string()).collect();
    let mut reason = String::from(slip);
    for HeuristicTerm { tiles, moves, reason: why } in shared {
        let tiles: Vec<String> = tiles.iter().map(u8::to_string).collect();
        let (tiles, why) = (tiles.join(", "), messages::term_reason(*why));
        reason += &format!("Tiles {tiles} are {why}, which adds {moves} moves. ");
    }
    let (tiles, sum) = (tiles.join(", "), distances.join(" + "));
    match heuristic {
        _ if tiles.is_empty() => reason + "Every tile is home.",
        Heuristic::Misplaced => format!("{reason}Tiles away from home: {tiles}."),
        _ => format!("{reason}Tiles away from home: {tiles}. Their distances: {sum}."),
    }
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
