//! From each program's result to the class's marks: what counts, and what is held.

use std::rc::Rc;

use ninefold_marking::programs::Program;
use ninefold_marking::{ClassList, Decision, GradedProgram, Marks};

use super::result::{Ending, ProgramResult};

const NOBODY_EARNS: &str =
    "The whole class got nothing, so these files may be for another exercise.";

/// A submission, with its result unless it has no program.
pub struct TestedProgram {
    pub program: Program,
    pub result: Option<Rc<ProgramResult>>,
}

impl TestedProgram {
    pub fn share(&self) -> f64 {
        self.result.as_ref().map_or(0.0, |it| it.share())
    }

    /// How many tests had this `ending`.
    pub fn count(&self, ending: Ending) -> usize {
        self.result.as_ref().map_or(0, |it| it.count(ending))
    }

    /// What went wrong first, if anything did.
    pub fn message(&self) -> String {
        let fault = || Some(self.result.as_ref()?.first_fault()?.1);
        let missing = self.program.file.as_ref().err().map(|why| why.message.clone());
        missing.or_else(fault).unwrap_or_default()
    }

    /// Why it may deserve more than it earns.
    fn doubt(&self) -> Option<String> {
        let file = match &self.program.file {
            Ok(file) => file,
            Err(why) => return why.is_doubtful.then(|| why.message.clone()),
        };
        let all = self.result.as_ref().map_or(0, |it| it.0.len());
        match (self.count(Ending::TimedOut), self.count(Ending::Undecided), &file.needs) {
            (count @ 1.., ..) => Some(format!(
                "It ran out of time in {count} of {all} tests, which may be this computer's fault. \
                 Run the timeouts again."
            )),
            (_, count @ 1.., _) => Some(format!("Ninefold couldn't judge {count} of {all} tests.")),
            (.., Some(other)) if self.share() < 1.0 => Some(format!(
                "It imports {}, but only one file of each student's is run.",
                other.display()
            )),
            _ => None,
        }
    }
}

/// The marks for `tested`. `decisions` has what the instructor said about each, and `site` is the
/// address that feedback's links begin with.
pub fn marks(
    class: ClassList,
    tested: &[TestedProgram],
    decisions: &[Option<Decision>],
    site: &str,
) -> Marks {
    let is_worthless = tested.len() > 1 && tested.iter().all(|it| it.share() == 0.0);
    let graded = tested.iter().zip(decisions).map(|(it, &decision)| GradedProgram {
        sender: &it.program.sender,
        source: &it.program.source,
        share: it.share(),
        held: it.doubt().or_else(|| is_worthless.then(|| NOBODY_EARNS.into())),
        feedback: it.result.as_ref().map_or_else(|| it.message(), |result| result.feedback(site)),
        decision,
    });
    Marks::of_programs(class, &Vec::from_iter(graded))
}
