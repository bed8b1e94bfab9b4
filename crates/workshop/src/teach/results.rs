use gloo::timers::callback::Interval;
use ninefold_app::components::{alert, button, file_button, note, text_area, text_field};
use ninefold_app::platform::files;
use ninefold_core::{Params, text};
use ninefold_solve::verify::{COLUMNS, Row, csv};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::batch::Batch;

const CAVEAT: &str = "A finished game gives the student a record to hand in. A record proves a \
                      valid solution, but not who found it or with what help from elsewhere, so \
                      it suits low-stakes credit.";

const HEADINGS: [&str; 9] =
    ["Student", "Board", "Valid", "Solved", "Moves", "Minimum", "Help", "Score", "Note"];

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    /// The link of the assignment on this page.
    pub above: Option<String>,
}

/// Replays a class's records, in slices so that the page stays alive.
#[component]
pub fn Results(ResultsProps { above }: &ResultsProps) -> Html {
    // The records, the link, and what is wrong with them.
    let form = use_state_eq(Params::new);
    let (setter, old) = (form.setter(), (*form).clone());
    let change = Callback::from(move |change: Params| setter.set(old.clone().and(&change)));
    let batch = use_mut_ref(|| None::<Batch>);
    let redraw = use_force_update();

    let is_busy = batch.borrow().as_ref().is_some_and(|batch| !batch.is_done());
    let (working, again) = (batch.clone(), redraw.clone());
    use_effect_with(is_busy, move |&is_busy| {
        let work = move || {
            if working.borrow_mut().as_mut().is_some_and(Batch::work) {
                again.force_update();
            }
        };
        let ticker = is_busy.then(|| Interval::new(0, work));
        move || drop(ticker)
    });

    let (started, entered) = (batch.clone(), (*form).clone());
    let check = change.reform(move |_| {
        let value = |name| entered.get(name).unwrap_or_default();
        let new = Batch::new(value("records"), value("link"));
        let problem = new.as_ref().err().map(ToString::to_string).unwrap_or_default();
        started.replace(new.ok());
        redraw.force_update();
        Params::new().with("problem", problem)
    });
    let fill = change.clone();
    let take = Callback::from(move |file: File| {
        let fill = fill.clone();
        spawn_local(async move {
            let bytes = files::read_bytes(&file, 20).await;
            let text = bytes.and_then(|bytes| text::Encoding::of(&bytes).decode_all(&bytes));
            fill.emit(match text {
                Ok(text) => Params::new().with("records", text).with("problem", ""),
                Err(refusal) => Params::new().with("problem", refusal),
            });
        });
    });
    let take_above =
        above.clone().map(|link| change.reform(move |_| Params::new().with("link", &link)));

    let records = "Records: one a line, or a platform's export that has them";
    let link = "The assignment's link, to check that each student had the right board";
    let shown = batch.borrow().as_ref().map(table);
    html! {
        <>
            { note(CAVEAT) }
            { text_area("records", records, "NF1~game=sliding~…", &form, &change) }
            { text_field("link", link, &form, &change) }
            <div class="row">
                { button("check", "Check the records", "primary", Some(check)) }
                { file_button("Choose a file of records", "", &take) }
                { button("", "Use the link above", "", take_above) }
            </div>
            { alert(form.get("problem").unwrap_or_default()) }
            { shown }
        </>
    }
}

fn table(batch: &Batch) -> Html {
    let rows = batch.rows.clone();
    let download = batch.is_done().then_some(Callback::from(move |_| {
        let lines = rows.iter().map(|row| csv(&row.cells()));
        // The mark makes Excel read it as UTF-8.
        let text = format!("\u{feff}{}{}", csv(&COLUMNS), lines.collect::<String>());
        files::download("ninefold-results.csv", "text/csv", text.as_bytes());
    }));
    let (checked, all) = (batch.rows.len(), batch.records.len());
    let solved = batch.rows.iter().filter(|row| !row.is_fault()).count();
    html! {
        <>
            <p role="status">{ format!("Checked {checked} of {all}: {solved} valid and solved.") }</p>
            <div class="table" role="region" aria-label="Results" tabindex="0">
                <table>
                    <thead><tr>for name in HEADINGS { <th scope="col">{ name }</th> }</tr></thead>
                    <tbody>{ for batch.rows.iter().map(line) }</tbody>
                </table>
            </div>
            <div class="row">{ button("download", "Download CSV", "", download) }</div>
        </>
    }
}

fn line(row: &Row) -> Html {
    let word = |is: bool| if is { "yes" } else { "no" }.to_string();
    let cells = [
        row.student.clone(),
        text::excerpt(&row.board),
        word(row.valid),
        word(row.solved),
        row.moves.to_string(),
        row.minimum.map(|minimum| minimum.to_string()).unwrap_or_default(),
        word(row.assisted),
        format!("{}%", row.marks),
        row.message.clone(),
    ];
    html! {
        <tr class={row.is_fault().then_some("fault")}>for cell in cells { <td>{ cell }</td> }</tr>
    }
}
