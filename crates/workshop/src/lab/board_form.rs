//! The form that brings another board: a typed, pasted or dropped one, or a new deal.

use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::browser::{events, files};
use ninefold_app::controls::{Alert, Button, Choice, Icon, LinkButton, Select, use_dropped};
use ninefold_app::session::AnyOptions;
use ninefold_core::{Game, Refusal, Size};
use yew::prelude::*;

use super::board_spec::BoardSpec;
use super::part::LabPart;
use super::sat::DroppedFile;

#[derive(PartialEq, Properties)]
pub(super) struct BoardFormProps {
    pub part: LabPart,
    /// What was asked for.
    pub spec: BoardSpec,
    /// The position that is shown.
    pub shown: Option<BoardSpec>,
    pub size: Option<Size>,
    pub is_dealing: bool,
    /// Whether there may be a link to the game.
    pub can_leave: bool,
    pub onload: Callback<BoardSpec>,
}

/// What was typed, and what came of loading it. It lasts until another board is shown.
#[derive(Clone, Default)]
struct BoardFormState {
    shown: Option<BoardSpec>,
    text: Option<String>,
    fault: Option<Refusal>,
    notices: String,
}

/// The board in `text`, and what should be said of how it was read.
fn read(game: &Game, text: &str, setup: &AnyOptions) -> Result<(BoardSpec, String), Refusal> {
    let imported = game.import(text, setup.params())?;
    Ok((BoardSpec::of(&*imported.current()?), imported.notices.join(" ")))
}

#[component]
pub(super) fn BoardForm(props: &BoardFormProps) -> Html {
    let game = props.part.game();
    let state = use_state(BoardFormState::default);
    let blank = BoardFormState { shown: props.shown.clone(), ..BoardFormState::default() };
    let form = if state.shown == props.shown { (*state).clone() } else { blank.clone() };
    let set_form = Callback::from(move |form| state.set(form));

    let current = props.shown.as_ref().unwrap_or(&props.spec);
    let text = form.text.unwrap_or_else(|| current.text().into());
    let setups = props.part.setup(&current.options());
    let setup = setups.clone().map(Choice::into_selected).unwrap_or_default();

    // A text that is refused changes nothing but this form.
    let load = set_form.reform({
        let (blank, onload) = (blank.clone(), props.onload.clone());
        move |(text, setup): (String, AnyOptions)| match read(game, &text, &setup) {
            Ok((spec, notices)) => {
                onload.emit(spec.clone());
                BoardFormState { shown: Some(spec), notices, ..BoardFormState::default() }
            }
            Err(fault) => BoardFormState { text: Some(text), fault: Some(fault), ..blank.clone() },
        }
    });
    let load_text = load.reform({
        let setup = setup.clone();
        move |text| (text, setup.clone())
    });
    let load_with = load.reform({
        let text = text.clone();
        move |setup| (text.clone(), setup)
    });
    let (part, ontext, report, unchanged) =
        (props.part, load_text.clone(), set_form.clone(), blank.clone());
    let onfile = events::spawning(async move |file| {
        if part == LabPart::Sat && DroppedFile::read(&file).await.0 != DroppedFile::Board {
            return;
        }
        match files::read_text(&file, files::BOARD_MEGABYTES).await {
            Ok(text) => load_text.emit(text),
            Err(fault) => report.emit(BoardFormState { fault: Some(fault), ..unchanged.clone() }),
        }
    });
    use_dropped(onfile, ontext);

    let oninput = set_form.reform(move |event: InputEvent| BoardFormState {
        text: Some(events::value(&event)),
        ..blank.clone()
    });
    let deal = props.onload.reform({
        let (spec, setup, size) = (props.spec.clone(), setup.clone(), props.size);
        move |()| spec.another(&setup, size, fresh_seed())
    });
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
            <Alert problem={form.fault} />
            <p class="note" aria-live="polite">
                if props.is_dealing { { "Dealing…" } } else { { form.notices } }
            </p>
        </section>
    }
}
