//! Two random devices, each with things of every kind, and an import of one into the other.
//!
//! The test reads them as the page does, and shares no comparison with the import.

use std::collections::BTreeSet;

use ninefold_core::{Day, GAMES, Params};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::code::exercise;
use super::{ASSIGNED, CLOCK, Tab, listed};
use crate::gradebook::PlatformState;
use crate::session::Action;
use crate::store::assignments::{self, StoredAssignment};
use crate::store::backup::{ImportSummary, export, import};
use crate::store::bests::{self, Best, Category, FINE_TIME, TIME};
use crate::store::code::{self, Author, CodeFile};
use crate::store::dailies::{self, Win, Wins};
use crate::store::decisions::{self, Fingerprint, StoredDecision};
use crate::store::drafts::{self, StoredDraft};
use crate::store::fake::FakeStore;
use crate::store::lessons::LessonsDone;
use crate::store::levels::{self, Progress};
use crate::store::pictures::{self, PictureEntry};
use crate::store::sets::{self, PuzzleWork};
use crate::store::settings::{Preferences, SettingChange, Toggle};
use crate::store::{Store, Stores, coursework, results, set_aside};

/// There are so few names and values that the devices often have the same thing in two states.
const NAMES: [&str; 3] = ["a", "b", "c"];
const VALUES: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Game,
    Result,
    Help,
    Daily,
    Level,
    Best,
    Lesson,
    Setting,
    Picture,
    Draft,
    Code,
    Assignment,
    Decision,
    SetWork,
    Coursework,
    Damaged,
    Unknown,
}

const KINDS: [Kind; 17] = {
    use Kind::*;
    [
        Game, Result, Help, Daily, Level, Best, Lesson, Setting, Picture, Draft, Code, Assignment,
        Decision, SetWork, Coursework, Damaged, Unknown,
    ]
};

fn day(number: usize) -> Day {
    Day::new(2027, 1, 4).unwrap().plus(number as i32)
}

/// Stores a thing of `kind`, as the page does.
fn make(device: &FakeStore, kind: Kind, index: usize, value: usize) {
    let (name, is_odd) = (NAMES[index], value % 2 == 1);
    let mut preferences = Preferences::load(device);
    match kind {
        Kind::Game => Tab::open(device, &format!("{ASSIGNED}{name}")).slide_times(value),
        Kind::Result => {
            let mut tab = Tab::open(device, "#/sliding?board=123456078");
            tab.act(Action::Restart).unwrap();
            tab.play(&format!("{}7 8", "4 4 ".repeat(value)));
        }
        Kind::Help => {
            Tab::open(device, &format!("#/sliding?seed={name}")).act(Action::Assist).unwrap()
        }
        Kind::Daily => {
            let (game, won_on) = (GAMES[0], day(index + value / 2));
            let win =
                Win { game, day: day(index), won_on, moves: 9, elapsed: 9, is_assisted: is_odd };
            dailies::note(device, &win).unwrap();
        }
        Kind::Level => {
            levels::note(device, GAMES[0], index + 1, value.max(1) as u8).unwrap();
        }
        Kind::Best => {
            let category = Category::of(&Params::new().with("goal", name));
            let best = |metric, value| Best { category: category.clone(), metric, value };
            let hundredths = 50 * value as i32;
            let times = [best(TIME, hundredths / 100), best(FINE_TIME, hundredths)];
            bests::note(device, GAMES[0], &times).unwrap();
        }
        Kind::Lesson => {
            let done = preferences.get::<LessonsDone>().and(GAMES[value % 2], value + 1);
            preferences.change(device, &SettingChange::to(&done)).unwrap();
        }
        Kind::Setting => {
            let toggle =
                Toggle { name, label: ninefold_language::MessageId::EMPTY, default: false };
            preferences.change(device, &SettingChange::toggle(toggle, is_odd)).unwrap();
        }
        Kind::Picture => {
            let data = format!("data:{value}");
            let entry = PictureEntry { id: pictures::id(&data), name: name.into(), date: None };
            pictures::add(device, &entry, &data).unwrap();
        }
        Kind::Draft => StoredDraft::new(device, name, value.to_string()).write(device).unwrap(),
        Kind::Code => {
            let stores = Stores { device, tab: &FakeStore::default() };
            let mut file = CodeFile::open(stores, exercise(name), Author::Anybody);
            file.edit(stores, value.to_string(), value as u64);
        }
        Kind::Assignment => {
            let made = StoredAssignment {
                address: name.into(),
                date: value as u64,
                handed_out: is_odd.then_some(assignments::HandedOut::On(1)),
                earlier: None,
            };
            assignments::keep(device, &made).unwrap();
        }
        Kind::Decision => {
            let decision = StoredDecision { student: None, share: is_odd.then_some(0.5) };
            decisions::keep(device, &Fingerprint::of(name), Some(&decision)).unwrap();
        }
        Kind::SetWork => {
            let (marks, record) = (Some(value), format!("record of {value}"));
            let work = PuzzleWork { marks, serial: VALUES - value, save: "save".into(), record };
            sets::put_work(device, name, "s1", &work).unwrap();
        }
        Kind::Coursework => {
            let state =
                PlatformState { best: Some(value / 2), serial: value, ..Default::default() };
            coursework::put(device, name, "s1", &state.to_text()).unwrap();
        }
        Kind::Damaged => {
            device.set(&format!("game:{name}:0:1"), &format!("damaged {value}")).unwrap()
        }
        Kind::Unknown => device.set(&format!("later:{name}{value}"), "kept").unwrap(),
    }
}

