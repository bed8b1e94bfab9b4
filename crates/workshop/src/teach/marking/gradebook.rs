//! Choosing the gradebook's file, the column for the marks, and full marks.

use std::rc::Rc;

use ninefold_app::browser::events::spawning;
use ninefold_app::browser::files;
use ninefold_app::controls::{Alert, Choice, FileButton, Note, Select, TextField};
use ninefold_app::format;
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Refusal;
use ninefold_marking::{Gradebook, GradebookColumn, MAX_MEGABYTES, Target, parse_full_marks};
use web_sys::File;
use yew::prelude::*;

const PURPOSE: &str =
    "A CSV file. It is the class list, and you get it back with one column filled.";

/// A gradebook's export, with the name of its file.
pub struct GradebookFile {
    pub name: String,
    pub book: Gradebook,
}

/// What the instructor has chosen so far.
#[derive(Clone, Default, PartialEq)]
pub struct GradebookChoice {
    pub file: Option<PtrEq<GradebookFile>>,
    column: Option<GradebookColumn>,
    /// Full marks, as they were typed.
    points: String,
}

impl GradebookChoice {
    fn with_column(self, column: Option<GradebookColumn>) -> Self {
        let points = column.as_ref().and_then(|it| it.points).map(|it| it.to_string());
        Self { column, points: points.unwrap_or_default(), ..self }
    }

    /// Where the marks go, or what is still to be chosen.
    pub fn target(&self) -> Result<Target<'_>, &'static str> {
        Ok(Target {
            gradebook: &self.file.as_ref().ok_or("Choose your gradebook's export above.")?.book,
            column: self.column.as_ref().ok_or("Choose the column that takes the marks above.")?,
            points: parse_full_marks(&self.points)
                .ok_or("Give full marks above: a number over 0.")?,
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct GradebookFormProps {
    pub choice: GradebookChoice,
    pub onchange: Callback<GradebookChoice>,
}

#[component]
pub fn GradebookForm(GradebookFormProps { choice, onchange }: &GradebookFormProps) -> Html {
    let problem = use_state_eq(|| None);
    let (report, onread) = (problem.setter(), onchange.clone());
    let onfile = spawning(async move |file| {
        let choice = read(&file).await;
        report.set(choice.as_ref().err().cloned());
        // Marks mustn't go on into the file that this one was to replace.
        onread.emit(choice.unwrap_or_default());
    });
    let text = choice.file.as_ref().map_or(PURPOSE.into(), |file| {
        format!(
            "{}: {}",
            file.name,
            format::count(file.book.class().students().len(), "student", "students")
        )
    });
    html! {
        <>
            <div class="row">
                <FileButton label="Choose the gradebook's export" {onfile} />
                <Note {text} />
            </div>
            <Alert problem={(*problem).clone()} />
            if let Some(file) = &choice.file { { column_fields(&file.book, choice, onchange) } }
        </>
    }
}

async fn read(file: &File) -> Result<GradebookChoice, Refusal> {
    let book = Gradebook::read(&files::read_bytes(file, MAX_MEGABYTES).await?)?;
    let column = book.only_column();
    let file = Some(PtrEq(Rc::new(GradebookFile { name: file.name(), book })));
    Ok(GradebookChoice { file, ..GradebookChoice::default() }.with_column(column))
}

fn column_fields(
    book: &Gradebook,
    choice: &GradebookChoice,
    onchange: &Callback<GradebookChoice>,
) -> Html {
    let columns = book
        .columns()
        .into_iter()
        .enumerate()
        .map(|(at, it)| (at.to_string(), it.name.clone(), Some(it)));
    let columns = Choice::new("column", "Column").or("", "Choose one", None).or_any(columns);
    let (for_column, for_points) = (choice.clone(), choice.clone());
    let oncolumn = onchange.reform(move |column| for_column.clone().with_column(column));
    let oninput = onchange.reform(move |points| GradebookChoice { points, ..for_points.clone() });
    html! {
        <div class="row shelf">
            <div><Select ..columns.selecting(&choice.column).calling(&oncolumn) /></div>
            <TextField label="Full marks" value={choice.points.clone()} {oninput} />
        </div>
    }
}
