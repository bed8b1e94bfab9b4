//! `--python`: a student's function, called by the harness that the page uses.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use ninefold_core::{Refusal, refuse, text};
use ninefold_exercise::{Exercise, FILES, Test, Verdict, limits};
use ninefold_solve::Job;

use super::program::{
    ConfinementArgs, Failure, Outcome, Program, ProgramRun, ProgramSettings, SUBMISSION, Scratch,
    Submission,
};
use crate::output::printable;

const PYTHON: &str = "python3";

/// The harness takes a submission's place, and the student's code comes in its request. So, as in
/// the page, that code finds no other file of the student's, and `-I` hides the user's modules.
static HARNESS_WORDS: LazyLock<[String; 3]> =
    LazyLock::new(|| [PYTHON, "-I", SUBMISSION].map(String::from));

/// The command that `--python FILE` stands for, by which a student's file is found.
pub fn command_words(file: &str) -> Vec<String> {
    vec![PYTHON.into(), file.into()]
}

pub fn deal(exercise: &Exercise) -> Result<Vec<Test>, Refusal> {
    let mut dealer = exercise.deal();
    dealer.finish();
    Ok(dealer.finding()?.expect("a finished deal has its tests"))
}

pub struct PythonRunner<'a> {
    /// The value of `--python`.
    file: &'a str,
    program: Program<'a>,
    /// The folder with the harness.
    folder: Scratch,
}

impl<'a> PythonRunner<'a> {
    pub fn new(
        file: &'a str,
        confinement: &'a ConfinementArgs,
        time: Duration,
        class_files: Option<Vec<PathBuf>>,
    ) -> Result<Self, Refusal> {
        let program = Program::new(ProgramSettings {
            words: &*HARNESS_WORDS,
            confinement,
            time,
            output_megabytes: limits::REPLY / 1_000_000,
            good_statuses: &[],
            answer_from: None,
            class_files,
        })?;
        let folder = Scratch::new()?;
        for (name, text) in FILES {
            fs::write(folder.private_path()?.join(name), text)?;
        }
        Ok(Self { file, program, folder })
    }

    /// Runs `test` on a student's file, or else on the one that was named. It is refused if that
    /// one can't be read, or if Python can't run the harness.
    pub fn run(
        &self,
        test: &Test,
        submission: Option<&Submission>,
    ) -> Result<(Result<Verdict, Failure>, ProgramRun), Refusal> {
        let own = submission.map(|it| PathBuf::from_iter(it.folder.iter().chain(&it.entry)));
        let path = own
            .map_or(self.file.into(), |own| self.file.replace(SUBMISSION, &own.to_string_lossy()));
        let code = match read_code(path.as_ref()) {
            Ok(code) => code,
            Err(why) if submission.is_none() => refuse!("--python {path}: {why}"),
            Err(why) => {
                let failure =
                    Failure::new(Outcome::Crashed, format!("The file can't be read. {why}"));
                return Ok((Err(failure), ProgramRun::default()));
            }
        };
        let run = self.ask_harness(&test.request(&code))?;
        if let Some(failure) = run.failure.clone() {
            if failure.outcome == Outcome::Crashed {
                self.check_python(test)?;
            }
            return Ok((Err(failure), run));
        }
        let mut judging = test.judge(Ok(&run.answer));
        judging.finish();
        Ok((Ok(judging.finding().expect("a finished judging has its verdict")), run))
    }

    /// A Python that crashes without any student's code mustn't give a student zero.
    fn check_python(&self, test: &Test) -> Result<(), Refusal> {
        match self.ask_harness(&test.request(""))?.failure {
            Some(Failure { outcome: Outcome::Crashed, message }) => refuse!(
                "{PYTHON} can't run the tests. They need Python 3.9 or later. {}",
                printable(&message)
            ),
            _ => Ok(()),
        }
    }

    fn ask_harness(&self, request: &str) -> Result<ProgramRun, Refusal> {
        let harness = Submission { folder: self.folder.path().into(), entry: "harness.py".into() };
        self.program.run(request, None, Some(&harness))
    }
}

fn read_code(path: &Path) -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limits::CODE as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limits::CODE {
        refuse!("It has more than {} MB.", limits::CODE / 1_000_000);
    }
    text::decode(&bytes)
}