/// All that `device` has, as statements. One that has more makes every statement of one with less.
fn facts(device: &FakeStore) -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    let mut at_least = |what: String, amount: usize| {
        facts.extend((0..=amount).map(|amount| format!("{what}: {amount}")));
    };
    for game in listed(device) {
        at_least(format!("moves in {}", game.saved.slot), game.saved.round().play.moves());
    }
    for result in results::all(device) {
        at_least(format!("result of {} moves", result.moves), 0);
    }
    for key in [device.keys("helped:"), device.keys("later:")].concat() {
        at_least(key, 0);
    }
    for (key, value) in Params::parse(&device.get("bests").unwrap_or_default()).iter() {
        at_least(key.into(), 200 - value.parse::<usize>().unwrap());
    }
    let done: LessonsDone = Preferences::load(device).get();
    for lesson in (1..=VALUES).filter(|&lesson| done.has(GAMES[(lesson - 1) % 2], lesson)) {
        at_least(format!("lesson {lesson}"), 0);
    }
    for picture in pictures::all(device) {
        at_least(pictures::get(device, &picture.id).unwrap(), 0);
    }
    for StoredDraft { draft, .. } in drafts::all(device) {
        at_least(format!("draft {} {} {}", draft.game, draft.name, draft.text), 0);
    }
    for stored in code::all(device) {
        at_least(format!("code {} {}", stored.version.slot, stored.version.code.text), 0);
    }
    for made in assignments::all(device) {
        at_least(format!("assignment {}", made.address), made.handed_out.is_some().into());
    }
    for submission in decisions::all(device).keys() {
        at_least(format!("{submission:?}"), 0);
    }
    for kept in set_aside::all(device) {
        at_least(kept.text, 0);
    }
    for (index, name) in NAMES.into_iter().enumerate() {
        if let Some(win) = Wins::load(device).of(GAMES[0], day(index)) {
            let rank = 2 * usize::from(win.won_on == win.day) + usize::from(!win.is_assisted);
            at_least(format!("daily {index}"), rank);
        }
        at_least(
            format!("level {index}"),
            Progress::load(device).stars(GAMES[0], index + 1).into(),
        );
        if setting(device, name).is_some() {
            at_least(format!("setting {name}"), 0);
        }
        let work = sets::work(device, name, "s1").unwrap_or_default();
        if let Some(marks) = work.marks {
            assert_eq!(work.record, format!("record of {marks}"));
            at_least(format!("marks in set {name}"), marks);
            at_least(format!("changes in set {name}"), work.serial);
        }
        if let Some(text) = coursework::get(device, name, "s1") {
            at_least(format!("changes in course {name}"), PlatformState::from_text(&text).serial);
        }
    }
    facts
}

fn setting(device: &FakeStore, name: &str) -> Option<String> {
    Params::parse(&device.get("settings")?).get(name).map(String::from)
}

fn devices() -> impl Strategy<Value = Vec<(Kind, usize, usize)>> {
    prop::collection::vec((prop::sample::select(&KINDS[..]), 0..NAMES.len(), 0..VALUES), 0..40)
}

proptest! {
    // The same cases at each run. `PROPTEST_CASES` asks for more.
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn an_import_loses_nothing_of_any_kind(own in devices(), other in devices()) {
        CLOCK.set(0);
        let [device, source] = [own, other].map(|things| {
            let device = FakeStore::default();
            things.into_iter().for_each(|(kind, index, value)| make(&device, kind, index, value));
            device
        });
        let (before, text) = (device.clone(), export(&source));
        import(&device, &text).unwrap();

        let both = &facts(&before) | &facts(&source);
        let lost = &both - &facts(&device);
        prop_assert!(lost.is_empty(), "{lost:?}");
        for name in NAMES {
            prop_assert_eq!(setting(&device, name), setting(&before, name).or(setting(&source, name)));
        }
        prop_assert_eq!(import(&device, &text), Ok(ImportSummary::default()));
    }
}

#[test]
fn an_import_that_adds_anything_says_so() {
    for kind in KINDS {
        for own in (0..VALUES).map(Some).chain([None]) {
            for other in 0..VALUES {
                let (device, source) = (FakeStore::default(), FakeStore::default());
                own.inspect(|&own| make(&device, kind, 0, own));
                make(&source, kind, 0, other);
                let before = facts(&device);
                let is_told = import(&device, &export(&source)) != Ok(ImportSummary::default());
                assert_eq!(is_told, facts(&device) != before, "{kind:?}: {other} into {own:?}");
            }
        }
    }
}

#[test]
fn coursework_that_no_platform_has_outlasts_another_attempt_that_one_has() {
    let device_with = |attempt: &str, best, is_stored| {
        let state =
            PlatformState { attempt: attempt.into(), best, is_stored, ..Default::default() };
        let device = FakeStore::default();
        coursework::put(&device, "slot", "s1", &state.to_text()).unwrap();
        device
    };
    let (sent, unsent) =
        (device_with("first", Some(100), true), device_with("second", Some(30), false));
    for (device, source) in [(sent.clone(), &unsent), (unsent.clone(), &sent)] {
        import(&device, &export(source)).unwrap();
        assert_eq!(coursework::get(&device, "slot", "s1"), coursework::get(&unsent, "slot", "s1"));
    }
}
