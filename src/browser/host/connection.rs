use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use ninefold_core::{Link, ProblemSet};
use yew::prelude::*;

use super::frame::{self, property};
use super::scorm::ScormPlayer;
use super::splice::ParentPage;
use crate::browser::random_seed::fresh_seed;
use crate::browser::storage::STORES;
use crate::browser::{address, clock, release};
use crate::gradebook::{CoursePlatform, GradebookStatus, Report, Scorm, Splice, StudentWork};
use crate::store::games;

/// What is around the page: perhaps a gradebook, and perhaps other frames. It lasts as long as the
/// page.
#[derive(Clone, Default)]
pub struct Host {
    connection: Option<Rc<Connection>>,
    /// How many frames before this one on the host's page have the very same address. It is counted
    /// once, since the earlier frames may be gone by the time that a closing page saves.
    pub twins_before: u32,
    /// What takes the reports in the gradebook's place, for one puzzle of a set.
    set: Option<Callback<Report>>,
}

struct Connection {
    gradebook: Rc<RefCell<dyn CoursePlatform>>,
    alarm: RefCell<Option<Timeout>>,
    listener: RefCell<Callback<GradebookStatus>>,
}

impl Host {
    /// Connects to a SCORM player or the page around a frame, if there is one.
    pub fn connect() -> Self {
        let slot =
            ProblemSet::parse(&address::fragment()).map(|set| set.slot()).unwrap_or_default();
        match (release::assigned("scorm"), frame::parent()) {
            (Some(_), _) => Self::with_gradebook(&slot, connect_scorm),
            (None, Some(_)) => Self::with_gradebook(&slot, connect_splice),
            (None, None) => Self::default(),
        }
    }

    fn with_gradebook(slot: &str, open: fn(StudentWork<'static>) -> Rc<Connection>) -> Self {
        let twins_before = frame::twins_before();
        let work =
            StudentWork::new(STORES.device, games::twin_slot(slot, twins_before), fresh_seed());
        Self { connection: Some(open(work)), twins_before, set: None }
    }

    /// This host for one puzzle of a set, whose reports go to `set`.
    #[must_use]
    pub fn for_part(&self, set: Callback<Report>) -> Self {
        Self { set: Some(set), ..self.clone() }
    }

    /// Whether the puzzle is one of a set.
    pub fn is_part(&self) -> bool {
        self.set.is_some()
    }

    pub fn status(&self) -> GradebookStatus {
        self.connection.as_ref().map(|host| host.gradebook.borrow().status()).unwrap_or_default()
    }

    /// Passes each new status to `listener`, in place of any earlier one.
    pub fn listen(&self, listener: Callback<GradebookStatus>) {
        if let Some(host) = &self.connection {
            host.listener.replace(listener);
        }
    }

    /// Whether there is a platform or a page around this one.
    pub fn is_present(&self) -> bool {
        self.connection.is_some()
    }

    /// Whether the games of `link` are the gradebook's to keep, apart for each student.
    pub fn owns_saves(&self, link: &Link) -> bool {
        (link.settings().is_embedded || link.is_fixed()) && self.status().owns_saves
    }

    /// Passes on what `make` has to report, given how many bytes a save may have.
    pub fn report(&self, make: impl FnOnce(usize) -> Option<Report>) {
        let room = match (&self.set, &self.connection) {
            (Some(_), _) => usize::MAX,
            (None, Some(host)) => host.gradebook.borrow().room(),
            (None, None) => return,
        };
        let Some(report) = make(room) else { return };
        if let Some(set) = &self.set {
            set.emit(report);
        } else if let Some(host) = &self.connection {
            host.gradebook.borrow_mut().report(report, clock::now());
            host.follow_up();
        }
    }
}

impl PartialEq for Host {
    /// A page has only one.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Connection {
    fn new(gradebook: Rc<RefCell<dyn CoursePlatform>>) -> Rc<Self> {
        let connection =
            Rc::new(Self { gradebook, alarm: RefCell::default(), listener: RefCell::default() });
        let host = connection.clone();
        let leave = move |event: &web_sys::Event| {
            let may_return = property(event, "persisted").is_truthy();
            host.gradebook.borrow_mut().leave(clock::now(), may_return);
            host.follow_up();
        };
        EventListener::new(&window(), "pagehide", leave).forget();
        connection.follow_up();
        connection
    }

    /// Sets the alarm and tells the listener, after the gradebook has done anything.
    fn follow_up(self: &Rc<Self>) {
        let host = self.clone();
        let wake = move || {
            host.gradebook.borrow_mut().wake(clock::now());
            host.follow_up();
        };
        let due = self.gradebook.borrow().alarm();
        self.alarm.replace(due.map(|due| Timeout::new((due - clock::now()) as u32, wake)));
        let status = self.gradebook.borrow().status();
        let listener = self.listener.borrow().clone();
        listener.emit(status);
    }
}

fn connect_scorm(work: StudentWork<'static>) -> Rc<Connection> {
    Connection::new(Rc::new(RefCell::new(Scorm::open(ScormPlayer, work, clock::now()))))
}

fn connect_splice(work: StudentWork<'static>) -> Rc<Connection> {
    let page = ParentPage::new();
    let splice = Rc::new(RefCell::new(Splice::open(page.clone(), work, clock::now())));
    let connection = Connection::new(splice.clone());
    let host = connection.clone();
    let hear = move |message: &_| {
        if let Some((student, kept)) = page.read_reply(message) {
            splice.borrow_mut().hear(&student, kept);
            host.follow_up();
        }
    };
    EventListener::new(&window(), "message", hear).forget();
    connection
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
        host.listen(Callback::from(move |status| setter.set(status)));
    });
    (*status).clone()
}
