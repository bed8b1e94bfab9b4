use std::rc::Rc;

use ninefold_core::lightup::{self, Field, LightUp, SIDES};
use ninefold_core::{Params, Reading, Size, Verdict};
use yew::prelude::*;

use super::draft::{BRUSHES, Draft, Edit};
use super::look::{clue, involved};
use super::stage::choice;
use crate::components::{Board, Dialog, Face, Grid, button, checkbox, fields};
use crate::games::{self, ToolProps};
use crate::platform::solver::{Answer, Question, use_solver};
use crate::session::Action;

/// The setting that keeps a drawing when the dialog is closed on it.
const KEPT: &str = "lightup-draft";

/// Draws a puzzle, and says meanwhile how many solutions it has.
#[component]
pub fn Editor(ToolProps { stage, close, .. }: &ToolProps) -> Html {
    let game = Rc::new(stage.position::<LightUp>().board().without_lights());
    let draft = use_reducer(|| {
        let kept = stage.settings.get(KEPT).and_then(|text| text.parse().ok());
        Draft::new(kept.unwrap_or_else(|| lightup::Board::clone(&game)))
    });
    let dispatcher = draft.dispatcher();
    let edit = Callback::from(move |edit| dispatcher.dispatch(edit));
    let (board, size) = (draft.board.clone(), draft.board.size());

    let request = Params::new().with("game", "lightup").with("task", "solve").with("board", &board);
    let answer = use_state(|| None::<(Rc<lightup::Board>, Answer)>);
    let (setter, asked) = (answer.setter(), board.clone());
    let hear = Callback::from(move |answer| setter.set(Some((asked.clone(), answer))));
    use_solver(Some(Question { request, milliseconds: 10_000 }), hear);
    let answer = answer.as_ref().filter(|(asked, _)| *asked == board).map(|(_, answer)| answer);
    let (verdict, differences) = judge(size, answer);

    // With a clue more or less, the verdict tells about the puzzle in play.
    let act = stage.act.clone();
    use_effect_with(is_variant(&board, &game), move |&is_variant| {
        if is_variant {
            act.emit(Action::Assist);
        }
    });

    let grid = Grid::new(size, |cell| match (board.fields()[cell], differences.get(cell)) {
        (Field::Empty, Some(&Some(letter))) => {
            let face = Face { content: html! { letter }, ..Face::new("Empty", "open") };
            involved(face, &format!("a light only in solution {letter}"))
        }
        (field, _) => face(field),
    });

    let keeping = |text: String| {
        let (set, close) = (stage.set.clone(), close.clone());
        Callback::from(move |()| {
            set.emit(Params::new().with(KEPT, &text));
            close.emit(());
        })
    };
    let onclose = keeping(if board == game { String::new() } else { board.to_string() });
    let (leave, act, drawn) = (keeping(String::new()), stage.act.clone(), board.clone());
    let play = Callback::from(move |_| {
        leave.emit(());
        act.emit(Action::Open(Reading::new(LightUp::new(lightup::Board::clone(&drawn)))));
    });
    let sides = size.to_options();
    let shown = sides.clone();
    let resize = edit.reform(move |change: Params| {
        Edit::Resize(Size::from_options(&shown.clone().and(&change), SIDES, 1).unwrap_or(size))
    });
    let symmetric = edit.reform(|change: Params| Edit::Symmetric(change.get("on") == Some("1")));
    let undo = (!draft.earlier.is_empty()).then(|| edit.reform(|_| Edit::Undo));
    let reset = (board != game).then(|| edit.reform(move |_| Edit::Replace(game.clone())));
    let oninput = edit.reform(Edit::Input);
    let brushes = BRUSHES.map(|(brush, _)| {
        choice(swatch(brush), brush == draft.brush, edit.reform(move |_| Edit::Brush(brush)))
    });
    html! {
        <Dialog title="Editor" class="wide lightup-editor" {onclose}>
            <div class="lightup-switch" role="group" aria-label="What to draw">
                { for brushes }
            </div>
            <div class="canvas">
                <Board {grid} label="The draft" class="lightup" {oninput} has_alternate=true />
            </div>
            <p class="verdict" role="status">{ verdict }</p>
            { fields(&games::Field::size(&sides, SIDES, 7), &sides, &resize) }
            { checkbox("on", "Keep blocks symmetric", draft.is_symmetric, &symmetric) }
            <footer>
                { button("undo", "Undo", "", undo) }
                { button("", "Clear", "", Some(edit.reform(|_| Edit::Clear))) }
                { button("", "Reset", "", reset) }
                { button("", "Play", "primary", Some(play)) }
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
        Field::Clue(number) => clue(number, "", "block"),
        Field::Block => Face::new("Block", "block"),
        Field::Empty | Field::Light => Face::new("Empty", "open"),
    }
}

fn swatch(brush: Field) -> Html {
    let Face { label, class, content, .. } = face(brush);
    let class = format!("swatch {class}");
    html! { <span {class} role="img" aria-label={label}>{ content }</span> }
}

/// What the solver's answer comes to, and for each cell which of two solutions alone lights it.
fn judge(size: Size, answer: Option<&Answer>) -> (&'static str, Vec<Option<&'static str>>) {
    let mut differences = Vec::new();
    let Some(Answer { reply, is_last: true }) = answer else {
        return ("Counting solutions…", differences);
    };
    let solution = |name| reply.details.get(name)?.parse::<lightup::Board>().ok();
    let verdict = match (reply.verdict, solution("solution").zip(solution("other"))) {
        (_, Some((one, other))) => {
            differences.resize(size.area(), None);
            one.lights().for_each(|cell| differences[cell] = Some("A"));
            other.lights().for_each(|cell| differences[cell] = differences[cell].xor(Some("B")));
            "Several solutions. A and B show where the lights of two differ."
        }
        (Verdict::Impossible, _) => "No solution.",
        (Verdict::Solved, _) if reply.details.get("unique").is_some() => "Exactly one solution.",
        (Verdict::Solved, _) => "At least one solution. There was no time to rule out others.",
        _ => "The solver couldn't count the solutions.",
    };
    (verdict, differences)
}

#[test]
fn a_variant_has_most_of_the_games_blocks_and_some_change() {
    let of_game = |draft: &str| is_variant(&draft.parse().unwrap(), &"3:1cBc0".parse().unwrap());
    assert_eq!(["3:1cBcB", "3:1cBc0", "3:i", "3:1h"].map(of_game), [true, false, false, false]);
}
