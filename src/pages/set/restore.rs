//! Bringing a set's work back from its record.

use ninefold_core::{Link, ProblemSet};
use ninefold_language::t;
use web_sys::File;
use yew::prelude::*;

use super::student_set::Sheet;
use crate::browser::events::spawning;
use crate::browser::files;
use crate::browser::host::use_host;
use crate::controls::{Alert, Button, ButtonStyle, Dialog, FileButton, Note, TextArea};
use crate::gradebook::Report;
use crate::puzzle::{Restored, Restoring};
use crate::view::Games;

/// How many megabytes a record's file may have.
const MEGABYTES: u32 = 20;

pub struct Restore {
    /// Starts on a record.
    pub start: Callback<String>,
    /// What takes the set's place while that is being restored.
    pub progress: Option<Html>,
    /// What came of the last one.
    pub outcome: Html,
}

/// Restores records into `sheet`, and calls `ondone` after each. One that the tab was opened with
/// waits until it `is_known` whose sheet this is.
#[hook]
pub fn use_restore(
    games: Games,
    set: &ProblemSet,
    sheet: &Sheet,
    is_known: bool,
    ondone: Callback<()>,
) -> Restore {
    let host = use_host();
    let pasted = use_state_eq(|| None::<String>);
    let said = use_state_eq(|| Ok(None));
    let setter = pasted.setter();
    let start = Callback::from(move |record| setter.set(Some(record)));
    let outcome = html! {
        <>
            if let Ok(Some(text)) = &*said { <p class="status advice" role="status">{ text }</p> }
            <Alert problem={(*said).clone().err()} />
        </>
    };
    let handed_over = host.handover().filter(|_| is_known).map(|handover| handover.record);
    let progress = (*pasted).clone().or(handed_over).map(|record| {
        let view = |link: &Link| games.of(link.game()).unwrap_or(games.first());
        let (views, sheet) = (Vec::from_iter(set.puzzles().iter().map(view)), sheet.clone());
        let ondone = ondone.reform(move |found: Restored| {
            said.set(found.map(|reports| Some(adopt(&sheet, reports))));
            host.end_handover();
            pasted.set(None);
        });
        html! { <Restoring set={set.clone()} {views} {record} {ondone} /> }
    });
    Restore { start, progress, outcome }
}

/// Gives `sheet` what a record has for each puzzle, and says what came of that.
fn adopt(sheet: &Sheet, reports: Vec<Option<Report>>) -> String {
    let reports = reports.into_iter().enumerate().filter_map(|(at, report)| Some((at, report?)));
    match reports.filter(|(at, report)| sheet.borrow_mut().adopt(*at, report.clone())).count() {
        0 => t!("set-nothing-restored").into(),
        puzzles => t!("set-restored", puzzles),
    }
}

#[derive(PartialEq, Properties)]
pub struct RestoreDialogProps {
    pub onrestore: Callback<String>,
    pub onclose: Callback<()>,
}

/// Takes a record, pasted or as a file.
#[component]
pub fn RestoreDialog(RestoreDialogProps { onrestore, onclose }: &RestoreDialogProps) -> Html {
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
        <Dialog title={t!("set-restore-title")} {onclose}>
            <TextArea
                label={t!("set-your-record")}
                {value}
                example="NF1~…"
                oninput={move |it| setter.set(it)}
            />
            <Note text={t!("set-restore-note")} />
            <Alert problem={(*problem).clone()} />
            <footer>
                <FileButton label={t!("set-choose-file")} accept=".txt" {onfile} />
                <Button
                    label={t!("set-restore")}
                    kind={ButtonStyle::Primary}
                    disabled={text.trim().is_empty()}
                    onclick={onrestore.reform(move |()| (*text).clone())}
                />
            </footer>
        </Dialog>
    }
}
