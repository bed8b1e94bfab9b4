use ninefold_app::browser::files;
use ninefold_app::controls::{Button, Icon};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_marking::{COLUMNS, Marks, csv_line};
use ninefold_protocol::class::CheckedRecord;

use yew::prelude::*;

use super::batch::Batch;
use super::gradebook::{Book, Filler};
use super::summary::summary;
use super::tables::Tables;

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    /// What was checked, and what each record came to. The gradebook is kept while there is none.
    pub done: Option<(PtrEq<Batch>, PtrEq<Vec<CheckedRecord>>)>,
    /// Whether the instructor has changed the inputs since.
    pub is_old: bool,
}

/// The class's marks, and the files that hold them.
#[component]
pub fn Results(ResultsProps { done, is_old }: &ResultsProps) -> Html {
    let book = use_state_eq(|| None::<PtrEq<Book>>);
    let marks = use_memo((done.clone(), (*book).clone()), |(done, book)| {
        let (batch, findings) = done.as_ref()?;
        let enrolled = book.as_ref().map_or(&[][..], |book| book.file.students());
        let marks =
            Marks::new(&batch.export, findings.to_vec(), batch.question.set.as_ref(), enrolled);
        Some(PtrEq(marks.into()))
    });
    let (Some((batch, _)), Some(marks)) = (done, &*marks) else { return Html::default() };

    let (set, is_old) = (batch.question.set.clone(), *is_old);
    let all = marks.submissions.len();
    let solved = marks.submissions.iter().filter(|line| !line.row.is_fault()).count();
    let download = Callback::from({
        let marks = marks.clone();
        move |()| download(&marks)
    });
    html! {
        <>
            <p role="status">{ format!("Checked {all} of {all}: {solved} valid and solved.") }</p>
            for note in &batch.export.notes { <p class="note warning">{ note }</p> }
            if let Some(set) = &set { { summary(set, marks) } }
            <Tables marks={marks.clone()} {set} {is_old} />
            <div class="row">
                <Button label="Download CSV" icon={Icon::Download} disabled={is_old} onclick={download} />
            </div>
            <Filler
                book={(*book).clone()}
                marks={marks.clone()}
                {is_old}
                onbook={move |chosen| book.set(Some(chosen))}
            />
        </>
    }
}

fn download(marks: &Marks) {
    let lines = marks.submissions.iter().map(|line| csv_line(&line.cells()));
    // The mark makes Excel read it as UTF-8.
    let text = format!("\u{feff}{}{}", csv_line(&COLUMNS), lines.collect::<String>());
    files::download("ninefold-results.csv", "text/csv", text.as_bytes());
}
