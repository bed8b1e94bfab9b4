use std::rc::Rc;

use gloo::timers::callback::Interval;
use ninefold_app::components::{alert, button, file_button};
use ninefold_app::platform::{events, files, page};
use ninefold_core::{Link, Record, Refusal, refuse, text};
use ninefold_solve::verify::{COLUMNS, Row, Verifier, csv};
use ninefold_solve::{Flow, Job, SLICE};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

/// How many milliseconds one record's minimum may take.
const PATIENCE: f64 = 15_000.0;

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    /// The link of the assignment on this page.
    pub above: Option<String>,
}

/// Replays a class's records, in slices so that the page stays alive.
#[component]
pub fn Results(ResultsProps { above }: &ResultsProps) -> Html {
    let (records, link, problem) =
        (use_state_eq(String::new), use_state_eq(String::new), use_state_eq(String::new));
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

    let (started, report, entered) =
        (batch.clone(), problem.setter(), (records.to_string(), link.to_string()));
    let check = move |_| {
        let new = Batch::new(&entered.0, &entered.1);
        report.set(new.as_ref().err().map(Refusal::to_string).unwrap_or_default());
        started.replace(new.ok());
        redraw.force_update();
    };
    let (fill, report) = (records.setter(), problem.setter());
    let take = Callback::from(move |file: File| {
        let (fill, report) = (fill.clone(), report.clone());
        spawn_local(async move {
            match files::read_bytes(&file, 20).await.and_then(|bytes| text::decode(&bytes)) {
                Ok(text) => fill.set(text),
                Err(refusal) => report.set(refusal.to_string()),
            }
        });
    });
    let typing =
        |setter: UseStateSetter<String>| move |event: InputEvent| setter.set(events::value(&event));
    let take_above = above.clone().map(|above| {
        let setter = link.setter();
        Callback::from(move |_| setter.set(above.clone()))
    });

    let shown = batch.borrow().as_ref().map(table);
    html! {
        <>
            <p class="note">
                { "A finished game gives the student a record to hand in. A record proves a valid solution, \
                   but not who found it or with what help from elsewhere, so it suits low-stakes credit." }
            </p>
            <label class="field">
                { "Records: one a line, or a platform's export that has them" }
                <textarea rows="4" spellcheck="false" wrap="off" placeholder="NF1~game=sliding~…" value={records.to_string()} oninput={typing(records.setter())} />
            </label>
            <label class="field">
                { "The assignment's link, to check that each student had the right board" }
                <input type="text" value={link.to_string()} oninput={typing(link.setter())} />
            </label>
            <div class="row">
                { button("check", "Check the records", "primary", Some(check.into())) }
                { file_button("Choose a file of records", "", &take) }
                { button("", "Use the link above", "", take_above) }
            </div>
            { alert(&problem) }
            { shown }
        </>
    }
}

struct Batch {
    records: Vec<String>,
    verifier: Verifier,
    rows: Rc<Vec<Row>>,
    /// When the record in hand was begun.
    began: Option<f64>,
}

impl Batch {
    fn new(text: &str, link: &str) -> Result<Self, Refusal> {
        let records: Vec<String> = Record::find_all(text).into_iter().map(String::from).collect();
        if records.is_empty() {
            refuse!("Paste some records first.");
        }
        // Out of a frame's snippet, if that is what was pasted.
        let link = link.split('"').find(|part| part.contains('#')).unwrap_or(link).trim();
        let assignment = (!link.is_empty()).then(|| Link::parse(link)).transpose()?;
        Ok(Self { records, verifier: Verifier::new(assignment)?, rows: Rc::default(), began: None })
    }

    fn is_done(&self) -> bool {
        self.rows.len() == self.records.len()
    }

    /// Works for about a frame, and says whether there are new rows.
    fn work(&mut self) -> bool {
        let (pause, before) = (page::now() + 25.0, self.rows.len());
        while !self.is_done() && page::now() < pause {
            let began = *self.began.get_or_insert_with(|| {
                self.verifier.begin(&self.records[self.rows.len()]);
                page::now()
            });
            let is_late = page::now() - began > PATIENCE && self.verifier.may_stop();
            if is_late || self.verifier.step(SLICE) == Flow::Done {
                Rc::make_mut(&mut self.rows).push(self.verifier.row());
                self.began = None;
            }
        }
        self.rows.len() > before
    }
}

fn table(batch: &Batch) -> Html {
    let rows = batch.rows.clone();
    let download = move |_| {
        let lines = rows.iter().map(|row| csv(&row.cells()));
        // The mark makes Excel read it as UTF-8.
        let text = format!("\u{feff}{}{}", csv(&COLUMNS), lines.collect::<String>());
        files::download("ninefold-results.csv", "text/csv", text.as_bytes());
    };
    let solved = batch.rows.iter().filter(|row| !row.is_fault()).count();
    let summary = format!(
        "Checked {} of {}: {solved} valid and solved.",
        batch.rows.len(),
        batch.records.len()
    );
    let word = |is: bool| if is { "yes" } else { "no" }.to_string();
    html! {
        <>
            <p role="status">{ summary }</p>
            <div class="table" role="region" aria-label="Results" tabindex="0">
                <table>
                    <thead><tr>
                        for name in ["Student", "Board", "Valid", "Solved", "Moves", "Minimum", "Help", "Score", "Note"] {
                            <th scope="col">{ name }</th>
                        }
                    </tr></thead>
                    <tbody>
                        for row in batch.rows.iter() {
                            <tr class={row.is_fault().then_some("fault")}>
                                for cell in [
                                    row.student.clone(),
                                    text::excerpt(&row.board),
                                    word(row.valid),
                                    word(row.solved),
                                    row.moves.to_string(),
                                    row.minimum.map(|minimum| minimum.to_string()).unwrap_or_default(),
                                    word(row.assisted),
                                    format!("{}%", row.marks),
                                    row.message.clone(),
                                ] {
                                    <td>{ cell }</td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <div class="row">{ button("download", "Download CSV", "", batch.is_done().then(|| download.into())) }</div>
        </>
    }
}
