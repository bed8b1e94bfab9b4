//! The end of a set's list: the record to hand in, the way back from one, and the way to leave.

use ninefold_core::Refusal;
use web_sys::File;
use yew::prelude::*;

use super::list::PuzzleProgress;
use crate::browser::events::spawning;
use crate::browser::files;
use crate::browser::host::{own_tab, use_host};
use crate::controls::{
    Alert, Button, ButtonStyle, CopyBox, Dialog, FileButton, Icon, Note, TextArea,
};
use crate::dialogs::{FINISH, FinishDialog};
use crate::gradebook::GradebookStatus;
use crate::puzzle::assignment_bar;

/// How many megabytes a record's file may have.
const MEGABYTES: u32 = 20;

#[derive(PartialEq, Properties)]
pub struct HandInProps {
    pub progress: Vec<PuzzleProgress>,
    /// The record of all puzzles. It is empty at first.
    pub record: String,
    pub gradebook: GradebookStatus,
    /// Whether the browser has failed to store some of the work.
    pub is_unsaved: bool,
    /// What came of the last record that was restored. Often empty.
    pub restored: Result<String, Refusal>,
    pub onrestore: Callback<String>,
    pub onfinish: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum OpenDialog {
    Restore,
    Finish,
}

#[component]
pub fn HandIn(props: &HandInProps) -> Html {
    let HandInProps { progress, record, gradebook, is_unsaved, restored, onrestore, onfinish } =
        props;
    let is_adrift = use_host().is_present() && gradebook.is_silent();
    let dialog = use_state_eq(|| None);
    let showing = |next| {
        let setter = dialog.setter();
        Callback::from(move |()| setter.set(next))
    };
    let file = format!("{record}\n");
    let save = move |()| files::download("ninefold-record.txt", "text/plain", file.as_bytes());
    let lacking = progress.iter().zip(1..).filter(|(it, _)| it.marks.is_some() && !it.is_won());
    let lacking: Vec<String> = lacking.map(|(_, number)| format!("{number}")).collect();
    let is_needed = !gradebook.delivery.has_arrived();
    html! {
        <section class="hand-in">
            if *is_unsaved && is_needed {
                <p class="alert" role="alert">
                    { "The browser's storage is blocked or full. Take your record before you leave." }
                </p>
            }
            if is_adrift {
                <p class="note">
                    { "This page doesn't save your work, and the browser may forget it here. " }
                    { assignment_bar::own_tab_link(own_tab(record)) }
                </p>
            }
            if record.is_empty() {
                <Note text="Do the puzzles in any order. One record will cover them all." />
            } else {
                <CopyBox label="Record to hand in" text={record.clone()} />
                <Button label="Save the record as a file" icon={Icon::Download} onclick={save} />
                <Note text="It covers all that you have done so far. Take it again if you do more." />
            }
            if !lacking.is_empty() && is_needed {
                <p class="alert" role="alert">
                    { format!("This browser lacks the winning moves of puzzle {}.", lacking.join(", ")) }
                    { " For the record to count them, restore them from a record or win again here." }
                </p>
            }
            <footer>
                <Button
                    label="Restore from a record"
                    icon={Icon::Open}
                    kind={ButtonStyle::Small}
                    onclick={showing(Some(OpenDialog::Restore))}
                />
                <Button
                    label={FINISH}
                    icon={Icon::Trash}
                    kind={ButtonStyle::Small}
                    onclick={showing(Some(OpenDialog::Finish))}
                />
            </footer>
            <p role="status">{ restored.as_deref().unwrap_or_default() }</p>
            <Alert problem={restored.clone().err()} />
            if *dialog == Some(OpenDialog::Restore) {
                <RestoreDialog {onrestore} onclose={showing(None)} />
            } else if *dialog == Some(OpenDialog::Finish) {
                <FinishDialog
                    record={record.clone()}
                    delivery={gradebook.delivery}
                    {onfinish}
                    onclose={showing(None)}
                />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RestoreDialogProps {
    onrestore: Callback<String>,
    onclose: Callback<()>,
}

/// Takes a record, pasted or as a file.
#[component]
fn RestoreDialog(RestoreDialogProps { onrestore, onclose }: &RestoreDialogProps) -> Html {
    let text = use_state_eq(String::new);
    let problem = use_state_eq(|| None);
    let (take, report) = (onrestore.clone(), problem.setter());
    let onfile =
        spawning(async move |file: File| match files::read_own_text(&file, MEGABYTES).await {
            Ok(record) => take.emit(record),
            Err(fault) => report.set(Some(fault)),
        });
    let (value, setter) = ((*text).clone(), text.setter());
    html! {
        <Dialog title="Restore from a record" {onclose}>
            <TextArea label="Your record" {value} example="NF1~…" oninput={move |it| setter.set(it)} />
            <Note text="Any puzzle on which you have done better here stays as it is." />
            <Alert problem={(*problem).clone()} />
            <footer>
                <FileButton label="Choose its file" accept=".txt" {onfile} />
                <Button
                    label="Restore"
                    kind={ButtonStyle::Primary}
                    disabled={text.trim().is_empty()}
                    onclick={onrestore.reform(move |()| (*text).clone())}
                />
            </footer>
        </Dialog>
    }
}
