use std::rc::Rc;

use ninefold_core::{Link, Origin, Params, Plan, Playthrough, Refusal, Round, Save, SaveError};
use yew::prelude::*;

use super::app::bad_link;
use super::puzzle::Puzzle;
use super::{alert, button};
use crate::games::View;
use crate::platform::solver::{Answer, Question, use_solver};
use crate::platform::{events, host, page};
use crate::session::{Same, saves};

#[derive(PartialEq, Properties)]
pub struct LoaderProps {
    pub link: Rc<Link>,
    /// What was wrong with the link that this one stands in for.
    #[prop_or_default]
    pub fault: AttrValue,
}

/// Finds the game that a link leads to, and then shows the [`Puzzle`].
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

    let opening = use_memo(link.clone(), |link| link.as_deref().map(open));
    let dealt = use_state(|| None);
    let question = match &*opening {
        Some((Err(Wait::Deal(question)), _)) => Some(question.clone()),
        _ => None,
    };
    let (setter, asked) = (dealt.setter(), link.clone());
    let hear = move |answer: Answer| {
        if let Some(link) = asked.as_ref().filter(|_| answer.is_last) {
            setter.set(Some(from_answer(link, answer).map_err(Wait::Refused)));
        }
    };
    use_solver(question, hear.into());

    let (Some(link), Some((opened, lost))) = (link, &*opening) else {
        return html! { <StudentForm onsubmit={move |id| typed.set(id)} /> };
    };
    match dealt.as_ref().unwrap_or(opened) {
        Ok(save) => {
            let lost = lost
                .map(|fault| format!("{fault} It has been set aside, and this is a fresh one."));
            let notice = lost.map_or_else(|| fault.clone(), AttrValue::from);
            html! { <Puzzle {link} save={save.clone()} {notice} kept={greeting.save} /> }
        }
        Err(Wait::Deal(_)) => html! {
            <main class="splash"><progress aria-label="Dealing" /><p role="status">{ "Dealing the board…" }</p></main>
        },
        Err(Wait::Refused(fault)) if link.is_embedded() || *link == Link::to(link.game()) => {
            html! { <main class="splash">{ alert(&bad_link(fault)) }</main> }
        }
        Err(Wait::Refused(fault)) => {
            html! { <Loader link={Rc::new(Link::to(link.game()))} fault={bad_link(fault)} /> }
        }
    }
}

/// Why there is no game yet.
enum Wait {
    Deal(Question),
    Refused(Refusal),
}

/// The link's saved game or else a fresh one, and what was wrong with a save that couldn't be used.
fn open(link: &Link) -> (Result<Same<Save>, Wait>, Option<SaveError>) {
    let (saved, lost) = saves::load(&link.slot());
    let saved = saved.filter(|save| save.round.play.game() == link.game());
    (saved.map_or_else(|| fresh(link), |save| Ok(Same(Rc::new(save)))), lost)
}

fn fresh(link: &Link) -> Result<Same<Save>, Wait> {
    let (game, options) = (link.game(), link.options());
    if let Some(board) = link.get("board") {
        let play =
            game.read(board, link.params()).and_then(|reading| Playthrough::open(game, reading));
        return Ok(begin(link, play.map_err(Wait::Refused)?, String::new()));
    }
    let seed = link.seed().unwrap_or_else(page::fresh_seed);
    let is_default = !link.is_fixed() && options == Params::new();
    let ready = || (View::for_game(game).ready)(&seed).filter(|_| is_default);
    match game.deal(&options, &seed).map_err(Wait::Refused)?.or_else(ready) {
        Some(position) => Ok(begin(link, Playthrough::new(game, position), String::new())),
        None => {
            let request = options.with("game", game.name).with("task", "deal").with("seed", seed);
            Err(Wait::Deal(Question { request, milliseconds: 120_000 }))
        }
    }
}

fn from_answer(link: &Link, Answer { reply, .. }: Answer) -> Result<Same<Save>, Refusal> {
    if !reply.is_solved() {
        return Err(Refusal::new(reply.message));
    }
    let play = Playthrough::new(link.game(), link.game().restore(&reply.details)?);
    Ok(begin(link, play, reply.moves))
}

/// A fresh game, with the `way` to win that came with its deal, if any did.
fn begin(link: &Link, play: Playthrough, way: String) -> Same<Save> {
    let origin = if link.is_fixed() { Origin::Linked } else { Origin::Dealt };
    let mut round = Round::new(play, origin, link.options());
    round.remember(&Plan { moves: way, advised: false });
    Same(Rc::new(Save { round: Rc::new(round), previous: None }))
}

#[derive(PartialEq, Properties)]
struct StudentFormProps {
    onsubmit: Callback<String>,
}

/// Asks for the student's id. It is no `<form>`, since a sandboxed frame can't submit one.
#[component]
fn StudentForm(StudentFormProps { onsubmit }: &StudentFormProps) -> Html {
    let id = use_state_eq(String::new);
    let typed = id.trim().to_string();
    let submit = (!typed.is_empty()).then(|| onsubmit.reform(move |()| typed.clone()));
    let enter = submit.clone().unwrap_or_default();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" {
            enter.emit(());
        }
    };
    html! {
        <main class="splash">
            <h1>{ "Your own board" }</h1>
            <p>{ "Each student gets a different one. Type your id as your instructor knows it." }</p>
            <label class="field">
                { "Student id" }
                <input type="text" maxlength="200" {onkeydown} oninput={move |event: InputEvent| id.set(events::value(&event))} />
            </label>
            { button("", "Start", "primary", submit.map(|submit| submit.reform(drop))) }
        </main>
    }
}
