use ninefold_app::components::{
    alert, checkbox, fields, file_button, note, select, text_area, text_field,
};
use ninefold_app::games::{Field, VIEWS, sliding};
use ninefold_core::Params;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::assignment;

/// All that an instructor chooses.
pub fn form(choices: &Params, change: &Callback<Params>) -> Html {
    let view = assignment::view(choices);
    let is_sorter = assignment::is_sorter(view);
    let value = |name| choices.get(name).unwrap_or_default().to_string();
    let text = |name, label| text_field(name, label, choices, change);

    let games: Vec<_> = VIEWS.iter().map(|view| (view.game.name, view.game.title)).collect();
    let sources = [
        ("", "One deal for everyone"),
        ("student", "A different deal for each student"),
        ("board", "This board"),
    ];
    let sources = Field::choice("source", "Board", &sources);
    let mut basics = vec![Field::choice("game", "Game", &games), sources];
    basics.extend(assignment::fields(choices));

    html! {
        <>
            { fields(&basics, choices, change) }
            if value("source") == "board" {
                { text_area("board", "The board, in any format", view.example, choices, change) }
            } else {
                { text("seed", "Seed: another word gives another deal") }
            }
            if value("source") == "student" {
                { note("The platform gives the id where it can. Elsewhere the student types it.") }
            }
            if !is_sorter {
                <div class="row helps">
                    { checkbox("hints", "Allow hints", value("hints") == "1", change) }
                    { checkbox("solve", "Allow the solver", value("solve") == "1", change) }
                </div>
            }
            if view.counts_moves {
                <div class="fields">{ select(&credit(), choices, change) }</div>
                <div class="picture">{ picture(choices, change) }</div>
            } else if !is_sorter {
                { note("Solving the board earns full marks.") }
            } else {
                { note("The mark is the share of the round that is sorted correctly.") }
            }
            { text("title", "Title, if you like") }
            { text("site", "Where students find Ninefold") }
        </>
    }
}

fn credit() -> Field {
    let mut field = Field::choice(
        "within",
        "Full marks for",
        &[("", "Solving it"), ("0", "The minimum of moves (else half marks)")],
    );
    let spare = |moves: usize| {
        (moves.to_string(), format!("Within {moves} moves of the minimum (else half marks)"))
    };
    field.choices.extend([2, 4, 6, 8, 10, 14, 20, 30, 40, 60, 100].map(spare));
    field
}

fn picture(choices: &Params, change: &Callback<Params>) -> Html {
    let report = change.clone();
    let take = Callback::from(move |file: File| {
        let report = report.clone();
        spawn_local(async move {
            let change = Params::new().with("crop", "");
            report.emit(match sliding::adopt(&file).await {
                Ok(()) => change.with("picture", "own").with("fault", ""),
                Err(refusal) => change.with("fault", refusal),
            });
        });
    });
    // The crop that the instructor chose in the game goes with their picture.
    let choose = change.reform(|change: Params| change.with("crop", sliding::own_crop()));
    html! {
        <>
            <div>{ select(&sliding::pictures("own"), choices, &choose) }</div>
            { file_button("Choose a picture", "image/*", &take) }
            { alert(choices.get("fault").unwrap_or_default()) }
        </>
    }
}
