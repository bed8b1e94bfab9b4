//! The gradebook's cells that change, and its filled file.

use ninefold_app::browser::files;
use ninefold_app::controls::{Button, ButtonStyle, Icon, Note};
use ninefold_app::format;
use ninefold_app::ptr_eq::PtrEq;
use ninefold_marking::{Change, Marks};
use yew::prelude::*;

use super::gradebook::GradebookChoice;
use super::tables::table;

#[derive(PartialEq, Properties)]
pub struct GradebookChangesProps {
    pub marks: PtrEq<Marks>,
    pub gradebook: GradebookChoice,
}

#[component]
pub fn GradebookChanges(
    GradebookChangesProps { marks, gradebook }: &GradebookChangesProps,
) -> Html {
    let heading = html! { <h3>{ "Into your gradebook" }</h3> };
    let target = match gradebook.target() {
        Ok(target) => target,
        Err(missing) => return html! { <>{ heading }<Note text={missing} /></> },
    };
    let changes = target.changes(marks);
    let row = |Change { student, old, new, is_loss }: &Change| {
        html! {
            <tr class={is_loss.then_some("fault")}>
                <td class="who">{ &marks.students[*student].student.label }</td>
                <td>{ if old.is_empty() { "empty" } else { old } }</td>
                <td><b>{ new }</b></td>
            </tr>
        }
    };
    let count = format::count(changes.len(), "cell changes", "cells change");
    let absent: Vec<&str> = marks.absent().map(|it| it.label.as_str()).collect();
    let (marks, gradebook) = (marks.clone(), gradebook.clone());
    let onclick = move |()| {
        if let Some((file, target)) = gradebook.file.as_ref().zip(gradebook.target().ok()) {
            let name = format!("{}-marked.csv", file.name.trim_end_matches(".csv"));
            files::download(&name, "text/csv", &target.filled(&marks));
        }
    };
    html! {
        <>
            { heading }
            <p>{ format!("{count} in “{}”. All the rest of the file stays as it is.", target.column.name) }</p>
            if !changes.is_empty() { { table("Changes", &["Student", "Was", "Becomes"], changes.iter().map(row).collect()) } }
            if !absent.is_empty() {
                <p class="note warning">
                    <b>{ format!("Handed in nothing that counts ({}): ", absent.len()) }</b>{ absent.join("; ") }
                </p>
            }
            <div class="row">
                <Button label="Download the filled gradebook" icon={Icon::Download} kind={ButtonStyle::Primary} {onclick} />
            </div>
        </>
    }
}
