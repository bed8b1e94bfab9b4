//! The process that starts one program, keeps it to its limits, and ends all that it started.

use std::io::{self, ErrorKind, Write};
use std::process::{self, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{env, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::messages::{self, End, Limits, MAX_PROCESSES, Request, Run, WAITING_FACTOR};
use crate::pipe::Pipe;
use crate::processes::{ProcessTree, Usage};
use crate::{sandbox, shortage};

/// The argument that makes the executable a supervisor.
pub(crate) const FLAG: &str = "--supervise-a-program";

/// How many bytes from the end of the error output are kept. A stack overflow in Java takes half.
const TAIL: usize = 100_000;

/// Java has several threads for each core.
const MAX_THREADS: usize = 4096;

/// If this process was started as a supervisor, does that work and exits.
pub fn supervise_if_asked() {
    if env::args_os().nth(1).is_none_or(|argument| argument != FLAG) {
        return;
    }
    let run = supervise().unwrap_or_else(|error| Run::empty(End::SystemFailure(error.to_string())));
    process::exit(messages::send(io::stdout(), &run, &run.printed).is_err().into());
}

fn supervise() -> io::Result<Run> {
    let (Request { arguments, limits, access }, input) = messages::receive(io::stdin().lock())?;
    // Linux can set up a sandbox only while there is one thread.
    let sandbox = access.map(sandbox::Sandbox::new).transpose()?;
    #[cfg(unix)]
    limit_inheritance()?;
    let stop = stop_flag()?;

    let mut command = match &sandbox {
        Some(sandbox) => sandbox.command(&arguments[0]),
        None => Command::new(&arguments[0]),
    };
    let ((stdin, mut to_stdin), stdout, stderr) = (io::pipe()?, io::pipe()?, io::pipe()?);
    command.args(&arguments[1..]).stdin(stdin).stdout(stdout.1).stderr(stderr.1);
    // A program need not read its input.
    thread::Builder::new().spawn(move || to_stdin.write_all(&input))?;
    let most = limits.output_megabytes << 20;
    let printed = Pipe::read(stdout.0, move |bytes| bytes.truncate(most + 1))?;
    let errors =
        Pipe::read(stderr.0, |bytes| drop(bytes.drain(..bytes.len().saturating_sub(TAIL))))?;

    let mut tree = match ProcessTree::start(command, sandbox)? {
        Ok(tree) => tree,
        Err(error) if is_shortage(&error) => return Err(error),
        Err(error) => return Ok(Run::empty(End::NotStarted(error.to_string()))),
    };
    let end = watch(&mut tree, &limits, || match () {
        () if stop.load(SeqCst) => Some(End::Stopped),
        () => (printed.length() > most).then_some(End::TooMuchOutput),
    });
    let total = tree.end();
    let (printed, errors) =
        (printed.finish(), String::from_utf8_lossy(&errors.finish()).into_owned());
    // A limit holds even if the program ended before the next look at it.
    let end = match end {
        End::Exited { .. } if printed.len() > most => End::TooMuchOutput,
        End::Exited { code, .. } if code != Some(0) && tree.ran_out_of_memory() => {
            End::SystemFailure("the machine ran out of memory".into())
        }
        End::Exited { code, ref description } => excess(&total, &limits)
            .or_else(|| {
                shortage::explain(description, &errors, &limits).filter(|_| code != Some(0))
            })
            .unwrap_or(end),
        end => end,
    };
    Ok(Run { end, time: total.time, errors, printed })
}

/// Sets what the program inherits: the limit on a file's size, no core dumps and no open files.
#[cfg(unix)]
fn limit_inheritance() -> io::Result<()> {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};

    let size = getrlimit(Resource::RLIMIT_FSIZE)?.0.min(crate::MAX_FILE_MEGABYTES << 20);
    setrlimit(Resource::RLIMIT_FSIZE, size, size)?;
    setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
    close_fds::set_fds_cloexec(3, &[]);
    Ok(())
}

/// A flag that is set by a signal, and once the caller has closed our input or has died.
fn stop_flag() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, stop.clone())?;
    }
    let shared = stop.clone();
    thread::Builder::new().spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        shared.store(true, SeqCst);
    })?;
    Ok(stop)
}

/// Whether a program couldn't be started for want of something in the machine.
fn is_shortage(error: &io::Error) -> bool {
    use ErrorKind::{ExecutableFileBusy, OutOfMemory, WouldBlock};
    matches!(error.kind(), OutOfMemory | WouldBlock | ExecutableFileBusy)
}

/// Waits until the program ends, passes a limit, or there is a reason to `interrupt` it.
fn watch(tree: &mut ProcessTree, limits: &Limits, interrupt: impl Fn() -> Option<End>) -> End {
    let may_wait = limits.time.saturating_mul(WAITING_FACTOR);
    let may_last = limits.time.saturating_mul(100).saturating_add(Duration::from_secs(60));
    let started = Instant::now();
    let (mut looked, mut waited, mut last_excess) = (started, Duration::ZERO, None);
    loop {
        if let Some(status) = tree.wait_a_moment() {
            return End::Exited { code: status.code(), description: status.to_string() };
        }
        if let Some(end) = interrupt() {
            return end;
        }
        let usage = tree.measure(limits);
        // Waiting for a core or a disk is the machine's doing, and isn't counted.
        if !usage.is_working {
            waited += looked.elapsed();
        }
        looked = Instant::now();
        match excess(&usage, limits) {
            // A child that ends while the processes are measured may be counted twice, but only once.
            Some(End::OutOfTime) if last_excess.is_none() => last_excess = Some(End::OutOfTime),
            Some(end) => return end,
            None if waited > may_wait => return End::WaitedTooLong,
            None if started.elapsed() > may_last => {
                return End::SystemFailure("the machine was too busy to run it".into());
            }
            None => last_excess = None,
        }
    }
}

fn excess(usage: &Usage, limits: &Limits) -> Option<End> {
    if usage.processes > MAX_PROCESSES || usage.threads > MAX_THREADS {
        Some(End::TooManyProcesses)
    } else if usage.memory >> 20 > limits.memory_megabytes {
        Some(End::TooMuchMemory)
    } else {
        (usage.time > limits.time).then_some(End::OutOfTime)
    }
}
