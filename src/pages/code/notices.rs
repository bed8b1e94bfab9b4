use yew::prelude::*;

use super::workspace::Workspace;
use crate::controls::{Button, ButtonStyle};

const UNSAVED: &str = "Your code can't be saved: the browser's storage is blocked or full. Save it \
                       as a .py file before you leave.";

#[derive(PartialEq, Properties)]
pub struct WorkspaceProps {
    pub workspace: Workspace,
}

/// What a student must know about where their code is, such as that it can't be saved.
#[component]
pub fn CodeNotices(WorkspaceProps { workspace }: &WorkspaceProps) -> Html {
    let kind = ButtonStyle::Small;
    let answer = |is_theirs| workspace.onclaim.reform(move |()| is_theirs);
    html! {
        <div class="code-notices">
            if workspace.is_saved == Some(false) { <p class="alert" role="alert">{ UNSAVED }</p> }
            if workspace.has_question {
                <div class="code-notice" role="alert">
                    <p>{ "This browser has code from an earlier visit. Is it yours?" }</p>
                    <Button label="Yes, it's mine" {kind} onclick={answer(true)} />
                    <Button label="No, it isn't" {kind} onclick={answer(false)} />
                </div>
            }
            if let Some(newer) = workspace.newer.clone() {
                <div class="code-notice" role="status">
                    <p>{ "This browser has newer code, from another tab or a backup." }</p>
                    <Button
                        label="Show the newer code"
                        {kind}
                        onclick={workspace.onreplace.reform(move |()| newer.text.clone())}
                    />
                </div>
            }
            <div role="status">
                if workspace.has_displaced {
                    <p class="note">{ "The code that was here is kept under Earlier versions." }</p>
                }
            </div>
        </div>
    }
}
