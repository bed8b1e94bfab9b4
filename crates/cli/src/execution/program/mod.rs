//! Running a student's program: in which folder, with which files, and what came of it.

mod answer_file;
mod command_line;
mod outcome;
mod scratch;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use clap::{Args, value_parser};
use ninefold_confine::{End, Limits, Request, Run, Supervisor, Toolchain};
use ninefold_core::{Refusal, refuse};

use super::interrupt;
use answer_file::AnswerFile;
pub use answer_file::parse_answer_file;
use command_line::CommandLine;
pub use command_line::{BoardText, SUBMISSION};
pub use outcome::{Failure, Outcome, ProgramRun};
pub use scratch::Scratch;

#[derive(Args)]
pub struct ConfinementArgs {
    /// How much memory the program may use
    #[arg(long, value_name = "MB", default_value = "2048", value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// Let the program read this file or folder too. May be repeated
    #[arg(long, value_name = "PATH")]
    allow: Vec<PathBuf>,
    /// Run the program with all of your rights. Its limits still hold
    #[arg(long)]
    unconfined: bool,
}

/// How a command runs its programs.
pub struct ProgramSettings<'a> {
    /// The program and its arguments, with their placeholders.
    pub words: &'a [String],
    pub confinement: &'a ConfinementArgs,
    pub time: Duration,
    pub output_megabytes: usize,
    /// The exit statuses beside 0 with which it may end well.
    pub good_statuses: &'static [i32],
    pub answer_from: Option<&'a Path>,
    /// For a class: its export, its gradebook and the like, which no program may read.
    pub class_files: Option<Vec<PathBuf>>,
}

/// One student's files, of which each run gets a fresh copy.
pub struct Submission {
    pub folder: PathBuf,
    /// What `{submission}` stands for within the folder. It is empty for the folder itself.
    pub entry: PathBuf,
}

pub struct Program<'a> {
    settings: ProgramSettings<'a>,
    command_line: CommandLine,
    limits: Limits,
    /// With all else that may be read. There is none for an unconfined program.
    toolchain: Option<Toolchain>,
}

impl<'a> Program<'a> {
    /// It is refused if it can't be confined, or if there is no such program.
    pub fn new(settings: ProgramSettings<'a>) -> Result<Self, Refusal> {
        let ProgramSettings { words, confinement, answer_from, .. } = settings;
        let command_line = match settings.class_files {
            Some(_) => CommandLine::for_another_folder(words, answer_from),
            None => CommandLine::new(words),
        };
        let toolchain = (!confinement.unconfined).then(|| readable(&settings, &command_line));
        let limits = Limits {
            time: settings.time,
            memory_megabytes: confinement.memory.into(),
            output_megabytes: settings.output_megabytes,
        };
        let program = Self { toolchain: toolchain.transpose()?, settings, command_line, limits };
        interrupt::catch()?;
        Ok(program)
    }

    /// Runs it with `input`, in a copy of `submission` or else in the current folder. It is refused
    /// if the instructor's own command can't be started.
    pub fn run(
        &self,
        input: &str,
        board: Option<&BoardText>,
        submission: Option<&Submission>,
    ) -> Result<ProgramRun, Refusal> {
        let name = &self.settings.words[0];
        match self.try_running(input, board, submission) {
            Ok(Err(why)) if submission.is_some() && name.contains(SUBMISSION) => {
                Ok(Failure::new(Outcome::Crashed, format!("The program can't be started: {why}."))
                    .into())
            }
            Ok(Err(why)) => refuse!("“{name}” can't be started: {why}."),
            Ok(Ok(run)) => Ok(run),
            Err(error) => Ok(Failure::ungraded(error).into()),
        }
    }

