use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::Callback;

use super::frame;
use super::scorm::Player;
use super::splice::ParentPage;
use crate::gradebook::{Gradebook, Greeting, Report, Scorm, Splice};
use crate::platform::{clock, release};

/// What is around the page: perhaps a gradebook, and perhaps other frames. It lasts as long as the
/// page.
#[derive(Clone, Default)]
pub struct Host {
    connection: Option<Rc<Connection>>,
    /// How many frames before this one on the host's page have the very same address. It is counted
    /// once, since the earlier frames may be gone by the time that a closing page saves.
    pub twins_before: u32,
}

struct Connection {
    gradebook: Rc<RefCell<dyn Gradebook>>,
    alarm: RefCell<Option<Timeout>>,
    /// Hears a greeting that comes late.
    listener: RefCell<Callback<Greeting>>,
}

impl Host {
    /// Connects to the SCORM player of a package, or else to the page around a frame.
    pub fn connect() -> Self {
        Self {
            connection: connect_scorm().or_else(connect_splice),
            twins_before: frame::twins_before(),
        }
    }

    /// What the platform has said so far.
    pub fn greeting(&self) -> Greeting {
        self.connection.as_ref().map(|host| host.gradebook.borrow().greeting()).unwrap_or_default()
    }

    /// Passes what the platform says from now on to `listener`, in place of any earlier one.
    pub fn listen(&self, listener: Callback<Greeting>) {
        if let Some(host) = &self.connection {
            host.listener.replace(listener);
        }
    }

    /// Whether there is a platform or a page around this one.
    pub fn is_present(&self) -> bool {
        self.connection.is_some()
    }

    /// Whether saves are the platform's alone.
    pub fn owns_saves(&self) -> bool {
        self.connection.as_ref().is_some_and(|host| host.gradebook.borrow().owns_saves())
    }

    /// Passes on what `make` has to report, given how many bytes a save may have.
    pub fn report(&self, make: impl FnOnce(usize) -> Option<Report>) {
        let Some(host) = &self.connection else { return };
        let room = host.gradebook.borrow().room();
        if let Some(report) = make(room) {
            host.gradebook.borrow_mut().report(report, clock::now());
            host.set_alarm();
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
    fn new(gradebook: Rc<RefCell<dyn Gradebook>>) -> Rc<Self> {
        let leaving = gradebook.clone();
        let leave = move |_: &_| leaving.borrow_mut().leave(clock::now());
        EventListener::new(&window(), "pagehide", leave).forget();
        let connection =
            Rc::new(Self { gradebook, alarm: RefCell::default(), listener: RefCell::default() });
        connection.set_alarm();
        connection
    }

    fn set_alarm(&self) {
        let gradebook = self.gradebook.clone();
        let due = gradebook.borrow().alarm();
        self.alarm.replace(due.map(|due| {
            let delay = (due - clock::now()) as u32;
            Timeout::new(delay, move || gradebook.borrow_mut().wake(clock::now()))
        }));
    }
}

fn connect_scorm() -> Option<Rc<Connection>> {
    release::assigned("scorm")?;
    let player = Player::find()?;
    let scorm = Scorm::open(player, clock::now())?;
    Some(Connection::new(Rc::new(RefCell::new(scorm))))
}

fn connect_splice() -> Option<Rc<Connection>> {
    frame::parent()?;
    let page = ParentPage::new();
    let splice = Rc::new(RefCell::new(Splice::open(page.clone(), clock::now())));
    let connection = Connection::new(splice.clone());
    let host = connection.clone();
    let hear = move |message: &_| {
        if let Some(kept) = page.read_reply(message) {
            splice.borrow_mut().hear(kept);
            host.set_alarm();
            let greeting = splice.borrow().greeting();
            let listener = host.listener.borrow().clone();
            listener.emit(greeting);
        }
    };
    EventListener::new(&window(), "message", hear).forget();
    Some(connection)
}
