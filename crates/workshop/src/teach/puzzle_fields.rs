//! The controls for one puzzle.

use ninefold_app::controls::{
    Alert, Checkbox, Choice, FileButton, Icon, LinkButton, Note, Select, Selects, TextArea,
    TextField, lists,
};
use ninefold_app::games::sliding::{self, PictureChoice};
use ninefold_app::view::{DealFor, Games, Marking};
use ninefold_core::Link;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::own_board::Setup;
use super::puzzle::{Change, Part, Puzzle, Source};
use super::variety::VarietyNote;
use crate::worksheet::Sheet;

const UNEVEN: &str = "Some students' boards will need more moves than others'. \
                      Only a 3×3 can be dealt at an exact distance.";

#[derive(PartialEq, Properties)]
pub struct PuzzleFieldsProps {
    pub games: Games,
    pub puzzle: Puzzle,
    /// Its link, if the form makes an assignment.
    pub link: Option<Link>,
    /// Whether it is one of a set's puzzles.
    pub is_part: bool,
    pub onchange: Callback<Change>,
}

#[component]
pub fn PuzzleFields(props: &PuzzleFieldsProps) -> Html {
    let PuzzleFieldsProps { games, puzzle, link, is_part, onchange } = props;
    let profile = puzzle.view.profile();
    html! {
        <>
            <Selects lists={lists(basics(*games, puzzle), onchange)} />
            if puzzle.source == Source::Text {
                <TextArea
                    label="The board, in any format"
                    example={profile.example}
                    value={puzzle.board.text.clone()}
                    oninput={onchange.reform(Change::Board)}
                />
            } else {
                <TextField
                    label="Seed: another word gives another deal"
                    value={puzzle.seed.clone()}
                    oninput={onchange.reform(Change::Seed)}
                />
            }
            <VarietyNote link={link.clone()} is_shown={puzzle.source == Source::DealEach} />
            if puzzle.uneven_deal().is_some() { <p class="note warning">{ UNEVEN }</p> }
            if profile.has_solver() {
                <div class="row helps">
                    <Checkbox
                        label="Allow hints"
                        checked={puzzle.hints}
                        onchange={onchange.reform(Change::Hints)}
                    />
                    <Checkbox
                        label="Allow the solver"
                        checked={puzzle.solve}
                        onchange={onchange.reform(Change::Solve)}
                    />
                </div>
            }
            if profile.game.counts_moves {
                <Selects lists={lists([credit(puzzle.within).map(Change::Within)], onchange)} />
            } else if let Marking::Share(how) = profile.marking {
                <Note text={how} />
            } else {
                <Note text="Solving the board earns full marks." />
            }
            if let Some(href) = link.as_ref().and_then(Sheet::fragment_for) {
                <div class="row"><LinkButton label="Print a worksheet" icon={Icon::Print} {href} /></div>
            }
            if profile.picture.is_some() { <div class="picture">{ picture(puzzle, onchange) }</div> }
            if *is_part { { part(&puzzle.part, onchange) } }
        </>
    }
}

fn part(Part { points, title, note, .. }: &Part, onchange: &Callback<Change>) -> Html {
    let choice = Choice::numbers("points", "Points", 0..=(*points).max(100)).selecting(points);
    html! {
        <>
            <div class="row shelf">
                <TextField
                    label="This puzzle's title"
                    value={title.clone()}
                    oninput={onchange.reform(Change::Title)}
                />
                <span><Select ..choice.map(Change::Points).calling(onchange) /></span>
            </div>
            <TextArea
                label="This puzzle's instructions"
                example=""
                prose=true
                rows={2}
                value={note.clone()}
                oninput={onchange.reform(Change::Note)}
            />
        </>
    }
}

/// The game, the board's source, and the options that suit both.
fn basics(games: Games, puzzle: &Puzzle) -> Vec<Choice<Change>> {
    let mut game = Choice::new("game", "Game");
    for view in games.iter() {
        game = game.or(view.profile().game.name, view.profile().game.title, view);
    }
    let source = Choice::new("source", "Board")
        .or("", "One deal for everyone", Source::Deal)
        .or("student", "A different deal for each student", Source::DealEach)
        .or("board", "This board", Source::Text);
    let mut choices = vec![
        game.selecting(&puzzle.view).map(Change::Game),
        source.selecting(&puzzle.source).map(Change::Source),
    ];
    match (puzzle.source, &puzzle.board.setup) {
        (Source::Text, Setup::Carried(_)) => {}
        (Source::Text, Setup::Chosen(chosen)) => {
            choices.extend(
                puzzle.view.setup().map(|setup| setup.selecting(chosen).map(Change::Setup)),
            );
        }
        (Source::Deal | Source::DealEach, _) => {
            let options = puzzle.view.choices(&puzzle.options, DealFor::Assignment);
            choices.extend(options.into_iter().map(|choice| choice.map(Change::Options)));
        }
    }
    choices
}

fn credit(within: Option<usize>) -> Choice<Option<usize>> {
    let mut choice = Choice::new("within", "Full marks for").or("", "Solving it", None).or(
        "0",
        "The minimum of moves (else half marks)",
        Some(0),
    );
    let usual = [2, 4, 6, 8, 10, 14, 20, 30, 40, 60, 100];
    let loaded = within.filter(|moves| *moves > 0 && !usual.contains(moves));
    for moves in usual.into_iter().chain(loaded) {
        let label = format!("Within {moves} moves of the minimum (else half marks)");
        choice = choice.or(moves.to_string(), label, Some(moves));
    }
    choice.selecting(&within)
}

fn picture(puzzle: &Puzzle, onchange: &Callback<Change>) -> Html {
    let choice = puzzle.picture.choice(&sliding::own_pictures());
    let onpick = onchange.reform(with_its_crop);
    let onchange = onchange.clone();
    let onfile = move |file| spawn_local(take_picture(file, onchange.clone()));
    html! {
        <>
            <div><Select ..choice.calling(&onpick) /></div>
            <FileButton label="Choose a picture" accept="image/*" {onfile} />
            <Alert problem={puzzle.picture_fault.clone()} />
        </>
    }
}

/// The crop that the instructor chose in the game goes with their picture.
fn with_its_crop(picture: PictureChoice) -> Change {
    let crop = sliding::own_crop(&picture);
    Change::Picture(picture, crop)
}

async fn take_picture(file: File, onchange: Callback<Change>) {
    onchange.emit(match sliding::adopt(&file).await {
        // Even one that couldn't be stored goes into the files that are downloaded in this visit.
        Ok(adopted) => with_its_crop(adopted.pictured),
        Err(fault) => Change::PictureRefused(fault),
    });
}
