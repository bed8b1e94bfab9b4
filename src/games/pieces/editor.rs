use ninefold_core::pieces::{Board, GAME, Pieces, SIDES, shuffled};
use ninefold_core::{Random, Size};
use ninefold_language::t;
use yew::prelude::*;

use super::PROFILE;
use super::partial_set::PartialSet;
use super::print::sheet;
use super::side_picker::SidePicker;
use super::solutions::{Solutions, use_count, verdict};
use crate::controls::{
    Alert, Button, ButtonStyle, Choice, Dialog, DraftBar, Edit, Icon, Selects, TextArea, lists,
    use_draft,
};
use crate::view::{ToolProps, share_own};

#[derive(Clone, Copy, PartialEq)]
enum EditorPage {
    Editor,
    Print,
    Share,
}

/// Takes the pieces of a cardboard puzzle, and says whether and how they can be solved.
#[component]
pub fn EditorDialog(ToolProps { stage, close, .. }: &ToolProps<Pieces>) -> Html {
    let handle = use_draft(&GAME, PartialSet::blank(Size::new(3, 3)).to_string());
    let draft = PartialSet::parse(&handle.draft().text);
    let board = draft.board();
    let answer = use_count(board.as_ref(), stage);
    let showing = use_state_eq(|| EditorPage::Editor);
    let last_typed = use_mut_ref(String::new);
    let show = |part: EditorPage| {
        let setter = showing.setter();
        Callback::from(move |()| setter.set(part))
    };
    match (&board, *showing) {
        (Some(set), EditorPage::Print) => return sheet(set, show(EditorPage::Editor)),
        (Some(set), EditorPage::Share) => {
            return share_own(&PROFILE, &Pieces::new(unsolved(set)), show(EditorPage::Editor));
        }
        _ => {}
    }

    let onchange = handle.edit.reform(|draft: PartialSet| Edit::Change(draft.to_string()));
    let change_to = |draft: PartialSet| onchange.reform(move |()| draft.clone());
    let before = draft.clone();
    let resize = onchange.reform(move |size| before.resized(size));
    let before = draft.clone();
    let oninput = handle.edit.reform(move |text: String| {
        // The letters of one piece are one step.
        let added = text.strip_prefix(&before.text).unwrap_or_default();
        let goes_on = added.len() == 1 && added != " " && added != "\n";
        let was_typed = last_typed.replace(text.clone()) == before.text && !before.text.is_empty();
        let typed = before.typed(text).to_string();
        if goes_on && was_typed { Edit::Extend(typed) } else { Edit::Change(typed) }
    });
    let play = stage.callback({
        let (board, close) = (board.clone(), close.clone());
        move |stage, ()| {
            if let Some(board) = &board {
                close.emit(());
                stage.open(Pieces::new(unsolved(board)));
            }
        }
    });

    let blanks = draft.fitting().iter().filter(|side| side.is_none()).count();
    let result = match (&board, draft.problem()) {
        (Some(_), _) => verdict(&answer),
        (None, Some(_)) => String::new(),
        _ if draft.text.is_empty() => t!("pieces-begin").into(),
        (None, None) => t!("pieces-to-go", sides = blanks),
    };
    let blank = PartialSet::blank(draft.size);
    let disabled = board.is_none();
    html! {
        <Dialog key="editor" title={t!("pieces-editor")} class="wide set-editor" onclose={close}>
            <DraftBar handle={handle.clone()} blank={blank.to_string()} />
            <div class="result">
                <p aria-live="polite">{ result }</p>
                <Alert problem={draft.problem()} />
            </div>
            <section>
                <Selects lists={lists(Choice::sides(draft.size, SIDES), &resize)} />
                if draft.has_too_many() {
                    <Button label={t!("pieces-drop-extra")} onclick={change_to(draft.cut_to_size())} />
                }
                <SidePicker draft={draft.clone()} onchange={&onchange} />
            </section>
            <section>
                <TextArea
                    label={t!("pieces-or-type")}
                    example="S2G2B1G2 S1O2B2O1 …"
                    rows=3
                    capitals=true
                    value={draft.text.clone()}
                    {oninput}
                />
                if let Some(set) = board {
                    <Solutions key={set.to_string()} set={set.clone()} counted={answer.finding.unwrap_or_default()} />
                }
            </section>
            <footer>
                <Button label={t!("pieces-clear")} onclick={change_to(blank)} />
                <Button
                    label={t!("pieces-copy")}
                    onclick={change_to(PartialSet::of(stage.position().board()))}
                />
                <Button label={t!("pieces-share")} icon={Icon::Share} {disabled} onclick={show(EditorPage::Share)} />
                <Button label={t!("pieces-print")} icon={Icon::Print} {disabled} onclick={show(EditorPage::Print)} />
                <Button label={t!("pieces-play")} kind={ButtonStyle::Primary} {disabled} onclick={play} />
            </footer>
        </Dialog>
    }
}

/// The pieces as they were entered, unless that gives the solution away.
fn unsolved(board: &Board) -> Board {
    if board.is_solved() {
        shuffled(board, &mut Random::from_seed("unsolved"))
    } else {
        board.clone()
    }
}
