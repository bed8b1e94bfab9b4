//! What can be chosen for a search, and for a question on it.

use ninefold_core::quiz::{Question, Topic};
use ninefold_core::sliding::Goal;
use ninefold_core::sliding::textbook::{
    ChildOrder, GoalTest, Heuristic, Method, Strategy, Ties, Weight,
};
use ninefold_language::t;

use super::messages;
use crate::controls::Choice;

/// The heuristics that can be worked out by hand.
const BY_HAND: [Heuristic; 3] = [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::Conflict];

/// The choice of the algorithm.
pub fn algorithms(now: Method) -> Choice<Method> {
    let all = Strategy::NAMED
        .map(|(name, it)| (name, messages::algorithm(it), Method { strategy: it, ..now }));
    Choice::new("algorithm", t!("question-algorithm")).or_any(all).selecting(&now)
}

/// The choice of a heuristic among the `offered`.
pub fn heuristics(now: Method, offered: &[Heuristic]) -> Choice<Method> {
    let all = offered
        .iter()
        .map(|&it| (it.name(), messages::heuristic(it), Method { heuristic: it, ..now }));
    Choice::new("heuristic", t!("question-heuristic")).or_any(all).selecting(&now)
}

/// The choice of depth-limited search's limit, up to `highest` or the present one.
pub fn limits(now: Method, highest: usize) -> Choice<Method> {
    let limit = now.limit as usize;
    let choice = Choice::numbers("limit", t!("question-limit"), limit.min(2)..=limit.max(highest));
    choice.selecting(&limit).map(|limit| Method { limit: limit as u32, ..now })
}

/// The choice of the move order.
pub fn orders(now: Method) -> Choice<Method> {
    let named = |it: ChildOrder| (it.to_string(), messages::order(it), Method { order: it, ..now });
    Choice::new("order", t!("question-order")).or_any(ChildOrder::all().map(named)).selecting(&now)
}

/// The choice of a tie-break. `unstated` is what having none is called.
fn ties(now: Method, unstated: String) -> Choice<Method> {
    let all =
        Ties::NAMED.map(|(name, ties)| (name, t!("question-ties-to", ties = name), Some(ties)));
    let choice = Choice::new("ties", t!("question-ties")).or("", unstated, None).or_any(all);
    choice.selecting(&now.ties).map(|ties| Method { ties, ..now })
}

/// The choice of when the goal is tested for. Only the lab has it, so it is in English.
pub fn tests(now: Method) -> Choice<Method> {
    let named = |(name, test)| (name, format!("when it is {name}"), Method { test, ..now });
    let choice = Choice::new("test", "A node is tested for the goal");
    choice.or_any(GoalTest::NAMED.map(named)).selecting(&now)
}

/// The choice of the goal, which keeps a custom one on offer.
pub fn goals(now: &Goal) -> Choice<Goal> {
    let mut choice = Choice::new("goal", t!("question-goal"))
        .or("last", t!("question-goal-last"), Goal::Last)
        .or("first", t!("question-goal-first"), Goal::First)
        .or("snail", t!("question-goal-snail"), Goal::Snail);
    if let Goal::Custom(board) = now {
        choice = choice.or(board.to_string(), t!("question-goal-own"), now.clone());
    }
    choice.selecting(now)
}

/// The choice of weighted A*'s weight, among a few and the present one.
pub fn weights(now: Method) -> Choice<Method> {
    let usual = [150, 200, 300, 500].map(Weight);
    let loaded = (!usual.contains(&now.weight)).then_some(now.weight);
    let named = |it: Weight| (it.to_string(), messages::weight(it), Method { weight: it, ..now });
    Choice::new("weight", t!("question-weight"))
        .or_any(usual.into_iter().chain(loaded).map(named))
        .selecting(&now)
}

/// The choice of a tie-break, where leaving it unstated gives the algorithm's usual one. Only the
/// lab and its worksheets have it, so it is in English.
pub fn usual_ties(now: Method) -> Choice<Method> {
    ties(now, format!("the usual: {}", Method { ties: None, ..now }.tie_break().phrase()))
}

/// All that can be chosen for a question.
pub fn of_question(now: &Question) -> Vec<Choice<Question>> {
    with_ties(now, ties(now.method, t!("question-ties-any").into()))
}

/// The same on paper, where ties are always broken.
pub fn of_worksheet(now: &Question) -> Vec<Choice<Question>> {
    with_ties(now, usual_ties(now.method))
}

fn with_ties(now: &Question, ties: Choice<Method>) -> Vec<Choice<Question>> {
    let (method, is_search) = (now.method, now.topic == Topic::Next);
    let topics = Topic::NAMED.map(|(name, topic)| (name, messages::title(topic), topic));
    let topics = Choice::new("quiz", t!("question-topic")).or_any(topics);
    let of_method = [
        is_search.then(|| algorithms(method)),
        (!is_search || method.strategy.is_informed()).then(|| heuristics(method, &BY_HAND)),
        (is_search && method.strategy == Strategy::WeightedAStar).then(|| weights(method)),
        (is_search && method.strategy == Strategy::DepthLimited).then(|| limits(method, 6)),
        is_search.then_some(ties),
        is_search.then(|| orders(method)),
    ];
    let (id, label) =
        if is_search { ("steps", t!("question-steps")) } else { ("boards", t!("question-boards")) };
    let counts = Choice::numbers(id, label, Question::COUNTS).selecting(&now.count);

    let mut all = vec![topics.selecting(&now.topic).map(|topic| Question { topic, ..now.clone() })];
    for choice in of_method.into_iter().flatten() {
        all.push(choice.map(|method| Question { method, ..now.clone() }));
    }
    all.push(counts.map(|count| Question { count, ..now.clone() }));
    all.push(goals(&now.goal).map(|goal| Question { goal, ..now.clone() }));
    all
}

/// What can be asked of boards that are given as text.
pub(super) fn for_own_board() -> Choice<Question> {
    let usual = Question::default();
    let mut choice = Choice::new("quiz", t!("question-topic"));
    for (name, strategy) in Strategy::NAMED {
        let method = Method { strategy, ..usual.method };
        let label = t!("question-own-next", method = messages::method(&method));
        choice = choice.or(name, label, Question { method, ..usual.clone() });
    }
    for heuristic in BY_HAND {
        let (topic, method) = (Topic::Heuristic, Method { heuristic, ..usual.method });
        let label = t!("question-own-h", heuristic = messages::heuristic(heuristic));
        choice = choice.or(heuristic.name(), label, Question { topic, method, ..usual.clone() });
    }
    choice.selecting(&usual)
}
