//! The method as pseudocode, marked with what the latest step did.

use ninefold_core::sliding::textbook::{GoalTest, Method, NodeState, Strategy};
use ninefold_solve::sliding::lab::TextbookSearch;
use yew::prelude::*;

use super::messages;

/// What a line does.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Statement {
    Begin,
    Loop,
    Take,
    TestTaken,
    StopAtLimit,
    Generate,
    TestChild,
    Drop,
    Add,
    Again,
    Fail,
}

/// Each line with its depth.
fn lines(method: &Method) -> Vec<(Statement, usize, String)> {
    let strategy = method.strategy;
    let begin = match strategy {
        Strategy::IterativeDeepening => "limit ← 0; frontier ← {start}",
        Strategy::IdaStar => "limit ← h(start); frontier ← {start}",
        _ => "frontier ← {start}",
    };
    let drop = match strategy {
        Strategy::IdaStar => Some("if g + h > limit: cut c off"),
        _ if strategy.has_limit() => None,
        _ if strategy.keeps_shorter() => Some("if seen with no higher g: drop c"),
        _ => Some("if seen before: drop c"),
    };
    let end = match strategy {
        Strategy::IterativeDeepening => (Statement::Again, "limit ← limit + 1; begin again"),
        Strategy::IdaStar => (Statement::Again, "limit ← least f cut off; begin again"),
        _ => (Statement::Fail, "return failure"),
    };
    let add = if drop.is_some() { "else: add c to the frontier" } else { "add c to the frontier" };
    let take = format!("take n, {}", messages::rule(method));
    let is_early = method.test == GoalTest::Generated;
    let all = [
        (Statement::Begin, 0, Some(begin)),
        (Statement::Loop, 0, Some("while the frontier has a node:")),
        (Statement::Take, 1, Some(take.as_str())),
        (Statement::TestTaken, 1, (!is_early).then_some("if n is the goal: return n")),
        (Statement::StopAtLimit, 1, strategy.limits_depth().then_some("if g = limit: continue")),
        (Statement::Generate, 1, Some("for each child c of n:")),
        (Statement::TestChild, 2, is_early.then_some("if c is the goal: return c")),
        (Statement::Drop, 2, drop),
        (Statement::Add, 2, Some(add)),
        (end.0, 0, Some(end.1)),
    ];
    all.into_iter()
        .filter_map(|(statement, depth, text)| Some((statement, depth, text?.into())))
        .collect()
}

/// The lines that the latest step ran, each with what came of it. The last is the present one.
fn trace(search: &TextbookSearch, method: &Method) -> Vec<(Statement, String)> {
    let Some(node) = search.current() else { return vec![(Statement::Begin, String::new())] };
    let mut ran = Vec::new();
    if node.parent.is_none() && search.counts().steps > 1 {
        ran.push((Statement::Again, format!("{:.2}", search.limit().unwrap_or_default())));
    }
    let (sum, value) = messages::caption(&node, method);
    ran.push((Statement::Take, sum + &value));
    let answer = |is_so: bool| if is_so { "yes" } else { "no" }.to_string();
    if method.test == GoalTest::Taken {
        ran.push((Statement::TestTaken, answer(node.state == NodeState::Goal)));
    }
    if method.strategy.limits_depth() && node.state != NodeState::Goal {
        ran.push((Statement::StopAtLimit, answer(node.state == NodeState::CutOff)));
    }
    if node.state == NodeState::Expanded {
        let children = search.children(&node);
        let count =
            |states: &[NodeState]| children.iter().filter(|it| states.contains(&it.state)).count();
        ran.push((Statement::Generate, format!("{}×", children.len())));
        let outcomes = [
            (Statement::Drop, count(&[NodeState::Repeated, NodeState::CutOff])),
            (Statement::Add, count(&[NodeState::Waiting])),
        ];
        let happened = outcomes.into_iter().filter(|(_, times)| *times > 0);
        ran.extend(happened.map(|(statement, times)| (statement, format!("{times}×"))));
        if count(&[NodeState::Goal]) > 0 {
            ran.push((Statement::TestChild, answer(true)));
        }
    }
    if search.has_ended() && search.goal().is_none() && search.counts().frontier == 0 {
        ran.push((Statement::Fail, String::new()));
    }
    ran
}

pub(super) fn draw(search: &TextbookSearch, method: &Method) -> Html {
    let ran = trace(search, method);
    let line = |(statement, depth, text): (Statement, usize, String)| {
        let outcome = ran.iter().find(|(other, _)| *other == statement).map(|(_, outcome)| outcome);
        let is_present = ran.last().is_some_and(|(last, _)| *last == statement);
        html! {
            <li
                class={classes!(outcome.map(|_| "ran"))}
                ~style={format!("--depth:{depth}")}
                aria-current={is_present.then_some("step")}
            >
                <code>{ text }</code>
                if let Some(outcome) = outcome { <b>{ outcome }</b> }
            </li>
        }
    };
    html! { <ol class="pseudocode">{ for lines(method).into_iter().map(line) }</ol> }
}

#[test]
fn every_step_marks_only_lines_that_the_method_has() {
    use ninefold_core::{Params, sliding};
    let start = sliding::GAME.import("1 2 3/0 5 6/4 7 8", &Params::new()).unwrap().start;
    for ((_, strategy), (_, test)) in
        Strategy::NAMED.into_iter().flat_map(|it| GoalTest::NAMED.map(|test| (it, test)))
    {
        let method = Method { strategy, test, limit: 2, ..Method::default() };
        let mut search = TextbookSearch::new(start.of(), method).unwrap();
        let mut last = Statement::Begin;
        while !search.has_ended() {
            search.run_to(search.counts().steps + 1, u64::MAX);
            for (statement, _) in trace(&search, &method) {
                assert!(
                    lines(&method).iter().any(|line| line.0 == statement),
                    "{method:?}: {statement:?}"
                );
                last = statement;
            }
        }
        let found =
            if test == GoalTest::Taken { Statement::TestTaken } else { Statement::TestChild };
        assert_eq!(last, if strategy == Strategy::DepthLimited { Statement::Fail } else { found });
    }
}
