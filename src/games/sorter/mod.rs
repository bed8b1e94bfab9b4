//! Laundry Sorter, Drag Grades and Random Colors.

mod art;
mod colors;
mod hand;
mod stage;
mod summary;

use ninefold_core::Params;
use ninefold_core::sorter;
use yew::prelude::*;

use super::{Feat, Field, Toggle, View};
use colors::RandomColors;
use stage::SorterStage;

const VALUES: Toggle = Toggle { name: "values", label: "Show the RGB values", default: false };

/// Laundry Sorter's look and controls.
pub static LAUNDRY: View = View {
    tab: "Laundry",
    how_to_play: "Put each piece of laundry into its basket. Its red, green and blue, each from 0 \
                  to 255, decide: a sum below 230 is dark, one above 675 is white, and anything \
                  else is a color. A piece that misses its basket comes back.",
    controls: &[
        ("Drag", "carry the piece to a basket"),
        ("Click, tap or Enter on a basket", "drop the piece there"),
        ("W, D, C, or 1, 2, 3", "drop it into whites, darks or colors"),
    ],
    fields: |options| vec![round(), mix(options)],
    example: "0,0,0\n250,240,231\n200,30,0",
    toggles: &[VALUES],
    ..sorting(&sorter::LAUNDRY)
};

/// Drag Grades' look and controls.
pub static GRADES: View = View {
    tab: "",
    how_to_play: "Put each score into the bin of its grade: the 60s in D, the 70s in C, the 80s in \
                  B, and 90 and up in A. A score stays where it falls: green with a tick in the \
                  right bin, red with a cross in a wrong one, and blue with a question mark \
                  outside.",
    controls: &[
        ("Drag", "carry the score to a bin"),
        ("Click, tap or Enter on a bin", "drop the score there"),
        ("A to D, or 1 to 4", "drop it into that bin"),
    ],
    fields: |_| vec![round()],
    example: "62 90 79 100 85",
    ..sorting(&sorter::GRADES)
};

const fn sorting(game: &'static ninefold_core::Game) -> View {
    View {
        family: "laundry",
        narrate: summary::narrate,
        finale: summary::finale,
        feats: |play| {
            let value = play.current().marks() as i32;
            vec![Feat { name: "Percent right", value, more_is_better: true }]
        },
        shares: &[("ninefold", "Text")],
        ..View::of(game, |stage| html! { <SorterStage ..stage /> })
    }
}

fn round() -> Field {
    let lengths = [("", "Endless"), ("10", "A round of 10"), ("20", "A round of 20")];
    Field::choice("round", "Length", &lengths)
}

fn mix(options: &Params) -> Field {
    let mut mixes =
        [("uniform", "Uniform: mostly colors"), ("balanced", "Balanced: a third of each")];
    if options.get("round").is_some_and(|round| !round.is_empty()) {
        mixes.reverse();
    }
    Field::choice("mix", "Mix", &mixes)
}

/// The page `#/colors`: a `<main>`, under the switcher unless it is embedded.
pub(crate) fn colors(is_embedded: bool) -> Html {
    html! {
        <main class="colors">
            <h1>{ "Random Colors" }</h1>
            if !is_embedded { { siblings("colors") } }
            <RandomColors />
        </main>
    }
}

/// Links among the three programs, which share one tab.
fn siblings(current: &str) -> Html {
    let pages = [("laundry", "Laundry"), ("grades", "Drag Grades"), ("colors", "Random Colors")];
    html! {
        <nav class="siblings" aria-label="Sorters">
            for (name, title) in pages {
                <a href={format!("#/{name}")} aria-current={(name == current).then_some("page")}>
                    { title }
                </a>
            }
        </nav>
    }
}
