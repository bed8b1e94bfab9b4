//! A worksheet's pages.

use ninefold_app::games::quiz::boards::{captioned, miniature};
use ninefold_app::games::quiz::messages;
use ninefold_core::quiz::{Quiz, QuizNode};
use ninefold_core::sliding::GAP;
use ninefold_core::sliding::textbook::{GoalTest, Method};
use yew::prelude::*;

use super::link::{WorksheetLink, WorksheetVersion};

pub fn question(version @ WorksheetVersion { letter, asked, .. }: &WorksheetVersion) -> Html {
    let question = asked.question();
    let task =
        if asked.search().is_some() { search_task(&question.method) } else { messages::ask(asked) };
    html! {
        <section class="leaf">
            <header>
                <h2>{ format!("{} Version {letter}", messages::title(question.topic)) }</h2>
                <p>{ "Name:" }</p>
            </header>
            <div class="wording"><p>{ task }</p>{ captioned(asked.target(), "Goal") }</div>
            { boxes(version, false) }
        </section>
    }
}

pub fn key(link: &WorksheetLink, versions: &[WorksheetVersion]) -> Html {
    html! {
        <section class="leaf key">
            <h2>{ "Answer key" }</h2>
            if link.board.is_none() { <p>{ format!("For the worksheet with the seed “{}”.", link.seed) }</p> }
            for version in versions {
                <div>
                    <h3>{ format!("Version {}", version.letter) }</h3>
                    <p>{ subject(&version.asked) }</p>
                    { boxes(version, true) }
                </div>
            }
        </section>
    }
}

/// What the answers are to. Each version has it, since a key may run over several pages.
fn subject(asked: &Quiz) -> String {
    let (method, goal) = (&asked.question().method, asked.target());
    if asked.search().is_none() {
        return format!("{}. The goal is {goal}.", method.heuristic.title());
    }
    let (name, order) = (messages::method(method), messages::order(method.order));
    let ties = method.tie_break().phrase();
    format!("{name}. The goal is {goal}. The gap goes {order}. A tie goes to {ties}.")
}

fn search_task(method: &Method) -> String {
    let repeats = match method.strategy {
        strategy if strategy.has_limit() => "Don't look for other repeats.",
        strategy if strategy.keeps_shorter() => {
            "Drop a position that you have seen, unless its g is now lower."
        }
        _ => "Drop a position that you have seen.",
    };
    let rounds =
        if method.strategy.has_rounds() { " Each round begins by taking the start." } else { "" };
    format!(
        "{}. Draw the node that each step takes from the frontier, and give its values. The gap goes \
         {}, and never straight back. {repeats} A tie goes to {}. A node is tested for the goal when \
         it is {}.{rounds}",
        messages::method(method),
        messages::order(method.order),
        method.tie_break().phrase(),
        GoalTest::NAMED[method.test as usize].0
    )
}

/// A box for each step or board, with the answers if it `is_key`.
fn boxes(WorksheetVersion { asked, finished, .. }: &WorksheetVersion, is_key: bool) -> Html {
    let Some((given, all)) = asked.search().zip(finished.search()) else {
        return values(finished, is_key);
    };
    let method = &asked.question().method;
    let step = |(index, (_, QuizNode { board, g, h, .. })): (usize, &(usize, QuizNode))| {
        let (name, is_shown) =
            (format!("Step {}", index + 1), is_key || index < given.taken().len());
        let f = messages::f(method, *g, *h);
        let costs = [
            ("g", Some(g.to_string())),
            ("h", method.guide().map(|_| h.to_string())),
            ("f", f.map(|f| f.to_string())),
        ];
        html! {
            <li>
                if is_shown {
                    { captioned(board, &name) }
                } else {
                    <span class="captioned blank">
                        <span>{ name }</span>
                        { miniature(board.size(), &vec![GAP; board.size().area()], None) }
                    </span>
                }
                <p>{ for costs.into_iter().filter_map(|(name, value)| Some(gap(name, value?, is_shown))) }</p>
            </li>
        }
    };
    html! { <ol class="boxes">{ for all.taken().iter().enumerate().map(step) }</ol> }
}

fn values(finished: &Quiz, is_key: bool) -> Html {
    html! {
        <ol class="boxes">
            for (index, (board, right)) in finished.boards().iter().zip(finished.tries()).enumerate() {
                <li>
                    { captioned(board, &format!("Board {}", index + 1)) }
                    <p>{ gap("h", right.answer.to_string(), is_key) }</p>
                </li>
            }
        </ol>
    }
}

/// A value, or the room to write it in.
fn gap(name: &str, value: String, is_shown: bool) -> Html {
    html! { <span>{ name }{ " " }<b>if is_shown { { value } }</b></span> }
}
