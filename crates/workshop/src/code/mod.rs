//! The page of a Python exercise: its task, the editor, and the tests' results.
//!
//! `ninefold_exercise` deals and judges the tests, `python` runs the code, and the page's own
//! `pages::code` saves and reports it.

mod chooser;
mod editor;
mod expansions;
mod file_bar;
mod link;
mod page;
mod results;
mod run;
mod runner;
mod task;
mod test_row;

use std::rc::Rc;

use ninefold_app::controls::{Alert, Icon, LinkButton};
use ninefold_app::pages::code::{CodeStudent, Workspace};
use ninefold_app::view::Games;
use ninefold_core::Refusal;
use yew::prelude::*;

pub use chooser::exercise_choices;
pub use editor::Editor;
pub use link::ExerciseLink;

use chooser::use_chooser;
use page::ExercisePage;

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub games: Games,
    pub link: Result<Rc<ExerciseLink>, Refusal>,
}

#[component]
pub fn Code(CodeProps { games, link }: &CodeProps) -> Html {
    let chooser = use_chooser(link.as_ref().ok().map(|link| &link.exercise));
    match link.clone() {
        Ok(link) => {
            let (games, exercise) = (*games, link.to_saved());
            let draw = move |workspace: Workspace| {
                let key = workspace.author_key.clone();
                html! { <ExercisePage {key} {games} link={&link} {workspace} chooser={chooser.clone()} /> }
            };
            html! { <CodeStudent {exercise} {draw} /> }
        }
        Err(fault) => html! {
            <main class="splash">
                <h1>{ "This exercise can't be opened" }</h1>
                <Alert problem={fault} />
                <LinkButton label="Choose an exercise" icon={Icon::Code} href="#/code" />
            </main>
        },
    }
}
