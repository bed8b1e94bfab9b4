use gloo::timers::callback::Interval;
use ninefold_app::components::{Alert, Button, FileButton, Icon, Kind, Note, TextArea, TextField};
use ninefold_app::platform::files;
use ninefold_app::platform::storage::STORES;
use ninefold_app::store::assignments;
use ninefold_core::{Link, Refusal, text};
use ninefold_solve::verify::{COLUMNS, Row, csv};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::batch::{Batch, may_be_of};
use super::shelf;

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
    let records = use_state_eq(AttrValue::default);
    let link = use_state_eq(AttrValue::default);
    let problem = use_state_eq(|| None::<Refusal>);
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

    let check = {
        let (batch, problem) = (batch.clone(), problem.setter());
        let (records, link) = ((*records).clone(), (*link).clone());
        move |()| {
            let started = Batch::new(&records, &link);
            problem.set(started.as_ref().err().cloned());
            batch.replace(started.ok());
            redraw.force_update();
        }
    };
    let onrecords = text_setter(&records);
    let onlink = text_setter(&link);
    let onfile = {
        let (onrecords, problem) = (onrecords.clone(), problem.setter());
        move |file| spawn_local(read_records(file, onrecords.clone(), problem.clone()))
    };
    let address = above.clone().unwrap_or_default();
    let take_above = onlink.reform(move |()| address.clone());

    let shown = batch.borrow().as_ref().map(|batch| {
        let is_old = !batch.is_of(&records, &link);
        html! { <>{ caution(batch, is_old, &onlink) }{ table(batch, is_old) }</> }
    });
    html! {
        <>
            <Note text={CAVEAT} />
            <TextArea
                label="Records: one a line, or a platform's export that has them"
                example="NF1~game=sliding~…"
                value={&*records}
                oninput={onrecords}
            />
            <TextField
                label="The assignment's link, to check that each student had the right board"
                value={&*link}
                oninput={onlink}
            />
            <div class="row">
                <Button
                    label="Check the records"
                    icon={Icon::Check}
                    kind={Kind::Primary}
                    onclick={check}
                />
                <FileButton label="Choose a file of records" {onfile} />
                <Button
                    label="Use the link above"
                    disabled={above.is_none()}
                    onclick={take_above}
                />
            </div>
            <Alert problem={(*problem).clone()} />
            { shown }
        </>
    }
}

fn text_setter(state: &UseStateHandle<AttrValue>) -> Callback<String> {
    let setter = state.setter();
    Callback::from(move |text: String| setter.set(text.into()))
}

async fn read_records(
    file: File,
    fill: Callback<String>,
    problem: UseStateSetter<Option<Refusal>>,
) {
    problem.set(files::read_text(&file, 20).await.map(|text| fill.emit(text)).err());
}

/// What the instructor must know before they trust the table. `onlink` takes another assignment.
fn caution(batch: &Batch, is_old: bool, onlink: &Callback<String>) -> Html {
    let warning = |text: &'static str| html! { <p class="note warning" role="alert">{ text }</p> };
    if is_old {
        return warning("This table is old: the records or the link have changed. Check again.");
    }
    if batch.assignment.is_none() {
        return warning(
            "The boards weren't checked: without the assignment's link, any solved board passes.",
        );
    }
    let strays = if batch.is_done() { batch.strays() } else { Vec::new() };
    let Some(stray) = strays.first() else { return Html::default() };
    let (count, all) = (strays.len(), batch.records.len());
    let problem = Refusal::new(format!(
        "Records of a different assignment: {count} of {all}. They get 0% here. Load the one that \
         they were played under, or give its link."
    ));
    let theirs = assignments::all(STORES.device).into_iter().find_map(|kept| {
        let link = Link::parse(&kept.address).ok().filter(|link| may_be_of(stray, link))?;
        let label = format!("Use {}", shelf::name(&link));
        let onclick = onlink.reform(move |()| kept.address.clone());
        (Some(link) != batch.assignment).then(|| html! { <Button {label} {onclick} /> })
    });
    html! { <><Alert {problem} /><div class="row">{ theirs }</div></> }
}

fn table(batch: &Batch, is_old: bool) -> Html {
    let rows = batch.rows.clone();
    let download = move |()| {
        let lines = rows.iter().map(|row| csv(&row.cells()));
        // The mark makes Excel read it as UTF-8.
        let text = format!("\u{feff}{}{}", csv(&COLUMNS), lines.collect::<String>());
        files::download("ninefold-results.csv", "text/csv", text.as_bytes());
    };
    let (checked, all) = (batch.rows.len(), batch.records.len());
    let solved = batch.rows.iter().filter(|row| !row.is_fault()).count();
    html! {
        <>
            <p role="status">{ format!("Checked {checked} of {all}: {solved} valid and solved.") }</p>
            <div class={classes!("table", is_old.then_some("old"))} role="region" aria-label="Results" tabindex="0">
                <table>
                    <thead><tr>for name in HEADINGS { <th scope="col">{ name }</th> }</tr></thead>
                    <tbody>{ for batch.rows.iter().map(line) }</tbody>
                </table>
            </div>
            <div class="row">
                <Button
                    label="Download CSV"
                    icon={Icon::Download}
                    disabled={!batch.is_done() || is_old}
                    onclick={download}
                />
            </div>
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
