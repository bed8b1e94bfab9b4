//! A gradebook's rules, joined to the browser's timers and events.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::Callback;

use super::frame::property;
use super::scorm::ScormPlayer;
use super::splice::ParentPage;
use crate::browser::clock;
use crate::gradebook::{CoursePlatform, GradebookStatus, Report, Scorm, Splice, StudentWork};

pub struct Connection {
    gradebook: Rc<RefCell<dyn CoursePlatform>>,
    alarm: RefCell<Option<Timeout>>,
    listener: RefCell<Callback<GradebookStatus>>,
}

impl Connection {
    pub fn to_scorm(work: StudentWork<'static>) -> Rc<Self> {
        let connection = Self::start(Rc::new_cyclic(|host: &Weak<Self>| {
            let scorm = Rc::new_cyclic(|scorm: &Weak<RefCell<Scorm<ScormPlayer>>>| {
                let (host, scorm) = (host.clone(), scorm.clone());
                let hear = move |is_connected| {
                    if let Some((host, scorm)) = host.upgrade().zip(scorm.upgrade()) {
                        scorm.borrow_mut().hear(is_connected, clock::now());
                        host.follow_up();
                    }
                };
                RefCell::new(Scorm::open(ScormPlayer::new(hear.into()), work, clock::now()))
            });
            Self::new(scorm)
        }));
        let host = connection.clone();
        EventListener::new(&window(), "online", move |_| host.wake()).forget();
        connection
    }

    pub fn to_splice(work: StudentWork<'static>) -> Rc<Self> {
        let page = ParentPage::new();
        let splice = Rc::new(RefCell::new(Splice::open(page.clone(), work, clock::now())));
        let connection = Self::start(Rc::new(Self::new(splice.clone())));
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

    fn new(gradebook: Rc<RefCell<dyn CoursePlatform>>) -> Self {
        Self { gradebook, alarm: RefCell::default(), listener: RefCell::default() }
    }

    fn start(self: Rc<Self>) -> Rc<Self> {
        let host = self.clone();
        let leave = move |event: &web_sys::Event| {
            let may_return = property(event, "persisted").is_truthy();
            host.gradebook.borrow_mut().leave(clock::now(), may_return);
            host.follow_up();
        };
        EventListener::new(&window(), "pagehide", leave).forget();
        self.follow_up();
        self
    }

    pub fn status(&self) -> GradebookStatus {
        self.gradebook.borrow().status()
    }

    /// Passes each new status to `listener`, in place of any earlier one.
    pub fn listen(&self, listener: Callback<GradebookStatus>) {
        self.listener.replace(listener);
    }

    pub fn report(self: &Rc<Self>, report: Report) {
        self.gradebook.borrow_mut().report(report, clock::now());
        self.follow_up();
    }

    pub fn remove_copy(&self) {
        self.gradebook.borrow_mut().remove_copy();
    }

    fn wake(self: &Rc<Self>) {
        self.gradebook.borrow_mut().wake(clock::now());
        self.follow_up();
    }

    /// Sets the alarm and tells the listener, after the gradebook has done anything.
    fn follow_up(self: &Rc<Self>) {
        let host = self.clone();
        let due = self.gradebook.borrow().alarm();
        let ring = |due| Timeout::new((due - clock::now()) as u32, move || host.wake());
        self.alarm.replace(due.map(ring));
        let listener = self.listener.borrow().clone();
        listener.emit(self.status());
    }
}
