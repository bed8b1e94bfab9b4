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
    tab: Some(id!("sorter-tab")),
    aim: id!("sorter-laundry-aim"),
    rules: id!("sorter-laundry-rules"),
    rule_pictures: &rules::LAUNDRY,
    controls: &[
        (id!("sorter-drag"), id!("sorter-laundry-drag-does")),
        (id!("sorter-laundry-press"), id!("sorter-laundry-press-does")),
    ],
    keys: &[
        (id!("sorter-laundry-enter"), id!("sorter-laundry-press-does")),
        (id!("sorter-laundry-keys"), id!("sorter-laundry-keys-does")),
    ],
    typed: &[(id!("sorter-laundry-typed"), id!("sorter-laundry-typed-does"))],
    example: "0,0,0\n250,240,231\n200,30,0",
    toggles: &[VALUES],
    pages: &[Page { name: "colors", draw: random_colors::page }],
    ..profile(&sorter::LAUNDRY)
};

const GRADES_PROFILE: Profile = Profile {
    aim: id!("sorter-grades-aim"),
    rules: id!("sorter-grades-rules"),
    rule_pictures: &rules::GRADES,
    controls: &[
        (id!("sorter-drag"), id!("sorter-grades-drag-does")),
        (id!("sorter-grades-press"), id!("sorter-grades-press-does")),
    ],
    keys: &[
        (id!("sorter-grades-enter"), id!("sorter-grades-press-does")),
        (id!("sorter-grades-keys"), id!("sorter-grades-keys-does")),
    ],
    typed: &[(id!("sorter-grades-typed"), id!("sorter-grades-typed-does"))],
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
        shares: &[("ninefold", id!("sorter-share-text"))],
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
                label: id!("sorter-best"),
                noun: id!("sorter-best-noun"),
                more_is_better: true,
            },
            measure: |end, _| end.marks() as i32,
        }),
        ..View::of(profile, |stage| html! { <SorterStage ..stage /> })
    }
}
