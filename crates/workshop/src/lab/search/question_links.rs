//! The ways from the search that is shown to questions on it.

use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::controls::{Icon, LinkButton, Note};
use ninefold_app::games::quiz::messages::title;
use ninefold_core::play::Options;
use ninefold_core::quiz::{Question, Topic};
use ninefold_core::sliding::Goal;
use ninefold_core::sliding::textbook::{Heuristic, Method};
use yew::prelude::*;

use super::problem::SearchProps;
use crate::lab::widgets::card;
use crate::teach::TeachLink;
use crate::worksheet::WorksheetButton;

#[component]
pub(super) fn QuestionLinks(SearchProps { problem, method }: &SearchProps) -> Html {
    let seed = use_memo((), |()| fresh_seed()[..6].to_string());
    let usual = Question::default();
    let heuristic =
        Some(method.heuristic).filter(|it| !matches!(it, Heuristic::Patterns | Heuristic::Own));
    let method =
        Method { heuristic: heuristic.unwrap_or_default(), limit: usual.method.limit, ..*method };
    let goal = Some(problem.puzzle.goal().clone()).filter(|goal| Goal::NAMED.contains(goal));
    let question = |topic: Topic| {
        let (count, goal) = (topic.usual_count(), goal.clone().unwrap_or_default());
        Question { topic, count, method, goal }
    };
    let fragment = |topic| format!("#/lab?{}", question(topic).to_params().with("seed", &seed));
    let content = html! {
        <>
            <Note text="Questions with this algorithm and these conventions, on other boards. They are marked by first tries." />
            <div class="row">
                for (_, topic) in Topic::NAMED {
                    <LinkButton label={title(topic)} icon={Icon::Help} href={fragment(topic)} />
                }
                <LinkButton label="Put it in a course" icon={Icon::Teach} href={TeachLink::to_draft(&fragment(Topic::Next))} />
                <WorksheetButton question={question(Topic::Next)} />
            </div>
        </>
    };
    card("Questions", "", content)
}
