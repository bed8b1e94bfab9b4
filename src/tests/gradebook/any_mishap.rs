//! What must hold of a SCORM grade whatever goes wrong, for each make of player, and for single
//! puzzles and sets alike.

use ninefold_core::ProblemSet;
use proptest::prelude::*;

use super::score_sheet::pair;
use super::scorm::{Launched, answer, launch, settle};
use super::{report, student_work, wait};
use crate::gradebook::fake::{FakePlayer, Make, Mood, SCORE, STATUS};
use crate::gradebook::{CoursePlatform, LaunchMode, ScoreSheet, Scorm};
use crate::store::Place;
use crate::store::fake::FakeStore;

#[derive(Clone, Debug)]
enum Step {
    /// A report of the puzzle at this place in a set, with these marks.
    Play(usize, Option<usize>),
    Turn(Mood),
    Wait,
    /// The checks of the connection are answered.
    Answer,
    /// The page goes away, perhaps with no time to say so, and the student comes again.
    Return {
        has_left: bool,
        by: Way,
    },
}

#[derive(Clone, Copy, Debug)]
enum Way {
    SameBrowser,
    OtherBrowser,
    /// Only the frame is reloaded, and the player's page stays.
    Frame,
    /// By Preview and Exit first, where the player has those.
    Preview,
}

const SAME_BROWSER: &[Way] = &[Way::SameBrowser, Way::Frame, Way::Preview];
const ANY_WAY: &[Way] = &[Way::SameBrowser, Way::OtherBrowser, Way::Frame, Way::Preview];
const HONEST: &[Mood] =
    &[Mood::Well, Mood::Absent, Mood::RefusesValues, Mood::RefusesCommits, Mood::Offline];
const PRESENT: &[Mood] = &[Mood::Well, Mood::RefusesValues, Mood::RefusesCommits, Mood::Offline];

fn steps(moods: &[Mood], ways: &'static [Way]) -> impl Strategy<Value = Vec<Step>> + use<> {
    let step = prop_oneof![
        3 => (0..2_usize, prop::option::of(4..=100_usize)).prop_map(|(at, it)| Step::Play(at, it)),
        2 => prop::sample::select(moods.to_vec()).prop_map(Step::Turn),
        2 => Just(Step::Wait),
        3 => Just(Step::Answer),
        1 => (any::<bool>(), prop::sample::select(ways))
            .prop_map(|(has_left, by)| Step::Return { has_left, by }),
    ];
    prop::collection::vec(step, 1..30)
}

fn makes() -> impl Strategy<Value = Make> {
    prop::sample::select(&[Make::Plain, Make::OpenEdx, Make::Moodle][..])
}

/// A student's page, as far as the gradebook can tell.
struct Page<'a> {
    player: &'a FakePlayer,
    make: Make,
    devices: [&'a FakeStore; 2],
    set: Option<ProblemSet>,
    scorm: Launched<'a>,
    sheet: Option<ScoreSheet<'a>>,
    /// The best marks that each puzzle was won with.
    earned: [Option<usize>; 2],
}

impl<'a> Page<'a> {
    fn new(player: &'a FakePlayer, make: Make, devices: &'a [FakeStore; 2], is_set: bool) -> Self {
        let (devices, set) = (devices.each_ref(), is_set.then(|| pair("")));
        let scorm = launch(player, devices[0]);
        let mut page = Self { player, make, devices, set, scorm, sheet: None, earned: [None; 2] };
        page.open_sheet();
        page
    }

    fn open_sheet(&mut self) {
        self.sheet =
            self.set.clone().map(|set| ScoreSheet::new(self.devices[0], set, Place::default()));
        self.pass_on();
    }

    fn pass_on(&mut self) {
        let Some(sheet) = &mut self.sheet else { return };
        sheet.hear(&self.scorm.status());
        sheet.report().into_iter().for_each(|report| self.scorm.report(report, 0.0));
    }

