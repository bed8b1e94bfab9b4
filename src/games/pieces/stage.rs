use std::collections::BTreeMap;

use ninefold_core::pieces::{Board as Layout, Move, Pieces};
use ninefold_core::{Direction, Status};
use ninefold_language::t;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::art::{draw_piece, draw_seams};
use super::input::{Selection, SelectionEffect};
use super::messages::{CellFacts, describe_cell};
use crate::board::{Board, Drags, Face, GUIDANCE, Grid, Input, cell_of};
use crate::browser::events::use_in_turn;
use crate::browser::pointer::{Point, REPEATS};
use crate::controls::{Button, ButtonStyle, Glyph, Icon};
use crate::session::Change;
use crate::view::Stage;

const PIN: Icon = Icon::Own("pin");

/// Something that the player does with the selection.
type SelectionChange = Box<dyn FnOnce(&mut Selection, &Pieces) -> SelectionEffect>;

/// The pieces in their tray, and the buttons that turn and pin one.
#[component]
pub fn PiecesStage(stage: &Stage<Pieces>) -> Html {
    let position = stage.position();
    let size = position.board().size();
    // Not a state: the events of a drag can come faster than renders.
    let shared = use_mut_ref(Selection::default);
    shared.borrow_mut().follow(stage.revision(), stage.change() == Change::Loaded);
    let selection = shared.borrow();

    let (acting, redraw) = (shared.clone(), use_force_update());
    let perform = stage.callback(move |stage, deed: SelectionChange| {
        let outcome = deed(&mut acting.borrow_mut(), stage.position());
        match outcome {
            SelectionEffect::Play(action) => stage.play(&[action]),
            SelectionEffect::Narrate(heard, shown) => stage.narrate(heard, shown),
            SelectionEffect::Refuse(reason) => stage.refuse(reason),
            SelectionEffect::Nothing => {}
        }
        redraw.force_update();
    });
    let oninput = perform.reform(|input: Input| -> SelectionChange {
        Box::new(|selection, now| selection.hear(input, now))
    });
    let act = use_in_turn(perform.reform(|(action, cell)| -> SelectionChange {
        Box::new(move |selection, now| selection.act(action, cell, now))
    }));

    // Not the board's own right click, which is a long press too: fingers rest before they drag.
    let turn = act.clone();
    let oncontextmenu = move |event: MouseEvent| {
        let Some(cell) = cell_of(&event, size) else { return };
        event.prevent_default();
        let is_touch =
            event.dyn_ref::<PointerEvent>().is_some_and(|event| event.pointer_type() == "touch");
        if event.button() == 2 && !is_touch {
            turn.emit((if event.shift_key() { Move::TurnLeft } else { Move::TurnRight }, cell));
        }
    };
    let current = selection.current;
    let tool = |icon: Icon, label: &'static str, action: fn(usize) -> Move| {
        let act = act.clone();
        let onclick = move |()| current.into_iter().for_each(|cell| act.emit((action, cell)));
        let disabled = current.is_none();
        let class = classes!((icon != PIN).then_some(REPEATS));
        html! { <Button {label} {icon} kind={ButtonStyle::Small} {class} {disabled} {onclick} /> }
    };
    let is_pinned = selection.current.is_some_and(|cell| position.is_pinned(cell));
    let class =
        classes!("pieces", (stage.round().play.status() == Status::Won).then_some("solved"));
    // A move changes few labels and a drag none, so those of the last render are used again.
    let labels = use_mut_ref(BTreeMap::<CellFacts, AttrValue>::new);
    let known = labels.take();
    let grid = Grid::new(size, |cell| {
        let facts = facts(position, &selection, cell);
        let label = known.get(&facts).cloned().unwrap_or_else(|| describe_cell(facts).into());
        labels.borrow_mut().insert(facts, label.clone());
        face(stage, &selection, cell, label)
    });
    html! {
        <div class="pieces-stage" {oncontextmenu}>
            <Board {grid} label={t!("pieces-board")} guidance={GUIDANCE.text()} {class} {oninput} drags={Drags::Plain}>
                { draw_seams(position.board()) }
            </Board>
            <div class="stage-tools" dir="ltr">
                { tool(Icon::Own("turn-left"), t!("pieces-turn-left"), Move::TurnLeft) }
                { tool(Icon::Own("turn-right"), t!("pieces-turn-right"), Move::TurnRight) }
                { tool(PIN, if is_pinned { t!("pieces-unpin") } else { t!("pieces-pin") }, Move::Pin) }
            </div>
        </div>
    }
}

