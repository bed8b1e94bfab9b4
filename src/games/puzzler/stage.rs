use std::collections::BTreeMap;

use ninefold_core::puzzler::{self, EMPTY, Puzzler, Rules, points};
use ninefold_core::{Position, Status};
use ninefold_language::{Words, id, sentences, t};
use ninefold_protocol::Aim;
use yew::prelude::*;

use super::animation::{Motion, spot};
use super::palette::Palette;
use crate::board::{Board, Face, GUIDANCE, Grid, Input};
use crate::browser::pointer::REPEATS;
use crate::controls::{Button, ButtonStyle, Icon, use_settings};
use crate::session::Change;
use crate::store::settings::Toggle;
use crate::view::Stage;

pub const ONE_CLICK: Toggle =
    Toggle { name: "oneclick", label: id!("puzzler-one-click"), default: false };

/// The marbles in their box.
#[component]
pub fn PuzzlerStage(stage: &Stage<Puzzler>) -> Html {
    let puzzler = stage.position();
    let (board, size) = (puzzler.board(), puzzler.board().size());
    let palette = Palette::of(stage.start());
    let motion = Motion::of(stage, &palette).unwrap_or_default();

    // The cell that was pressed and in which revision, so that any change of position deselects.
    let pressed = use_state_eq(|| None::<(usize, u32)>);
    let anchor =
        pressed.filter(|&(_, revision)| revision == stage.revision()).map(|(cell, _)| cell);
    let selected = anchor.map(|cell| board.group(cell)).unwrap_or_default();

    let sizes = group_sizes(board);
    // Marbles that look and sound alike share a face, so that its label is worded only once.
    let mut faces = BTreeMap::new();
    let grid = Grid::new(size, |cell| {
        let (letter, marbles) = (board.cells()[cell], sizes[cell]);
        let is_selected = selected.contains(&cell);
        let face = faces
            .entry((letter, marbles, is_selected))
            .or_insert_with(|| face(&palette, letter, marbles, is_selected));
        if letter == EMPTY {
            return face.clone();
        }
        let origin = motion.origin(cell);
        Face {
            key: if origin == cell { 0 } else { stage.revision() },
            is_hinted: stage.hinted_cells().contains(&cell),
            ..face.clone()
        }
        .arriving(size, origin, cell)
    });
    let badge = anchor.map(|cell| {
        let text = t!("puzzler-badge", marbles = selected.len(), points = points(selected.len()));
        html! { <span class="spot badge" ~style={spot(size, cell)}><b>{ text }</b></span> }
    });

    let is_one_click = use_settings().is_on(ONE_CLICK);
    let oninput = stage.callback(move |stage, input| {
        let cell = match input {
            Input::Activate(cell) => Some(cell),
            Input::Key(_, key) if key == "Escape" && anchor.is_some() => {
                stage.narrate(t!("puzzler-deselected"), "");
                None
            }
            _ => return,
        };
        let selects = |&cell: &usize| press(stage, cell, is_one_click || selected.contains(&cell));
        pressed.set(cell.filter(selects).map(|cell| (cell, stage.revision())));
    });

    // What is left of a tall board lies at its foot.
    let is_stuck = puzzler.status() == Status::Stuck;
    let is_resumed = stage.change() == Change::Loaded && stage.round().play.moves() > 0;
    let spotlight = (is_stuck || is_resumed)
        .then(|| (size.area() - size.cols..size.area()).find(|&cell| board.cells()[cell] != EMPTY))
        .flatten();
    // Selecting and removing are a double tap.
    let class = classes!("puzzler", (!is_one_click).then_some(REPEATS));
    html! {
        <>
            <Board {grid} label={t!("puzzler-board")} guidance={GUIDANCE.text()} {class} {oninput} {spotlight}>
                <div aria-hidden="true">{ motion.pops }</div>
                <div aria-hidden="true">{ badge }</div>
            </Board>
            if puzzler.rules() == Rules::SameGame && stage.link_settings().solve {
                <div class="stage-tools">
                    <Button
                        label={t!("puzzler-for-points")}
                        icon={Icon::Solve}
                        kind={ButtonStyle::Small}
                        disabled={puzzler.status() != Status::Playing}
                        onclick={stage.callback(|stage, ()| stage.solve(Aim::Points))}
                    />
                </div>
            }
        </>
    }
}

/// The face of a cell with `letter`, whose group has so many `marbles`.
fn face(palette: &Palette, letter: u8, marbles: usize, is_selected: bool) -> Face {
    if letter == EMPTY {
        return Face::new(t!("puzzler-cell-empty"), "hole");
    }
    let (marble, color) = (palette.name(letter), palette.color(letter));
    if is_selected {
        Face::new(t!("puzzler-cell-selected", marble, marbles), format!("marble {color} selected"))
    } else {
        Face::new(t!("puzzler-cell", marble, marbles), format!("marble {color}"))
    }
}

/// Answers a press on `cell`, which `removes` its group or else selects it. Says whether the
/// group is selected now.
fn press(stage: &Stage<Puzzler>, cell: usize, removes: bool) -> bool {
    let board = stage.position().board();
    match super::speech::removal(stage.position(), cell) {
        Err(refusal) => stage.refuse(refusal.words()),
        Ok(removal) if removes => stage.play(&[removal]),
        Ok(_) => {
            let marbles = board.group(cell).len();
            let color = Palette::of(stage.start()).color_name(board.cells()[cell]);
            let selected = t!("puzzler-selected", marbles, color, points = points(marbles));
            let tip = t!("puzzler-press-again");
            stage.narrate(sentences([selected.as_str(), tip]), tip);
            return true;
        }
    }
    false
}

/// For each cell, how many marbles its group has.
fn group_sizes(board: &puzzler::Board) -> Vec<usize> {
    let mut sizes = vec![0; board.size().area()];
    for cell in 0..sizes.len() {
        if sizes[cell] == 0 {
            let group = board.group(cell);
            for &member in &group {
                sizes[member] = group.len();
            }
        }
    }
    sizes
}
