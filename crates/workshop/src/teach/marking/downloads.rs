//! The table as a CSV file, and the feedback as a zip.

use ninefold_app::browser::files;
use ninefold_app::controls::{Button, Icon};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_marking::{Marks, csv_line, feedback_files, zip};
use yew::prelude::*;

/// The buttons for both. `lines` gives the table's cells under its `columns`.
pub fn downloads(
    marks: &PtrEq<Marks>,
    columns: &'static [&'static str],
    lines: impl Fn() -> Vec<Vec<String>> + 'static,
) -> Html {
    let save_table = move |()| {
        let lines = String::from_iter(lines().iter().map(|cells| csv_line(cells)));
        // The mark makes Excel read it as UTF-8.
        let text = format!("\u{feff}{}{lines}", csv_line(columns));
        files::download("ninefold-results.csv", "text/csv", text.as_bytes());
    };
    let marks = marks.clone();
    let save_feedback = move |()| {
        let bytes = zip::write(&feedback_files(&marks)).expect("writing to memory can't fail");
        files::download("ninefold-feedback.zip", "application/zip", &bytes);
    };
    html! {
        <div class="row">
            <Button label="Download CSV" icon={Icon::Download} onclick={save_table} />
            <Button label="Download the feedback" icon={Icon::Download} onclick={save_feedback} />
        </div>
    }
}
