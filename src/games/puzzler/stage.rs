use ninefold_core::puzzler::{self, EMPTY, Puzzler, Rules, points, write_moves};
use ninefold_core::{Params, Position, Status, Verdict};
use yew::prelude::*;

use super::motion::{Motion, spot};
use super::palette::Palette;
use super::rewind::Rewind;
use super::{ONE_CLICK, worth};
use crate::components::{Board, Face, Grid, Input, button};
use crate::games::Stage;
use crate::platform::pointer::Phase;
use crate::session::Action;

/// The marbles in their box.
#[component]
pub fn PuzzlerStage(stage: &Stage) -> Html {
    let puzzler: &Puzzler = stage.position();
    let (board, size) = (puzzler.board(), puzzler.board().size());
    let palette = Palette::of(stage);
    let motion = Motion::of(stage, &palette).unwrap_or_default();

    // The cell that was pressed and in which revision, so that any change of position deselects.
    let pressed = use_state_eq(|| None::<(usize, u32)>);
    let anchor = pressed.filter(|&(_, revision)| revision == stage.revision).map(|(cell, _)| cell);
    let selected = anchor.map(|cell| board.group(cell)).unwrap_or_default();

    let sizes = group_sizes(board);
    let grid = Grid::new(size, |cell| {
        let letter = board.cells()[cell];
        if letter == EMPTY {
            return Face::new("Empty", "hole");
        }
        let (state, class) =
            if selected.contains(&cell) { (", selected", " selected") } else { ("", "") };
        let label = match sizes[cell] {
            1 => format!("{}, alone", palette.name(letter)),
            size => format!("{}, group of {size}{state}", palette.name(letter)),
        };
        let origin = motion.origin(cell);
        Face {
            key: if origin == cell { 0 } else { stage.revision },
            is_hinted: stage.hint.as_ref().is_some_and(|hint| hint.cells.contains(&cell)),
            ..Face::new(label, format!("marble {}{class}", palette.color(letter)))
        }
        .arriving(size, origin, cell)
    });
    let badge = anchor.map(|cell| {
        let text = format!("{} · +{}", selected.len(), points(selected.len()));
        html! { <span class="spot badge" ~style={spot(size, cell)}><b>{ text }</b></span> }
    });

    let now = stage.clone();
    let oninput = Callback::from(move |input| {
        let cell = match input {
            Input::Activate(cell) => Some(cell),
            // A finger that slips a little is still tapping.
            Input::Drag { from, over, drag } if drag.phase == Phase::Drop && over == Some(from) => {
                over
            }
            Input::Key(_, key) if key == "Escape" && anchor.is_some() => {
                now.say("Nothing is selected.".into());
                None
            }
            _ => return,
        };
        let selects = |&cell: &usize| press(&now, cell, selected.contains(&cell));
        pressed.set(cell.filter(selects).map(|cell| (cell, now.revision)));
    });

    let is_playing = puzzler.status() == Status::Playing;
    let is_lost = stage.hint.as_ref().is_some_and(|hint| hint.verdict == Verdict::Impossible);
    let offers_rewind = is_lost && is_playing && stage.round.play.can_undo();
    let offers_points =
        is_playing && puzzler.rules() == Rules::SameGame && stage.link.allows("solve");
    let for_points = stage.act.reform(|_| Action::Solve(Params::new().with("aim", "points")));
    html! {
        <>
            <Board {grid} label="Marbles" class="puzzler" {oninput}>
                <div aria-hidden="true">{ motion.pops }</div>
                <div aria-hidden="true">{ badge }</div>
            </Board>
            if offers_rewind || offers_points {
                <div class="stage-tools">
                    if offers_points {
                        { button("solve", "Play for points", "small", Some(for_points)) }
                    }
                    if offers_rewind { <Rewind ..stage.clone() /> }
                </div>
            }
        </>
    }
}

/// Answers a press on `cell`, and says whether its group is selected now.
fn press(stage: &Stage, cell: usize, was_selected: bool) -> bool {
    let board = stage.position::<Puzzler>().board();
    match board.group(cell).len() {
        0 => stage.say("There is no marble there.".into()),
        1 => stage.say("A lone marble can't be removed.".into()),
        _ if was_selected || ONE_CLICK.is_on(&stage.settings) => {
            stage.play(write_moves(board.size(), &[cell]));
        }
        size => {
            let color = Palette::of(stage).color(board.cells()[cell]);
            stage.say(format!(
                "Selected {size} {color}, worth {}. Press again to remove.",
                worth(size)
            ));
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
