//! The form that brings another board: a typed, pasted or dropped one, or a new deal.

use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::browser::{events, files};
use ninefold_app::controls::{Alert, Button, Choice, Icon, LinkButton, Select, use_dropped};
use ninefold_app::session::AnyOptions;
use ninefold_core::{Game, Refusal, Size};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::part::Part;
use super::sat::Dropped;
use super::subject::Subject;

#[derive(PartialEq, Properties)]
pub(super) struct SourceProps {
    pub part: Part,
    /// What was asked for.
    pub subject: Subject,
    /// The position that is shown.
    pub shown: Option<Subject>,
    /// Its size.
    pub size: Option<Size>,
    /// Why none is shown.
    pub fault: Option<Refusal>,
    /// Whether there may be a link to the game.
    pub can_leave: bool,
    pub onload: Callback<Subject>,
}

/// What was typed, and what came of loading it. It lasts until another board is shown.
#[derive(Clone, Default)]
struct Draft {
    shown: Option<Subject>,
    text: Option<String>,
    fault: Option<Refusal>,
    notices: String,
}

/// A text to load, with its setup.
struct Loading {
    text: String,
    setup: AnyOptions,
}

impl Loading {
    /// The board, and what should be said of how it was read.
    fn read(&self, game: &Game) -> Result<(Subject, String), Refusal> {
        let reading = game.import(&self.text, self.setup.params())?;
        let position = reading.current()?;
        Ok((Subject::of(&*position), reading.notices.join(" ")))
    }
}

#[component]
pub(super) fn Source(props: &SourceProps) -> Html {
    let game = props.part.game();
    let state = use_state(Draft::default);
    let blank = Draft { shown: props.shown.clone(), ..Draft::default() };
    let draft = if state.shown == props.shown { (*state).clone() } else { blank.clone() };
    let redraft = Callback::from(move |draft| state.set(draft));

    let current = props.shown.as_ref().unwrap_or(&props.subject);
    let text = draft.text.unwrap_or_else(|| current.text().into());
    let setups = props.part.setup(&current.options());
    let setup = setups.clone().map(Choice::into_selected).unwrap_or_default();

    // A text that is refused changes nothing but the draft.
    let load = redraft.reform({
        let (blank, onload) = (blank.clone(), props.onload.clone());
        move |loading: Loading| match loading.read(game) {
            Ok((subject, notices)) => {
                onload.emit(subject.clone());
                Draft { shown: Some(subject), notices, ..Draft::default() }
            }
            Err(fault) => Draft { text: Some(loading.text), fault: Some(fault), ..blank.clone() },
        }
    });
    let load_text = load.reform({
        let setup = setup.clone();
        move |text| Loading { text, setup: setup.clone() }
    });
    let load_with = load.reform({
        let text = text.clone();
        move |setup| Loading { text: text.clone(), setup }
    });
    let refuse = redraft.reform({
        let blank = blank.clone();
        move |fault| Draft { fault: Some(fault), ..blank.clone() }
    });
    let ontext = load_text.clone();
    let part = props.part;
    let onfile = move |file| spawn_local(load_file(part, file, load_text.clone(), refuse.clone()));
    use_dropped(onfile.into(), ontext);

    let oninput = redraft.reform(move |event: InputEvent| Draft {
        text: Some(events::value(&event)),
        ..blank.clone()
    });
    let deal = props.onload.reform({
        let (subject, setup, size) = (props.subject.clone(), setup.clone(), props.size);
        move |()| subject.another(&setup, size, fresh_seed())
    });
    let is_dealing = props.shown.is_none() && props.fault.is_none();
    html! {
        <section class="lab-source" aria-label="The board">
            <div class="field lab-text">
                <label for="lab-board">{ "Board, in any format" }</label>
                <textarea id="lab-board" rows="1" spellcheck="false" value={text} {oninput} />
            </div>
            if let Some(choice) = setups { <Select ..choice.calling(&load_with) /> }
            <div class="row">
                <Button
                    label="Load"
                    icon={Icon::Open}
                    onclick={load_with.reform(move |()| setup.clone())}
                />
                <Button label="Deal another" icon={Icon::Restart} onclick={deal} />
                if let (Some(shown), true) = (&props.shown, props.can_leave) {
                    <LinkButton label="Play" icon={Icon::Play} href={shown.to_game(game)} />
                }
            </div>
            <Alert problem={draft.fault.or(props.fault.clone())} />
            <p class="note" aria-live="polite">
                if is_dealing { { "Dealing…" } } else { { draft.notices } }
            </p>
        </section>
    }
}

async fn load_file(part: Part, file: File, load: Callback<String>, refuse: Callback<Refusal>) {
    if part == Part::Sat && Dropped::read(&file).await.0 != Dropped::Board {
        return;
    }
    match files::read_board(&file).await {
        Ok(text) => load.emit(text),
        Err(fault) => refuse.emit(fault),
    }
}
