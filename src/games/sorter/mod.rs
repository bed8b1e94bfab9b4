//! Laundry Sorter, Drag Grades and Random Colors.

mod art;
mod choices;
mod input;
mod nav;
mod presets;
mod random_colors;
mod rules;
mod speech;
mod stage;
mod summary;
mod thumbnail;

use ninefold_core::sorter::{self, Sorter};
use ninefold_core::{Game, Position};
use ninefold_language::id;
use yew::prelude::*;

use crate::store::bests::Metric;
use crate::view::{Marking, Page, Profile, Score, View};
use stage::{SorterStage, VALUES};

const LAUNDRY_PROFILE: Profile = Profile {
    tab: Some(id!("Laundry")),
    aim: id!("Put each piece of laundry into its basket."),
    rules: id!(
        "Its red, green and blue, each from 0 to 255, decide: a sum below 230 is dark, one \
            above 675 is white, and anything else is a color. A piece that misses its basket comes \
            back."
    ),
    rule_pictures: &rules::LAUNDRY,
    controls: &[
        (id!("Drag"), id!("carry the piece to a basket")),
        (id!("Click or tap a basket"), id!("drop the piece there")),
    ],
    keys: &[
        (id!("Enter on a basket"), id!("drop the piece there")),
        (id!("W, D, C, or 1, 2, 3"), id!("drop it into whites, darks or colors")),
    ],
    typed: &[(id!("darks"), id!("drop the piece there; likewise whites and colors"))],
    example: "0,0,0\n250,240,231\n200,30,0",
    toggles: &[VALUES],
    pages: &[Page { name: "colors", draw: random_colors::page }],
    ..profile(&sorter::LAUNDRY)
};

const GRADES_PROFILE: Profile = Profile {
    aim: id!(
        "Put each score into the bin of its grade: the 60s in D, the 70s in C, the 80s in B, and \
          90 and up in A."
    ),
    rules: id!(
        "A score stays where it falls: green with a tick in the right bin, red with a cross in \
            a wrong one, and blue with a question mark outside."
    ),
    rule_pictures: &rules::GRADES,
    controls: &[
        (id!("Drag"), id!("carry the score to a bin")),
        (id!("Click or tap a bin"), id!("drop the score there")),
    ],
    keys: &[
        (id!("Enter on a bin"), id!("drop the score there")),
        (id!("A to D, or 1 to 4"), id!("drop it into that bin")),
    ],
    typed: &[(id!("B"), id!("drop the score into that bin"))],
    example: "62 90 79 100 85",
    ..profile(&sorter::GRADES)
};

pub(super) static LAUNDRY: View<Sorter> =
    View { choices: choices::for_laundry, ..view(LAUNDRY_PROFILE) };

pub(super) static GRADES: View<Sorter> =
    View { choices: choices::for_grades, ..view(GRADES_PROFILE) };

const fn profile(game: &'static Game) -> Profile {
    Profile {
        family: &sorter::LAUNDRY,
        has_trials: false,
        manual: "games/sorters",
        marking: Marking::Share("The mark is the share of the round that is sorted correctly."),
        shares: &[("ninefold", id!("Text"))],
        presets: presets::all,
        ..Profile::of(game)
    }
}

const fn view(profile: Profile) -> View<Sorter> {
    View {
        thumbnail: |_, now| thumbnail::thumbnail(now),
        describe: choices::describe,
        narrate: summary::narrate,
        cue: speech::cue,
        description: speech::description,
        typed: speech::typed,
        result_text: summary::result_text,
        mistakes: summary::mistakes,
        score: Some(Score {
            metric: Metric {
                key: "Percent right",
                label: id!("Percent right"),
                noun: id!("percent right"),
                more_is_better: true,
            },
            measure: |end, _| end.marks() as i32,
        }),
        ..View::of(profile, |stage| html! { <SorterStage ..stage /> })
    }
}
