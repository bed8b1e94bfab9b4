use yew::prelude::*;

use super::notices::WorkspaceProps;
use crate::browser::clock;
use crate::controls::{Button, ButtonStyle, Choice, Dialog, Icon, Note, Select};
use crate::format;
use crate::store::code::Code;

/// The button that lists the student's other versions of the code, if there are any.
#[component]
pub fn EarlierVersions(WorkspaceProps { workspace }: &WorkspaceProps) -> Html {
    let chosen = use_state_eq(|| None::<usize>);
    let setter = chosen.setter();
    let choose = Callback::from(move |index| setter.set(index));
    let (close, others) = (choose.reform(|()| None), &workspace.others);
    let dialog = chosen.and_then(|index| Some((index, others.get(index)?))).map(|(index, code)| {
        let entries = others.iter().enumerate().map(|(at, it)| (at.to_string(), label(it), at));
        let choice = Choice::new("version", "Version").or_any(entries).selecting(&index);
        let (text, done) = (code.text.clone(), close.clone());
        let restore = workspace.onreplace.reform(move |()| {
            done.emit(());
            text.clone()
        });
        html! {
            <Dialog title="Earlier versions" class="wide" onclose={&close}>
                <Select ..choice.calling(&choose.reform(Some)) />
                <pre class="code-listing" role="region" aria-label="This version" tabindex="0">
                    { &code.text }
                </pre>
                <Note text="The code that is in the editor now will be kept too." />
                <footer>
                    <Button label="Cancel" onclick={&close} />
                    <Button label="Use this version" kind={ButtonStyle::Primary} onclick={restore} />
                </footer>
            </Dialog>
        }
    });
    html! {
        <>
            if !others.is_empty() {
                <Button label="Earlier versions" icon={Icon::History} onclick={choose.reform(|()| Some(0))} />
            }
            { dialog }
        </>
    }
}

fn label(Code { text, edited }: &Code) -> String {
    let lines = format::count(text.lines().count(), "line", "lines");
    format!("{} ({lines})", clock::written(*edited))
}
