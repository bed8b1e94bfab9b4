use ninefold_core::sliding::{GAP, Goal, Sliding};
use ninefold_core::{Direction, Status};
use yew::prelude::*;

use super::CURSOR;
use super::crop::Crop;
use super::look::{Cutout, has_twins, part, use_picture};
use crate::components::{Board, Face, Grid, Input, button};
use crate::games::Stage;
use crate::platform::pointer::{Phase, Point};

/// How many pixels make a swipe.
const SWIPE: f64 = 18.0;

/// The tiles in their tray.
#[component]
pub fn SlidingStage(stage: &Stage) -> Html {
    let puzzle: &Sliding = stage.position();
    let size = puzzle.board().size();
    let setting = |name| stage.settings.get(name).unwrap_or_default();

    let crop = Crop::parse(setting("crop"));
    let picture = use_picture(setting("picture"));
    let look = use_memo((picture, crop, size), |(picture, crop, size)| {
        let picture = picture.clone()?;
        let whole = crop.area(picture.size(), *size);
        Some((has_twins(&picture, whole, *size), picture, whole))
    });
    let is_peeking = use_state_eq(|| false);
    let peeking = is_peeking.setter();
    use_effect_with(stage.revision, move |_| peeking.set(false));

    let can_peek = look.is_some() || *puzzle.goal() != Goal::Last;
    let shows_goal = can_peek && *is_peeking;
    let is_whole = shows_goal || stage.round.play.status() == Status::Won;
    let has_numbers = match (&*look, setting("numbers")) {
        (None, _) => true,
        (Some((has_twins, ..)), choice) => {
            !is_whole && (choice == "1" || (choice != "0" && *has_twins))
        }
    };

    let board = if shows_goal { puzzle.target() } else { puzzle.board() };
    let homes = puzzle.target().cells();
    let came_from = stage
        .before
        .as_ref()
        .filter(|_| !shows_goal)
        .map(|before| before.of::<Sliding>().board().cells());
    let grid = Grid::new(size, |cell| {
        let tile = board.tiles()[cell];
        let home = homes[usize::from(tile)];
        let cutout = look.as_ref().as_ref().map(|(_, picture, whole)| {
            html! { <Cutout picture={picture.clone()} area={part(*whole, size, home)} /> }
        });
        if tile == GAP {
            let content = cutout.filter(|_| is_whole).unwrap_or_default();
            return Face { content, ..Face::new("Gap", "gap") };
        }
        let is_hinted = stage.hint.as_ref().is_some_and(|hint| hint.cells.contains(&cell));
        let label = format!("Tile {tile}{}", if home == cell { ", in place" } else { "" });
        Face {
            content: html! { <>{ cutout }if has_numbers { <b>{ tile }</b> }</> },
            key: tile.into(),
            is_hinted: is_hinted && !shows_goal,
            ..Face::new(label, if home == cell { "tile home" } else { "tile" })
        }
        .arriving(
            size,
            came_from.as_ref().map_or(cell, |cells| cells[usize::from(tile)]),
            cell,
        )
    });

    let has_swiped = use_mut_ref(|| false);
    let (now, peeking) = (stage.clone(), is_peeking.setter());
    let oninput = Callback::from(move |input| match input {
        Input::Activate(_) | Input::Arrow(_) if shows_goal => peeking.set(false),
        Input::Activate(cell) => push(&now, cell),
        Input::Arrow(direction) => slide(&now, direction),
        Input::Drag { from, drag, .. } if !shows_goal => {
            let way = drag.to.minus(drag.from);
            let is_far = way.length() >= SWIPE;
            let was_far = drag.phase != Phase::Start && *has_swiped.borrow();
            has_swiped.replace(was_far || is_far);
            match drag.phase {
                _ if was_far => {}
                Phase::Cancel => {}
                _ if is_far => swipe(&now, from, heading(way)),
                Phase::Drop => push(&now, from),
                _ => {}
            }
        }
        _ => {}
    });

    let class =
        classes!("sliding", look.is_some().then_some("pictured"), is_whole.then_some("whole"));
    let label = if shows_goal { "The goal" } else { "Sliding puzzle" };
    let offer = if shows_goal { "Back to the game" } else { "Peek at the goal" };
    let peek = Callback::from(move |_| is_peeking.set(!shows_goal));
    html! {
        <>
            <Board {grid} {label} {class} {oninput} arrows_play={!CURSOR.is_on(&stage.settings)} />
            if can_peek {
                <div class="stage-tools">{ button("eye", offer, "small", Some(peek)) }</div>
            }
        </>
    }
}

fn push(stage: &Stage, cell: usize) {
    let puzzle: &Sliding = stage.position();
    match (puzzle.push(cell), puzzle.board().tiles()[cell]) {
        (Some((_, tiles)), _) => {
            stage.play(tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
        }
        (None, GAP) => stage.say("That is the gap.".into()),
        (None, tile) => stage.say(format!("Tile {tile} isn't in the gap's row or column.")),
    }
}

fn slide(stage: &Stage, direction: Direction) {
    match stage.position::<Sliding>().tile_going(direction) {
        Some(tile) => stage.play(tile.to_string()),
        None => stage.say(format!("No tile can slide {}.", direction.name())),
    }
}

/// A swipe towards the gap pushes the tile that it began on. Any other works like an arrow key.
fn swipe(stage: &Stage, from: usize, direction: Direction) {
    match stage.position::<Sliding>().push(from) {
        Some((way, _)) if way == direction => push(stage, from),
        _ => slide(stage, direction),
    }
}

fn heading(Point { x, y }: Point) -> Direction {
    match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
