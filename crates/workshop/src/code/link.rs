use std::fmt;

use ninefold_app::store::code::CodeExercise;
use ninefold_core::{Link, LinkStudent, Params, Refusal};
use ninefold_exercise::Exercise;

/// An exercise, and whose code its page asks for. It displays as its fragment, with the `#`.
#[derive(Clone, PartialEq)]
pub struct ExerciseLink {
    pub exercise: Exercise,
    pub student: LinkStudent,
}

impl ExerciseLink {
    /// The page's name in an address.
    pub const PAGE: &str = "code";

    pub fn read(params: &Params) -> Result<Self, Refusal> {
        let mut params = params.clone();
        if let Some(starter) = params.get("starter").map(with_plain_line_ends) {
            params.set("starter", starter);
        }
        let exercise = Exercise::from_params(&params)?;
        let student = params.get("student").map(|id| Params::new().with("student", id));
        let student = Link::new(exercise.game(), student.unwrap_or_default())?;
        Ok(Self { exercise, student: student.settings().student.clone() })
    }

    pub fn params(&self) -> Params {
        let params = self.exercise.to_params();
        match &self.student {
            LinkStudent::Anybody => params,
            LinkStudent::Ask => params.with("student", "ask"),
            LinkStudent::Id(id) => params.with("student", id),
        }
    }

    /// Whether someone may have set it as work. Otherwise the student chooses the game and the task.
    pub fn is_assignment(&self) -> bool {
        let params = self.params();
        ["id", "embed", "student", "title", "note", "starter"]
            .iter()
            .any(|it| params.get(it).is_some())
    }

    /// What saving its code needs to know.
    pub(super) fn to_saved(&self) -> CodeExercise {
        CodeExercise {
            slot: self.exercise.slot(),
            link: self.to_string(),
            title: self.exercise.title(),
            starter: self.exercise.starter(),
            student: self.student.clone(),
        }
    }
}

impl fmt::Display for ExerciseLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}?{}", Self::PAGE, self.params())
    }
}

/// `code` as the editor holds it, and as Python reads it.
pub(super) fn with_plain_line_ends(code: &str) -> String {
    code.replace("\r\n", "\n").replace('\r', "\n")
}