    /// The outer error is the machine's, and the inner one says why the program can't be started.
    fn try_running(
        &self,
        input: &str,
        board: Option<&BoardText>,
        submission: Option<&Submission>,
    ) -> io::Result<Result<ProgramRun, String>> {
        let scratch = Scratch::new()?;
        let folder = match submission {
            Some(submission) => scratch.copy(&submission.folder)?,
            None => env::current_dir()?,
        };
        let board_file = scratch.path().join("board.txt");
        if let Some(board) = board {
            fs::write(&board_file, format!("{}\n", board.text))?;
        }
        let entry = submission.map(|it| PathBuf::from_iter(folder.iter().chain(&it.entry)));
        let arguments =
            self.command_line.fill(board.map(|it| (it, &*board_file)), entry.as_deref());
        let answer_file = self.settings.answer_from.map(|name| AnswerFile::clear(&folder, name));
        let answer_file = answer_file.transpose()?;

        let mut run = self.supervise(arguments, input, &folder, &scratch)?;
        if let End::NotStarted(why) = run.end {
            return Ok(Err(why));
        }
        // The copy's path means nothing to a reader.
        run.errors = run.errors.replace(&*folder.join("").to_string_lossy(), "");
        let mut run = ProgramRun::new(run, &self.limits, self.settings.good_statuses);
        if let Some(file) = answer_file.as_ref().filter(|_| run.failure.is_none()) {
            run.take_answer(file.read(self.limits.output_megabytes));
        }
        let was_denied = self.toolchain.is_some() && run.errors.contains("Permission denied");
        if let Some(failure) = run.failure.as_mut().filter(|_| was_denied) {
            failure.message += " (It is confined to its folder and to what --allow adds.)";
        }
        if run.failure.is_some() || run.answer.trim().is_empty() {
            scratch.check_for_room()?;
        }
        Ok(Ok(run))
    }

    fn supervise(
        &self,
        arguments: Vec<String>,
        input: &str,
        folder: &Path,
        scratch: &Scratch,
    ) -> io::Result<Run> {
        let mut supervisor = Supervisor::new()?;
        supervisor.command.current_dir(folder);
        let mut request = Request { arguments, limits: self.limits, access: None };
        if let Some(Toolchain { access, environment, .. }) = &self.toolchain {
            let home = scratch.private_path()?.join("home");
            fs::create_dir(&home)?;
            // Java heeds neither `TMPDIR` nor our limit, and would fill a quarter of the machine with garbage.
            let heap = (self.limits.memory_megabytes * 3 / 4).max(16);
            let java =
                format!("-Xmx{heap}m -XX:-UsePerfData \"-Djava.io.tmpdir={}\"", home.display());
            let command = supervisor.command.env_clear().envs(environment.iter().cloned());
            command.env("HOME", &home).env("TMPDIR", &home).env("JAVA_TOOL_OPTIONS", java);
            request.access.insert(access.clone()).write =
                vec![folder.into(), scratch.path().into()];
        }
        supervisor.run(&request, input.as_bytes(), &interrupt::FLAG)
    }
}

/// All that a confined program may read beside its own folder.
fn readable(settings: &ProgramSettings, command_line: &CommandLine) -> Result<Toolchain, Refusal> {
    if let Err(why) = ninefold_confine::check_support() {
        refuse!(
            "Programs can't be confined here: {why}. --unconfined runs them with all of your rights, \
             which is safe only in a container or a virtual machine that you can throw away."
        );
    }
    let real = |paths: &[PathBuf]| Vec::from_iter(paths.iter().flat_map(fs::canonicalize));
    let class_files = real(settings.class_files.as_deref().unwrap_or_default());
    let folders = [env::home_dir(), Some(env::temp_dir()), env::current_dir().ok()];
    let folders = real(&Vec::from_iter(folders.into_iter().flatten()));
    let private = [&class_files[..], &folders].concat();
    let mut toolchain = Toolchain::find(command_line.names(), &private);

    let name = &settings.words[0];
    if !name.contains(SUBMISSION) && toolchain.locate(name).is_none() {
        refuse!("“{name}” can't be started: there is no such program, or it isn't executable.");
    }
    // Other students' copies are among the temporary files.
    let hidden = [&class_files[..], &real(&[env::temp_dir()])].concat();
    // `/` is more likely a separator than a wish to show all files.
    let is_meant = |path: &PathBuf| {
        !hidden.contains(path)
            && !class_files.iter().any(|it| path.starts_with(it))
            && !env::home_dir().is_some_and(|home| home.starts_with(path))
    };
    let mut named =
        Vec::from_iter(command_line.paths().flat_map(fs::canonicalize).filter(is_meant));
    for path in &settings.confinement.allow {
        let missing = |why| Refusal::new(format!("--allow {}: {why}.", path.display()));
        named.push(path.canonicalize().map_err(missing)?);
    }
    for path in named {
        let within = Vec::from_iter(hidden.iter().filter(|it| **it != path).cloned());
        toolchain.access.allow_reading(&path, &within);
        // Python lists a folder before it imports from it.
        toolchain.access.list.extend(path.is_dir().then_some(path));
    }
    Ok(toolchain)
}
