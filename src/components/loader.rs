use std::rc::Rc;

use ninefold_core::{Link, Params};
use yew::prelude::*;

use super::app::bad_link;
use super::puzzle::Puzzle;
use super::{alert, button, text_field};
use crate::platform::host;
use crate::platform::solver::{Answer, use_solver};
use crate::session::opening::{self, Opening};

#[derive(PartialEq, Properties)]
pub struct LoaderProps {
    pub link: Rc<Link>,
    /// What was wrong with the link that this one stands in for.
    #[prop_or_default]
    pub fault: AttrValue,
}

/// Finds the student and the game that a link leads to, and then shows the [`Puzzle`].
#[component]
pub fn Loader(LoaderProps { link, fault }: &LoaderProps) -> Html {
    let greeting = host::use_greeting();
    let typed = use_state_eq(String::new);
    let id = if typed.is_empty() { greeting.student.trim() } else { typed.as_str() };
    let link = match (link.asks_student(), id) {
        (true, "") => None,
        (true, id) => Some(Rc::new(link.for_student(id))),
        (false, _) => Some(link.clone()),
    };

    let opening = use_memo(link.clone(), |link| link.as_deref().map(opening::open));
    let dealt = use_state(|| None);
    let question = match &*opening {
        Some((Opening::Dealing(question), _)) => Some(question.clone()),
        _ => None,
    };
    let (setter, asked) = (dealt.setter(), link.clone());
    let hear = move |Answer { reply, is_last }| {
        if let Some(link) = asked.as_ref().filter(|_| is_last) {
            setter.set(Some(opening::dealt(link, reply)));
        }
    };
    use_solver(question, hear.into());

    let (Some(link), Some((opening, lost))) = (link, &*opening) else {
        return html! { <StudentForm onsubmit={move |id| typed.set(id)} /> };
    };
    let plain = Link::to(link.game());
    match dealt.as_ref().unwrap_or(opening) {
        Opening::Ready(save, notices) => {
            let (save, notices) = (save.clone(), notices.clone());
            let fault = lost.clone().map_or_else(|| fault.clone(), AttrValue::from);
            html! { <Puzzle {link} {save} {notices} {fault} kept={greeting.save} /> }
        }
        Opening::Dealing(_) => html! {
            <main class="splash">
                <progress aria-label="Dealing" />
                <p role="status">{ "Dealing the board…" }</p>
            </main>
        },
        Opening::Refused(fault) if link.is_embedded() || *link == plain => {
            html! { <main class="splash">{ alert(&bad_link(fault)) }</main> }
        }
        Opening::Refused(fault) => {
            html! { <Loader link={Rc::new(plain)} fault={bad_link(fault)} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct StudentFormProps {
    onsubmit: Callback<String>,
}

/// Asks for the student's id. It is no `<form>`, since a sandboxed frame can't submit one.
#[component]
fn StudentForm(StudentFormProps { onsubmit }: &StudentFormProps) -> Html {
    let form = use_state_eq(Params::new);
    let setter = form.setter();
    let onchange = Callback::from(move |change| setter.set(change));
    let id = form.get("id").unwrap_or_default().trim().to_string();
    let submit = (!id.is_empty()).then(|| onsubmit.reform(move |()| id.clone()));
    let enter = submit.clone().unwrap_or_default();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" {
            enter.emit(());
        }
    };
    html! {
        <main class="splash" {onkeydown}>
            <h1>{ "Your own board" }</h1>
            <p>{ "Each student gets another one. Type your id as your instructor knows it." }</p>
            { text_field("id", "Student id", &form, &onchange) }
            { button("", "Start", "primary", submit.map(|submit| submit.reform(drop))) }
        </main>
    }
}
