//! A student's code, joined to the browser's storage and to the host.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::events::{use_on_unmount, use_window_events};
use crate::browser::host::{Host, TestedCode, announce_tests, use_host};
use crate::browser::storage::{self, CHANGES, STORES};
use crate::gradebook::{CodeWork, GradebookStatus};
use crate::puzzle::assignment_bar;
use crate::store::code::{Author, Code, CodeExercise};

/// For how many milliseconds typing is gathered into one report. A host may log each.
const REPORT_AFTER: u32 = 1000;

/// The code as it stands, and the ways to change it.
#[derive(Clone, PartialEq)]
pub struct Workspace {
    /// The code.
    pub text: AttrValue,
    /// It changes when the text does by anything but typing.
    pub replacements: u32,
    /// It changes when the code becomes another student's, who mustn't be able to undo that.
    pub author_key: String,
    /// Whether the browser has stored the code, unless that is the untouched starter.
    pub is_saved: Option<bool>,
    /// Whether there is a page around this one.
    pub is_framed: bool,
    /// Takes the whole text after each keystroke.
    pub onedit: Callback<String>,
    /// Shows another text, and keeps this one as an earlier version.
    pub onreplace: Callback<String>,
    /// Takes the outcome of a run that has ended.
    pub ontested: Callback<TestedCode>,
    pub(super) author: Author,
    pub(super) gradebook: GradebookStatus,
    pub(super) best: Option<usize>,
    pub(super) has_displaced: bool,
    pub(super) has_question: bool,
    pub(super) newer: Option<Code>,
    pub(super) others: Vec<Code>,
    pub(super) onclaim: Callback<bool>,
    /// Removes the author's code from the browser.
    pub(super) remove: Callback<()>,
    /// Closes the exercise, and then calls what it is given.
    pub(super) finish: Callback<Callback<()>>,
    /// Has the student correct the id that they typed.
    pub(super) correct_id: Option<Callback<()>>,
}

impl Workspace {
    /// The value of `data-gradebook`.
    pub fn delivery(&self) -> &'static str {
        assignment_bar::word(self.gradebook.delivery)
    }
}

#[derive(PartialEq, Properties)]
pub struct OpenWorkspaceProps {
    pub exercise: CodeExercise,
    pub author: Author,
    /// The code that the student brought along from the id that they have corrected.
    pub brought: Option<String>,
    pub gradebook: GradebookStatus,
    pub finish: Callback<Callback<()>>,
    /// Takes the code so far, unless that is the starter.
    pub correct_id: Option<Callback<Option<String>>>,
    pub draw: Callback<Workspace, Html>,
}

/// Opens the author's code, and has `draw` show it.
#[component]
pub fn OpenWorkspace(props: &OpenWorkspaceProps) -> Html {
    let OpenWorkspaceProps { exercise, author, brought, gradebook, finish, correct_id, draw } =
        props;
    let host = use_host();
    let work = use_mut_ref(|| {
        let exercise = CodeExercise { slot: host.place.slot(&exercise.slot), ..exercise.clone() };
        let mut work = CodeWork::open(STORES, exercise, author.clone(), host.is_present());
        gradebook.handshake.iter().for_each(|handshake| work.hear(STORES, handshake));
        work
    });
    let redraw = use_force_update();
    let reporter =
        use_memo((), |()| Reporter { work: work.clone(), host, due: RefCell::default() });
    let changes = Changes { reporter: reporter.clone(), redraw: redraw.clone() };

    let hear = changes.callback(|work, (handshake, brought): (Option<_>, Option<String>)| {
        handshake.iter().for_each(|handshake| work.hear(STORES, handshake));
        brought.into_iter().for_each(|text| work.replace(STORES, text, clock::today()));
    });
    let brought = use_mut_ref(|| brought.clone());
    use_effect_with(gradebook.handshake.clone(), move |it| hear.emit((it.clone(), brought.take())));
    use_window_events(CHANGES, Callback::from(move |_| redraw.force_update()));
    let leaving = reporter.clone();
    let flush = Callback::from(move |()| leaving.flush());
    use_window_events(&["pagehide", "visibilitychange", "blur"], flush.reform(drop));
    use_on_unmount(flush);

    let mark = changes.callback(CodeWork::mark);
    let ontested = Callback::from(move |tested: TestedCode| {
        mark.emit(tested.marks);
        announce_tests(&tested);
    });
    let (owner, shown) = (work.clone(), work.borrow());
    let file = shown.file();
    let own_text = file.code().map(|code| code.text.clone());
    let others = file.others(STORES.device);
    let workspace = Workspace {
        text: file.text().to_string().into(),
        replacements: shown.replacements(),
        author_key: format!("{:?}", file.author()),
        is_framed: reporter.host.is_present(),
        onedit: Callback::from({
            let changes = changes.clone();
            move |text| changes.edit(text)
        }),
        onreplace: changes.callback(|work, text| work.replace(STORES, text, clock::today())),
        ontested,
        author: file.author().clone(),
        gradebook: gradebook.clone(),
        best: gradebook.best.max(shown.earned()),
        is_saved: file.code().map(|_| file.is_saved()),
        has_displaced: shown.has_displaced(),
        has_question: shown.has_question(),
        newer: shown.newer(&others).cloned(),
        others,
        onclaim: changes.callback(|work, is_theirs| work.claim(STORES, is_theirs, clock::today())),
        remove: Callback::from(move |()| owner.borrow().file().remove(STORES)),
        finish: finish.clone(),
        correct_id: correct_id.as_ref().map(|it| it.reform(move |()| own_text.clone())),
    };
    drop(shown);
    draw.emit(workspace)
}

/// Keeps the host up to date.
struct Reporter {
    work: Rc<RefCell<CodeWork>>,
    host: Host,
    /// The timer of a report that is put off.
    due: RefCell<Option<Timeout>>,
}

impl Reporter {
    fn report(&self) {
        self.due.take();
        let work = self.work.borrow();
        // Code must first be weighed against the platform's, or it would replace that.
        let is_weighed = work.has_handshake() || self.host.status().handshake.is_none();
        let report = work.report().filter(|_| is_weighed);
        drop(work);
        self.host.report(|| report);
    }

    fn report_soon(self: &Rc<Self>) {
        let reporter = self.clone();
        let timer = || Timeout::new(REPORT_AFTER, move || reporter.report());
        self.due.borrow_mut().get_or_insert_with(timer);
    }

    fn flush(&self) {
        if self.due.take().is_some() {
            self.report();
        }
    }
}

/// Changes the work, and then reports and draws it.
#[derive(Clone)]
struct Changes {
    reporter: Rc<Reporter>,
    redraw: UseForceUpdateHandle,
}

impl Changes {
    fn callback<T>(&self, change: impl Fn(&mut CodeWork, T) + 'static) -> Callback<T> {
        let Self { reporter, redraw } = self.clone();
        Callback::from(move |value| {
            change(&mut reporter.work.borrow_mut(), value);
            reporter.report();
            redraw.force_update();
        })
    }

    fn edit(&self, text: String) {
        self.reporter.work.borrow_mut().edit(STORES, text, clock::today());
        storage::ask_to_last();
        self.reporter.report_soon();
        self.redraw.force_update();
    }
}
