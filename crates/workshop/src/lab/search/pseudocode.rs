//! The method as pseudocode, marked with what the latest step did.

use ninefold_app::games::quiz::messages::rule;
use ninefold_core::sliding::textbook::{GoalTest, Method, NodeState, Strategy};
use ninefold_solve::sliding::lab::TextbookSearch;
use yew::prelude::*;

use super::words;

/// What a line does.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Act {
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
fn lines(method: &Method) -> Vec<(Act, usize, String)> {
    let strategy = method.strategy;
    let begin = match strategy {
        Strategy::IterativeDeepening => "limit ← 0; frontier ← {start}",
        Strategy::IdaStar => "limit ← h(start); frontier ← {start}",
        _ => "frontier ← {start}",
    };
    let drop = match strategy {
        Strategy::IdaStar => Some("if g + h > limit: cut c off"),
        _ if strategy.is_depth_first() => None,
        _ if strategy.keeps_shorter() => Some("if seen with no higher g: drop c"),
        _ => Some("if seen before: drop c"),
    };
    let end = match strategy {
        Strategy::IterativeDeepening => (Act::Again, "limit ← limit + 1; begin again"),
        Strategy::IdaStar => (Act::Again, "limit ← least f cut off; begin again"),
        _ => (Act::Fail, "return failure"),
    };
    let take = format!("take n, {}", rule(method));
    let is_early = method.test == GoalTest::Generated;
    let all = [
        (Act::Begin, 0, Some(begin)),
        (Act::Loop, 0, Some("while the frontier has a node:")),
        (Act::Take, 1, Some(take.as_str())),
        (Act::TestTaken, 1, (!is_early).then_some("if n is the goal: return n")),
        (Act::StopAtLimit, 1, strategy.limits_depth().then_some("if g = limit: continue")),
        (Act::Generate, 1, Some("for each child c of n:")),
        (Act::TestChild, 2, is_early.then_some("if c is the goal: return c")),
        (Act::Drop, 2, drop),
        (
            Act::Add,
            2,
            Some(if drop.is_some() {
                "else: add c to the frontier"
            } else {
                "add c to the frontier"
            }),
        ),
        (end.0, 0, Some(end.1)),
    ];
    all.into_iter().filter_map(|(act, depth, text)| Some((act, depth, text?.into()))).collect()
}

/// The lines that the latest step ran, each with what came of it. The last is the present one.
fn trace(search: &TextbookSearch, method: &Method) -> Vec<(Act, String)> {
    let Some(node) = search.current() else { return vec![(Act::Begin, String::new())] };
    let mut ran = Vec::new();
    if node.parent.is_none() && search.counts().steps > 1 {
        ran.push((Act::Again, search.limit().unwrap_or_default().to_string()));
    }
    let (sum, value) = words::caption(&node, method);
    ran.push((Act::Take, sum + &value));
    let answer = |is_so: bool| if is_so { "yes" } else { "no" }.to_string();
    if method.test == GoalTest::Taken {
        ran.push((Act::TestTaken, answer(node.state == NodeState::Goal)));
    }
    if method.strategy.limits_depth() && node.state != NodeState::Goal {
        ran.push((Act::StopAtLimit, answer(node.state == NodeState::CutOff)));
    }
    if node.state == NodeState::Expanded {
        let children = search.children(&node);
        let count =
            |fates: &[NodeState]| children.iter().filter(|it| fates.contains(&it.state)).count();
        ran.push((Act::Generate, format!("{}×", children.len())));
        let outcomes = [
            (Act::Drop, count(&[NodeState::Repeated, NodeState::CutOff])),
            (Act::Add, count(&[NodeState::Waiting])),
        ];
        let happened = outcomes.into_iter().filter(|(_, times)| *times > 0);
        ran.extend(happened.map(|(act, times)| (act, format!("{times}×"))));
        if count(&[NodeState::Goal]) > 0 {
            ran.push((Act::TestChild, answer(true)));
        }
    }
    if search.has_ended() && search.goal().is_none() && search.counts().frontier == 0 {
        ran.push((Act::Fail, String::new()));
    }
    ran
}

pub(super) fn draw(search: &TextbookSearch, method: &Method) -> Html {
    let ran = trace(search, method);
    let line = |(act, depth, text): (Act, usize, String)| {
        let outcome = ran.iter().find(|(other, _)| *other == act).map(|(_, outcome)| outcome);
        let is_present = ran.last().is_some_and(|(last, _)| *last == act);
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
        let mut last = Act::Begin;
        while !search.has_ended() {
            search.run_to(search.counts().steps + 1, u64::MAX);
            for (act, _) in trace(&search, &method) {
                assert!(lines(&method).iter().any(|line| line.0 == act), "{method:?}: {act:?}");
                last = act;
            }
        }
        let found = if test == GoalTest::Taken { Act::TestTaken } else { Act::TestChild };
        assert_eq!(last, if strategy == Strategy::DepthLimited { Act::Fail } else { found });
    }
}
