//! The controls of the form.

use ninefold_app::components::{
    Alert, Checkbox, Choice, FileButton, Note, Select, Selects, TextArea, TextField, lists,
};
use ninefold_app::games::sliding::{self, Pictured};
use ninefold_app::view::{Games, Marking, Occasion};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::form::{Edit, Form, Puzzle, Setup, Source};

#[derive(PartialEq, Properties)]
pub struct FieldsProps {
    pub games: Games,
    pub form: Form,
    pub onedit: Callback<Edit>,
}

#[component]
pub fn Fields(FieldsProps { games, form, onedit }: &FieldsProps) -> Html {
    let puzzle = &form.puzzle;
    let profile = puzzle.view.profile();
    html! {
        <>
            <Selects lists={lists(basics(*games, puzzle), onedit)} />
            if puzzle.source == Source::Text {
                <TextArea
                    label="The board, in any format"
                    example={profile.example}
                    value={puzzle.board.clone()}
                    oninput={onedit.reform(Edit::Board)}
                />
            } else {
                <TextField
                    label="Seed: another word gives another deal"
                    value={form.seed.clone()}
                    oninput={onedit.reform(Edit::Seed)}
                />
            }
            if puzzle.source != Source::DealEach {
                <Checkbox
                    label="Ask for the student's id"
                    checked={form.asks_id}
                    onchange={onedit.reform(Edit::AsksId)}
                />
            }
            if form.asks_id || puzzle.source == Source::DealEach {
                <Note
                    text="The platform gives the id where it can. Elsewhere the student types it."
                />
            } else {
                <Note text="Without an id, a record doesn't say whose it is." />
            }
            if profile.has_solver() {
                <div class="row helps">
                    <Checkbox
                        label="Allow hints"
                        checked={form.hints}
                        onchange={onedit.reform(Edit::Hints)}
                    />
                    <Checkbox
                        label="Allow the solver"
                        checked={form.solve}
                        onchange={onedit.reform(Edit::Solve)}
                    />
                </div>
            }
            if profile.game.counts_moves() {
                <Selects lists={lists([credit(puzzle.within).map(Edit::Within)], onedit)} />
            } else if let Marking::Share(how) = profile.marking {
                <Note text={how} />
            } else {
                <Note text="Solving the board earns full marks." />
            }
            if profile.takes_pictures { <div class="picture">{ picture(puzzle, onedit) }</div> }
            <TextField
                label="Title, if you like"
                value={form.title.clone()}
                oninput={onedit.reform(Edit::Title)}
            />
            <TextField
                label="Where students find Ninefold"
                value={form.site.clone()}
                oninput={onedit.reform(Edit::Site)}
            />
        </>
    }
}

/// The game, the board's source, and the options that suit both.
fn basics(games: Games, puzzle: &Puzzle) -> Vec<Choice<Edit>> {
    let mut game = Choice::new("game", "Game");
    for view in games.iter() {
        game = game.or(view.profile().game.name, view.profile().game.title, view);
    }
    let source = Choice::new("source", "Board")
        .or("", "One deal for everyone", Source::Deal)
        .or("student", "A different deal for each student", Source::DealEach)
        .or("board", "This board", Source::Text);
    let mut choices = vec![
        game.selecting(&puzzle.view).map(Edit::Game),
        source.selecting(&puzzle.source).map(Edit::Source),
    ];
    match (puzzle.source, &puzzle.setup) {
        (Source::Text, Setup::Carried(_)) => {}
        (Source::Text, Setup::Chosen(chosen)) => {
            choices
                .extend(puzzle.view.setup().map(|setup| setup.selecting(chosen).map(Edit::Setup)));
        }
        (Source::Deal | Source::DealEach, _) => {
            let options = puzzle.view.choices(&puzzle.options, Occasion::Assignment);
            choices.extend(options.into_iter().map(|choice| choice.map(Edit::Options)));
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

fn picture(puzzle: &Puzzle, onedit: &Callback<Edit>) -> Html {
    let choice = puzzle.picture.choice(&sliding::own_pictures());
    let onchange = onedit.reform(with_its_crop);
    let onedit = onedit.clone();
    let onfile = move |file| spawn_local(take_picture(file, onedit.clone()));
    html! {
        <>
            <div><Select ..choice.calling(&onchange) /></div>
            <FileButton label="Choose a picture" accept="image/*" {onfile} />
            <Alert problem={puzzle.picture_fault.clone()} />
        </>
    }
}

/// The crop that the instructor chose in the game goes with their picture.
fn with_its_crop(picture: Pictured) -> Edit {
    let crop = sliding::own_crop(&picture);
    Edit::Picture(picture, crop)
}

async fn take_picture(file: File, onedit: Callback<Edit>) {
    onedit.emit(match sliding::adopt(&file).await {
        // Even one that couldn't be stored goes into the files that are downloaded in this visit.
        Ok(adopted) => with_its_crop(adopted.pictured),
        Err(fault) => Edit::PictureRefused(fault),
    });
}
