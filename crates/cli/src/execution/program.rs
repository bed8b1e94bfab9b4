//! Running a student's program, so that whatever it does costs only that run. This is no sandbox.

use std::io::{self, Read, Write};
use std::process::{self, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, Once, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use ninefold_core::{Refusal, text};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::output::printable;

/// How many bytes from the end of the error output are kept.
const TAIL: usize = 2000;

/// How often a program is looked at.
const POLL: Duration = Duration::from_millis(2);

/// How long to wait for the last output. A child that has left the group may never close it.
const GRACE: Duration = Duration::from_secs(1);

/// Whether Ninefold itself was told to stop, and how many programs it has yet to end.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static RUNNING: AtomicUsize = AtomicUsize::new(0);

pub struct Limits {
    pub time: Duration,
    /// How many megabytes it may print.
    pub megabytes: usize,
}

/// What a program did.
pub struct ProgramRun {
    pub printed: String,
    /// The end of its error output.
    pub errors: String,
    pub seconds: f64,
    pub end: ProgramEnd,
}

pub enum ProgramEnd {
    Exited(ExitStatus),
    TimedOut,
    /// It printed more than the limit.
    TooMuchOutput,
}

impl ProgramRun {
    /// The `outcome` and the reason, unless the program came to an end with 0 or one of `statuses`.
    pub fn failure(&self, limits: &Limits, statuses: &[i32]) -> Option<(&'static str, String)> {
        let is_good = |code| code == 0 || statuses.contains(&code);
        Some(match self.end {
            ProgramEnd::Exited(status) if status.code().is_some_and(is_good) => return None,
            ProgramEnd::Exited(status) => {
                ("crashed", format!("The program crashed, with {status}."))
            }
            ProgramEnd::TimedOut => (
                "timeout",
                format!("The program was still running after {} s.", limits.time.as_secs_f64()),
            ),
            ProgramEnd::TooMuchOutput => {
                ("wrong", format!("The program printed more than {} MB.", limits.megabytes))
            }
        })
    }

    /// The end of the error output as lines that can follow a message, or nothing.
    pub fn quoted_errors(&self) -> String {
        let lines: Vec<&str> = self.errors.lines().collect();
        let last = lines[lines.len().saturating_sub(10)..].iter();
        last.map(|line| format!("\n  | {}", printable(line))).collect()
    }
}

/// Runs `arguments` with `input`, and then ends all that it has started.
pub fn run(arguments: &[String], input: &str, limits: &Limits) -> Result<ProgramRun, Refusal> {
    end_all_if_interrupted();
    RUNNING.fetch_add(1, SeqCst);
    let run = start(arguments).and_then(|child| watch(child, input, limits));
    RUNNING.fetch_sub(1, SeqCst);
    while IS_INTERRUPTED.load(SeqCst) {
        thread::park();
    }
    run.map_err(|error| Refusal::new(format!("“{}” can't be started: {error}.", arguments[0])))
}

/// A program has a process group of its own, which Ctrl+C doesn't reach.
fn end_all_if_interrupted() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // Without a handler, grading still works.
        let _ = ctrlc::set_handler(|| {
            IS_INTERRUPTED.store(true, SeqCst);
            while RUNNING.load(SeqCst) > 0 {
                thread::sleep(POLL);
            }
            process::exit(130);
        });
    });
}

fn start(arguments: &[String]) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::with_new(&arguments[0], |command| {
        command.args(&arguments[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

fn watch(mut child: Box<dyn ChildWrapper>, input: &str, limits: &Limits) -> io::Result<ProgramRun> {
    let (started, most) = (Instant::now(), limits.megabytes << 20);
    let (stdin, input) = (child.stdin().take(), input.to_string());
    // A program need not read its input.
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let printed = Pipe::read(child.stdout().take(), move |bytes| bytes.truncate(most + 1));
    let errors = Pipe::read(child.stderr().take(), |bytes| {
        drop(bytes.drain(..bytes.len().saturating_sub(TAIL)))
    });

    let end = loop {
        match child.try_wait()? {
            Some(status) => break ProgramEnd::Exited(status),
            None if printed.length() > most => break ProgramEnd::TooMuchOutput,
            None if started.elapsed() > limits.time || IS_INTERRUPTED.load(SeqCst) => {
                break ProgramEnd::TimedOut;
            }
            None => thread::sleep(POLL),
        }
    };
    let seconds = started.elapsed().as_millis() as f64 / 1000.0;
    // That fails if nothing of the group is left.
    let _ = child.kill();
    let (printed, errors) = (printed.finish(), errors.finish());
    let end = if printed.len() > most && matches!(end, ProgramEnd::Exited(_)) {
        ProgramEnd::TooMuchOutput
    } else {
        end
    };
    let printed = text::encoding(&printed).decode(&printed).0.into();
    // It may begin within a character, which would hide its encoding.
    let errors = String::from_utf8_lossy(&errors).into();
    Ok(ProgramRun { printed, errors, seconds, end })
}

/// One of a program's outputs, which is read as it comes so that the program never waits.
struct Pipe {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Pipe {
    /// `trim` keeps what was read within bounds.
    fn read(
        pipe: Option<impl Read + Send + 'static>,
        trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    ) -> Self {
        let (bytes, (open, closed)) = (Arc::<Mutex<Vec<u8>>>::default(), mpsc::channel());
        let (shared, mut pipe) = (bytes.clone(), pipe.expect("it was piped"));
        thread::spawn(move || {
            let (_open, mut chunk) = (open, vec![0; 1 << 16]);
            while let (Ok(count @ 1..), Ok(mut bytes)) = (pipe.read(&mut chunk), shared.lock()) {
                bytes.extend(&chunk[..count]);
                trim(&mut bytes);
            }
        });
        Self { bytes, closed }
    }

    fn length(&self) -> usize {
        self.bytes.lock().map_or(0, |bytes| bytes.len())
    }

    fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(GRACE);
        self.bytes.lock().map(|mut bytes| std::mem::take(&mut *bytes)).unwrap_or_default()
    }
}
