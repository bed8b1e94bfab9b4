//! Who is at an assignment. Single puzzles and sets go by the same rules.
//!
//! The platform's id comes first, then one that was typed here, then the one in the platform's
//! state. The next student may use the same tab, so what was typed outlasts only a reload, and in a
//! frame not even that.

mod finished;
mod form;

use ninefold_core::{Link, ProblemSet};
use yew::prelude::*;

use crate::browser::events::use_on_unmount;
use crate::browser::host::use_host;
use crate::browser::storage::STORES;
use crate::gradebook::GradebookStatus;
use crate::store::sets::PuzzleWork;
use crate::store::student;
pub use finished::Finished;
pub use form::StudentForm;

/// The student at the page, and what they can do about that.
#[derive(Clone, PartialEq)]
pub struct Student {
    /// The assignment, with their id if it asks for one.
    pub set: ProblemSet,
    /// What they brought along from the id that they have corrected.
    pub former: Option<FormerWork>,
    /// Has them correct their id, if they typed it.
    pub correct: Option<Callback<FormerWork>>,
    /// Closes the assignment, and then calls what it is given to remove their work.
    pub finish: Callback<Callback<()>>,
}

/// The work under an id that is being corrected.
#[derive(Clone, PartialEq)]
pub struct FormerWork {
    /// The assignment with that id.
    pub set: ProblemSet,
    /// The work on each puzzle whose board is the same under any id.
    pub works: Vec<Option<PuzzleWork>>,
    /// Whether it was done in this tab, and so most likely by who is there now.
    is_this_tabs: bool,
}

impl FormerWork {
    pub fn new(set: ProblemSet, works: Vec<PuzzleWork>, is_this_tabs: bool) -> Self {
        let is_kept = |link: &Link, work: &PuzzleWork| work.serial > 0 && !link.is_personal();
        let works = set.puzzles().iter().zip(works);
        let works = works.map(|(link, work)| is_kept(link, &work).then_some(work)).collect();
        Self { set, works, is_this_tabs }
    }
}

/// What the student has said of who they are at the assignment in `slot`, and the way to say it.
#[hook]
pub fn use_identity(slot: String) -> (Option<String>, Callback<Option<String>>) {
    let is_framed = use_host().is_present();
    let identity = use_state_eq(|| student::identity(STORES.tab, &slot).filter(|_| !is_framed));
    let remember = Callback::from(move |identity: Option<String>| {
        if !is_framed {
            student::put_identity(STORES.tab, &slot, identity.as_deref());
        }
    });
    use_on_unmount(remember.reform(|()| None));
    let setter = identity.setter();
    let say = remember.reform(move |identity: Option<String>| {
        setter.set(identity.clone());
        identity
    });
    ((*identity).clone(), say)
}

/// The student at `set`, or what to show instead: the question for their id, or that they are done.
#[hook]
pub fn use_student(set: &ProblemSet, gradebook: &GradebookStatus) -> Result<Student, Html> {
    let host = use_host();
    let (typed, say) = use_identity(set.slot());
    let handed_over = use_memo((), |()| host.handover()?.student().filter(|_| set.asks_student()));
    let typed = typed.or((*handed_over).clone());
    let remember = say.clone();
    use_effect_with((), move |()| {
        handed_over.iter().for_each(|id| remember.emit(Some(id.clone())))
    });
    let correcting = use_state_eq(|| None::<FormerWork>);
    let former = use_state_eq(|| None::<FormerWork>);
    let removal = use_state_eq(|| None::<Callback<()>>);
    if let Some(remove) = &*removal {
        return Err(html! { <Finished {remove} /> });
    }
    let forget = say.clone();
    let finish = Callback::from(move |remove| {
        forget.emit(None);
        removal.set(Some(remove));
    });
    let anybody = Student { set: set.clone(), former: None, correct: None, finish };
    let handshake = gradebook.handshake.clone().unwrap_or_default();
    if !set.asks_student() {
        return Ok(anybody);
    } else if !handshake.student.is_empty() {
        return Ok(Student { set: set.for_student(&handshake.student), ..anybody });
    }

    let id = typed.unwrap_or(handshake.typed);
    if id.is_empty() || correcting.is_some() {
        let has_own_board = set.puzzles().iter().any(Link::is_personal);
        let work = (*correcting).clone().filter(|it| it.works.iter().any(Option::is_some));
        let keeps_work = work.as_ref().map(|work| work.is_this_tabs);
        let onsubmit = move |(id, keeps_work): (String, bool)| {
            say.emit(Some(id));
            former.set(work.clone().filter(|_| keeps_work));
            correcting.set(None);
        };
        return Err(html! { <StudentForm {id} {has_own_board} {keeps_work} {onsubmit} /> });
    }
    let correct = Some(Callback::from(move |work| correcting.set(Some(work))));
    Ok(Student { set: set.for_student(&id), former: (*former).clone(), correct, ..anybody })
}
