use ninefold_core::pieces::{Board, Pieces, SIDES, shuffled};
use ninefold_core::{Random, Size};
use yew::prelude::*;

use super::draft::Draft;
use super::entry::Entry;
use super::findings::Findings;
use super::sheet::sheet;
use super::sides::Sides;
use crate::components::{
    Alert, Button, Choice, Dialog, Icon, Kind, Note, Selects, TextArea, lists,
};
use crate::platform::chance::fresh_seed;
use crate::platform::storage::STORES;
use crate::view::ToolProps;
use crate::words::count;

/// The storage key of the draft, which took too many taps to be lost with the dialog.
const DRAFT: &str = "pieces-draft";

/// Takes the pieces of a cardboard puzzle, and says whether and how they can be solved.
#[component]
pub fn Editor(ToolProps { stage, close, .. }: &ToolProps<Pieces>) -> Html {
    let entry = use_state(|| {
        let kept = STORES.device.get(DRAFT).and_then(|text| Draft::parse(&text));
        Entry::of(kept.unwrap_or_else(|| Draft::blank(Size::new(3, 3))))
    });
    let is_printing = use_state_eq(|| false);
    let printing = is_printing.setter();
    let board = entry.board();
    if let (Some(set), true) = (&board, *is_printing) {
        return sheet(set, Callback::from(move |()| printing.set(false)));
    }

    let setter = entry.setter();
    let enter = Callback::from(move |entry: Entry| {
        // The page says so already if nothing can be stored.
        let _ = STORES.device.set(DRAFT, &entry.draft.to_string());
        setter.set(entry);
    });
    let onchange = enter.reform(Entry::of);
    let draft = entry.draft.clone();
    let oninput = enter.reform(move |text| Entry::typed(&draft, text));
    let draft = entry.draft.clone();
    let resize = onchange.reform(move |size| draft.resized(size));
    let in_play = Draft::of(stage.position().board());
    let copy = onchange.reform(move |()| in_play.clone());
    let play = stage.callback({
        let (board, close) = (board.clone(), close.clone());
        move |stage, ()| {
            if let Some(board) = &board {
                close.emit(());
                stage.open(Pieces::new(unsolved(board)));
            }
        }
    });

    let size = entry.draft.size;
    let blanks = entry.draft.sides.iter().filter(|side| side.is_none()).count();
    let blanks = count(blanks, "side", "sides");
    let disabled = board.is_none();
    html! {
        <Dialog title="Check your own set" class="wide set-editor" onclose={close}>
            <section>
                <Selects lists={lists(Choice::sides(size, SIDES), &resize)} />
                <Sides draft={entry.draft.clone()} onchange={&onchange} />
            </section>
            <section>
                <TextArea
                    label="Or type them: north, east, south, west; 1 for a top, 2 for a bottom"
                    example="S2G2B1G2 S1O2B2O1 …"
                    rows=3
                    capitals=true
                    value={entry.text.clone()}
                    {oninput}
                />
                <Alert problem={entry.problem.clone()} />
                if let Some(set) = board {
                    <Findings key={set.to_string()} set={set.clone()} stage={stage.clone()} />
                } else if entry.problem.is_none() {
                    <Note
                        text={format!("{blanks} to go. Let each picture stand for one of yours.")}
                    />
                }
            </section>
            <footer>
                <Button label="Clear" onclick={onchange.reform(move |()| Draft::blank(size))} />
                <Button label="Copy the game's pieces" onclick={copy} />
                <Button
                    label="Print"
                    icon={Icon::Print}
                    {disabled}
                    onclick={move |()| printing.set(true)}
                />
                <Button label="Play this set" kind={Kind::Primary} {disabled} onclick={play} />
            </footer>
        </Dialog>
    }
}

/// The pieces as they were entered, unless that gives the solution away.
fn unsolved(board: &Board) -> Board {
    if board.is_solved() {
        shuffled(board, &mut Random::from_seed(&fresh_seed()))
    } else {
        board.clone()
    }
}
