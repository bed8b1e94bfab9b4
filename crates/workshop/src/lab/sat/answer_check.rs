//! A SAT solver's output, shown on the board.

use ninefold_app::browser::events;
use ninefold_app::controls::{Alert, Button, ButtonStyle, Icon, use_dropped};
use ninefold_app::format::count;
use ninefold_core::Refusal;
use ninefold_core::answers::Answer;
use ninefold_core::lightup;
use yew::prelude::*;

use super::dropped_file::{DroppedFile, on_file};
use crate::lab::retained::use_retained_state;
use crate::lab::widgets::card;

/// What is in the box, and what came of showing it.
#[derive(Clone, Default)]
struct PastedOutput {
    text: String,
    answer: Option<Answer<Vec<usize>>>,
}

#[derive(PartialEq, Properties)]
pub(super) struct AnswerCheckProps {
    pub puzzle: lightup::Board,
    /// If there are lights: how many rules they break, and the first of those in words.
    pub faults: Option<(usize, Vec<String>)>,
    pub onlights: Callback<Option<Vec<usize>>>,
}

#[component]
pub(super) fn AnswerCheck(
    AnswerCheckProps { puzzle, faults, onlights }: &AnswerCheckProps,
) -> Html {
    let (PastedOutput { text, answer }, enter) =
        use_retained_state(puzzle.clone(), PastedOutput::default);
    let show = enter.reform({
        let (puzzle, onlights) = (puzzle.clone(), onlights.clone());
        move |text: Result<String, Refusal>| {
            let answer = text.clone().map_or_else(Answer::Unreadable, |text| {
                lightup::read_answer(&puzzle, &text).answer
            });
            onlights.emit(match &answer {
                Answer::Given(cells, _) => Some(cells.clone()),
                _ => None,
            });
            PastedOutput { text: text.unwrap_or_default(), answer: Some(answer) }
        }
    });
    let show_file = show.reform(|(_name, text)| text);
    use_dropped(on_file(Some(DroppedFile::Output), &show_file), Callback::noop());
    let onfile = on_file(None, &show_file);
    let ondrop = move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            events::swallow(&event);
            onfile.emit(file);
        }
    };
    let oninput = enter
        .reform(|event: InputEvent| PastedOutput { text: events::value(&event), answer: None });
    let verdict = match faults {
        Some((0, _)) => "Every clause is true: these lights solve the puzzle.".into(),
        Some((all, _)) => format!(
            "These lights break the rules in {}, marked on the board.",
            count(*all, "place", "places")
        ),
        None if answer == Some(Answer::Unsolvable) => {
            "The solver says that there is no solution, so there are no lights to show.".into()
        }
        None => String::new(),
    };
    let problem = if let Some(Answer::Unreadable(why)) = answer { Some(why) } else { None };
    let is_blank = text.trim().is_empty();
    let content = html! {
        <>
            <div class="field">
                <label for="lab-output">{ "A SAT solver's output" }</label>
                <textarea
                    id="lab-output"
                    rows="3"
                    spellcheck="false"
                    placeholder={"s SATISFIABLE\nv 1 -2 -3 … 0"}
                    value={text.clone()}
                    {oninput}
                    {ondrop}
                />
            </div>
            <div class="row">
                <Button
                    label="Show on the board"
                    icon={Icon::Eye}
                    kind={ButtonStyle::Primary}
                    disabled={is_blank}
                    onclick={show.reform(move |()| Ok(text.clone()))}
                />
                <Button
                    label="Clear the lights"
                    icon={Icon::Close}
                    disabled={faults.is_none()}
                    onclick={onlights.reform(|()| None)}
                />
            </div>
            <Alert {problem} />
            <p role="status">{ verdict }</p>
            if let Some((1.., listed)) = faults {
                <ul class="lab-faults">for fault in listed { <li>{ fault }</li> }</ul>
            }
        </>
    };
    card("Check an answer", "", content)
}