    fn take(&mut self, step: Step) {
        let had_handshake = self.scorm.status().handshake.is_some();
        match step {
            // A closed attempt takes nothing, and says so.
            Step::Play(..) if self.scorm.status().mode == LaunchMode::Review => {}
            Step::Play(at, marks) => {
                self.earned[at] = self.earned[at].max(marks);
                match &mut self.sheet {
                    Some(sheet) => sheet.take(at, report("work", marks)),
                    None => self.scorm.report(report("work", marks), 0.0),
                }
                self.pass_on();
            }
            Step::Turn(mood) => self.player.mood.set(mood),
            Step::Wait => wait(&mut self.scorm),
            Step::Answer => answer(&mut self.scorm, self.player),
            Step::Return { has_left, by } => self.come_again(has_left, by),
        }
        if !had_handshake {
            self.pass_on();
        }
    }

    fn come_again(&mut self, has_left: bool, by: Way) {
        if has_left {
            self.scorm.leave(0.0, false);
        }
        match by {
            Way::OtherBrowser => self.devices.reverse(),
            Way::Preview if self.make == Make::Moodle => {
                self.player.preview();
                Scorm::open(self.player, student_work(self.devices[0]), 0.0).leave(0.0, false);
            }
            _ => {}
        }
        if !matches!(by, Way::Frame) {
            self.player.reopen();
        }
        self.player.answers.take();
        self.scorm = Scorm::open(self.player, student_work(self.devices[0]), 0.0);
        self.open_sheet();
    }

    /// The score that all the wins so far come to, and whether they complete the assignment.
    fn due(&self) -> (Option<usize>, bool) {
        let best = self.earned[0].max(self.earned[1]);
        match &self.set {
            Some(set) => (best.map(|_| set.percent(&self.earned)), !self.earned.contains(&None)),
            None => (best, best.is_some()),
        }
    }

    fn stored(&self) -> (Option<usize>, bool) {
        (self.player.stored(SCORE).parse().ok(), self.player.stored(STATUS) == "completed")
    }
}

proptest! {
    #[test]
    fn a_score_never_drops_and_is_called_stored_only_if_it_is(
        steps in steps(HONEST, ANY_WAY),
        make in makes(),
        is_set: bool,
    ) {
        let (player, devices) = (FakePlayer::of("s1", &[]).made_by(make), Default::default());
        let mut page = Page::new(&player, make, &devices, is_set);
        let mut had = None;
        for step in steps {
            page.take(step);
            let ((score, is_completed), status) = (page.stored(), page.scorm.status());
            prop_assert!(had <= score && score <= page.due().0);
            prop_assert!(!is_completed || page.due().1, "the attempt is used up");
            prop_assert!(!status.delivery.has_arrived() || score == status.best);
            let is_trying = page.scorm.alarm().is_some() || !player.answers.borrow().is_empty();
            let is_closed = status.mode == LaunchMode::Review;
            prop_assert!(score >= status.best || is_trying || is_closed, "it has given up");
            let is_settled = !is_trying || status.delivery.has_arrived();
            prop_assert!(is_set || !is_settled || is_completed == score.is_some());
            had = score;
        }
    }

    #[test]
    fn the_marks_arrive_by_themselves_once_all_is_well(
        steps in steps(PRESENT, SAME_BROWSER),
        make in makes(),
        is_set: bool,
    ) {
        let (player, devices) = (FakePlayer::of("s1", &[]).made_by(make), Default::default());
        let mut page = Page::new(&player, make, &devices, is_set);
        steps.into_iter().for_each(|step| page.take(step));
        player.mood.set(Mood::Well);
        settle(&mut page.scorm, &player);
        // Moodle closes an attempt with the marks that have reached it.
        prop_assume!(page.scorm.status().mode == LaunchMode::Normal);
        prop_assert_eq!(page.stored(), page.due());
        let delivery = page.scorm.status().delivery;
        prop_assert!(delivery.has_arrived() == page.due().0.is_some() && !delivery.is_failing());
    }

    #[test]
    fn whatever_went_wrong_the_next_good_launch_has_the_best_marks(
        steps in steps(&[PRESENT, &[Mood::Lies]].concat(), &[Way::SameBrowser]),
        make in makes(),
        is_set: bool,
    ) {
        let (player, devices) = (FakePlayer::of("s1", &[]).made_by(make), Default::default());
        let mut page = Page::new(&player, make, &devices, is_set);
        steps.into_iter().for_each(|step| page.take(step));
        player.mood.set(Mood::Well);
        page.come_again(false, Way::SameBrowser);
        prop_assume!(page.scorm.status().mode == LaunchMode::Normal);
        prop_assert_eq!(page.stored(), page.due());
    }
}
