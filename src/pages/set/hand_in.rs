//! The end of a set's list: the record to hand in, the way back from one, and the way to leave.

use ninefold_language::{ListStyle, list, t};
use yew::prelude::*;

use super::list::PuzzleProgress;
use super::restore::RestoreDialog;
use crate::browser::files;
use crate::browser::host::use_host;
use crate::controls::text::t_html;
use crate::controls::{Button, ButtonStyle, CopyBox, Icon, Note};
use crate::dialogs::{FINISH, FinishDialog};
use crate::gradebook::GradebookStatus;
use crate::puzzle::assignment_bar;

#[derive(PartialEq, Properties)]
pub struct HandInProps {
    pub progress: Vec<PuzzleProgress>,
    /// The record of all puzzles. It is empty at first.
    pub record: String,
    pub gradebook: GradebookStatus,
    /// Whether the browser has failed to store some of the work.
    pub is_unsaved: bool,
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
    let HandInProps { progress, record, gradebook, is_unsaved, onrestore, onfinish } = props;
    let is_adrift = use_host().is_present() && gradebook.is_silent();
    let dialog = use_state_eq(|| None);
    let showing = |next| {
        let setter = dialog.setter();
        Callback::from(move |()| setter.set(next))
    };
    let file = format!("{record}\n");
    let save = move |()| files::download("ninefold-record.txt", "text/plain", file.as_bytes());
    let lacking = progress.iter().zip(1..).filter(|(it, _)| it.marks.is_some() && !it.is_won());
    let lacking: Vec<usize> = lacking.map(|(_, number)| number).collect();
    let is_needed = !gradebook.delivery.has_arrived();
    html! {
        <section class="hand-in">
            if *is_unsaved && is_needed {
                <p class="alert" role="alert">{ t!("set-unsaved") }</p>
            }
            if is_adrift {
                <p class="note own-tab">
                    { t_html!("set-adrift"; link = assignment_bar::own_tab_link(record)) }
                </p>
            }
            if record.is_empty() {
                <Note text={t!("set-any-order")} />
            } else {
                <CopyBox label={t!("set-record")} text={record.clone()} />
                <Button label={t!("set-save-record")} icon={Icon::Download} onclick={save} />
                <Note text={t!("set-record-note")} />
            }
            if !lacking.is_empty() && is_needed {
                <p class="alert" role="alert">
                    { t!("set-lacking", puzzles = lacking.len(), numbers = list(ListStyle::And, &lacking)) }
                </p>
            }
            <footer>
                <Button
                    label={t!("set-restore-title")}
                    icon={Icon::Open}
                    kind={ButtonStyle::Small}
                    onclick={showing(Some(OpenDialog::Restore))}
                />
                <Button
                    label={FINISH.text()}
                    icon={Icon::Trash}
                    kind={ButtonStyle::Small}
                    onclick={showing(Some(OpenDialog::Finish))}
                />
            </footer>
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
