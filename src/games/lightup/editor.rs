use std::rc::Rc;

use ninefold_core::lightup::{self, ClueState, Field, LightUp, SIDES};
use yew::prelude::*;

use super::draft::{BRUSHES, Draft, Edit};
use super::look::{clue, involved};
use super::verdict::{self, use_solutions};
use crate::components::{
    Board, Button, Checkbox, Choice, Dialog, Face, Grid, Icon, Kind, Selects, lists, use_settings,
};
use crate::store::settings::Setting;
use crate::view::ToolProps;

/// The drawing that the editor was closed on, if it was neither played nor the game's own board.
struct Kept(Option<lightup::Board>);

impl Setting for Kept {
    const NAME: &'static str = "lightup-draft";

    fn read(text: &str) -> Self {
        Self(text.parse().ok())
    }

    fn write(&self) -> String {
        self.0.as_ref().map(ToString::to_string).unwrap_or_default()
    }
}

/// Draws a puzzle, and says meanwhile how many solutions it has.
#[component]
pub fn Editor(ToolProps { stage, close, .. }: &ToolProps<LightUp>) -> Html {
    let settings = use_settings();
    let game = Rc::new(stage.position().board().without_lights());
    let draft = use_reducer(|| {
        Draft::new(settings.get::<Kept>().0.unwrap_or_else(|| lightup::Board::clone(&game)))
    });
    let dispatcher = draft.dispatcher();
    let edit = Callback::from(move |edit| dispatcher.dispatch(edit));
    let board = draft.board.clone();
    let is_changed = board != game;
    let solutions = use_solutions(&board);

    // With a clue more or less, the verdict tells about the puzzle in play.
    let assist = stage.callback(|stage, ()| stage.assist());
    use_effect_with(is_variant(&board, &game), move |&is_variant| {
        if is_variant {
            assist.emit(());
        }
    });

    let grid = Grid::new(board.size(), |cell| match verdict::only_in(solutions.as_ref(), cell) {
        Some(letter) => {
            let face = Face { content: html! { letter }, ..face(Field::Empty) };
            involved(face, &format!("a light only in solution {letter}"))
        }
        None => face(board.fields()[cell]),
    });

    let (keep, close) = (settings.setter::<Kept>(), close.clone());
    let leave = close.reform(move |kept| keep.emit(Kept(kept)));
    let drawn = board.clone();
    let onclose = leave.reform(move |()| is_changed.then(|| lightup::Board::clone(&drawn)));
    let drawn = board.clone();
    let play = stage.callback(move |stage, ()| {
        leave.emit(None);
        stage.open(LightUp::new(lightup::Board::clone(&drawn)));
    });
    let brushes = BRUSHES.map(|(brush, _)| {
        let onclick = edit.reform(move |()| Edit::Brush(brush));
        html! {
            <Button label="" kind={Kind::Small} pressed={brush == draft.brush} {onclick}>
                { swatch(brush) }
            </Button>
        }
    });
    let resize = edit.reform(Edit::Resize);
    let oninput = edit.reform(Edit::Input);
    html! {
        <Dialog title="Editor" class="wide lightup-editor" {onclose}>
            <div class="lightup-switch" role="group" aria-label="What to draw">
                { for brushes }
            </div>
            <div class="canvas">
                <Board {grid} label="The draft" class="lightup" {oninput} has_alternate=true />
            </div>
            <p class="verdict" role="status">{ verdict::sentence(solutions.as_ref()) }</p>
            <Selects lists={lists(Choice::sides(board.size(), SIDES), &resize)} />
            <Checkbox
                label="Keep blocks symmetric"
                checked={draft.is_symmetric}
                onchange={edit.reform(Edit::Symmetric)}
            />
            <footer>
                <Button
                    label="Undo"
                    icon={Icon::Undo}
                    disabled={draft.earlier.is_empty()}
                    onclick={edit.reform(|()| Edit::Undo)}
                />
                <Button label="Clear" onclick={edit.reform(|()| Edit::Clear)} />
                <Button
                    label="Reset"
                    disabled={!is_changed}
                    onclick={edit.reform(move |()| Edit::Replace(game.clone()))}
                />
                <Button label="Play" kind={Kind::Primary} onclick={play} />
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

fn face(field: Field) -> Face {
    match field {
        Field::Clue(number) => clue(number, ClueState::Wanting),
        Field::Block => Face::new("Block", "block"),
        Field::Empty | Field::Light => Face::new("Empty", "open"),
    }
}

fn swatch(brush: Field) -> Html {
    let Face { label, class, content, .. } = face(brush);
    let class = format!("swatch {class}");
    html! { <span {class} role="img" aria-label={label}>{ content }</span> }
}

#[test]
fn a_variant_has_most_of_the_games_blocks_and_some_change() {
    let of_game = |draft: &str| is_variant(&draft.parse().unwrap(), &"3:1cBc0".parse().unwrap());
    assert_eq!(["3:1cBcB", "3:1cBc0", "3:i", "3:1h"].map(of_game), [true, false, false, false]);
}
