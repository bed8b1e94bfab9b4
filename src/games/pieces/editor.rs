use ninefold_core::pieces::{Board, GAME, Pieces, SIDES, shuffled};
use ninefold_core::{Params, Random, Reading, Size};
use yew::prelude::*;

use super::draft::Draft;
use super::findings::Findings;
use super::sheet;
use super::sides::Sides;
use crate::components::{Dialog, alert, button, fields, note};
use crate::games::{Field, ToolProps, count};
use crate::platform::storage::Storage;
use crate::platform::{events, page};
use crate::session::Action;

/// The storage key of the draft, which took too many taps to be lost with the dialog.
const DRAFT: &str = "pieces-draft";

/// The draft, and the text box that stands for it.
#[derive(PartialEq)]
struct Entry {
    draft: Draft,
    text: String,
    /// Why the text isn't a set. The draft is then the last that was.
    problem: String,
}

impl Entry {
    fn of(draft: Draft) -> Self {
        let is_empty = draft.sides.iter().all(Option::is_none);
        Self {
            text: if is_empty { String::new() } else { draft.to_string() },
            draft,
            problem: String::new(),
        }
    }

    fn typed(draft: &Draft, text: String) -> Self {
        // The chosen size shapes a plain list that has as many pieces.
        let shape = draft.size.to_options();
        let read = GAME.read(&text, &shape).or_else(|_| GAME.read(&text, &Params::new()));
        let (draft, problem) = match (read, Draft::parse(&text)) {
            (Ok(reading), _) => (Draft::of(reading.start.of::<Pieces>().board()), String::new()),
            (_, Some(unfinished)) => (unfinished, String::new()),
            _ if text.trim().is_empty() => (Draft::blank(draft.size), String::new()),
            (Err(refusal), None) => (draft.clone(), refusal.to_string()),
        };
        Self { draft, text, problem }
    }
}

/// Takes the pieces of a cardboard puzzle, and says whether and how they can be solved.
#[component]
pub fn Editor(ToolProps { stage, close, .. }: &ToolProps) -> Html {
    let entry = use_state(|| {
        let kept = Storage::Device.get(DRAFT).and_then(|text| Draft::parse(&text));
        Entry::of(kept.unwrap_or_else(|| Draft::blank(Size::new(3, 3))))
    });
    let is_printing = use_state_eq(|| false);
    let board = entry.draft.board().filter(|_| entry.problem.is_empty());
    let printing = is_printing.setter();
    let print = Callback::from(move |wanted| printing.set(wanted));
    if let Some(board) = board.as_ref().filter(|_| *is_printing) {
        return sheet::dialog(board, &print.reform(|()| false));
    }

    let setter = entry.setter();
    let enter = Callback::from(move |entry: Entry| {
        // The page says so already if nothing can be stored.
        let _ = Storage::Device.set(DRAFT, &entry.draft.to_string());
        setter.set(entry);
    });
    let onchange = enter.reform(Entry::of);
    let (draft, size) = (entry.draft.clone(), entry.draft.size);
    let oninput =
        enter.reform(move |event: InputEvent| Entry::typed(&draft, events::value(&event)));
    let (draft, shape) = (entry.draft.clone(), size.to_options());
    let resize = onchange.reform(move |change: Params| {
        draft.resized(Size::from_options(&size.to_options().and(&change), SIDES, 3).unwrap_or(size))
    });
    let in_play = Draft::of(stage.position::<Pieces>().board());
    let copy = onchange.reform(move |_| in_play.clone());
    let play = board.clone().map(|board| {
        let close = close.clone();
        stage.act.reform(move |_| {
            close.emit(());
            Action::Open(Reading::new(Pieces::new(unsolved(&board))))
        })
    });
    let blanks = entry.draft.sides.iter().filter(|side| side.is_none()).count();
    let to_do =
        format!("{} to go. Let each picture stand for one of yours.", count(blanks, "side"));
    html! {
        <Dialog title="Check your own set" class="wide set-editor" onclose={close}>
            <section>
                { fields(&Field::size(&shape, SIDES, 3), &shape, &resize) }
                <Sides draft={entry.draft.clone()} onchange={&onchange} />
            </section>
            <section>
                <label class="field">
                    { "Or type them: north, east, south, west; 1 for a top, 2 for a bottom" }
                    <textarea
                        rows="3"
                        spellcheck="false"
                        autocapitalize="characters"
                        placeholder="S2G2B1G2 S1O2B2O1 …"
                        value={entry.text.clone()}
                        {oninput}
                    />
                </label>
                { alert(&entry.problem) }
                if let Some(set) = board.clone() {
                    <Findings key={set.to_string()} set={set.clone()} stage={stage.clone()} />
                } else if entry.problem.is_empty() {
                    { note(&to_do) }
                }
            </section>
            <footer>
                { button("", "Clear", "", Some(onchange.reform(move |_| Draft::blank(size)))) }
                { button("", "Copy the game's pieces", "", Some(copy)) }
                { button("print", "Print", "", board.map(|_| print.reform(|_| true))) }
                { button("", "Play this set", "primary", play) }
            </footer>
        </Dialog>
    }
}

/// The pieces as they were entered, unless that gives the solution away.
fn unsolved(board: &Board) -> Board {
    if board.is_solved() {
        shuffled(board, &mut Random::from_seed(&page::fresh_seed()))
    } else {
        board.clone()
    }
}
