use ninefold_core::sliding::{GAP, Goal, Sliding};
use ninefold_core::{Position, Status};
use ninefold_language::{sentences, t};
use yew::prelude::*;

use super::crop::Crop;
use super::faces::{Standing, gap_face, tile_face};
use super::picture_choice::PictureChoice;
use super::picture_part::{PicturePart, part};
use super::settings::{CURSOR, Colors, Numbers, Steering};
use super::similar_tiles::has_similar_tiles;
use super::thumbnail::goal;
use super::use_picture::use_picture;
use super::{coach_overlay, input, messages, rows};
use crate::board::{Board, Drags, Face, GUIDANCE, Grid, Input};
use crate::browser::picture::{Area, Picture};
use crate::controls::{Button, ButtonStyle, Icon, use_settings};
use crate::view::{Guide, Stage};

/// The picture on the tiles.
struct TilePicture {
    picture: Picture,
    /// The part of it that the whole board shows.
    whole: Area,
    has_similar_tiles: bool,
}

/// The tiles in their tray.
#[component]
pub fn SlidingStage(stage: &Stage<Sliding>) -> Html {
    let puzzle = stage.position();
    let size = puzzle.board().size();
    let settings = use_settings();

    let crop: Crop = settings.get();
    let pictured: PictureChoice = settings.get();
    let picture = use_picture(&pictured);
    let look = use_memo((picture, crop, size), |(picture, crop, size)| {
        let picture = picture.clone()?;
        let whole = crop.area(picture.size(), *size);
        Some(TilePicture {
            has_similar_tiles: has_similar_tiles(&picture, whole, *size),
            picture,
            whole,
        })
    });
    let is_peeking = use_state_eq(|| false);
    let peeking = is_peeking.setter();
    use_effect_with(stage.revision(), move |_| peeking.set(false));

    let has_own_goal = *puzzle.goal() != Goal::Last;
    let can_peek = pictured != PictureChoice::No || has_own_goal;
    let shows_goal = can_peek && *is_peeking;
    let is_whole = shows_goal || puzzle.status() == Status::Won;
    let has_numbers = match (&*look, settings.get()) {
        (None, _) => true,
        (Some(look), Numbers::WhereAlike) => look.has_similar_tiles && !is_whole,
        (Some(_), Numbers::Always) => !is_whole,
        (Some(_), Numbers::Never) => false,
    };

    let board = if shows_goal { puzzle.target() } else { puzzle.board() };
    let homes = puzzle.target().cells();
    let before = if shows_goal { None } else { stage.before() };
    let came_from = before.map(|before| before.board().cells());
    let coaching = stage.guide().filter(|&guide| *guide != Guide::default() && !shows_goal);
    let colors: Colors = settings.get();
    let grid = Grid::new(size, |cell| {
        let tile = board.tiles()[cell];
        let home = homes[usize::from(tile)];
        let cutout = look.as_ref().as_ref().map(|TilePicture { picture, whole, .. }| {
            html! { <PicturePart picture={picture.clone()} area={part(*whole, size, home)} /> }
        });
        if tile == GAP {
            let content = if is_whole { cutout.unwrap_or_default() } else { Html::default() };
            return Face { content, ..gap_face() };
        }
        let usual = || tile_face(tile, Standing::of(home == cell));
        let face = match (coaching, colors) {
            (Some(guide), _) => coach_overlay::face(tile, cell, size, guide),
            (None, Colors::InPlace) => usual(),
            (None, Colors::Rows) => banded(usual(), size.row_col(home).0),
            (None, Colors::Fringes) => banded(usual(), rows::fringe(puzzle.target(), home)),
        };
        let from = came_from.as_ref().map_or(cell, |cells| cells[usize::from(tile)]);
        Face {
            content: html! { <>{ cutout }if has_numbers { <b>{ tile }</b> }</> },
            key: tile.into(),
            is_hinted: !shows_goal && stage.hinted_cells().contains(&cell),
            ..face
        }
        .arriving(size, from, cell)
    });

    let peeking = is_peeking.setter();
    let steering: Steering = settings.get();
    let oninput = stage.callback(move |stage, input| match input::as_arrow(input) {
        Input::Activate(_) | Input::Arrow(_) if shows_goal => peeking.set(false),
        _ if shows_goal => {}
        input => input::take(stage, &input, steering),
    });

    let class =
        classes!("sliding", look.is_some().then_some("pictured"), is_whole.then_some("whole"));
    let label = if shows_goal { t!("sliding-board-goal") } else { t!("sliding-board") };
    let offer = if shows_goal { t!("sliding-peek-end") } else { t!("sliding-peek") };
    let arrows_play = !settings.is_on(CURSOR);
    let exploring = if arrows_play { t!("sliding-guidance") } else { "" };
    let guidance = sentences([exploring, GUIDANCE.text()]);
    let hovers = steering == Steering::Hover;
    let peek = move |()| is_peeking.set(!shows_goal);
    html! {
        <>
            <Board {grid} {label} {class} {oninput} {guidance} {arrows_play} {hovers} drags={Drags::Plain}>
                { coaching.map(|guide| coach_overlay::routes(board, guide)) }
            </Board>
            if can_peek {
                <div class="stage-tools">
                    if has_own_goal {
                        <p class="goal">{ goal(puzzle) }{ messages::goal(puzzle.goal()) }</p>
                    }
                    <Button
                        label={offer}
                        icon={Icon::Eye}
                        kind={ButtonStyle::Small}
                        class="peek"
                        onclick={peek}
                    />
                </div>
            }
        </>
    }
}

/// `face` in the colour of a row or a fringe.
fn banded(face: Face, band: usize) -> Face {
    Face { class: "tile banded".into(), style: format!("--band:{band}").into(), ..face }
}
