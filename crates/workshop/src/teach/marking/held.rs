//! The submissions for which no mark is written, and the instructor's say in each.

use ninefold_app::browser::events;
use ninefold_app::controls::{Button, Note, TextField};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_marking::{Decision, Marks, Row, parse_mark};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::tables::who;

/// How many are shown at first, and added with each press. Each has a list of the whole class.
const PAGE: usize = 20;

#[derive(PartialEq, Properties)]
pub struct HeldListProps {
    pub marks: PtrEq<Marks>,
    /// Full marks, or what is to be chosen before anything can be decided.
    pub points: Result<f64, &'static str>,
    /// Called with the place of a row, and its decision or none.
    pub ondecide: Callback<(usize, Option<Decision>)>,
}

#[component]
pub fn HeldList(HeldListProps { marks, points, ondecide }: &HeldListProps) -> Html {
    let shown = use_state_eq(|| PAGE);
    // One that is decided keeps its place, so that nothing moves under the pointer.
    let rows = marks.rows.iter().enumerate();
    let rows = rows.filter(|(_, row)| row.held.is_some() || row.decision.is_some());
    let rows: Vec<usize> = rows.map(|(at, _)| at).collect();
    if rows.is_empty() {
        return Html::default();
    }
    let text = match points {
        Ok(_) => {
            "No mark is written for these until you decide. This browser remembers what you do."
                .into()
        }
        Err(missing) => {
            format!("No mark is written for these. {missing} Then you can decide each.")
        }
    };
    let (count, more) = (*shown, shown.setter());
    html! {
        <>
            <h3>{ format!("Held: {}", marks.held().count()) }</h3>
            <Note {text} />
            <ul class="held" aria-label="Held submissions">
                for &at in rows.iter().take(count) {
                    <HeldRow
                        key={at}
                        {at}
                        marks={marks.clone()}
                        points={points.ok()}
                        ondecide={ondecide.reform(move |decision| (at, decision))}
                    />
                }
            </ul>
            if rows.len() > count {
                <div class="row">
                    <Button label={format!("Show more ({} left)", rows.len() - count)} onclick={move |()| more.set(count + PAGE)} />
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct HeldRowProps {
    at: usize,
    marks: PtrEq<Marks>,
    points: Option<f64>,
    ondecide: Callback<Option<Decision>>,
}

#[component]
fn HeldRow(HeldRowProps { at, marks, points, ondecide }: &HeldRowProps) -> Html {
    let row = &marks.rows[*at];
    let item = use_node_ref();
    // The button that was pressed goes away.
    let ondecide = ondecide.reform({
        let item = item.clone();
        move |decision| {
            item.cast::<HtmlElement>().map(|item| item.focus());
            decision
        }
    });
    let name = Some(who(row, marks)).filter(|it| !it.is_empty()).unwrap_or("No name");
    html! {
        <li ref={item} tabindex="-1" class={row.held.is_none().then_some("decided")}>
            <p><b>{ name }</b>{ " " }<span class="note">{ &row.source }</span></p>
            if let Some(reason) = &row.held { <p>{ reason }</p> }
            if let Some(decision) = row.decision {
                <div class="row">
                    <p role="status">{ said(decision, row, marks, *points) }</p>
                    <Button label="Take back" onclick={ondecide.reform(|()| None)} />
                </div>
            }
            if let Some(points) = points.filter(|_| row.held.is_some()) {
                <DecisionForm key={format!("{:?} {}", row.students, marks.students.len())} at={*at} marks={marks.clone()} {points} ondecide={ondecide.reform(Some)} />
            }
        </li>
    }
}

fn said(decision: Decision, row: &Row, marks: &Marks, points: Option<f64>) -> String {
    let names: Vec<&str> =
        row.students.iter().map(|&at| marks.students[at].student.label.as_str()).collect();
    let (names, rounded) = (names.join(" and "), |mark: f64| (mark * 100.0).round() / 100.0);
    match (decision, points) {
        (Decision::Skip, _) => "You skipped it.".into(),
        (Decision::Student(_), _) => format!("You matched it to {names}."),
        (Decision::Mark { share, .. }, Some(points)) => {
            format!("You gave {names} {} out of {points}.", rounded(share * points))
        }
        (Decision::Mark { share, .. }, None) => format!("You gave it {}%.", rounded(share * 100.0)),
    }
}

#[derive(PartialEq, Properties)]
struct DecisionFormProps {
    at: usize,
    marks: PtrEq<Marks>,
    points: f64,
    ondecide: Callback<Decision>,
}

#[component]
fn DecisionForm(DecisionFormProps { at, marks, points, ondecide }: &DecisionFormProps) -> Html {
    let (students, row) = (&marks.students, &marks.rows[*at]);
    let own = if let [only] = row.students[..] { Some(only) } else { None };
    let (student, mark) = (use_state_eq(|| own), use_state_eq(String::new));
    let option = |at: usize, is_selected: bool| {
        html! { <option value={at.to_string()} selected={is_selected}>{ &students[at].student.label }</option> }
    };
    let is_known = student.is_some() || !row.students.is_empty();
    let share = parse_mark(&mark).filter(|mark| mark <= points).map(|mark| mark / points);
    let matched = student.filter(|_| *student != own).map(Decision::Student);
    let given = share.filter(|_| is_known).map(|share| Decision::Mark { student: *student, share });
    let button = |label: &'static str, decision: Option<Decision>| {
        let ondecide = ondecide.clone();
        let onclick = move |()| decision.into_iter().for_each(|it| ondecide.emit(it));
        html! { <Button {label} disabled={decision.is_none()} {onclick} /> }
    };
    let (choose, write) = (student.setter(), mark.setter());
    html! {
        <div class="row decision">
            <div class="row">
                <label class="field">
                    { "Student" }
                    <select onchange={move |event: Event| choose.set(events::value(&event).parse().ok())}>
                        if own.is_none() {
                            <option value="" selected=true>{ if is_known { "The whole group" } else { "Choose one" } }</option>
                        }
                        if !row.likely.is_empty() {
                            <optgroup label="Likely">for &at in &row.likely { { option(at, false) } }</optgroup>
                        }
                        <optgroup label="Everyone">
                            for at in 0..students.len() { { option(at, own == Some(at)) } }
                        </optgroup>
                    </select>
                </label>
                { button("Match", matched) }
            </div>
            <div class="row">
                <TextField label={format!("Mark, 0 to {points}")} value={(*mark).clone()} oninput={move |text| write.set(text)} />
                { button("Give this mark", given) }
                { button("Skip", Some(Decision::Skip)) }
            </div>
        </div>
    }
}
