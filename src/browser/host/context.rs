//! What the page's components know of the host.

use std::cell::RefCell;
use std::rc::Rc;

use ninefold_core::{Link, Playthrough, ProblemSet};
use yew::prelude::*;

use super::connection::Connection;
use super::handover::Handover;
use super::{element, frame};
use crate::browser::random_seed::fresh_seed;
use crate::browser::storage::STORES;
use crate::browser::{address, release};
use crate::gradebook::{GradebookStatus, Report, StudentWork};
use crate::store::{Place, student};

/// What is around the page: perhaps a gradebook, and perhaps other frames. It lasts as long as the
/// page.
#[derive(Clone, Default)]
pub struct Host {
    connection: Option<Rc<Connection>>,
    /// It is worked out once, since the frames before this one may be gone by the time that a
    /// closing page saves.
    pub place: Place,
    part: Option<Part>,
    handover: Rc<RefCell<Option<Handover>>>,
}

/// What stands between one puzzle of a set and the host.
#[derive(Clone)]
pub struct Part {
    /// The puzzle's place in the set.
    pub at: usize,
    /// Takes its reports in the gradebook's place.
    pub report: Callback<Report>,
    /// Gives the marks of the whole set.
    pub marks: Callback<(), usize>,
    /// Whether the set knows that the browser's game of this puzzle is the student's.
    pub is_claimed: bool,
}

impl Host {
    /// Connects to a SCORM player or the page around a frame, if there is one.
    pub fn connect() -> Self {
        let set = ProblemSet::parse(&address::fragment());
        Self::connect_for(&set.map(|set| set.slot()).unwrap_or_default())
    }

    /// The same for the assignment that is saved in `slot`.
    pub fn connect_for(slot: &str) -> Self {
        let open = match (release::assigned("scorm"), frame::parent()) {
            (Some(_), _) => Connection::to_scorm,
            (None, Some(_)) => Connection::to_splice,
            (None, None) => {
                if !address::was_reloaded() {
                    student::put_identity(STORES.tab, slot, None);
                }
                return Self { handover: Rc::new(Handover::take().into()), ..Self::default() };
            }
        };
        let page_query = Link::split(&address::fragment()).1.get("page-query").map(String::from);
        let place = Place { twins_before: frame::twins_before(), page_query, turn: 0 };
        let work = StudentWork::new(STORES.device, place.slots(slot), fresh_seed());
        Self { connection: Some(open(work)), place, ..Self::default() }
    }

    /// This host for one puzzle of a set, whose games are saved at `place`.
    #[must_use]
    pub fn for_part(&self, place: Place, part: Part) -> Self {
        Self { place, part: Some(part), ..self.clone() }
    }

    /// Whether the puzzle is one of a set.
    pub fn is_part(&self) -> bool {
        self.part.is_some()
    }

    pub fn status(&self) -> GradebookStatus {
        self.connection.as_ref().map(|host| host.status()).unwrap_or_default()
    }

    /// Whether there is a platform or a page around this one.
    pub fn is_present(&self) -> bool {
        self.connection.is_some()
    }

    /// Whether a game from the browser's storage could earn marks for someone who didn't play it.
    pub fn doubts_saves(&self) -> bool {
        self.part.as_ref().map_or(self.is_present(), |part| !part.is_claimed)
    }

    /// Whether the games of `link` are the gradebook's to keep, apart for each student.
    pub fn owns_saves(&self, link: &Link) -> bool {
        (link.settings().is_embedded || link.is_fixed()) && self.status().owns_saves
    }

    /// The work that this tab was opened with, until it [has been used](Self::end_handover).
    pub fn handover(&self) -> Option<Handover> {
        self.handover.borrow().clone()
    }

    pub fn end_handover(&self) {
        self.handover.take();
    }

    /// Passes on what `make` has to report, if anything takes reports.
    pub fn report(&self, make: impl FnOnce() -> Option<Report>) {
        match (&self.part, &self.connection) {
            (Some(part), _) => make().into_iter().for_each(|report| part.report.emit(report)),
            (None, Some(host)) => make().into_iter().for_each(|report| host.report(report)),
            (None, None) => {}
        }
    }

    /// Has the element around the frame fire its events for `play`, which has this `record`.
    pub fn announce(&self, play: &Playthrough, record: &str) {
        element::announce(play, record, self.part.as_ref());
    }

    /// Removes the browser's copy of what the platform was told.
    pub fn remove_copy(&self) {
        self.connection.iter().for_each(|host| host.remove_copy());
    }
}

impl PartialEq for Host {
    /// A page has only one.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// The platform or page around the puzzle.
#[hook]
pub fn use_host() -> Host {
    use_context().unwrap_or_default()
}

#[hook]
pub fn use_gradebook() -> GradebookStatus {
    let host = use_host();
    let status = use_state_eq(|| host.status());
    let setter = status.setter();
    use_effect_with((), move |()| {
        // It may have spoken since this was drawn.
        setter.set(host.status());
        if let Some(connection) = &host.connection {
            connection.listen(Callback::from(move |status| setter.set(status)));
        }
    });
    (*status).clone()
}
