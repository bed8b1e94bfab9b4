//! The nodes to pick from.

use ninefold_core::Random;
use ninefold_core::quiz::{ManualSearch, Quiz, QuizNode};
use ninefold_language::t;
use yew::prelude::*;

use super::boards::{miniature, spoken};
use crate::browser::dom;
use crate::format::figure;
use crate::view::Stage;

#[component]
pub fn Frontier(stage: &Stage<Quiz>) -> Html {
    let quiz = stage.position();
    // The node that was taken had the focus.
    use_effect_with(quiz.done(), |&done| {
        if done > 0 && dom::find(":focus").is_none() {
            dom::focus(".offers");
        }
    });
    let Some(search) = quiz.search() else { return Html::default() };
    let wrong = quiz.tries().last().filter(|it| !it.is_right).map(|it| it.answer);
    let offer = |index: usize| {
        let (node, number) = (&search.nodes()[index], index + 1);
        let QuizNode { board, back, .. } = node;
        html! {
            <button
                key={number}
                type="button"
                class={classes!("offer", (wrong == Some(number)).then_some("wrong"))}
                data-node={number.to_string()}
                disabled={quiz.key().is_none()}
                onclick={stage.callback(move |stage, _| stage.play(&[number]))}
            >
                <b>{ name(index) }</b>
                { miniature(board.size(), board.tiles(), back.map(|cell| board.tiles()[cell])) }
                <span>{ costs(quiz, node) }</span>
                <span class="sr-only">{ t!("question-node-board", tiles = spoken(board)) }</span>
            </button>
        }
    };
    html! {
        <div class="offers" role="group" aria-label={t!("question-nodes")} tabindex="-1">
            <div>{ for shuffled(search).into_iter().map(offer) }</div>
        </div>
    }
}

pub fn name(index: usize) -> String {
    if index == ManualSearch::START {
        t!("question-new-round").into()
    } else {
        t!("question-node", node = index + 1)
    }
}

pub fn costs(quiz: &Quiz, QuizNode { g, h, .. }: &QuizNode) -> String {
    if quiz.question().method.strategy.is_informed() {
        t!("question-g-h", g, h = figure(h.moves()))
    } else {
        t!("question-g", g)
    }
}

/// The nodes on offer, in an order that says nothing. Two nodes never change places.
pub fn shuffled(search: &ManualSearch) -> Vec<usize> {
    let mut random = Random::from_seed(&search.nodes()[ManualSearch::START].board.to_string());
    let mut keyed: Vec<(u32, usize)> =
        (0..search.nodes().len()).map(|at| (random.bits(), at)).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, index)| index).filter(|&index| search.offers(index)).collect()
}

#[test]
fn the_right_node_is_first_no_more_often_than_by_chance() {
    use ninefold_core::{Link, play::typed};
    for algorithm in ["bfs", "astar", "dls"] {
        let is_first = |seed: &usize| {
            let link = Link::parse(&format!("#/lab?quiz=next&ties=oldest&algorithm={algorithm}"));
            let link = link.unwrap();
            let dealt = link.game().deal(&link.options(), &seed.to_string()).unwrap().unwrap();
            let search = typed::<Quiz>(&*dealt).unwrap().search().unwrap();
            search.allows(shuffled(search)[0])
        };
        // The start has two to four children.
        assert!((75..150).contains(&(0..300).filter(is_first).count()), "{algorithm}");
    }
}
