use std::cell::RefCell;
use std::rc::Rc;

use ninefold_core::lightup::{self, ClueState, Field, GAME, LightUp, SIDES};
use ninefold_language::t;
use ninefold_protocol::lightup::SolutionCount;
use yew::prelude::*;

use super::PROFILE;
use super::brush::{BRUSHES, Brush, filled};
use super::faces::clue;
use super::solution_count::{self, use_solutions};
use super::stroke::Stroke;
use crate::board::{Board, Drags, Face, Grid};
use crate::browser::dom;
use crate::controls::{
    Button, ButtonStyle, Checkbox, Choice, Dialog, DraftBar, Edit, Icon, Selects, lists, use_draft,
};
use crate::view::{ToolProps, share_own};

/// Draws a puzzle, and says meanwhile how many solutions it has.
#[component]
pub fn EditorDialog(ToolProps { stage, close, .. }: &ToolProps<LightUp>) -> Html {
    let game = stage.position().board().without_lights();
    let handle = use_draft(&GAME, game.to_string());
    let board = Rc::new(handle.draft().text.parse().unwrap_or_else(|_| game.clone()));
    let chosen = use_state_eq(|| Brush { field: Field::Block, is_symmetric: false });
    let stroke = use_memo(board.clone(), |_| RefCell::new(Stroke::default()));
    let redraw = use_force_update();
    let is_sharing = use_state_eq(|| false);
    let solutions = use_solutions(&board);

    // With a clue more or less, the verdict tells about the puzzle in play.
    let assist = stage.callback(|stage, ()| stage.assist());
    use_effect_with(is_variant(&board, &game), move |&is_variant| {
        if is_variant {
            assist.emit(());
        }
    });

    let puzzle = LightUp::new(lightup::Board::clone(&board));
    let sharing = is_sharing.setter();
    if *is_sharing {
        return share_own(&PROFILE, &puzzle, Callback::from(move |()| sharing.set(false)));
    }

    let traced = chosen.trace(&board, &stroke.borrow());
    let grid = grid(traced.as_ref().unwrap_or(&board), solutions.as_ref());
    let (drawn, brush, edit) = (board.clone(), *chosen, handle.edit.clone());
    let oninput = move |input| {
        let heard = brush.hear(&drawn, &mut stroke.borrow_mut(), input);
        match heard {
            Some(board) => edit.emit(Edit::Change(board.to_string())),
            None => redraw.force_update(),
        }
    };
    let brushes = BRUSHES.map(|(field, _)| {
        let pick = chosen.setter();
        let onclick = move |()| pick.set(Brush { field, ..brush });
        html! {
            <Button label="" kind={ButtonStyle::Small} pressed={field == brush.field} {onclick}>
                { swatch(field) }
            </Button>
        }
    });

    let change = handle.edit.reform(Edit::Change);
    let change_to = |text: String| change.reform(move |()| text.clone());
    let drawn = board.clone();
    let resize = change.reform(move |size| filled(size, |row, col| drawn.field(row, col).ok()));
    let blank = filled(board.size(), |_, _| None);
    let leave = close.clone();
    let play = stage.callback(move |stage, ()| {
        leave.emit(());
        stage.open(puzzle.clone());
    });
    html! {
        <Dialog
            key="editor"
            title={t!("lightup-editor")}
            class="wide printed lightup-editor"
            onclose={close}
        >
            <DraftBar handle={handle.clone()} blank={blank.clone()} />
            <h3 dir="auto">{ handle.draft().title() }</h3>
            <div class="lightup-switch" role="group" aria-label={t!("lightup-brushes")}>
                { for brushes }
            </div>
            <div class="canvas">
                <Board
                    {grid}
                    label={t!("lightup-draft")}
                    class="lightup"
                    {oninput}
                    drags={Drags::WithAlternate}
                />
            </div>
            <p class="verdict" role="status">{ solution_count::sentence(solutions.as_ref()) }</p>
            <Selects lists={lists(Choice::sides(board.size(), SIDES), &resize)} />
            <Checkbox
                label={t!("lightup-symmetric")}
                checked={brush.is_symmetric}
                onchange={move |is_symmetric| chosen.set(Brush { is_symmetric, ..brush })}
            />
            <footer>
                <Button label={t!("lightup-clear")} onclick={change_to(blank)} />
                <Button
                    label={t!("lightup-copy-game")}
                    disabled={*board == game}
                    onclick={change_to(game.to_string())}
                />
                <Button
                    label={t!("lightup-share")}
                    icon={Icon::Share}
                    onclick={move |()| sharing.set(true)}
                />
                <Button label={t!("lightup-print")} icon={Icon::Print} onclick={|()| dom::print()} />
                <Button label={t!("lightup-play")} kind={ButtonStyle::Primary} onclick={play} />
            </footer>
        </Dialog>
    }
}

/// Whether `draft` isn't `game`, but has most of its blocks.
fn is_variant(draft: &lightup::Board, game: &lightup::Board) -> bool {
    let blocks =
        || game.fields().iter().zip(draft.fields()).filter(|(old, _)| **old != Field::Empty);
    let kept = blocks().filter(|(_, new)| **new != Field::Empty).count();
    draft != game && draft.size() == game.size() && 2 * kept > blocks().count()
}

/// The faces of `board`, with a letter wherever two of its `solutions` differ.
fn grid(board: &lightup::Board, solutions: Option<&SolutionCount>) -> Grid {
    let brushes = BRUSHES.map(|(field, _)| (field, face(field)));
    let letters = [t!("lightup-solution-a"), t!("lightup-solution-b")].map(|letter| {
        let label = t!("lightup-cell-only-in", letter);
        Face { content: html! { letter }, ..Face::new(label, "open involved") }
    });
    Grid::new(board.size(), |cell| match solution_count::only_in(solutions, cell) {
        Some(solution) => letters[solution].clone(),
        None => {
            let field = board.fields()[cell];
            let drawn = brushes.iter().find(|(own, _)| *own == field);
            drawn.map_or_else(|| face(field), |(_, face)| face.clone())
        }
    })
}

fn face(field: Field) -> Face {
    match field {
        Field::Clue(number) => clue(number, ClueState::Wanting),
        Field::Block => Face::new(t!("lightup-cell-block"), "block"),
        Field::Empty | Field::Light => Face::new(t!("lightup-cell-empty"), "open"),
    }
}

fn swatch(field: Field) -> Html {
    let Face { label, class, content, .. } = face(field);
    let class = format!("swatch {class}");
    html! { <span {class} role="img" aria-label={label}>{ content }</span> }
}

#[test]
fn a_variant_has_most_of_the_games_blocks_and_some_change() {
    let of_game = |draft: &str| is_variant(&draft.parse().unwrap(), &"3:1cBc0".parse().unwrap());
    assert_eq!(["3:1cBcB", "3:1cBc0", "3:i", "3:1h"].map(of_game), [true, false, false, false]);
}