fn facts(position: &Pieces, selection: &Selection, cell: usize) -> CellFacts {
    CellFacts {
        piece: position.board().pieces()[cell],
        seams: Direction::ALL.map(|way| position.board().matches(cell, way)),
        is_pinned: position.is_pinned(cell),
        is_held: selection.held == Some(cell),
    }
}

fn face(stage: &Stage<Pieces>, selection: &Selection, cell: usize, label: AttrValue) -> Face {
    let position = stage.position();
    let (board, is_pinned) = (position.board(), position.is_pinned(cell));
    let dragged = selection.dragged.filter(|dragged| dragged.from == cell);
    let mut class = String::from("piece");
    for (applies, name) in [
        (is_pinned, " pinned"),
        (selection.held == Some(cell), " held"),
        (selection.current == Some(cell), " current"),
        (dragged.is_some(), " dragged"),
        (
            selection.dragged.is_some_and(|dragged| dragged.to == cell && dragged.from != cell),
            " target",
        ),
    ] {
        if applies {
            class += name;
        }
    }

    let motion = match selection.dropped {
        Some(dropped) if dropped.to == cell => Some((dropped.from, 0, dropped.shift)),
        // The last move has been shown already.
        Some(dropped) if dropped.to == dropped.from => None,
        _ => stage.before().and_then(|before| origin(before.board(), board, cell)),
    };
    let (from, quarters, Point { x, y }) = motion.unwrap_or((cell, 0, Point::default()));
    let ((from_row, from_col), (row, col)) =
        (board.size().row_col(from), board.size().row_col(cell));
    let (down, across) = (from_row as i32 - row as i32, from_col as i32 - col as i32);
    let turn = [0, -90, -180, 90][quarters];
    let mut style =
        format!("--dx:{across};--dy:{down};--x:{}px;--y:{}px;--turn:{turn}deg", x as i32, y as i32);
    if let Some(Point { x, y }) = dragged.map(|dragged| dragged.shift) {
        style += &format!(";translate:{}px {}px", x as i32, y as i32);
    }
    if motion.is_some() {
        class += " moving";
    }
    let art = draw_piece(board.pieces()[cell]);
    Face {
        style: style.into(),
        content: html! { <>{ art }if is_pinned { <i><Glyph icon={PIN} /></i> }</> },
        key: motion.map_or(0, |_| stage.revision() + selection.drops),
        is_hinted: stage.hinted_cells().first() == Some(&cell),
        trial: stage.trials().level(|start| {
            start.board().pieces()[cell] != board.pieces()[cell]
                || start.is_pinned(cell) != is_pinned
        }),
        ..Face::new(label, class)
    }
}

/// Where the piece on `cell` came from, and by how many quarter turns clockwise, if it changed.
fn origin(before: &Layout, after: &Layout, cell: usize) -> Option<(usize, usize, Point)> {
    let (old, new) = (before.pieces(), after.pieces());
    let has_changed = |&cell: &usize| old.get(cell).is_some_and(|piece| *piece != new[cell]);
    let mut sources = [cell].into_iter().chain(0..new.len()).filter(has_changed);
    let (from, quarters) = sources.find_map(|from| Some((from, old[from].turns_to(new[cell])?)))?;
    has_changed(&cell).then_some((from, quarters, Point::default()))
}
