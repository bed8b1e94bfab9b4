//! Puzzler, the marble game.

mod motion;
mod palette;
mod rewind;
mod stage;

use ninefold_core::puzzler::{self, CLEARING_BONUS, MAX_COLORS, Puzzler, SIDES, points, read_move};
use ninefold_core::{Params, Position, Reply, Size, Status, Verdict};
use yew::prelude::*;

use super::{Advice, Feat, Field, Finale, Stage, Toggle, View, count};
use crate::components::button;
use crate::session::Action;
use palette::Palette;
use rewind::Rewind;
use stage::PuzzlerStage;

const ONE_CLICK: Toggle =
    Toggle { name: "oneclick", label: "Remove a group with one click", default: false };

/// Puzzler's look and controls.
pub static VIEW: View = View {
    how_to_play: "Clear the board. Press a marble to select all of its colour that are joined to \
                  it, and press again to remove them; a lone marble stays. The rest fall and close \
                  up. A group of n scores (n − 2)² and clearing adds 1,000, but if you get stuck, \
                  each colour left costs what it would have scored as a group.",
    controls: &[
        ("Click or tap", "select a group, then remove it"),
        ("Arrow keys", "move the cursor"),
        ("Enter or Space", "select the group under the cursor, then remove it"),
        ("Escape", "select nothing"),
    ],
    fields,
    narrate,
    finale,
    feats: |play| {
        let value = play.current().of::<Puzzler>().score();
        vec![Feat { name: "Score", value, more_is_better: true }]
    },
    tallies: |position| vec![("Score", position.of::<Puzzler>().score().to_string())],
    advice: Advice::Plan(hint),
    example: "ABBC\nCAAC\nCDDB",
    open_fields: || vec![rules("As the text implies, or else Puzzler")],
    shares: &[("ninefold", "Text"), ("tatham", "Tatham's game ID")],
    toggles: &[ONE_CLICK],
    ..View::of(&puzzler::GAME, |stage| html! { <PuzzlerStage ..stage /> })
};

fn rules(default: &str) -> Field {
    let choices = [("", default), ("samegame", "SameGame: empty columns close to the left")];
    Field::choice("rules", "Rules", &choices)
}

fn fields(options: &Params) -> Vec<Field> {
    let mut fields = Field::size(options, SIDES, 7);
    let pairs = Size::from_options(options, SIDES, 7).map_or(MAX_COLORS, |size| size.area() / 2);
    let most = pairs.clamp(2, MAX_COLORS);
    fields.push(Field::number("colors", "Colours", 2..=most, most.min(5)));
    fields.push(rules("Puzzler: rows close to the right"));
    fields
}

/// The marbles that the move `word` removes.
fn group_of(puzzler: &Puzzler, word: &str) -> Vec<usize> {
    let board = puzzler.board();
    let cell = read_move(word).ok().and_then(|(row, col)| board.size().cell(row, col));
    cell.map(|cell| board.group(cell)).unwrap_or_default()
}

/// What a group of `size` is worth, in words.
fn worth(size: usize) -> String {
    count(points(size) as usize, "point")
}

fn narrate(before: &dyn Position, after: &dyn Position, _moves: &str) -> String {
    let (before, after) = (before.of::<Puzzler>(), after.of::<Puzzler>());
    let left = after.board().marbles();
    let gain = count((after.earned() - before.earned()) as usize, "point");
    format!("Removed {} for {gain}. {left} left.", before.board().marbles() - left)
}

fn hint(position: &dyn Position, word: &str) -> Reply {
    let puzzler: &Puzzler = position.of();
    let cells = group_of(puzzler, word);
    let place = puzzler.board().size().place(cells.first().copied().unwrap_or_default());
    let message = format!("Hint: remove the group of {} at {place}.", cells.len());
    Reply { cells, moves: word.into(), ..Reply::new(Verdict::Solved, message) }
}

fn finale(stage: &Stage) -> Finale {
    let puzzler: &Puzzler = stage.position();
    let (score, earned) = (puzzler.score(), puzzler.earned());
    if puzzler.status() == Status::Won {
        let text = format!("Score {score}: {earned} for groups and {CLEARING_BONUS} for clearing.");
        return Finale { title: "Cleared!", body: html! { <p>{ text }</p> } };
    }
    let palette = Palette::of(stage);
    let name = |&(color, left): &(u8, usize)| format!("{left}\u{a0}{}", palette.color(color));
    let stranded: Vec<String> = puzzler.board().census().iter().map(name).collect();
    let text = format!("Score {score}. Stranded: {}.", stranded.join(", "));
    let undo = stage.act.reform(|_| Action::Undo);
    let body = html! {
        <>
            <p>{ text }</p>
            if stage.round.play.can_undo() {
                <div class="ways-back">
                    { button("", "Step back", "small", Some(undo)) }
                    <Rewind ..stage.clone() />
                </div>
            }
        </>
    };
    Finale { title: "No moves left", body }
}
