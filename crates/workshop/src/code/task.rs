//! The task in words.

use ninefold_exercise::Exercise;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TaskTextProps {
    pub exercise: Exercise,
}

/// The instructor's instructions, and what the function gets and must return.
#[component]
pub fn TaskText(TaskTextProps { exercise }: &TaskTextProps) -> Html {
    html! {
        <details class="card code-task" open=true>
            <summary><h2>{ "The task" }</h2></summary>
            if let Some(note) = exercise.note() { <p class="code-note">{ note }</p> }
            <div class="code-statement">
                for paragraph in exercise.statement() { <p>{ with_code(&paragraph) }</p> }
            </div>
        </details>
    }
}

/// `text`, in which what stands between backticks is set as code.
fn with_code(text: &str) -> Html {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => html! { { part } },
        _ => html! { <code>{ part }</code> },
    };
    text.split('`').enumerate().map(part).collect()
}
