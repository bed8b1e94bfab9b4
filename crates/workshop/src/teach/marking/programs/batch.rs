//! A class's programs, and the results that there are of them so far.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use ninefold_app::browser::storage::STORES;
use ninefold_app::store::marking;
use ninefold_core::{Refusal, refuse};
use ninefold_exercise::{Exercise, limits};
use ninefold_marking::ClassList;
use ninefold_marking::programs::{Program, Programs};

use super::result::{Ending, ProgramResult};
use crate::teach::marking::uploads::Uploads;

/// The programs that were handed in for an exercise.
pub struct ProgramBatch {
    /// The exercise, on its unseen boards.
    pub exercise: Exercise,
    pub class: ClassList,
    pub programs: Programs,
}

impl ProgramBatch {
    pub fn new(exercise: &Exercise, uploads: &Uploads, class: ClassList) -> Result<Self, Refusal> {
        let programs =
            uploads.programs()?.programs(&class, exercise.task().function(), limits::CODE);
        if programs.all.is_empty() {
            refuse!("Choose the zip of submissions first.");
        }
        if programs.all.iter().all(|it| it.file.is_err()) {
            refuse!(
                "No submission has a .py file to run. If these are records, open their assignment \
                 above. For example: {}",
                programs.all[0].file.as_ref().err().map_or("", |why| &why.message)
            );
        }
        Ok(Self { exercise: exercise.clone(), class, programs })
    }

    /// The code of each program that has some.
    pub fn codes(&self) -> impl Iterator<Item = &Rc<str>> {
        self.programs.all.iter().filter_map(|it| Some(&it.file.as_ref().ok()?.code))
    }

    /// Each different code that has no result yet, or with `timeouts` one that ran out of time.
    pub fn to_run(&self, results: &Results, timeouts: bool) -> Vec<Rc<str>> {
        let is_due = |code: &&Rc<str>| {
            results.get(code).is_none_or(|it| timeouts && it.count(Ending::TimedOut) > 0)
        };
        let mut seen = HashSet::new();
        self.codes().filter(is_due).filter(|it| seen.insert(*it)).cloned().collect()
    }
}

/// The results in one exercise, by code. The tab keeps them through a reload.
pub struct Results {
    /// The exercise's link, without what changes no verdict.
    exercise: String,
    known: RefCell<HashMap<Rc<str>, Option<Rc<ProgramResult>>>>,
}

impl Results {
    pub fn new(exercise: &Exercise) -> Self {
        let exercise = exercise.to_params().without("title").without("note").to_string();
        Self { exercise, known: RefCell::default() }
    }

    pub fn get(&self, code: &Rc<str>) -> Option<Rc<ProgramResult>> {
        let stored = || {
            let text = marking::result(STORES.tab, &self.exercise, code)?;
            ProgramResult::from_stored(&text).map(Rc::new)
        };
        self.known.borrow_mut().entry(code.clone()).or_insert_with(stored).clone()
    }

    pub fn of(&self, program: &Program) -> Option<Rc<ProgramResult>> {
        self.get(&program.file.as_ref().ok()?.code)
    }

    pub fn put(&self, code: Rc<str>, result: ProgramResult) {
        marking::keep_result(STORES.tab, &self.exercise, &code, result.to_stored().as_deref());
        self.known.borrow_mut().insert(code, Some(Rc::new(result)));
    }
}
