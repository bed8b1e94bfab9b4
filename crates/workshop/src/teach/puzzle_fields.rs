//! The controls for one puzzle.

use ninefold_app::browser::events::spawning;
use ninefold_app::controls::{
    Alert, Checkbox, Choice, FileButton, Note, Select, Selects, TextArea, TextField, lists,
};
use ninefold_app::games::sliding::{self, PictureChoice};
use ninefold_app::view::{DealFor, Games, Marking};
use ninefold_core::Link;
use ninefold_core::play::Options;
use ninefold_core::quiz::{self, Question};
use yew::prelude::*;

use super::board_count::BoardCountNote;
use super::custom_board::BoardOptions;
use super::puzzle_form::{BoardSource, PuzzleEdit, PuzzleForm, SetEntry};
use crate::worksheet::WorksheetButton;

const UNEVEN: &str = "Some students' boards will need more moves than others'. \
                      Only a 3×3 can be dealt at an exact distance.";

const HELP_EARNS_ALL: &str =
    "Hints and the solver show a short way, so following them earns full marks.";

#[derive(PartialEq, Properties)]
pub struct PuzzleFieldsProps {
    pub games: Games,
    pub puzzle: PuzzleForm,
    /// Its link, if the form makes an assignment.
    pub link: Option<Link>,
    /// Whether it is one of a set's puzzles.
    pub is_in_set: bool,
    pub onchange: Callback<PuzzleEdit>,
}

#[component]
pub fn PuzzleFields(props: &PuzzleFieldsProps) -> Html {
    let PuzzleFieldsProps { games, puzzle, link, is_in_set, onchange } = props;
    let profile = puzzle.view.profile();
    html! {
        <>
            <Selects lists={lists(basics(*games, puzzle), onchange)} />
            if puzzle.source == BoardSource::Text {
                <TextArea
                    label="The board, in any format"
                    example={profile.example}
                    value={puzzle.board.text.clone()}
                    oninput={onchange.reform(PuzzleEdit::Board)}
                />
            } else {
                <TextField
                    label="Seed: another word gives another deal"
                    value={puzzle.seed.clone()}
                    oninput={onchange.reform(PuzzleEdit::Seed)}
                />
            }
            <BoardCountNote link={link.clone()} is_shown={puzzle.source == BoardSource::DealEach} />
            if puzzle.uneven_deal().is_some() { <p class="note warning">{ UNEVEN }</p> }
            if profile.has_solver() {
                <div class="row helps">
                    <Checkbox
                        label="Allow hints"
                        checked={puzzle.allows_hints()}
                        onchange={onchange.reform(PuzzleEdit::Hints)}
                    />
                    <Checkbox
                        label="Allow the solver"
                        checked={puzzle.solve}
                        onchange={onchange.reform(PuzzleEdit::Solve)}
                    />
                </div>
            }
            if profile.game.counts_moves {
                <Selects lists={lists([credit(puzzle.within).map(PuzzleEdit::Within)], onchange)} />
                if puzzle.within.is_some() && (puzzle.allows_hints() || puzzle.solve) {
                    <p class="note warning">{ HELP_EARNS_ALL }</p>
                }
            } else if let Marking::Share(how) = profile.marking {
                <Note text={how} />
            } else {
                <Note text="Solving the board earns full marks." />
            }
            if let Some(question) = link.as_ref().and_then(question) {
                <div class="row"><WorksheetButton {question} /></div>
            }
            if profile.picture.is_some() { <div class="picture">{ picture(puzzle, onchange) }</div> }
            if *is_in_set { { set_entry(&puzzle.set_entry, onchange) } }
        </>
    }
}

/// What `link` asks, if it is one of the lab's questions.
fn question(link: &Link) -> Option<Question> {
    Question::from_params(link.params()).ok().filter(|_| *link.game() == quiz::GAME)
}

fn set_entry(
    SetEntry { points, title, note, .. }: &SetEntry,
    onchange: &Callback<PuzzleEdit>,
) -> Html {
    let choice = Choice::numbers("points", "Points", 0..=(*points).max(100)).selecting(points);
    html! {
        <>
            <div class="row shelf">
                <TextField
                    label="This puzzle's title"
                    value={title.clone()}
                    oninput={onchange.reform(PuzzleEdit::Title)}
                />
                <span><Select ..choice.map(PuzzleEdit::Points).calling(onchange) /></span>
            </div>
            <TextArea
                label="This puzzle's instructions"
                example=""
                prose=true
                rows={2}
                value={note.clone()}
                oninput={onchange.reform(PuzzleEdit::Note)}
            />
        </>
    }
}

/// The game, the board's source, and the options that suit both.
fn basics(games: Games, puzzle: &PuzzleForm) -> Vec<Choice<PuzzleEdit>> {
    let named =
        games.iter().map(|view| (view.profile().game.name, view.profile().game.title, view));
    let game = Choice::new("game", "Game").or_any(named);
    let source = Choice::new("source", "Board")
        .or("", "One deal for everyone", BoardSource::Deal)
        .or("student", "A different deal for each student", BoardSource::DealEach)
        .or("board", "This board", BoardSource::Text);
    let mut choices = vec![
        game.selecting(&puzzle.view).map(PuzzleEdit::Game),
        source.selecting(&puzzle.source).map(PuzzleEdit::Source),
    ];
    match (puzzle.source, &puzzle.board.setup) {
        (BoardSource::Text, BoardOptions::Carried(_)) => {}
        (BoardSource::Text, BoardOptions::Chosen(chosen)) => {
            let setups = puzzle.view.setup();
            choices.extend(setups.map(|setup| setup.selecting(chosen).map(PuzzleEdit::Setup)));
        }
        (BoardSource::Deal | BoardSource::DealEach, _) => {
            let options = puzzle.view.choices(&puzzle.options, DealFor::Assignment);
            choices.extend(options.into_iter().map(|choice| choice.map(PuzzleEdit::Options)));
        }
    }
    choices
}

pub fn credit(within: Option<usize>) -> Choice<Option<usize>> {
    let mut choice = Choice::new("within", "Full marks for").or("", "Solving it", None);
    choice = choice.or("0", "The minimum of moves (else half marks)", Some(0));
    let usual = [2, 4, 6, 8, 10, 14, 20, 30, 40, 60, 100];
    let loaded = within.filter(|moves| *moves > 0 && !usual.contains(moves));
    for moves in usual.into_iter().chain(loaded) {
        let label = format!("Within {moves} moves of the minimum (else half marks)");
        choice = choice.or(moves.to_string(), label, Some(moves));
    }
    choice.selecting(&within)
}

fn picture(puzzle: &PuzzleForm, onchange: &Callback<PuzzleEdit>) -> Html {
    let choice = puzzle.picture.choice(&sliding::own_pictures());
    let onpick = onchange.reform(with_its_crop);
    let onchange = onchange.clone();
    let onfile = spawning(async move |file| {
        onchange.emit(match sliding::adopt(&file).await {
            // Even one that couldn't be stored goes into the files that are downloaded in this visit.
            Ok(adopted) => with_its_crop(adopted.choice),
            Err(fault) => PuzzleEdit::PictureRefused(fault),
        });
    });
    html! {
        <>
            <div><Select ..choice.calling(&onpick) /></div>
            <FileButton label="Choose a picture" accept="image/*" {onfile} />
            <Alert problem={puzzle.picture_fault.clone()} />
        </>
    }
}

/// The crop that the instructor chose in the game goes with their picture.
fn with_its_crop(picture: PictureChoice) -> PuzzleEdit {
    let crop = sliding::own_crop(&picture);
    PuzzleEdit::Picture(picture, crop)
}
