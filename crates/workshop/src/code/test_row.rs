//! One test in the list, with its verdict.

use std::rc::Rc;

use ninefold_app::controls::{Button, ButtonStyle, Glyph, Icon};
use ninefold_app::pages::code::Replay;
use ninefold_app::ptr_eq::PtrEq;
use ninefold_app::view::AnyView;
use ninefold_exercise::{Finding, Outcome, Test, Verdict};
use yew::prelude::*;

use super::expansions::expansions;

#[derive(PartialEq, Properties)]
pub struct TestRowProps {
    pub view: &'static dyn AnyView,
    pub index: usize,
    pub test: Test,
    pub verdict: Option<PtrEq<Verdict>>,
    pub is_running: bool,
    pub shows_board: bool,
    /// Shows the board of the test with this index, or none.
    pub onshow: Callback<Option<usize>>,
    /// Puts the editor's cursor on a line, while the code is still that which was run.
    pub onvisit: Option<Callback<usize>>,
}

#[component]
pub fn TestRow(props: &TestRowProps) -> Html {
    let &TestRowProps { view, index, is_running, shows_board, .. } = props;
    let TestRowProps { test, verdict, onshow, onvisit, .. } = props;
    let (class, word, icon) = match verdict {
        Some(verdict) => standing(verdict),
        None if is_running => ("running", "Running", None),
        None => ("waiting", "", None),
    };
    let line = verdict.as_ref().and_then(|it| it.line()).zip(onvisit.clone());
    html! {
        <li {class}>
            <button
                type="button"
                class="code-test"
                aria-expanded={shows_board.to_string()}
                onclick={onshow.reform(move |_| (!shows_board).then_some(index))}
            >
                <span class="code-badge">
                    if let Some(icon) = icon { <Glyph {icon} /> } else { { index + 1 } }
                </span>
                { " " }<b>{ test.title() }</b>
                { " " }<span class="code-word">{ word }</span>
                <Glyph icon={Icon::Chevron} />
            </button>
            if let Some(verdict) = verdict {
                <p class="code-verdict">{ verdict.to_string() }</p>
                if let Some((line, onvisit)) = line {
                    <Button
                        label={format!("Go to line {line}")}
                        kind={ButtonStyle::Small}
                        onclick={onvisit.reform(move |()| line)}
                    />
                }
                { expansions(verdict.expansions, test.baseline()) }
                if !verdict.printed.is_empty() {
                    { listing("Printed", index, &verdict.printed) }
                }
            }
            if shows_board {
                { board(view, test, verdict.as_ref()) }
                if let Some(argument) = test.argument() { { listing("Argument", index, &argument) } }
            }
        </li>
    }
}

/// The class, the word and the icon that stand for `verdict`.
pub(super) fn standing(verdict: &Verdict) -> (&'static str, &'static str, Option<Icon>) {
    match verdict.outcome {
        Outcome::Correct => ("passed", "Passed", Some(Icon::Check)),
        Outcome::Wrong if verdict.credit > 0.0 => ("partly", "Part marks", Some(Icon::Minus)),
        Outcome::Wrong => ("failed", "Wrong", Some(Icon::Close)),
        Outcome::Timeout => ("failed", "Too slow", Some(Icon::Close)),
        Outcome::Crashed => ("failed", "Error", Some(Icon::Close)),
        Outcome::Ungraded => ("partly", "Not judged", Some(Icon::Minus)),
    }
}

/// A text of the test with this `index`, which scrolls if it is long.
fn listing(label: &'static str, index: usize, text: &str) -> Html {
    html! {
        <div class="code-output">
            <span aria-hidden="true">{ label }</span>
            <pre role="group" aria-label={format!("{label}, test {}", index + 1)} tabindex="0">{ text }</pre>
        </div>
    }
}

/// The board that `verdict` is about, with the answer's moves, or else the test's own.
fn board(view: &'static dyn AnyView, test: &Test, verdict: Option<&PtrEq<Verdict>>) -> Html {
    let replay = verdict.and_then(|verdict| verdict.replay.as_ref());
    let Ok(start) = replay.map_or(test.board(), |replay| &replay.start).read() else {
        return Html::default();
    };
    let moves: Rc<[String]> = replay.map(|it| it.moves.clone()).unwrap_or_default().into();
    let ending = match verdict.zip(replay) {
        Some((verdict, replay)) => ending(test, &verdict.finding, replay),
        None if test.argument().is_none() => "The goal.".into(),
        None => "The board of this test.".into(),
    };
    html! { <Replay {view} start={PtrEq(start.into())} {moves} {ending} /> }
}

/// What the last position of `replay` is.
fn ending(test: &Test, finding: &Finding, replay: &ninefold_exercise::Replay) -> String {
    match finding {
        Finding::Heuristic(_) | Finding::Encoding(_) => "The counterexample.".into(),
        _ if test.argument().is_none() => "The board on which it failed.".into(),
        _ if replay.wrong_move.is_some() => {
            format!("Here step {} goes wrong.", replay.moves.len() + 1)
        }
        _ if replay.moves.is_empty() && replay.start == *test.board() => {
            "The board of this test.".into()
        }
        _ => "Where your answer leads.".into(),
    }
}
