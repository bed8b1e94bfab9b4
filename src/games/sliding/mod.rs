//! The sliding puzzle.

mod crop;
mod look;
mod picture_dialog;
mod stage;

use ninefold_core::sliding::{self, SIDES, Sliding};
use ninefold_core::{Difficulty, Params, Position, Reply, Size, Verdict};
use yew::prelude::*;

use super::{Advice, Feat, Field, Finale, Stage, Toggle, Tool, View, count};
use picture_dialog::PictureDialog;
use stage::SlidingStage;

pub use look::{adopt, own_crop, own_picture, pictures};

const CURSOR: Toggle = Toggle {
    name: "cursor",
    label: "Arrow keys move a cursor, not the tiles (for screen readers)",
    default: false,
};

/// The sliding puzzle's look and controls.
pub static VIEW: View = View {
    how_to_play: "Slide the tiles into the gap until they stand in order. Press a tile beside the \
                  gap to move it, or one further along the gap's row or column to push several. \
                  Each tile that slides is one move.",
    controls: &[
        ("Click, tap or swipe", "slide a tile"),
        ("Arrow keys", "slide a tile that way, or move the cursor if Settings say so"),
        ("Enter or Space", "slide the tile under the cursor"),
    ],
    fields,
    narrate,
    fault: |position| position.of::<Sliding>().why_unsolvable(),
    finale,
    feats: |play| vec![Feat { name: "Moves", value: play.moves() as i32, more_is_better: false }],
    advice: Advice::Plan(hint),
    counts_moves: true,
    example: "2 8 7\n5 3 4\n6 1 0",
    open_fields,
    shares: &[("ninefold", "Text")],
    toggles: &[CURSOR],
    tools: &[Tool {
        label: "Picture",
        icon: "picture",
        is_standalone: false,
        takes_pictures: true,
        dialog: |props| html! { <PictureDialog ..props /> },
    }],
    ..View::of(&sliding::GAME, |stage| html! { <SlidingStage ..stage /> })
};

fn goal() -> Field {
    let goals = [("", "In order, gap last"), ("first", "Gap first"), ("snail", "Snail")];
    Field::choice("goal", "Goal", &goals)
}

fn open_fields() -> Vec<Field> {
    let mut goal = goal();
    goal.choices.push(("board".into(), "Another board".into()));
    vec![goal]
}

fn fields(options: &Params) -> Vec<Field> {
    let mut fields = Field::size(options, SIDES, 3);
    let size = Size::from_options(options, SIDES, 3).unwrap_or(Size::new(3, 3));

    let mut distance = Field::choice("distance", "Exact distance", &[("", "Any")]);
    let exact = |moves: usize| (moves.to_string(), format!("Exactly {moves} moves from solved"));
    distance.choices.extend((2..=30).step_by(2).map(exact));
    let has_distance = size == Size::new(3, 3);

    if !has_distance || distance.value(options).is_empty() {
        let mut difficulty = Field::choice("difficulty", "Difficulty", &[("", "Any shuffle")]);
        let bands = [
            ("Easy", Difficulty::Easy),
            ("Medium", Difficulty::Medium),
            ("Hard", Difficulty::Hard),
        ];
        for (name, grade) in bands {
            let (least, most) = sliding::band(grade, size).into_inner();
            let range = match most {
                usize::MAX => format!("{least} or more"),
                _ if least == most => least.to_string(),
                _ => format!("{least} to {most}"),
            };
            difficulty
                .choices
                .push((grade.name().into(), format!("{name}: {range} moves from solved")));
        }
        fields.push(difficulty);
    }
    fields.extend(has_distance.then_some(distance));
    fields.push(goal());
    fields
}

fn narrate(before: &dyn Position, after: &dyn Position, moves: &str) -> String {
    let (before, after) = (before.of::<Sliding>(), after.of::<Sliding>().board());
    let way = before.push(after.gap()).map_or("", |(direction, _)| direction.name());
    format!(
        "Slid {} {way}. The gap is at {}.",
        moves.replace(' ', ", "),
        after.size().place(after.gap())
    )
}

fn hint(position: &dyn Position, tile: &str) -> Reply {
    let puzzle: &Sliding = position.of();
    let cell = puzzle.board().cells()[tile.parse().unwrap_or(0)];
    let way = puzzle.push(cell).map_or("", |(direction, _)| direction.name());
    let message = format!("Hint: slide {tile} {way}, from {}.", puzzle.board().size().place(cell));
    Reply { cells: vec![cell], ..Reply::new(Verdict::Solved, message) }
}

fn finale(stage: &Stage) -> Finale {
    let body = match stage.round.minimum {
        Some(minimum) if minimum == stage.round.play.moves() => "That is the minimum.".into(),
        Some(minimum) => format!("The minimum is {}.", count(minimum, "move")),
        None => String::new(),
    };
    Finale { title: "Solved!", body: html! { <p>{ body }</p> } }
}
