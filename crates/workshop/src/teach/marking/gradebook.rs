//! Putting the marks into the gradebook's own file.

use std::rc::Rc;

use ninefold_app::browser::events::spawning;
use ninefold_app::browser::files;
use ninefold_app::controls::{
    Alert, Button, ButtonStyle, Choice, FileButton, Icon, Note, Select, TextField,
};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Refusal;
use ninefold_marking::{
    Gradebook, GradebookColumn, MAX_MEGABYTES, Marks, StudentResult, parse_full_marks,
};
use web_sys::File;
use yew::prelude::*;

/// A gradebook's export, with the name of its file.
pub struct GradebookFile {
    name: String,
    pub file: Gradebook,
}

#[derive(PartialEq, Properties)]
pub struct GradebookFillerProps {
    pub gradebook: Option<PtrEq<GradebookFile>>,
    /// The marks, for the students of that gradebook.
    pub marks: PtrEq<Marks>,
    pub is_stale: bool,
    pub ongradebook: Callback<PtrEq<GradebookFile>>,
}

#[component]
pub fn GradebookFiller(
    GradebookFillerProps { gradebook, marks, is_stale, ongradebook }: &GradebookFillerProps,
) -> Html {
    let problem = use_state_eq(|| None);
    let (report, ongradebook) = (problem.setter(), ongradebook.clone());
    let onfile = spawning(async move |file| {
        report.set(read(&file).await.map(|gradebook| ongradebook.emit(gradebook)).err())
    });
    html! {
        <>
            <h3>{ "Into your gradebook" }</h3>
            <div class="row">
                <FileButton label="Choose the gradebook's export" {onfile} />
                <Note text="A CSV file with ids or emails. You get it back with one column filled." />
            </div>
            <Alert problem={(*problem).clone()} />
            if let Some(gradebook) = gradebook {
                <ColumnForm gradebook={gradebook.clone()} marks={marks.clone()} is_stale={*is_stale} />
                { names("Not matched to one student", marks.unmatched()) }
                { names("Handed in nothing, so their cells stay as they are", marks.absent()) }
            }
        </>
    }
}

async fn read(file: &File) -> Result<PtrEq<GradebookFile>, Refusal> {
    let name = file.name();
    let file = Gradebook::read(&files::read_bytes(file, MAX_MEGABYTES).await?)?;
    Ok(PtrEq(Rc::new(GradebookFile { name, file })))
}

fn names<'a>(what: &str, students: impl Iterator<Item = &'a StudentResult>) -> Html {
    let names: Vec<&str> = students.map(StudentResult::name).collect();
    html! {
        if !names.is_empty() {
            <p class="note warning"><b>{ format!("{what} ({}): ", names.len()) }</b>{ names.join("; ") }</p>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ColumnFormProps {
    gradebook: PtrEq<GradebookFile>,
    marks: PtrEq<Marks>,
    is_stale: bool,
}

/// The column, its full marks, and the filled file.
#[component]
fn ColumnForm(ColumnFormProps { gradebook, marks, is_stale }: &ColumnFormProps) -> Html {
    let column = use_state_eq(|| None::<GradebookColumn>);
    let points = use_state_eq(String::new);
    let choose = Callback::from({
        let (column, points) = (column.setter(), points.setter());
        move |chosen: Option<GradebookColumn>| {
            let stated = chosen.as_ref().and_then(|it| it.points);
            points.set(stated.map(|it| it.to_string()).unwrap_or_default());
            column.set(chosen);
        }
    });
    let first = choose.clone();
    use_effect_with(gradebook.clone(), move |gradebook| first.emit(gradebook.file.only_column()));

    let mut choice = Choice::new("column", "Column").or("", "Choose one", None);
    for (at, column) in gradebook.file.columns().into_iter().enumerate() {
        choice = choice.or(at.to_string(), column.name.clone(), Some(column));
    }
    let target = (*column).clone().zip(parse_full_marks(&points));
    let filled = marks.students.iter().filter(|it| it.is_enrolled && it.share.is_some()).count();
    let all = gradebook.file.students().len();
    let remark = match (&*column, &target) {
        (None, _) => "Choose the column that takes the marks.".into(),
        (_, None) => "Give full marks: a number above 0.".into(),
        _ => format!("{}: {filled} of {all} students get a mark.", gradebook.name),
    };
    let disabled = *is_stale || target.is_none();
    let (gradebook, marks) = (gradebook.clone(), marks.clone());
    let onclick = move |()| {
        if let Some((column, points)) = &target {
            let name = format!("{}-marked.csv", gradebook.name.trim_end_matches(".csv"));
            files::download(&name, "text/csv", &gradebook.file.filled(column, *points, &marks));
        }
    };
    html! {
        <>
            <div class="row shelf">
                <div><Select ..choice.selecting(&column).calling(&choose) /></div>
                <TextField label="Full marks" value={(*points).clone()} oninput={move |text| points.set(text)} />
                <Button label="Download the filled gradebook" icon={Icon::Download} kind={ButtonStyle::Primary} {disabled} {onclick} />
            </div>
            <Note text={remark} />
        </>
    }
}
